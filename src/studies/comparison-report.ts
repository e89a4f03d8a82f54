import { requireChoice } from "../base/support/arguments.ts";
import { checkOptions } from "../base/support/options.ts";
import { type Block, paragraph, type Report, type Table, tableOf } from "../text/report/report.ts";
import { COUNTER_NAMES, type Comparison, type CounterName, STOPPED_EARLY } from "./comparison.ts";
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

const STOPPED = `The comparison was ${STOPPED_EARLY}.`;

/** A chart or a table may be saved alone, so it says so too: in its caption, or in a last column of its CSV. */
function stopped(block: Block): Block {
  if (block.type === "chart") return { ...block, caption: `${STOPPED} ${block.caption}` };
  if (block.type !== "table") return block;
  const { columns, rows } = block.numbers ?? block;
  const numbers: Table["numbers"] = {
    columns: [...columns, { title: "Comparison", format: "text" }],
    rows: rows.map((row) => [...row, STOPPED_EARLY]),
  };
  return { ...block, numbers };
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
  const sections: Report["sections"] = [
    {
      title: "Results",
      blocks: [
        ...(interrupted ? [paragraph(`${STOPPED} These are the rows that it finished.`)] : []),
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
  if (interrupted) for (const section of sections) section.blocks = section.blocks.map(stopped);
  return { title: "N-Queens methods compared", sections: sections.filter(({ blocks }) => blocks.length > 0) };
}
