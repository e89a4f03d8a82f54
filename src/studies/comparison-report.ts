import { requireChoice } from "../base/support/arguments.ts";
import { checkOptions } from "../base/support/options.ts";
import { paragraph, type Report, tableOf } from "../text/report/report.ts";
import { COUNTER_NAMES, type Comparison, type CounterName } from "./comparison.ts";
import { comparisonCharts } from "./comparison-charts.ts";
import { growthTable, hasBoards, resultsTable, totalsTable, workTable } from "./comparison-tables.ts";

function setupSentence({ runs, seed, timeout, threads, machine }: Comparison): string {
  const seeds =
    runs === 1
      ? `once, with seed ${seed}`
      : `${runs} times, with seeds ${seed} to ${(seed + runs - 1) >>> 0}`;
  const pace = threads === 1 ? "one at a time" : `up to ${threads} at a time`;
  return `Each method ran on each board ${seeds}, after a warm-up. Runs were made ${pace} and stopped after ${timeout} s. Machine: ${machine}.`;
}

function methodsTable({ methods }: Comparison) {
  const settings = (options: object) => Object.entries(options).map(([name, value]) => `${name}=${value}`);
  return tableOf({ name: "methods", title: "Methods" }, methods, [
    ["Method", "text", ({ label }) => label],
    ["Revision", "number", ({ revision }) => revision],
    ["Settings", "text", ({ options }) => settings(options).join(", ") || null],
  ]);
}

/** A comparison, finished or not, as tables and charts. `measure` is the subject of the first table. */
export function comparisonReport(
  comparison: Comparison,
  options: { measure?: "time" | CounterName } = {},
): Report {
  checkOptions("comparisonReport", options);
  const subject = requireChoice(["The measure", "measure"], options.measure ?? "time", [
    "time",
    ...COUNTER_NAMES,
  ]);
  const measure = subject === "time" ? "seconds" : subject;
  const { methods, rows, fits, notes, interrupted } = comparison;
  const charts = comparisonCharts(comparison);
  const isWork = ({ name }: { name: string }) => COUNTER_NAMES.some((counter) => counter === name);
  const sections = [
    {
      title: "Results",
      blocks: [
        ...(interrupted
          ? [paragraph("The comparison was stopped early. These are the rows that it finished.")]
          : []),
        ...charts.filter((chart) => !isWork(chart)),
        rows.length > 0 ? resultsTable(comparison, measure) : paragraph("No row is finished."),
        ...(hasBoards(comparison) ? [totalsTable(comparison)] : []),
        ...notes.map(paragraph),
        ...(fits.length > 0 ? [growthTable(fits)] : []),
      ],
    },
    {
      title: "Work",
      blocks: [
        ...charts.filter(isWork),
        ...methods.flatMap((method, at) => workTable(comparison, method, at)),
      ],
    },
    { title: "Setup", blocks: [paragraph(setupSentence(comparison)), methodsTable(comparison)] },
  ];
  return { title: "N-Queens methods compared", sections: sections.filter(({ blocks }) => blocks.length > 0) };
}
