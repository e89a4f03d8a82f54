// The matrices of one tile, in the kernel's memory: a row for each set of even columns, a column for each odd.
// A colour has one matrix, or two layers for twins, whose rows then lie in turn.
import { NQueensError } from "../../base/support/errors.ts";
import { CELL_BYTES, HOPELESS, OF_TWIN } from "./agreed.ts";
import { type Colour, countCell } from "./cell.ts";
import { type ColourColumns, type Columns, columnsOf } from "./columns.ts";
import { fillMatrix, type Share, type Side } from "./fill.ts";
import type { Kernel, Workspace } from "./kernel.ts";
import { interleave } from "./sets.ts";
import { layersOf, liesTransposed, placeRows, shapeOf } from "./shapes.ts";
import type { Span, Tile } from "./tiles.ts";
import type { Tuning } from "./tuning.ts";
import type { Layout } from "./walks.ts";

interface ShownColumns extends Columns {
  /** Where the kernel finds the sets. */
  readonly address: number;
}

interface Layer {
  readonly address: number;
  readonly shape: number;
  /** The parity of the first row that its cells are right for. Transposing changes it. */
  parity: number;
}

interface ColourMatrix {
  readonly address: number;
  readonly columns: readonly ShownColumns[];
  readonly joined: ColourColumns["joined"];
  copy(layer: Layer): void;
  layers: Layer[];
}

/** A cell that reaches this value stays there. */
const FULL_CELL = 0xffff;

const padded = (length: number) => (length + 7) & ~7;

export class Matrices {
  readonly tile: Tile;
  /** How many row sets `fill` takes. */
  readonly layers: number;
  readonly #layout: Layout;
  readonly #kernel: Kernel;
  readonly #tuning: Tuning;
  readonly #rowBytes: number;
  /** From a row of a layer to its next, and the same for the whole of a colour. */
  readonly #stride: number;
  readonly #colourBytes: number;
  readonly #listBytes: number;
  readonly #colours: ColourMatrix[];
  readonly #weights: number;
  readonly #highBits: number;

  /** It takes over the workspace from any earlier one. */
  constructor(layout: Layout, { kernel, mostCells, workBytes }: Workspace, tile: Tile, tuning: Tuning) {
    this.tile = tile;
    this.layers = layersOf(tile, tuning.mostCells ?? mostCells);
    this.#layout = layout;
    this.#kernel = kernel;
    this.#tuning = tuning;
    this.#rowBytes = CELL_BYTES * padded(tile.odds.length);
    this.#stride = this.layers * this.#rowBytes;
    this.#colourBytes = padded(tile.evens.length) * this.#stride;
    this.#listBytes = workBytes - 2 * this.#colourBytes;
    kernel.forgetKept();
    this.#colours = [this.#arrange(0), this.#arrange(1)];
    const weights = tile.evens.map(tile.weightsOf);
    const addresses = new Map([...new Set(weights)].map((row) => [row, this.#note(Uint16Array, row)]));
    this.#weights = this.#note(
      Int32Array,
      weights.map((row) => addresses.get(row) as number),
    );
    // The kernel's product needs each cell, times its weight, to fit 15 bits.
    const heaviest = Math.max(...[...addresses.keys()].map((row) => Math.max(...row)));
    this.#highBits = -Math.min(2 ** 15 / heaviest, tuning.fullCell ?? FULL_CELL) & 0xffff;
  }

  get columns(): (readonly Columns[])[] {
    return this.#colours.map(({ columns }) => columns);
  }

  /** Makes the colour's matrix for one set of rows, or for twins in the order of their walk. */
  fill(colour: Colour, rowSets: readonly number[], share: Share): number {
    const { n } = this.#layout;
    const matrix = this.#colours[colour];
    const [even, odd] = matrix.columns;
    const { joined, evenRows, oddRows, parities, leastMoments } = placeRows(rowSets, colour, n, this);
    const byLayer = Array.from({ length: this.layers }, (_, layer) => leastMoments[0][layer] ?? Infinity);
    let shares = 1;
    new Uint8Array(this.#kernel.memory.buffer, matrix.address, this.#colourBytes).fill(0);
    share.choose(matrix.joined.length, (area) => {
      const [rows, columns] = matrix.joined[area];
      const sides = [
        this.#showHopeful(evenRows[0], even, rows, byLayer),
        this.#showHopeful(oddRows, odd, columns, leastMoments[1]),
      ];
      const room = { matrix: matrix.address, rowBytes: this.#rowBytes, listBytes: this.#listBytes };
      const join = { n, sides, twinRows: evenRows[evenRows.length - 1], ...room };
      shares = matrix.joined.length * fillMatrix(this.#kernel, join, share, this.#tuning);
    });
    matrix.layers = joined.map((rows, layer) => ({
      address: matrix.address + layer * this.#rowBytes,
      shape: shapeOf(rows, this.tile),
      parity: parities[layer],
    }));
    for (const layer of matrix.layers) matrix.copy(layer);
    return shares;
  }

  /** The sum of black × white × weight over all cells, for each colour's rows. Their shapes must have been filled. */
  multiply(rows: readonly number[]): bigint {
    const { evens, odds } = this.tile;
    const [black, white] = ([0, 1] as const).map((colour) => this.#layerOf(colour, rows[colour]));
    // A closed tile's weights are symmetric, so transposing both matrices would change nothing.
    if (liesTransposed(black.parity, rows[0], this.tile) !== liesTransposed(white.parity, rows[1], this.tile))
      this.#transpose(black);
    const size = [evens.length, padded(odds.length)] as const;
    const sum = this.#kernel.multiply(
      black.address,
      white.address,
      this.#stride,
      this.#weights,
      ...size,
      this.#highBits,
    );
    return sum < 0n ? this.#multiplyPlainly(rows) : sum;
  }

  /** Gives the peaceful placements on the colour's squares in these rows, and in a cell's columns. */
  cellsOf(colour: Colour, rows: number): (row: number, column: number) => number {
    const layer = this.#layerOf(colour, rows);
    if (liesTransposed(layer.parity, rows, this.tile)) this.#transpose(layer);
    const [even, odd] = this.#colours[colour].columns;
    const cells = new Uint16Array(this.#kernel.memory.buffer, layer.address);
    const { fullCell = FULL_CELL } = this.#tuning;
    return (row, column) => {
      const cell = cells[(row * this.#stride) / CELL_BYTES + column];
      if (cell < fullCell) return cell;
      return countCell(this.#layout.open, colour, rows, interleave(even.sets[row], odd.sets[column]));
    };
  }

  /** For cells that are too large for the kernel's product. */
  #multiplyPlainly(rows: readonly number[]): bigint {
    const [black, white] = [this.cellsOf(0, rows[0]), this.cellsOf(1, rows[1])];
    let sum = 0n;
    for (const [row, even] of this.tile.evens.entries())
      for (const [column, weight] of this.tile.weightsOf(even).entries())
        sum += BigInt(weight * black(row, column)) * BigInt(white(row, column));
    return sum;
  }

  #layerOf(colour: Colour, rows: number): Layer {
    const { layers } = this.#colours[colour];
    return layers[0].shape === shapeOf(rows, this.tile) ? layers[0] : layers[1];
  }

  #transpose(layer: Layer): void {
    this.#kernel.transposeMatrix(layer.address, this.#stride, padded(this.tile.odds.length));
    layer.parity ^= 1;
  }

  #keep(bytes: number): number {
    const address = this.#kernel.keep(bytes);
    if (!address) throw new NQueensError("environment", "There is not enough memory to count.");
    return address;
  }

  /** Hands the kernel some values, padded with zeros, and gives their address. */
  #note(Values: typeof Uint16Array | typeof Int32Array, values: readonly number[]): number {
    const address = this.#keep(padded(values.length) * Values.BYTES_PER_ELEMENT);
    new Values(this.#kernel.memory.buffer, address, padded(values.length)).fill(0).set(values);
    return address;
  }

  #arrange(colour: Colour): ColourMatrix {
    const { columns: own, copies, joined } = columnsOf(this.#layout.n, this.tile, colour);
    const columns = own.map((side) => ({
      ...side,
      address: this.#keep(this.layers * side.sets.length * Int32Array.BYTES_PER_ELEMENT),
    }));
    const [rowPairs, columnPairs] = [copies.rows, copies.columns].map((pairs) =>
      this.#note(Uint16Array, pairs),
    );
    const copy = ({ address }: Layer) =>
      this.#kernel.copyCells(
        address,
        this.#stride,
        rowPairs,
        copies.rows.length / 2,
        columnPairs,
        copies.columns.length / 2,
      );
    return { address: this.#keep(this.#colourBytes), columns, joined, copy, layers: [] };
  }

  /** Shows the kernel each set once for each layer, but hides it where its moment is less than the layer needs. */
  #showHopeful(
    rows: number,
    { sets, address, moments }: ShownColumns,
    [from, to]: Span,
    needed: number[],
  ): Side {
    const layers = needed.length;
    const shown = new Int32Array(this.#kernel.memory.buffer, address, layers * sets.length);
    let hopeful = 0;
    for (let layer = 0; layer < layers; layer++) {
      for (let at = from; at < to; at++) {
        const isHopeful = moments[at] >= needed[layer];
        shown[layers * at + layer] = isHopeful ? sets[at] | (layer * OF_TWIN) : HOPELESS;
        if (isHopeful) hopeful++;
      }
    }
    return { rows, sets: address, from: layers * from, to: layers * to, hopeful };
  }
}
