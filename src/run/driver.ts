// Drives a run on the calling thread, under a budget, with its tasks on workers.

import { chooseThreads } from "../base/platform/threads.ts";
import type { Pool } from "../base/work/pool.ts";
import { type PumpOptions, pumpInTurns, takeTurns, type Work } from "../base/work/pump.ts";
import type { Counters, Outcome, Reason, Step } from "../methods/method.ts";
import type { Board } from "../problem/board.ts";
import type { LoadedMethod } from "./own/load.ts";
import { Run, type RunSetup } from "./run.ts";
import type { TaskWorker } from "./task-worker.ts";

export interface DriveOptions extends RunSetup, PumpOptions {
  /** Workers for a parallel method's tasks. With 1 they run on the calling thread. Default: all cores. */
  threads?: number;
  /** Gets each solution in the method's own array, which the next one may overwrite. */
  onSolution?: (queens: ArrayLike<number>, recipe?: string) => void;
  /** Gets each step of a traced run. */
  onStep?: (step: Step) => void;
}

export interface RunResult {
  n: number;
  outcome: Outcome;
  /** The first solution. */
  queens: Int32Array | null;
  method: string;
  revision: number;
  /** Repeats the run. Null for a method that uses no randomness. */
  seed: number | null;
  counters: Counters;
  seconds: number;
  /** Why the board is `impossible`, where a short reason exists. */
  reason: Reason | null;
  solutions: number;
  /** How many solutions a user's method claims that the board has. */
  claim: number | null;
}

/** A run in turns of some 20 ms. Each gives the result that stopping there would have. */
export type Turns = AsyncGenerator<RunResult, RunResult, void>;

/** Reading the clock at each of a million small solutions or steps would slow the run that it times. */
const QUEENS_BETWEEN_CLOCK_READINGS = 4096;

function isWholeArray(queens: ArrayLike<number>): queens is Int32Array {
  return queens instanceof Int32Array && queens.byteLength === queens.buffer.byteLength;
}

/** With the goal "all", `solved` and `impossible` mean that the method ran to its end or to the limit. */
export async function* drive(method: LoadedMethod, board: Board, options: DriveOptions): Turns {
  const { onSolution, onStep } = options;
  const threads = chooseThreads(options.threads);
  const run = new Run(method, board, options);
  const taskSource = method.own ? method.own.url : method.name;
  // A method that is about to be stopped can give its array away, which spares a huge board a copy.
  const mayKeepArray = options.goal !== "all" && !method.own;
  let first: Int32Array | null = null;
  let pool: Pool<TaskWorker> | undefined;

  function* runTasks(inputs: readonly unknown[]): Work<undefined, unknown[]> {
    if (threads > 1 && taskSource !== undefined) {
      return yield async (signal) => {
        pool ??= (await import("./tasks.ts")).taskPool(threads);
        return pool.map(inputs, (api, input) => api.runTask(taskSource, input), signal);
      };
    }
    const results = [];
    for (const input of inputs) {
      yield;
      results.push(method.task?.(input as never));
    }
    return results;
  }

  function* readEvents(): Work<undefined, void> {
    let queens = 0;
    for (let event = run.next(); event; ) {
      if (event.type === "tasks") {
        event = run.next(yield* runTasks(event.inputs));
        continue;
      }
      if (event.type === "solution") {
        first ??= mayKeepArray && isWholeArray(event.queens) ? event.queens : new Int32Array(event.queens);
        onSolution?.(event.queens, event.recipe);
      } else if (event.type !== "tick") onStep?.(event);
      queens += board.n;
      if ((event.type === "tick" || queens >= QUEENS_BETWEEN_CLOCK_READINGS) && !run.isAtLimit) {
        queens = 0;
        yield;
      }
      event = run.next();
    }
  }

  const resultAt = (seconds: number): RunResult => ({
    n: board.n,
    outcome: run.outcome,
    queens: first,
    method: method.name,
    revision: method.revision,
    seed: run.seed,
    counters: { ...run.counters },
    seconds,
    reason: run.reason,
    solutions: run.solutions,
    claim: run.claim,
  });

  const turns = pumpInTurns(readEvents(), { untimedBreaks: true, ...options });
  try {
    for (let turn = await turns.next(); ; turn = await turns.next()) {
      if (turn.done) return resultAt(turn.value.seconds);
      yield resultAt(turn.value.seconds);
    }
  } finally {
    pool?.stop();
    run.close();
  }
}

/** For a built-in method, or in a worker. It leaves a user's claim to the caller to check. */
export function runHere(method: LoadedMethod, board: Board, options: DriveOptions): Promise<RunResult> {
  return takeTurns(drive(method, board, options));
}
