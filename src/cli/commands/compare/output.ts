import { basename, dirname, extname, join } from "node:path";
import { drawChart, reportFigures, reportHtml, reportMarkdown, reportText } from "../../../drawing.ts";
import { comparisonCsv, comparisonReport, counterNames } from "../../../experiments.ts";
import { NQueensError } from "../../../index.ts";
import { blocksOf, type Comparison, type Report } from "../../../internal.ts";
import { type Destination, save, type Text, writeDestinations } from "../../destinations.ts";
import { jsonLine, terminalWidth } from "../../output.ts";
import { remark } from "../../status.ts";

export const EXTENSIONS = {
  table: ["txt"],
  csv: ["csv"],
  json: ["json"],
  markdown: ["md"],
  svg: ["svg"],
  html: ["html", "htm"],
};

type Format = keyof typeof EXTENSIONS;

export const MEASURES = ["time", "success", "solutions", "ranking", ...counterNames] as const;

interface OutputFlags {
  measure: (typeof MEASURES)[number];
  trials?: boolean;
}

function chartNamed(report: Report, name: string): Promise<string> {
  const charts = blocksOf(report).filter((block) => block.type === "chart");
  const chart = charts.find((one) => one.name === name);
  if (chart) return drawChart(chart, { caption: true });
  const names = charts.map((one) => one.name).join(", ");
  throw new NQueensError(
    "invalid-argument",
    `This comparison has no chart of ${name}. --measure can be ${names}.`,
  );
}

/** A file's charts go beside it, since Markdown cannot hold them. */
async function markdownWithFigures(report: Report, path: string | undefined): Promise<string> {
  if (path === undefined) return reportMarkdown(report);
  const figurePrefix = `${basename(path, extname(path))}-`;
  for (const { name, svg } of await reportFigures(report))
    await save(svg, join(dirname(path), `${figurePrefix}${name}.svg`));
  return reportMarkdown(report, { figurePrefix });
}

/** Row by row, since the text of a million runs would double the memory. */
function* jsonChunks(comparison: Comparison): Generator<string> {
  // Inside a string, the quotes would be escaped.
  const [opening, closing] = jsonLine({ ...comparison, rows: [] }).split(/(?<="rows":\[)/);
  yield opening;
  for (const [at, row] of comparison.rows.entries()) yield (at > 0 ? "," : "") + JSON.stringify(row);
  yield closing;
}

async function render(
  comparison: Comparison,
  { format, path }: Destination<Format>,
  flags: OutputFlags,
): Promise<Text> {
  if (format === "json") return jsonChunks(comparison);
  if (format === "csv") return comparisonCsv(comparison, { trials: flags.trials });
  const report = comparisonReport(comparison, {
    measure: counterNames.find((name) => name === flags.measure),
  });
  if (format === "svg") return chartNamed(report, flags.measure);
  if (format === "markdown") return markdownWithFigures(report, path);
  return format === "html" ? reportHtml(report) : reportText(report, terminalWidth());
}

export async function writeComparison(
  comparison: Comparison,
  destinations: Destination<Format>[],
  flags: OutputFlags,
): Promise<void> {
  await writeDestinations(destinations, (destination) => render(comparison, destination, flags));
  // The other formats hold these sentences themselves.
  if (["csv", "svg"].includes(destinations[destinations.length - 1].format))
    [...comparison.notes, `Repeat these runs with --seed ${comparison.seed}.`].forEach(remark);
}
