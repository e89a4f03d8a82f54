import { mean } from "simple-statistics";
import { serve } from "../base/work/serve.ts";
import type { Counters } from "../methods/method.ts";
import type { OptionValues } from "../methods/options.ts";
import type { Board } from "../problem/board.ts";
import { runHere } from "../run/driver.ts";
import { type LoadedMethod, loadMethodHere } from "../run/own/load.ts";
import { describeMethod } from "../run/registry.ts";
import { shortestTimeable, WARM_UP_SECONDS } from "./clock.ts";
import { COUNTER_NAMES, type Goal, type Trial } from "./comparison.ts";

export interface TrialSettings {
  options: OptionValues;
  board: Board;
  goal: Goal;
  timeout: number;
}

/** A trial with its first solution, if the board is small enough to draw. */
export type Attempt = Trial & { queens: number[] | null };

const LARGEST_KEPT_BOARD = 100;

let method: LoadedMethod;
let isWarm = false;

const runOnce = ({ board, ...settings }: TrialSettings, seed: number) =>
  runHere(method, board, { ...settings, seed, threads: 1 });

/** A user's method may have put anything in its counters. */
function soundCounters(counters: Counters): Counters {
  const entries = COUNTER_NAMES.map((name) => [name, Number.isFinite(counters[name]) ? counters[name] : 0]);
  return Object.fromEntries(entries);
}

const api = {
  async load(name: string, url: string): Promise<void> {
    method = await loadMethodHere(name, url);
  },

  facts: () => describeMethod(method),

  /** Lets the compiler optimise the method before it is timed. */
  async warmUp(settings: TrialSettings): Promise<void> {
    const timeout = WARM_UP_SECONDS[isWarm ? "warm" : "fresh"];
    const end = performance.now() + timeout * 1000;
    isWarm = true;
    for (let seed = 0; performance.now() < end; seed++) await api.attempt({ ...settings, timeout }, seed);
  },

  /** A brief run is timed with its repeats. A user's method may print, so its repeats are left to a muted call. */
  async attempt(settings: TrialSettings, seed: number): Promise<Attempt & { needsRepeats?: true }> {
    const { outcome, seconds, counters, solutions, queens } = await runOnce(settings, seed);
    const attempt: Attempt = {
      seed,
      // A method that ticks rarely gains no extra time by it.
      outcome: seconds > settings.timeout ? "timeout" : outcome,
      seconds,
      counters: soundCounters(counters),
      solutions,
      message: null,
      queens: queens && queens.length <= LARGEST_KEPT_BOARD ? Array.from(queens) : null,
    };
    if (seconds * 1000 >= shortestTimeable()) return attempt;
    return method.own
      ? { ...attempt, needsRepeats: true }
      : { ...attempt, seconds: await api.repeat(settings, attempt) };
  },

  /** The mean time of a brief run and its repeats. */
  async repeat(settings: TrialSettings, { seed, outcome, seconds }: Trial): Promise<number> {
    const times = [seconds ?? 0];
    const span = shortestTimeable();
    for (const end = performance.now() + span; performance.now() < end; ) {
      const again = await runOnce(settings, seed);
      // A user's method may draw on randomness of its own.
      if (again.outcome === outcome) times.push(again.seconds);
    }
    // A coarse clock, such as Firefox's, may have advanced only between the runs.
    return mean(times) || span / 1000 / times.length;
  },
};

export type TrialWorker = typeof api;

serve(api);
