import type { Board } from "../board/board.ts";
import type { StopOptions } from "../work/deadline.ts";
import { pump } from "../work/pump.ts";
import type { CounterName } from "./counter.ts";
import { COUNTERS } from "./counters.ts";
import { decompositionOf, type Pass } from "./ledger/passes.ts";
import { countSymmetric, createTurnCounter, type Turn } from "./turns.ts";

/** The pieces of one pass. */
export interface PassTask {
  readonly board: Board;
  readonly counter: CounterName;
  readonly pass: Pass;
}

/** The solutions that a turn leaves unchanged, in the pieces of the pass `symmetric`. */
export interface TurnTask {
  readonly board: Board;
  readonly turn: Turn;
}

/** A count by search, cut into `shares` pieces. */
export interface SearchTask {
  readonly board: Board;
  readonly shares: number;
}

/** Tells a lane what the numbers of pieces stand for. */
export type CountTask = PassTask | TurnTask | SearchTask;

/** Gives the solutions in a piece. */
export type SubtotalOf = (piece: number) => bigint;

export function createSubtotalOf(task: PassTask | TurnTask, memory: number): SubtotalOf {
  if ("turn" in task) return createTurnCounter(task.board, task.turn);
  const { board, counter, pass } = task;
  if (pass === "symmetric") {
    return (piece) => {
      const { halfTurn, quarterTurn } = countSymmetric(board.n, piece);
      return BigInt(halfTurn + 2 * quarterTurn);
    };
  }
  return COUNTERS[counter].open(board, decompositionOf(pass), memory).count;
}

/** Counts the pieces in order until the time is up, and always the first. */
export async function countFor(
  subtotalOf: SubtotalOf,
  pieces: readonly number[],
  options: StopOptions,
): Promise<bigint[]> {
  const solutions: bigint[] = [];
  function* countEach() {
    for (const piece of pieces) yield solutions.push(subtotalOf(piece));
  }
  await pump(countEach(), options);
  return solutions;
}
