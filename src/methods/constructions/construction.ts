import { isUnsolvableSize, MAX_SIZE } from "../../problem/board.ts";
import { type Method, TICK } from "../method.ts";

const ROWS_PER_TICK = 1 << 20;

/**
 * Fills rows of an even board with two staircases of knight's moves, after Hoffman, Loessi and Moore (1969).
 * When n mod 6 is 2 the plain staircases would share diagonals, so they start mid-board and wrap around.
 */
function fillStaircases(queens: Int32Array, size: number, from: number, to: number): void {
  const half = size / 2;
  const wraps = size % 6 === 2;
  for (let row = from; row < to; row++) {
    const column = wraps ? (2 * row + half - 1) % size : 2 * row + 1;
    queens[row] = column;
    // The lower half is the upper one after a half turn.
    queens[size - 1 - row] = size - 1 - column;
  }
}

export const construction: Method = {
  name: "construction",
  summary: "writes down one solution by a formula, in linear time",
  revision: 1,
  maxSize: MAX_SIZE,
  can: { trace: true },
  options: {},
  *run({ board: { n }, counters, traced }) {
    if (isUnsolvableSize(n)) return { exhausted: true };
    const queens = new Int32Array(n);
    const half = n >> 1;
    for (let row = 0; row < half; row += ROWS_PER_TICK) {
      fillStaircases(queens, 2 * half, row, Math.min(row + ROWS_PER_TICK, half));
      yield TICK;
    }
    // The staircases avoid the main diagonal, which leaves an odd board its corner.
    if (n % 2 === 1) queens[n - 1] = n - 1;
    for (let row = 0; traced && row < n; row++) {
      counters.placements++;
      yield { type: "place", row, column: queens[row] };
    }
    counters.placements = n;
    yield { type: "solution", queens };
    return undefined;
  },
};
