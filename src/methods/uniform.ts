// Draws orders of the columns until one is a solution. All orders are equally likely, so all solutions are.

import { limits } from "../base/support/limits.ts";
import type { Random } from "../base/support/random.ts";
import { isUnsolvableSize } from "../problem/board.ts";
import { type Method, TICK } from "./method.ts";

const DRAWS_PER_TICK = 50_000;

/** Shuffles `columns` from the top row down, and stops at the first attack. Gives the number of safe rows. */
function drawOrder(columns: Int32Array, bitsPerChoice: Float64Array, random: Random): number {
  const n = columns.length;
  let leftward = 0;
  let rightward = 0;
  for (let row = 0; row < n; row++) {
    const at = row + Math.floor((random.bits() >>> 0) / bitsPerChoice[row]);
    // The few values that do not divide evenly among the choices would favour some of them.
    if (at >= n) return row;
    const column = columns[at];
    const queen = 1 << column;
    if ((leftward | rightward) & queen) return row;
    columns[at] = columns[row];
    columns[row] = column;
    leftward = (leftward | queen) >>> 1;
    rightward = (rightward | queen) << 1;
  }
  return n;
}

/** What `solve` runs for `uniform` on an empty board, where it is far quicker than a count. */
export const uniform: Method = {
  name: "uniform",
  summary: "draws random orders of the columns until one is a solution",
  revision: 1,
  maxSize: limits.countSize,
  can: { random: true },
  options: {},
  *run({ board: { n }, random, counters }) {
    if (isUnsolvableSize(n)) return { exhausted: true };
    const columns = Int32Array.from({ length: n }, (_, column) => column);
    const bitsPerChoice = Float64Array.from(columns, (row) => Math.floor(2 ** 32 / (n - row)));
    for (;;) {
      const rows = drawOrder(columns, bitsPerChoice, random);
      counters.placements += rows;
      if (rows === n) break;
      if (++counters.restarts % DRAWS_PER_TICK === 0) yield TICK;
    }
    yield { type: "solution", queens: columns };
    return undefined;
  },
};
