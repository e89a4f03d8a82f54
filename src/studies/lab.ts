import { median } from "simple-statistics";
import { yieldToEvents } from "../base/platform/host.ts";
import { NQueensError, throwIfAborted } from "../base/support/errors.ts";
import type { Counters } from "../methods/method.ts";
import { parseMethod } from "../methods/options.ts";
import { type BoardInput, toBoard } from "../problem/board.ts";
import { compare } from "./compare.ts";
import type { ComparisonRow, Goal } from "./comparison.ts";
import { Runner } from "./runner.ts";

/** How much of a paper's work is rerun. */
export type Effort = "quick" | "default" | "full";

/** What a method without randomness did on one board. */
export interface Timing {
  /** False if the budget ran out; the counters then say how far it got. */
  finished: boolean;
  seconds: number;
  counters: Counters;
  solutions: number;
  queens: number[] | null;
}

/** A run is repeated, for a median, until it has been made this often or has taken this long in all. */
const REPEATS = { most: 11, seconds: 0.2 };
const DAY = 86_400;

type OnStep = (fraction: number, label: string) => void;

/** What the papers' experiments run in: the effort, the seed, the workers and the way out. */
export class Lab {
  readonly effort: Effort;
  readonly seed: number;
  readonly signal: AbortSignal | undefined;
  readonly #onStep: OnStep;
  readonly #runners = new Map<string, Runner>();
  /** Two papers time the same search. */
  readonly #finishedRuns = new Map<string, Timing>();

  constructor(effort: Effort, seed: number, signal: AbortSignal | undefined, onStep: OnStep) {
    this.#onStep = onStep;
    this.effort = effort;
    this.seed = seed;
    this.signal = signal;
  }

  byEffort<Value>(choices: Record<Effort, Value>): Value {
    return choices[this.effort];
  }

  /** Reports progress within the paper, and lets a stop or a repaint through. */
  async step(fraction: number, label: string): Promise<void> {
    this.#onStep(fraction, label);
    await yieldToEvents();
    throwIfAborted(this.signal);
  }

  async time(method: string, input: BoardInput, goal: Goal, timeout = DAY): Promise<Timing> {
    const key = JSON.stringify([method, input, goal]);
    const earlier = this.#finishedRuns.get(key);
    if (earlier && earlier.seconds <= timeout) return earlier;
    const { method: name, options } = parseMethod(method);
    const runner = this.#runners.get(method) ?? new Runner(name, this.signal);
    this.#runners.set(method, runner);
    const settings = { options, board: toBoard(input), goal, timeout };
    await runner.warmUp(settings);
    const times: number[] = [];
    for (;;) {
      const { outcome, seconds, counters, solutions, queens, message } = await runner.attempt(
        settings,
        this.seed,
      );
      if (seconds === null || counters === null)
        throw new NQueensError("environment", `${method} failed: ${message}`);
      if (outcome === "timeout") return { finished: false, seconds, counters, solutions, queens };
      times.push(seconds);
      if (times.length < REPEATS.most && times.length * seconds < REPEATS.seconds) continue;
      const timing = { finished: true, seconds: median(times), counters, solutions, queens };
      this.#finishedRuns.set(key, timing);
      return timing;
    }
  }

  /** Unlike `compare` itself, it gives no rows after a stop. */
  async compare(methods: string[], sizes: number[], runs: number, timeout: number): Promise<ComparisonRow[]> {
    const { rows } = await compare({ methods, sizes, runs, timeout, seed: this.seed, signal: this.signal });
    throwIfAborted(this.signal);
    return rows;
  }

  close(): void {
    for (const runner of this.#runners.values()) runner.stop();
  }
}
