import { anyBit, lowestBit } from "../../base/support/bits.ts";
import { type BitmaskSearch, openColumns, rowGaps } from "./bitmask-search.ts";
import type { Opening } from "./fixed-queens.ts";

/** A row in the stack: the low and the high word of each of NarrowSearch's four sets, and its depth. */
const FRAME = 9;

/** NarrowSearch for up to 64 columns. JavaScript's bit operators take 32 bits, so a set is two words. */
export class WideSearch implements BitmaskSearch {
  depth = 0;
  readonly #openLow: Int32Array;
  readonly #openHigh: Int32Array;
  readonly #gaps: Int32Array;
  readonly #stack: Int32Array;
  readonly #chosen: Int32Array;
  #top: number;

  constructor(opening: Opening) {
    this.#openLow = openColumns(opening, 0);
    this.#openHigh = openColumns(opening, 32);
    this.#gaps = rowGaps(opening);
    this.#chosen = new Int32Array(2 * this.#gaps.length);
    this.#stack = new Int32Array(FRAME * this.#openLow.length);
    this.#stack.set([this.#openLow[0], this.#openHigh[0]]);
    this.#top = (this.#openLow[0] | this.#openHigh[0]) === 0 ? -FRAME : 0;
  }

  columnAt(depth: number): number {
    const low = this.#chosen[2 * depth];
    return low === 0 ? 32 + lowestBit(this.#chosen[2 * depth + 1]) : lowestBit(low);
  }

  advance(limit: number): number {
    const openLow = this.#openLow;
    const openHigh = this.#openHigh;
    const gaps = this.#gaps;
    const stack = this.#stack;
    const chosen = this.#chosen;
    let { depth } = this;
    let top = this.#top;
    let placements = 0;
    while (placements < limit && top >= 0) {
      depth = stack[top + 8];
      const queenLow = stack[top] & (~stack[top] + 1);
      const queenHigh = stack[top + 1] & (~stack[top + 1] + 1) & ~anyBit(queenLow);
      const untriedLow = stack[top] ^ queenLow;
      const untriedHigh = stack[top + 1] ^ queenHigh;
      stack[top] = untriedLow;
      stack[top + 1] = untriedHigh;
      chosen[2 * depth] = queenLow;
      chosen[2 * depth + 1] = queenHigh;
      placements++;

      const columnsLow = stack[top + 2] | queenLow;
      const columnsHigh = stack[top + 3] | queenHigh;
      let rightwardLow = stack[top + 4] | queenLow;
      let rightwardHigh = stack[top + 5] | queenHigh;
      let leftwardLow = stack[top + 6] | queenLow;
      let leftwardHigh = stack[top + 7] | queenHigh;
      let gap = gaps[depth++];
      do {
        rightwardHigh = (rightwardHigh << 1) | (rightwardLow >>> 31);
        rightwardLow <<= 1;
        leftwardLow = (leftwardLow >>> 1) | (leftwardHigh << 31);
        leftwardHigh = (leftwardHigh >>> 1) | 0;
      } while (--gap > 0);
      const safeLow = openLow[depth] & ~(columnsLow | rightwardLow | leftwardLow);
      const safeHigh = openHigh[depth] & ~(columnsHigh | rightwardHigh | leftwardHigh);

      top += anyBit(untriedLow | untriedHigh) & FRAME;
      stack[top] = safeLow;
      stack[top + 1] = safeHigh;
      stack[top + 2] = columnsLow;
      stack[top + 3] = columnsHigh;
      stack[top + 4] = rightwardLow;
      stack[top + 5] = rightwardHigh;
      stack[top + 6] = leftwardLow;
      stack[top + 7] = leftwardHigh;
      stack[top + 8] = depth;
      top -= ~anyBit(safeLow | safeHigh) & FRAME;
      if (depth === gaps.length) break;
    }
    this.#top = top;
    this.depth = depth;
    return placements;
  }
}
