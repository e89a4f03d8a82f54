import { anyBit, lowestBit } from "../../base/support/bits.ts";
import { isSafe, type Opening } from "./fixed-queens.ts";

/** Backtracking's walk over the rows without a fixed queen, with sets of columns held as bits. */
export interface BitmaskSearch {
  /** How many queens stood just after the latest placement. */
  readonly depth: number;
  columnAt(depth: number): number;
  /** Makes up to `limit` placements, and says how many. It stops early at a solution, and at the end. */
  advance(limit: number): number;
}

/** By depth, which of 32 columns the constraints leave open. A last 0 sends a solution back up. */
export function openColumns(opening: Opening, firstColumn: number): Int32Array {
  const { rows, lines } = opening;
  const open = new Int32Array(rows.length + 1);
  rows.forEach((row, depth) => {
    for (let column = firstColumn; column < Math.min(lines.n, firstColumn + 32); column++)
      if (isSafe(opening, row, column)) open[depth] |= 1 << column;
  });
  return open;
}

/** By depth, how many rows further down the next queen stands: 1, unless fixed queens lie between. */
export function rowGaps({ rows }: Opening): Int32Array {
  return rows.map((row, depth) => (rows[depth + 1] ?? row + 1) - row);
}

/** A row in the stack: its safe columns that are still untried, the three kinds of attack, and its depth. */
const FRAME = 5;

/** The search for up to 32 columns, where a set is one integer. */
export class NarrowSearch implements BitmaskSearch {
  depth = 0;
  readonly #open: Int32Array;
  readonly #gaps: Int32Array;
  /** The bit of each depth's queen. */
  readonly #chosen: Int32Array;
  /** Holds only rows with a column left to try, so backtracking jumps straight to the next choice. */
  readonly #stack: Int32Array;
  #top: number;

  constructor(opening: Opening) {
    this.#open = openColumns(opening, 0);
    this.#gaps = rowGaps(opening);
    this.#chosen = new Int32Array(this.#gaps.length);
    this.#stack = new Int32Array(FRAME * this.#open.length);
    this.#stack[0] = this.#open[0];
    this.#top = this.#open[0] === 0 ? -FRAME : 0;
  }

  columnAt(depth: number): number {
    return lowestBit(this.#chosen[depth]);
  }

  advance(limit: number): number {
    const open = this.#open;
    const gaps = this.#gaps;
    const stack = this.#stack;
    const chosen = this.#chosen;
    let { depth } = this;
    let top = this.#top;
    let placements = 0;
    while (placements < limit && top >= 0) {
      depth = stack[top + 4];
      const queen = stack[top] & (~stack[top] + 1);
      const untried = stack[top] ^ queen;
      stack[top] = untried;
      chosen[depth] = queen;
      placements++;

      // One row further down, each diagonal attack has moved one column sideways.
      const columns = stack[top + 1] | queen;
      const rightward = (stack[top + 2] | queen) << gaps[depth];
      const leftward = (stack[top + 3] | queen) >>> gaps[depth];
      const safe = open[++depth] & ~(columns | rightward | leftward);

      // This row stays if it has more to try, and the next if it has a safe square. The processor cannot
      // predict either test, so masks in place of `if` make the search about 1.5 times as fast.
      top += anyBit(untried) & FRAME;
      stack[top] = safe;
      stack[top + 1] = columns;
      stack[top + 2] = rightward;
      stack[top + 3] = leftward;
      stack[top + 4] = depth;
      top -= ~anyBit(safe) & FRAME;
      if (depth === gaps.length) break;
    }
    this.#top = top;
    this.depth = depth;
    return placements;
  }
}
