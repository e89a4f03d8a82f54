// All that the rest of a count knows of a way to count. counters.ts lists those that there are.

import type { Random } from "../base/support/random.ts";
import type { Board } from "../problem/board.ts";
import type { Decomposition, Plan } from "./plan.ts";

export type CounterName = "colour-split" | "half-join" | "lines";

export interface Counter {
  readonly name: CounterName;
  /** Names the counter in all that is stored. It changes whenever a piece's number or subtotal changes its meaning. */
  readonly pieceFormat: number;
  readonly largestSize: number;
  readonly runsOnGpu: boolean;
  plan(board: Board, decomposition?: Decomposition): Plan;
  /** `memory` is the most bytes that it may hold. It takes only what it needs. */
  open(board: Board, decomposition: Decomposition, memory: number): PieceCounter;
  /** A generous bound on what it needs. */
  mostBytes(n: number): number;
}

/** Unbiased estimates for one whole piece. */
export interface PieceSample {
  readonly solutions: number;
  readonly seconds: number;
}

/** Counts the pieces of one plan on the calling thread. Keep one per thread: consecutive pieces share its caches. */
export interface PieceCounter {
  readonly plan: Plan;
  count(piece: number): bigint;
  /** As `count`, from a counter that can pause every few milliseconds. */
  countInTurns?(piece: number): Generator<void, bigint>;
  /** Counts a piece if it is short, and otherwise a random share of it. */
  sample(piece: number, random: Random): PieceSample;
  /** Compares some of the kernel's results for a piece with plain backtracking, and gives their number. */
  checkCells?(piece: number, random: Random): number;
  /** The bytes held now, which is also the peak so far. */
  memoryBytes(): number;
}
