// Compares a few cells of the kernel's matrices with plain backtracking, which shares nothing with it.
import { bitCount } from "../../base/support/bits.ts";
import { NQueensError } from "../../base/support/errors.ts";
import type { Random } from "../../base/support/random.ts";
import { type Colour, countCell } from "./cell.ts";
import type { Matrices } from "./matrices.ts";
import { allOf, interleave } from "./sets.ts";
import { drawCell } from "./tiles.ts";
import type { Layout } from "./walks.ts";

/** Backtracking takes about five times as long for each further queen. */
const cellsFor = (queens: number) => (queens <= 16 ? 8 : queens <= 18 ? 2 : 0);

/** A crowded colour's cells are mostly 0, so every other cell is the first of up to this many that is not. */
const DRAWS = 200;

/** Checks the colour's matrix for these rows, which must have been filled. Gives the number of cells checked. */
export function checkCells(
  { n, open }: Layout,
  matrices: Matrices,
  colour: Colour,
  rows: number,
  random: Random,
): number {
  const { evens, odds } = matrices.tile;
  const cellAt = matrices.cellsOf(colour, rows);
  const cells = cellsFor(bitCount(rows));
  const draw = () => drawCell(matrices.tile, random);
  for (let checked = 0; checked < cells; checked++) {
    let [row, column] = draw();
    for (let left = (checked % 2) * DRAWS; left > 0 && cellAt(row, column) === 0; left--)
      [row, column] = draw();
    const columns = interleave(evens[row], odds[column]) ^ (colour * allOf(n));
    const [found, plain] = [cellAt(row, column), countCell(open, colour, rows, columns)];
    if (found === plain) continue;
    const cell = `the ${colour ? "white" : "black"} squares of the row set ${rows} and the column set ${columns}`;
    const message = `The kernel finds ${found} placements on ${cell}, but plain backtracking finds ${plain}.`;
    throw new NQueensError("self-check", message);
  }
  return cells;
}
