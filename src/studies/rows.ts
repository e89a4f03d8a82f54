import { quantile, sampleStandardDeviation, sumSimple } from "simple-statistics";
import { wilsonInterval } from "../base/support/statistics.ts";
import type { Point } from "../text/report/report.ts";
import {
  COUNTER_NAMES,
  type ComparedMethod,
  type ComparisonRow,
  type CounterName,
  type Goal,
  type Measure,
  type Spread,
  type Spreads,
  type Trial,
} from "./comparison.ts";

export const isSuccess = ({ outcome }: Trial) => outcome === "solved" || outcome === "impossible";

export const successesOf = ({ outcomes }: ComparisonRow) => outcomes.solved + outcomes.impossible;

function spreadOf(measured: (number | null | undefined)[]): Spread | null {
  const values = measured.filter((value) => typeof value === "number");
  if (values.length === 0) return null;
  const [min, q1, median, q3, max] = quantile(values, [0, 0.25, 0.5, 0.75, 1]);
  const deviation = values.length > 1 ? sampleStandardDeviation(values) : null;
  // A compensated sum would change the last digit of the means in saved comparisons.
  return { min, q1, median, q3, max, mean: sumSimple(values) / values.length, deviation };
}

function spreadsOf(trials: Trial[]): Spreads {
  const counters = COUNTER_NAMES.map((name) => [
    name,
    spreadOf(trials.map((trial) => trial.counters?.[name])),
  ]);
  return { seconds: spreadOf(trials.map(({ seconds }) => seconds)), ...Object.fromEntries(counters) };
}

export function summarise(
  method: ComparedMethod,
  goal: Goal,
  { n, board, rules, skipped, trials }: Pick<ComparisonRow, "n" | "board" | "rules" | "skipped" | "trials">,
): ComparisonRow {
  const outcomes = { solved: 0, impossible: 0, stuck: 0, timeout: 0, wrong: 0, error: 0 };
  for (const { outcome } of trials) outcomes[outcome]++;
  const successes = trials.filter(isSuccess);
  const runs = trials.length;
  return {
    method: method.label,
    n,
    board,
    ...(rules && { rules }),
    runs,
    outcomes,
    successRate: runs > 0 ? successes.length / runs : null,
    successInterval: runs > 0 && method.random ? wilsonInterval(successes.length, runs) : null,
    solutions: goal === "all" ? (successes[0]?.solutions ?? null) : null,
    successful: spreadsOf(successes),
    failed: spreadsOf(trials.filter((trial) => !isSuccess(trial))),
    skipped,
    trials,
  };
}

export const rowsOf = (rows: readonly ComparisonRow[], { label }: { label: string }) =>
  rows.filter(({ method }) => method === label);

/** The median with its quartiles as a chart's point, which is open if some runs failed. None without a success. */
export function spreadPoint(row: ComparisonRow, measure: Measure): Point[] {
  const spread = row.successful[measure];
  if (!spread) return [];
  return [{ x: row.n, y: spread.median, low: spread.q1, high: spread.q3, open: successesOf(row) < row.runs }];
}

/** One method's points, as a line that breaks at each size without a success. */
export function spreadLine(rows: readonly ComparisonRow[], measure: Measure): Point[] {
  return rows.flatMap((row, at) => {
    const isAfterGap = at > 0 && !rows[at - 1].successful[measure];
    return spreadPoint(row, measure).map((point) => (isAfterGap ? { ...point, afterGap: true } : point));
  });
}

/** A program's median time without its start-up, or null where too little is left to tell from noise. */
export function secondsPastStartUp(
  { successful }: ComparisonRow,
  { startUp }: ComparedMethod,
): number | null {
  const median = successful.seconds?.median;
  return median && startUp && median > 1.5 * startUp ? median - startUp : null;
}

/** The counters that any successful run of these rows added to. */
export function usedCounters(rows: readonly ComparisonRow[]): CounterName[] {
  return COUNTER_NAMES.filter((name) => rows.some(({ successful }) => successful[name]?.max));
}
