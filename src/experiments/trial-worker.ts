import { mean } from "simple-statistics";
import type { Board } from "../board/board.ts";
import type { Counters, Method } from "../methods/method.ts";
import type { OptionValues } from "../methods/options.ts";
import { serveThread } from "../platform/workers.ts";
import { type RunResult, runHere } from "../run/driver.ts";
import { loadMethodHere } from "../run/own/load.ts";
import { messageOf, NQueensError } from "../support/errors.ts";
import { shortestTimeable } from "./clock.ts";
import { COUNTER_NAMES, type Goal, type Trial } from "./comparison.ts";

export interface Job {
  /** A built-in's name, or a module's URL. */
  method: string;
  options: OptionValues;
  board: Board;
  goal: Goal;
  timeout: number;
}

export type MethodFacts = Omit<Method, "run" | "task">;

/** A trial with its first solution, if the board is small enough to draw. */
export type Attempt = Trial & { queens: number[] | null };

const LARGEST_KEPT_BOARD = 100;

const runOnce = async ({ board, method, ...job }: Job, seed: number) =>
  runHere(await loadMethodHere(method), board, { ...job, seed, threads: 1 });

/** A run that is too short to time alone is repeated with its seed, and its times are averaged. */
async function runTimed(job: Job, seed: number): Promise<RunResult> {
  const end = performance.now() + shortestTimeable();
  const result = await runOnce(job, seed);
  const times = [result.seconds];
  while (performance.now() < end) {
    const again = await runOnce(job, seed);
    // A user's method may draw on randomness of its own.
    if (again.outcome === result.outcome) times.push(again.seconds);
  }
  return { ...result, seconds: mean(times) };
}

/** A user's method may have put anything in its counters. */
function soundCounters(counters: Counters): Counters {
  const entries = COUNTER_NAMES.map((name) => [name, Number.isFinite(counters[name]) ? counters[name] : 0]);
  return Object.fromEntries(entries);
}

const api = {
  async describe(method: string): Promise<MethodFacts> {
    const { name, summary, revision, maxSize, can, options } = await loadMethodHere(method);
    return { name, summary, revision, maxSize, can, options };
  },

  /** Lets the compiler optimise the method before it is timed. What goes wrong here will again in a trial. */
  async warmUp(job: Job, seconds: number): Promise<void> {
    const end = performance.now() + seconds * 1000;
    for (let seed = 0; performance.now() < end; seed++) await api.attempt({ ...job, timeout: seconds }, seed);
  },

  async attempt(job: Job, seed: number): Promise<Attempt> {
    try {
      const { outcome, seconds, counters, solutions, queens } = await runTimed(job, seed);
      return {
        seed,
        // A method that ticks rarely gains no extra time by it.
        outcome: seconds > job.timeout ? "timeout" : outcome,
        seconds,
        counters: soundCounters(counters),
        solutions,
        message: null,
        queens: queens && queens.length <= LARGEST_KEPT_BOARD ? Array.from(queens) : null,
      };
    } catch (error) {
      const outcome = error instanceof NQueensError && error.code === "self-check" ? "wrong" : "error";
      return {
        seed,
        outcome,
        seconds: null,
        counters: null,
        solutions: 0,
        message: messageOf(error),
        queens: null,
      };
    }
  },
};

export type TrialWorker = typeof api;

serveThread(api);
