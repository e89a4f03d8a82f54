import { lowestBit } from "../../base/support/bits.ts";
import { EVEN_LINES } from "./sets.ts";

/** Black is 0: the colour of a square is the parity of its row plus its column. */
export type Colour = 0 | 1;
export const COLOURS: readonly Colour[] = [0, 1];

/** The peaceful placements on one colour that use just these rows and columns, by plain backtracking. */
export function countCell(open: readonly number[], colour: Colour, rows: number, columns: number): number {
  function fill(rowsLeft: number, columnsLeft: number, row: number, rising: number, falling: number): number {
    if (rowsLeft === 0) return 1;
    const next = lowestBit(rowsLeft);
    const [left, right] = [rising >>> (next - row), falling << (next - row)];
    let free = open[next] & (EVEN_LINES << ((next + colour) & 1)) & columnsLeft & ~(left | right);
    let placements = 0;
    for (; free !== 0; free &= free - 1) {
      const queen = free & -free;
      placements += fill(rowsLeft ^ (1 << next), columnsLeft ^ queen, next, left | queen, right | queen);
    }
    return placements;
  }
  return fill(rows, columns, 0, 0, 0);
}
