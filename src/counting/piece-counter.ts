import type { Board } from "../board/board.ts";
import { createCounter } from "./half-join/counter.ts";
import { planCount } from "./half-join/pieces.ts";
import { countSymmetric } from "./half-join/symmetric.ts";
import { decompositionOf, type Pass } from "./ledger/passes.ts";

/** What a thread must know to count the pieces of a pass. */
export interface PassJob {
  readonly board: Board;
  readonly pass: Pass;
  /** The most bytes that the thread's kernel may hold. */
  readonly memory?: number;
}

/** Gives a piece's subtotal in thirds. */
export type PieceCounter = (piece: number) => bigint;

export function createPieceCounter({ board, pass, memory }: PassJob): PieceCounter {
  if (pass === "symmetric") {
    return (piece) => {
      const { halfTurn, quarterTurn } = countSymmetric(board.n, piece);
      return 3n * BigInt(halfTurn + 2 * quarterTurn);
    };
  }
  const counter = createCounter(planCount(board, decompositionOf(pass)), { memory });
  return (piece) => counter.count(piece, piece + 1);
}

/** Counts the pieces in order until the time is up, and always the first. */
export function countFor(counter: PieceCounter, pieces: readonly number[], seconds: number): bigint[] {
  const deadline = performance.now() + seconds * 1000;
  const thirds: bigint[] = [];
  for (const piece of pieces) {
    thirds.push(counter(piece));
    if (performance.now() >= deadline) break;
  }
  return thirds;
}
