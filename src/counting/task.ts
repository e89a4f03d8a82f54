import { createRandom } from "../base/support/random.ts";
import type { StopOptions } from "../base/work/deadline.ts";
import { pump } from "../base/work/pump.ts";
import type { Board } from "../problem/board.ts";
import type { CounterName } from "../solvers/counter.ts";
import { loadCounter } from "./counters.ts";
import { decompositionOf, type Pass } from "./ledger/passes.ts";
import type { Turn } from "./turns.ts";

/** The pieces of one pass. */
export interface PassTask {
  readonly board: Board;
  readonly counter: CounterName;
  readonly pass: Pass;
}

/** A count by search, cut into `shares` pieces. */
export interface SearchTask {
  readonly board: Board;
  readonly shares: number;
}

/** Spot checks of the kernel on the pieces of a pass. Each piece gives the number of cells that were checked. */
interface CellsTask extends Omit<PassTask, "pass"> {
  readonly cellsOf: Pass;
  readonly seed: number;
}

/** Tells a lane what the numbers of pieces stand for. A turn asks for the solutions that it leaves unchanged. */
export type CountTask =
  | PassTask
  | SearchTask
  | CellsTask
  | { readonly board: Board; readonly turn: Turn }
  | { readonly board: Board; readonly bySquare: true };

/** Gives the solutions in a piece, at once or in turns of a few milliseconds. */
export type SubtotalOf = (piece: number) => bigint | Generator<unknown, bigint>;

/** Whether the pieces are counted in turns, so that even a long one lets other events run. */
export const takesTurns = (task: CountTask) => task.board.rules !== undefined || "bySquare" in task;

export async function createSubtotalOf(
  task: Exclude<CountTask, SearchTask>,
  memory: number,
): Promise<SubtotalOf> {
  const { board } = task;
  if ("bySquare" in task) return (await import("./by-square.ts")).createSquareCounter(board);
  if ("cellsOf" in task) {
    const { checkCells } = (await loadCounter(task.counter)).open(
      board,
      decompositionOf(task.cellsOf),
      memory,
    );
    return (piece) => BigInt(checkCells?.(piece, createRandom(task.seed, piece)) ?? 0);
  }
  if ("turn" in task || task.pass === "symmetric")
    return (await import("./turn-counter.ts")).createTurnCounter(board, "turn" in task ? task.turn : "all");
  const counter = await loadCounter(task.counter);
  const { count, countInTurns } = counter.open(board, decompositionOf(task.pass), memory);
  return countInTurns ?? count;
}

/** Counts the pieces in order until the time is up, and always the first. */
export async function countFor(
  subtotalOf: SubtotalOf,
  pieces: readonly number[],
  { signal, timeout = Infinity }: StopOptions,
): Promise<bigint[]> {
  const solutions: bigint[] = [];
  const end = performance.now() + 1000 * timeout;
  function* countEach() {
    for (const piece of pieces) {
      const subtotal = subtotalOf(piece);
      yield solutions.push(typeof subtotal === "bigint" ? subtotal : yield* subtotal);
      if (performance.now() >= end) return;
    }
  }
  await pump(countEach(), { signal });
  return solutions;
}
