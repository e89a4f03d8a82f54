// A matrix depends on the gaps between its rows, which are their shape. In an even board's walk, each step moves the
// last row to the front. That changes the shape of one colour, and only on one side, so two shapes can share a join.
import { lowestBit } from "../../base/support/bits.ts";
import type { Tile } from "./tiles.ts";

/** Rows with one shape have one matrix. A move by one row transposes it, which only a closed tile allows. */
export function shapeOf(rows: number, { isClosed }: Tile): number {
  return rows && rows >> (lowestBit(rows) & (isClosed ? ~0 : ~1));
}

/** The rows that had this shape's first row at their end, which is row n. The two are twins. */
export const earlierTwinOf = (shape: number, n: number): number => (shape ^ 1) | (1 << n);

/** One colour's matrix, or those of twins, and how many steps of a walk use them. */
export interface Filling {
  readonly rowSets: number[];
  steps: number;
}

/** Gives each step its filling. `steps` has one colour's rows, and a filling has up to `layers` shapes. */
export function planFillings(steps: readonly number[], n: number, tile: Tile, layers: number): Filling[] {
  let filling: Filling = { rowSets: [], steps: 0 };
  let last = -1;
  return steps.map((rows) => {
    const shape = shapeOf(rows, tile);
    if (shape !== last) {
      const isTwin = filling.rowSets.length < layers && shapeOf(earlierTwinOf(shape, n), tile) === last;
      if (!isTwin) filling = { rowSets: [], steps: 0 };
      filling.rowSets.push(rows);
    }
    last = shape;
    filling.steps++;
    return filling;
  });
}
