// The two matrices of one tile, in the kernel's memory: a row for each set of even columns, a column for each odd.
import { CELL_BYTES, HOPELESS } from "./agreed.ts";
import { type Colour, countCell } from "./cell.ts";
import { fillMatrix, type Share, type Side } from "./fill.ts";
import { NOTES_BYTES, type Workspace } from "./kernel.ts";
import { findCopies } from "./reflections.ts";
import { allOf, EVEN_LINES, interleave, widthsOf } from "./sets.ts";
import { leastMoment, momentOf } from "./spread.ts";
import type { Span, Tile } from "./tiles.ts";
import type { Tuning } from "./tuning.ts";
import type { Layout } from "./walks.ts";

/** One colour's own sets of even columns, or of odd ones. */
interface Columns {
  readonly sets: readonly number[];
  readonly address: number;
  readonly moments: readonly number[];
  readonly widest: number;
}

interface ColourMatrix {
  readonly columns: readonly Columns[];
  /** The tile's areas, less the columns that `copy` fills. */
  readonly joined: readonly (readonly Span[])[];
  copy(): void;
}

/** A cell that reaches this value stays there. */
const FULL_CELL = 0xffff;

const padded = (length: number) => (length + 7) & ~7;

export class Matrices {
  readonly tile: Tile;
  readonly #layout: Layout;
  readonly #workspace: Workspace;
  readonly #tuning: Tuning;
  readonly #rowBytes: number;
  readonly #colours: ColourMatrix[];
  readonly #weights: number;
  readonly #highBits: number;
  #notesEnd: number;

  /** It takes over the workspace from any earlier one. */
  constructor(layout: Layout, workspace: Workspace, tile: Tile, tuning: Tuning) {
    this.tile = tile;
    this.#layout = layout;
    this.#workspace = workspace;
    this.#tuning = tuning;
    this.#notesEnd = workspace.notes;
    this.#rowBytes = CELL_BYTES * padded(tile.odds.length);
    this.#colours = [this.#arrange(0), this.#arrange(1)];
    const weights = tile.evens.map(tile.weightsOf);
    const addresses = new Map([...new Set(weights)].map((row) => [row, this.#note(row)]));
    this.#weights = this.#notesEnd;
    if (this.#weights + 4 * weights.length > workspace.notes + NOTES_BYTES)
      throw new Error("The notes would overwrite a matrix.");
    new Uint32Array(workspace.kernel.memory.buffer, this.#weights).set(
      weights.map((row) => addresses.get(row) as number),
    );
    // The kernel's product needs each cell, times its weight, to fit 15 bits.
    const heaviest = Math.max(...[...addresses.keys()].map((row) => Math.max(...row)));
    this.#highBits = -Math.min(2 ** 15 / heaviest, tuning.fullCell ?? FULL_CELL) & 0xffff;
  }

  /** False if these rows lie too close together for any cell of the tile. */
  isHopeful(colour: Colour, rows: number): boolean {
    const [even, odd] = this.#colours[colour].columns;
    return even.widest + odd.widest >= leastMoment(rows, this.#layout.n);
  }

  /** Makes each cell the number of peaceful placements on the colour's squares in these rows and its columns. */
  fill(colour: Colour, rows: number, share: Share): number {
    const { n } = this.#layout;
    const { columns, joined, copy } = this.#colours[colour];
    const needed = leastMoment(rows, n);
    let shares = 1;
    this.#cellsOf(colour).fill(0);
    share.choose(joined.length, (area) => {
      const sides = columns.map((own, parity) => ({
        rows: rows & (EVEN_LINES << (colour ^ parity)),
        ...this.#showHopeful(own, joined[area][parity], needed - columns[1 - parity].widest),
      }));
      const join = { n, sides, matrix: this.#workspace.matrices[colour], rowBytes: this.#rowBytes };
      shares = joined.length * fillMatrix(this.#workspace, join, share, this.#tuning);
    });
    copy();
    return shares;
  }

  /** Only for a closed tile. It gives the matrix of the same rows, moved by one. */
  transpose(colour: Colour): void {
    this.#workspace.kernel.transposeMatrix(this.#workspace.matrices[colour], padded(this.tile.odds.length));
  }

  /** The sum of black × white × weight over all cells, or undefined if a cell is too large for the kernel's product. */
  multiply(): bigint | undefined {
    const { kernel, matrices } = this.#workspace;
    const height = this.tile.evens.length;
    const sum = kernel.multiply(
      matrices[0],
      matrices[1],
      this.#rowBytes,
      this.#weights,
      height,
      this.#highBits,
    );
    return sum < 0n ? undefined : sum;
  }

  /** The same sum for any cells. One that is full is counted again, on the rows that filled its matrix. */
  multiplyPlainly(rows: readonly number[]): bigint {
    const { evens, weightsOf } = this.tile;
    const { fullCell = FULL_CELL } = this.#tuning;
    const width = this.#rowBytes / CELL_BYTES;
    const [black, white] = ([0, 1] as const).map((colour) => {
      const cells = this.#cellsOf(colour);
      const [even, odd] = this.#colours[colour].columns;
      return (row: number, column: number) => {
        const cell = cells[row * width + column];
        if (cell < fullCell) return cell;
        return countCell(
          this.#layout.open,
          colour,
          rows[colour],
          interleave(even.sets[row], odd.sets[column]),
        );
      };
    });
    let sum = 0n;
    for (const [row, even] of evens.entries())
      for (const [column, weight] of weightsOf(even).entries())
        sum += BigInt(weight * black(row, column)) * BigInt(white(row, column));
    return sum;
  }

  cellAt(colour: Colour, row: number, column: number): number {
    return this.#cellsOf(colour)[(row * this.#rowBytes) / CELL_BYTES + column];
  }

  #cellsOf(colour: Colour): Uint16Array {
    const { kernel, matrices } = this.#workspace;
    const cells = (padded(this.tile.evens.length) * this.#rowBytes) / CELL_BYTES;
    return new Uint16Array(kernel.memory.buffer, matrices[colour], cells);
  }

  /** Hands the kernel some 16-bit values, padded with zeros, and gives their address. */
  #note(values: readonly number[]): number {
    const address = this.#notesEnd;
    const notes = new Uint16Array(this.#workspace.kernel.memory.buffer, address, padded(values.length));
    notes.fill(0).set(values);
    this.#notesEnd += notes.byteLength;
    return address;
  }

  #arrange(colour: Colour): ColourMatrix {
    const { n } = this.#layout;
    const { kernel, matrices } = this.#workspace;
    const widths = widthsOf(n);
    const own = [this.tile.evens, this.tile.odds].map((sets, parity) => {
      const flip = colour * allOf(widths[parity]);
      return sets.map((set) => set ^ flip);
    });
    const copies = this.tile.isClosed ? findCopies(own[0], own[1], widths[0]) : { rows: [], columns: [] };
    const copied = copies.columns.length / 2;
    const columns = own.map((sets, parity): Columns => {
      const moments = sets.map((set) => momentOf(interleave(set, 0) << parity, n, 2));
      return { sets, address: this.#note(sets), moments, widest: Math.max(...moments) };
    });
    const targets = copies.columns.filter((_, at) => at % 2 === 0);
    const joined = this.tile.areas.map(([rows, [from, to]]): Span[] => {
      // In each band, black's copied columns come first, and white's last.
      const { length } = targets.filter((column) => column >= from && column < to);
      return [rows, colour ? [from, to - length] : [from + length, to]];
    });
    const [rowPairs, columnPairs] = [this.#note(copies.rows), this.#note(copies.columns)];
    const copy = () =>
      kernel.copyCells(
        matrices[colour],
        this.#rowBytes,
        rowPairs,
        copies.rows.length / 2,
        columnPairs,
        copied,
      );
    return { columns, joined, copy };
  }

  /** Hides from the kernel the sets whose moment is less than `needed`. */
  #showHopeful({ sets, address, moments }: Columns, [from, to]: Span, needed: number): Omit<Side, "rows"> {
    const shown = new Uint16Array(this.#workspace.kernel.memory.buffer, address, sets.length);
    let hopeful = 0;
    for (let at = from; at < to; at++) {
      shown[at] = moments[at] < needed ? HOPELESS : sets[at];
      if (moments[at] >= needed) hopeful++;
    }
    return { sets: address, from, to, hopeful };
  }
}
