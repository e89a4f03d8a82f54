// Compares a few cells of the kernel's matrices with plain backtracking, which shares nothing with it.
import { bitCount } from "../../base/support/bits.ts";
import { NQueensError } from "../../base/support/errors.ts";
import type { Random } from "../../base/support/random.ts";
import { type Colour, countCell } from "./cell.ts";
import type { Matrices } from "./matrices.ts";
import { allOf, interleave } from "./sets.ts";
import { drawCell, type Tile } from "./tiles.ts";
import type { Layout } from "./walks.ts";

/** Backtracking takes about five times as long for each further queen. */
export function cellsFor(rows: number): number {
  const queens = bitCount(rows);
  return queens <= 16 ? 8 : queens <= 18 ? 2 : 0;
}

/** What an engine finds in a cell of one colour's matrix for some rows. */
interface Finding {
  readonly colour: Colour;
  readonly rows: number;
  readonly cell: readonly number[];
  readonly found: number;
}

/** `finder` starts a sentence. */
export function confirmCell({ n, open }: Layout, tile: Tile, finding: Finding, finder: string): void {
  const { colour, rows, cell, found } = finding;
  const columns = interleave(tile.evens[cell[0]], tile.odds[cell[1]]) ^ (colour * allOf(n));
  const plain = countCell(open, colour, rows, columns);
  if (found === plain) return;
  const squares = `the ${colour ? "white" : "black"} squares of the row set ${rows} and the column set ${columns}`;
  const message = `${finder} finds ${found} placements on ${squares}, but plain backtracking finds ${plain}.`;
  throw new NQueensError("self-check", message);
}

/** A crowded colour's cells are mostly 0, so every other cell is the first of up to this many that is not. */
const DRAWS = 200;

/** Checks the colour's matrix for these rows, which must have been filled. Gives the number of cells checked. */
export function checkCells(
  layout: Layout,
  matrices: Matrices,
  colour: Colour,
  rows: number,
  random: Random,
): number {
  const cellAt = matrices.cellsOf(colour, rows);
  const cells = cellsFor(rows);
  const draw = () => drawCell(matrices.tile, random);
  for (let checked = 0; checked < cells; checked++) {
    let [row, column] = draw();
    for (let left = (checked % 2) * DRAWS; left > 0 && cellAt(row, column) === 0; left--)
      [row, column] = draw();
    const finding = { colour, rows, cell: [row, column], found: cellAt(row, column) };
    confirmCell(layout, matrices.tile, finding, "The kernel");
  }
  return cells;
}
