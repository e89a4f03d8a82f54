import type { Interval } from "../base/support/statistics.ts";
import type { Counters, Outcome } from "../methods/method.ts";
import type { OptionValues } from "../methods/options.ts";
import type { Rules } from "../problem/problem.ts";

// The result of `compare`. It is plain data, and the stored JSON format as well.

export const COMPARISON_FORMAT = "nqueens-comparison";
export const COMPARISON_VERSION = 1;

export type Goal = "one" | "all";
export type CounterName = keyof Counters;

/** `wrong` is an answer that failed its check; `error` is a method that threw or crashed. */
export type TrialOutcome = Outcome | "wrong" | "error";

export const FAILURES = ["stuck", "timeout", "wrong", "error"] as const;

/** What every file of an interrupted comparison says. */
export const STOPPED_EARLY = "stopped early";

export const COUNTER_LABELS: Record<CounterName, string> = {
  squaresTested: "Squares tested",
  placements: "Placements",
  backtracks: "Backtracks",
  evaluations: "Evaluations",
  moves: "Moves",
  iterations: "Iterations",
  restarts: "Restarts",
};

export const COUNTER_NAMES = Object.keys(COUNTER_LABELS) as CounterName[];

/** Something that is measured in every run. */
export type Measure = "seconds" | CounterName;

/** One run of one method on one board. */
export interface Trial {
  seed: number;
  outcome: TrialOutcome;
  /** Null, like the counters, where the run left none. */
  seconds: number | null;
  counters: Counters | null;
  solutions: number;
  /** What was wrong, what was thrown, or why the run was stopped from outside. */
  message: string | null;
}

export interface Spread {
  min: number;
  q1: number;
  median: number;
  q3: number;
  max: number;
  mean: number;
  /** The sample standard deviation; null for a single run. */
  deviation: number | null;
}

/** Null where no run has that measure. */
export type Spreads = Record<Measure, Spread | null>;

/** One method on one board. */
export interface ComparisonRow {
  /** The method's label. */
  method: string;
  n: number;
  /** The board's name; null for a plain size. */
  board: string | null;
  /** Only on a board with other rules. */
  rules?: Rules;
  runs: number;
  outcomes: Record<TrialOutcome, number>;
  /** The share of runs that ended `solved` or `impossible`; null without runs. */
  successRate: number | null;
  /** Wilson's 95% interval; null for a method that uses no randomness. */
  successInterval: Interval | null;
  /** The number of solutions, with the goal "all". */
  solutions: number | null;
  /** Over the runs that succeeded. */
  successful: Spreads;
  /** Over the rest. */
  failed: Spreads;
  /** Why the row has no runs. */
  skipped: string | null;
  trials: Trial[];
}

export interface ComparedMethod {
  /** As the caller wrote it; rows refer to it. */
  label: string;
  name: string;
  revision: number;
  random: boolean;
  /** Every option, with defaults filled in. */
  options: OptionValues;
  /** Only a program has this: its seconds on a board of size 1, which all its times include. Null if it did not run. */
  startUp?: number | null;
}

/** measure ≈ factor · rateˣ (exponential) or factor · x^rate (power), where x is `against`. */
export interface Fit {
  method: string;
  measure: Measure;
  against: "n" | "solutions";
  model: "exponential" | "power";
  factor: number;
  rate: number;
  /** 95%, by Student's t. */
  rateInterval: Interval;
  /** The share of the variance of log(measure) that the fit explains. */
  r2: number;
  /** The sizes that it was fitted to. */
  sizes: number[];
}

export interface Comparison {
  format: typeof COMPARISON_FORMAT;
  version: typeof COMPARISON_VERSION;
  goal: Goal;
  runs: number;
  /** Run i of every row, counted from 0, has the seed `seed` + i. */
  seed: number;
  timeout: number;
  threads: number;
  machine: string;
  methods: ComparedMethod[];
  rows: ComparisonRow[];
  fits: Fit[];
  /** Sentences on dropped sizes, wrong answers and errors. */
  notes: string[];
  /** Whether it was stopped before the last row. */
  interrupted: boolean;
  /** If programs took part: whether they ran in a sandbox. */
  isolated?: boolean;
}
