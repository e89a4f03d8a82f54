import type { Interval } from "../base/support/statistics.ts";
import { groupDigits } from "../base/support/text.ts";
import {
  type Column,
  type Compound,
  formatCell,
  outOf,
  shownValue,
  type Table,
  type TableValue,
  tableOf,
  type ValueFormat,
} from "../text/report/report.ts";
import {
  COUNTER_LABELS,
  type ComparedMethod,
  type Comparison,
  type ComparisonRow,
  FAILURES,
  type Fit,
  type Measure,
  type Spread,
} from "./comparison.ts";
import type { Curve } from "./growth.ts";
import { rowsOf, secondsPastStartUp, successesOf, usedCounters } from "./rows.ts";

export const measureLabel = (measure: Measure) => (measure === "seconds" ? "Time" : COUNTER_LABELS[measure]);
export const measureFormat = (measure: Measure): ValueFormat =>
  measure === "seconds" ? "seconds" : "number";
export const measureTitle = ({ goal }: Comparison, measure: Measure) =>
  `${measureLabel(measure)} to find ${goal === "all" ? "all solutions" : "one solution"}`;
export const hasBoards = ({ rows }: Comparison) => rows.some(({ board }) => board !== null);

/** "1.2–3.4 ms", with a unit that both ends share written once. */
function formatRange({ low, high }: Interval, format: ValueFormat): string {
  const [from, to] = [formatCell(low, format), formatCell(high, format)];
  const unit = to.match(/( \D+|%)$/)?.[0];
  return `${unit && from.endsWith(unit) ? from.slice(0, -unit.length) : from}–${to}`;
}

export const formatSuccess = (row: ComparisonRow) =>
  row.runs > 0 ? outOf(successesOf(row), row.runs) : null;

export const formatSuccessInterval = ({ successInterval: ends }: ComparisonRow): Compound | null =>
  ends && { text: formatRange(ends, "percent"), numbers: { ...ends } };

function quartiles(spread: Spread | null, format: ValueFormat): Compound | null {
  if (!spread) return null;
  const { min, q1, q3, max } = spread;
  return { text: min < max ? formatRange({ low: q1, high: q3 }, format) : null, numbers: { q1, q3 } };
}

function formatFailures({ outcomes, skipped }: ComparisonRow): TableValue {
  if (skipped !== null) return "not run";
  return (
    FAILURES.flatMap((outcome) => (outcomes[outcome] > 0 ? `${outcomes[outcome]} ${outcome}` : [])).join(
      ", ",
    ) || null
  );
}

function answerOf({ outcomes }: ComparisonRow): TableValue {
  if (outcomes.solved > 0) return "solved";
  return outcomes.impossible > 0 ? "impossible" : null;
}

function placeColumns(comparison: Comparison): Column<ComparisonRow>[] {
  const size: Column<ComparisonRow> = ["n", "number", (row) => row.n];
  return hasBoards(comparison) ? [["Board", "text", (row) => row.board], size] : [size];
}

const keeps = (rows: ComparisonRow[], measure: Measure) =>
  measure === "seconds" ||
  rows.some(({ successful, failed }) => successful[measure]?.max || failed[measure]?.max);

/** Names the methods that ran, but never added to this counter. */
export function uncountedRemarks({ methods, rows }: Comparison, measure: Measure): string[] {
  return methods.flatMap((method) => {
    const ran = rowsOf(rows, method).filter(({ runs }) => runs > 0);
    const isIdle = ran.length > 0 && !keeps(ran, measure);
    return isIdle ? `${method.label} counted no ${measureLabel(measure).toLowerCase()}.` : [];
  });
}

const START_UP_REMARK =
  "A program's times include its start-up, which is its time on a board of size 1. It is taken off only where that leaves more than noise.";

/** Every row under one measure, with the failed runs beside the averages. */
export function resultsTable(comparison: Comparison, measure: Measure): Table {
  const { rows, goal } = comparison;
  const format = measureFormat(measure);
  // A method that does not keep a counter has not done the job in none.
  const idle = new Set(
    comparison.methods.filter((method) => !keeps(rowsOf(rows, method), measure)).map(({ label }) => label),
  );
  const spread = (row: ComparisonRow, runs: "successful" | "failed") =>
    idle.has(row.method) ? null : row[runs][measure];
  const showsAnswers = goal === "one" && rows.some(({ outcomes }) => outcomes.impossible > 0);
  const programs = new Map(
    comparison.methods
      .filter(({ startUp }) => startUp && measure === "seconds")
      .map((one) => [one.label, one]),
  );
  const pastStartUp = (row: ComparisonRow) => {
    const program = programs.get(row.method);
    return program ? secondsPastStartUp(row, program) : null;
  };
  const columns: Column<ComparisonRow>[] = [
    ...placeColumns(comparison),
    ["Method", "text", (row) => row.method],
    ["Answer", "text", (row) => (showsAnswers ? answerOf(row) : null)],
    ["Solutions", "number", (row) => row.solutions],
    ["Success", "number", formatSuccess],
    ["95% interval", "number", formatSuccessInterval],
    ["Median", format, (row) => spread(row, "successful")?.median ?? null],
    ["Start-up", format, (row) => (spread(row, "successful") && programs.get(row.method)?.startUp) ?? null],
    ["Median less start-up", format, pastStartUp],
    ["Quartiles", format, (row) => quartiles(spread(row, "successful"), format)],
    ["Mean", format, (row) => spread(row, "successful")?.mean ?? null],
    ["Failed", "text", formatFailures],
    ["Mean of failed", format, (row) => spread(row, "failed")?.mean ?? null],
  ];
  const heading = {
    name: `results-${measure}`,
    title: measureTitle(comparison, measure),
    caption: [
      "The median, quartiles and mean are over the successful runs.",
      ...(programs.size > 0 ? [START_UP_REMARK] : []),
      ...uncountedRemarks(comparison, measure),
    ].join(" "),
  };
  return tableOf(
    heading,
    rows,
    columns.filter(([, , cell]) => rows.some((row) => shownValue(cell(row)) !== null)),
  );
}

/** One method's counters, or nothing if it keeps none. */
export function workTable(comparison: Comparison, method: ComparedMethod, position: number): Table[] {
  const rows = rowsOf(comparison.rows, method).filter((row) => successesOf(row) > 0);
  const counters = usedCounters(rows).map((name): Column<ComparisonRow> => {
    const cell = ({ successful: { [name]: spread } }: ComparisonRow) => {
      const [median, range] = [spread?.median ?? null, quartiles(spread, "number")];
      if (!method.random || !range) return median;
      const text = range.text ? `${formatCell(median, "number")} (${range.text})` : median;
      return { text, numbers: { "": median, ...range.numbers } };
    };
    return [COUNTER_LABELS[name], "number", cell];
  });
  if (counters.length === 0) return [];
  const heading = {
    name: `work-${position + 1}`,
    title: `Work of ${method.label}${method.random ? ": median (quartiles) of the successful runs" : ""}`,
  };
  return [
    tableOf(heading, rows, [...placeColumns(comparison), ["Success", "number", formatSuccess], ...counters]),
  ];
}

/** Over many boards, how many each method always answered, and in how long. */
export function totalsTable({ methods, rows }: Comparison): Table {
  const answered = (method: ComparedMethod) =>
    rowsOf(rows, method).filter(({ successRate }) => successRate === 1);
  const times = (method: ComparedMethod) =>
    answered(method).map((row) => row.successful.seconds?.median ?? 0);
  const caption =
    "A board counts as answered if every run on it succeeded. Times are the medians on those boards.";
  return tableOf({ name: "totals", title: "Totals", caption }, methods, [
    ["Method", "text", ({ label }) => label],
    ["Answered", "number", (method) => outOf(answered(method).length, rowsOf(rows, method).length)],
    [
      "Total time",
      "seconds",
      (method) => (times(method).length > 0 ? times(method).reduce((a, b) => a + b) : null),
    ],
    ["Longest", "seconds", (method) => (times(method).length > 0 ? Math.max(...times(method)) : null)],
  ]);
}

export function formatCurve(curve: Curve, variable: string): string {
  const rate = curve.rate.toFixed(2);
  return curve.model === "power" ? `${variable}^${rate}` : `${rate}^${variable}`;
}

export const formatRateInterval = ({ rateInterval: { low, high } }: Curve): Compound => ({
  text: `${low.toFixed(2)} to ${high.toFixed(2)}`,
  numbers: { low, high },
});

export const formatR2 = ({ r2 }: Curve): Compound => ({ text: r2.toFixed(3), numbers: { "": r2 } });

export function formatFitSizes({ sizes }: Curve): Compound {
  const [first, last] = [sizes[0], sizes[sizes.length - 1]];
  return { text: `${groupDigits(first)} to ${groupDigits(last)}`, numbers: { first, last } };
}

/** Its points scatter widely, or its interval admits no growth at all. */
const isPoor = ({ model, r2, rateInterval }: Fit) =>
  r2 < 0.8 || rateInterval.low <= (model === "power" ? 0 : 1);

export function growthTable(fits: Fit[]): Table {
  const caption =
    "The closer of an exponential and a power law, fitted to the medians of the larger sizes at which most runs " +
    "succeeded. The interval is that of the base or exponent. A fit describes these sizes; it proves no complexity.";
  return tableOf({ name: "growth", title: "Growth", caption }, fits, [
    ["Method", "text", (fit) => fit.method],
    ["Measure", "text", (fit) => measureLabel(fit.measure)],
    ["Grows like", "text", (fit) => formatCurve(fit, fit.against) + (isPoor(fit) ? " (poor fit)" : "")],
    ["95% interval", "number", formatRateInterval],
    ["R²", "number", formatR2],
    ["Sizes", "number", formatFitSizes],
  ]);
}
