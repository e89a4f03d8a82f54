import type { Board } from "../board/board.ts";
import type { StopOptions } from "../work/deadline.ts";
import { pump } from "../work/pump.ts";
import { createCounter } from "./half-join/counter.ts";
import { planCount } from "./half-join/pieces.ts";
import { countSymmetric, createTurnCounter, type Turn } from "./half-join/symmetric.ts";
import { decompositionOf, type Pass } from "./ledger/passes.ts";

/** The pieces of one pass. */
export interface PassTask {
  readonly board: Board;
  readonly pass: Pass;
  /** Makes the pass `symmetric` count only the solutions that this turn leaves unchanged. */
  readonly turn?: Turn;
}

/** A count by search, cut into `shares` pieces. */
export interface SearchTask {
  readonly board: Board;
  readonly shares: number;
}

/** Tells a lane what the numbers of pieces stand for. */
export type CountTask = PassTask | SearchTask;

/** Gives the solutions in a piece. */
export type PieceCounter = (piece: number) => bigint;

export function createPieceCounter({ board, pass, turn }: PassTask, memory: number): PieceCounter {
  if (turn) return createTurnCounter(board, turn);
  if (pass === "symmetric") {
    return (piece) => {
      const { halfTurn, quarterTurn } = countSymmetric(board.n, piece);
      return BigInt(halfTurn + 2 * quarterTurn);
    };
  }
  const counter = createCounter(planCount(board, decompositionOf(pass)), { memory });
  return (piece) => counter.count(piece, piece + 1);
}

/** Counts the pieces in order until the time is up, and always the first. */
export async function countFor(
  counter: PieceCounter,
  pieces: readonly number[],
  options: StopOptions,
): Promise<bigint[]> {
  const solutions: bigint[] = [];
  function* countEach() {
    for (const piece of pieces) yield solutions.push(counter(piece));
  }
  await pump(countEach(), options);
  return solutions;
}
