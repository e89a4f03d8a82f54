import type { Axis, Chart, Point, Series } from "../text/report/report.ts";
import type { Comparison, ComparisonRow, Measure } from "./comparison.ts";
import {
  hasBoards,
  measureFormat,
  measureLabel,
  measureTitle,
  uncountedRemarks,
} from "./comparison-tables.ts";
import { rankingChart, thinned } from "./crowded-charts.ts";
import { rowsOf, spreadLine, spreadPoint, successesOf, usedCounters } from "./rows.ts";

const TIME: Axis = { label: "Time", format: "seconds", log: true };

function seriesOf({ methods, rows }: Comparison, pointsOf: (rows: ComparisonRow[]) => Point[]): Series[] {
  const series = methods.map((method, look) => ({
    label: method.label,
    look,
    points: pointsOf(rowsOf(rows, method)),
  }));
  return thinned(series, { methods, rows });
}

/** Sizes such as 10, 100 and 1,000 need a log axis, and a single size needs none. */
function sizeAxis({ rows }: Comparison): Axis | null {
  const sizes = [...new Set(rows.map(({ n }) => n))];
  if (sizes.length < 2) return null;
  const [smallest, middle, largest] = [sizes[0], sizes[(sizes.length - 1) >> 1], sizes[sizes.length - 1]];
  return { label: "Board size n", format: "number", log: largest >= 8 * smallest && largest >= 4 * middle };
}

const titleOf = (comparison: Comparison, title: string) =>
  sizeAxis(comparison) || comparison.rows.length === 0 ? title : `${title}, n = ${comparison.rows[0].n}`;

/** Says why a method's line ends early. */
function endRemark(rows: ComparisonRow[], timeout: number): string | undefined {
  const first = rows[rows.findLastIndex((row) => successesOf(row) > 0) + 1];
  if (!first) return undefined;
  if (first.runs === 0) return `${first.method} was not run from n = ${first.n}.`;
  const cause = first.outcomes.timeout === first.runs ? `ran out of its ${timeout} s` : "had no success";
  return `${first.method} ${cause} at n = ${first.n}${rows.at(-1)?.runs && first !== rows.at(-1) ? " and above" : ""}.`;
}

function measureChart(comparison: Comparison, measure: Measure): Chart {
  const series = seriesOf(comparison, (rows) => spreadLine(rows, measure)).filter(
    ({ points }) => measure === "seconds" || points.some(({ high }) => high),
  );
  const points = series.flatMap((one) => one.points);
  const largest = points.reduce((most, { y }) => Math.max(most, y), 0);
  const log = measure === "seconds" || largest > 50;
  const remarks = [
    comparison.runs > 1
      ? `Medians of ${comparison.runs} runs, with bars between the quartiles.`
      : "One run each.",
    points.some(({ open }) => open) && "An open symbol means that some runs failed; those are left out.",
    series.some((one) => one.points.slice(1).some(({ afterGap }) => afterGap)) &&
      "A line breaks where its method had no success.",
    log && points.some(({ y }) => y === 0) && "A median of 0 cannot be shown.",
    measure === "seconds" &&
      comparison.methods.some(({ startUp }) => startUp) &&
      "Programs' times include their start-up.",
    ...series.map((one) => !one.faint && endRemark(rowsOf(comparison.rows, one), comparison.timeout)),
    ...uncountedRemarks(comparison, measure),
  ];
  return {
    type: "chart",
    name: measure === "seconds" ? "time" : measure,
    title: titleOf(comparison, measureTitle(comparison, measure)),
    caption: remarks.filter(Boolean).join(" "),
    x: sizeAxis(comparison),
    y: { label: measureLabel(measure), format: measureFormat(measure), log },
    series,
  };
}

function successChart(comparison: Comparison): Chart {
  const pointOf = ({ n, successRate, successInterval }: ComparisonRow) =>
    successRate === null ? [] : [{ x: n, y: successRate, ...successInterval }];
  return {
    type: "chart",
    name: "success",
    title: titleOf(comparison, "Success rate"),
    caption: `The share of ${comparison.runs} runs that succeeded within ${comparison.timeout} s. Bars are Wilson's 95% intervals, for methods that use randomness.`,
    x: sizeAxis(comparison),
    y: { label: "Successful runs", format: "percent" },
    series: seriesOf(comparison, (rows) => rows.flatMap(pointOf)),
  };
}

function solutionsChart(comparison: Comparison): Chart {
  const pointOf = (row: ComparisonRow) =>
    spreadPoint(row, "seconds").map((point) => ({ ...point, x: row.solutions ?? 0 }));
  return {
    type: "chart",
    name: "solutions",
    title: "Time against the number of solutions",
    caption: "One point per board that has a solution. On these axes a power law is a straight line.",
    x: { label: "Solutions", format: "number", log: true },
    y: TIME,
    series: seriesOf(comparison, (rows) => rows.flatMap(pointOf)).map((one) => ({ ...one, line: "none" })),
  };
}

/** The "cactus plot" of solver competitions. */
function boardsChart(comparison: Comparison): Chart {
  const pointsOf = (rows: ComparisonRow[]) =>
    rows
      .flatMap((row) => spreadPoint(row, "seconds"))
      .sort((a, b) => a.y - b.y)
      .map(({ y, open }, at) => ({ x: at + 1, y, open }));
  return {
    type: "chart",
    name: "time",
    title: "Boards answered within a given time each",
    caption:
      "Each method's median times, from its quickest board to its slowest. Lower and longer is better. An open symbol marks a board on which some runs failed.",
    x: { label: "Boards answered", format: "number" },
    y: TIME,
    series: seriesOf(comparison, pointsOf),
  };
}

/** Boards named like "8" and "8 + queen 1,2" are forms of their sizes, and each form gets a line of its own. */
function splitByForm(comparison: Comparison): Comparison {
  const { methods, rows } = comparison;
  const formOf = ({ n, board }: ComparisonRow) =>
    board === `${n}` ? ", free" : board?.startsWith(`${n} + `) ? board.slice(`${n}`.length) : null;
  const forms = [...new Set(rows.map(formOf))];
  if (forms.length < 2 || forms.includes(null)) return comparison;
  return {
    ...comparison,
    methods: methods.flatMap((method) => forms.map((form) => ({ ...method, label: method.label + form }))),
    rows: rows.map((row) => ({ ...row, method: row.method + formOf(row), board: null })),
  };
}

export function comparisonCharts(given: Comparison): Chart[] {
  const comparison = splitByForm(given);
  const bySolutions = comparison.goal === "all" ? [solutionsChart(comparison)] : [];
  if (hasBoards(comparison)) return [boardsChart(comparison), ...bySolutions];
  return [
    measureChart(comparison, "seconds"),
    ...rankingChart(comparison),
    successChart(comparison),
    ...bySolutions,
    ...usedCounters(comparison.rows).map((name) => measureChart(comparison, name)),
  ];
}
