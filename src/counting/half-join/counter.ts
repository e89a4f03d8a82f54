import type { Random } from "../../support/random.ts";
import { createJoiner } from "./join.ts";
import { cutPiece, type Piece, type Plan } from "./pieces.ts";
import { type PieceSample, samplePiece } from "./sample-piece.ts";
import { rememberTerms } from "./terms.ts";

export const DEFAULT_MEMORY = 2 ** 30;
export const MIN_MEMORY = 2 ** 24;

/** Neither option changes a subtotal. */
export interface CounterOptions {
  /** The most bytes that the counter may hold, from `MIN_MEMORY` up. It takes only what it needs. */
  readonly memory?: number;
  /** The width of the sort key. By default it follows the length of the lists. */
  readonly keyBits?: number;
}

/** Counts on the calling thread. Keep one per thread: consecutive pieces share its caches. */
export interface Counter {
  /** The solutions in the pieces from `first` up to, but not including, `end`. */
  count(first: number, end: number): bigint;
  /** Counts a piece if it is short, and otherwise a random share of it. */
  sample(piece: number, random: Random): PieceSample;
  /** The bytes held now, which is also the peak so far. */
  memoryBytes(): number;
}

/** Lists can be cut to any length, but one quadrant's placements must fit whole. Above `MIN_MEMORY` from n = 28. */
export function leastMemory(n: number): number {
  return 2 ** (n - 3);
}

export function createCounter(plan: Plan, options: CounterOptions = {}): Counter {
  const { layout } = plan;
  const { memory = DEFAULT_MEMORY, keyBits } = options;
  const joiner = createJoiner(layout, memory, keyBits);
  const termsOf = rememberTerms(layout);

  /** Gives undefined if the piece is too large to count in one go. */
  function countAtOnce(piece: Piece): bigint | undefined {
    if (!joiner.begin(piece)) return undefined;
    let solutions = 0n;
    for (const term of termsOf(piece.unit)) {
      const blocks = joiner.prepare(term);
      if (blocks === undefined) return undefined;
      solutions += BigInt(term.weight) * joiner.countBlocks(0, blocks);
    }
    return solutions;
  }

  function countPiece(piece: Piece): bigint {
    return countAtOnce(piece) ?? cutPiece(piece, layout.n).reduce((sum, each) => sum + countPiece(each), 0n);
  }

  return {
    count(first, end) {
      let solutions = 0n;
      for (let piece = first; piece < end; piece++) solutions += countPiece(plan.locate(piece));
      return solutions;
    },
    sample: (piece, random) => samplePiece(joiner, layout, plan.locate(piece), random),
    memoryBytes: joiner.memoryBytes,
  };
}
