import { basename, dirname, extname, join } from "node:path";
import { drawChart } from "../../drawing/chart.ts";
import { reportFigures, reportHtml } from "../../drawing/report-page.ts";
import { COUNTER_NAMES, type Comparison, type Goal } from "../../experiments/comparison.ts";
import { comparisonCsv } from "../../experiments/comparison-csv.ts";
import { comparisonReport } from "../../experiments/comparison-report.ts";
import { requireWritable } from "../../platform/files/destinations.ts";
import { reportMarkdown } from "../../report/markdown.ts";
import { blocksOf, type Report } from "../../report/report.ts";
import { reportText } from "../../report/text.ts";
import { NQueensError, quote } from "../../support/errors.ts";
import { jsonLine, writeOutput } from "../output.ts";
import { remark, reportError } from "../status.ts";

export const FORMATS = ["table", "csv", "json", "markdown", "svg", "html"] as const;
export const MEASURES = ["time", "success", "solutions", ...COUNTER_NAMES] as const;

type Format = (typeof FORMATS)[number];

const FORMAT_OF_EXTENSION = new Map<string, Format>([
  [".txt", "table"],
  [".csv", "csv"],
  [".json", "json"],
  [".md", "markdown"],
  [".svg", "svg"],
  [".html", "html"],
  [".htm", "html"],
]);

export interface OutputFlags {
  output?: string[];
  format?: Format;
  json?: boolean;
  measure: (typeof MEASURES)[number];
  trials?: boolean;
}

export interface Destination {
  format: Format;
  /** Standard output has none. */
  path?: string;
}

function formatOfFile(path: string, { format, json }: OutputFlags): Format {
  const chosen =
    format ?? FORMAT_OF_EXTENSION.get(extname(path).toLowerCase()) ?? (json ? "json" : undefined);
  if (chosen) return chosen;
  const advice = `End it in ${[...FORMAT_OF_EXTENSION.keys()].join(", ")}, or give --format`;
  throw new NQueensError(
    "invalid-argument",
    `The name ${quote(basename(path))} does not tell a format. ${advice}.`,
  );
}

/** Standard output always gets the results, so that a full disk loses nothing. It comes last, since a
 * reader such as `head` may close the pipe and so end the process. */
export async function chooseDestinations(flags: OutputFlags): Promise<Destination[]> {
  const paths = flags.output?.filter((path) => path !== "-") ?? [];
  for (const path of paths) await requireWritable(path);
  const asked = paths.length === 0 ? flags.format : undefined;
  if (flags.json && asked && asked !== "json")
    throw new NQueensError("invalid-argument", `Give --json or --format ${asked}, not both.`);
  const printed = flags.json ? "json" : (asked ?? "table");
  const destinations = [
    ...paths.map((path) => ({ path, format: formatOfFile(path, flags) })),
    { format: printed },
  ];
  if (flags.trials && !destinations.some(({ format }) => format === "csv"))
    throw new NQueensError("invalid-argument", "--trials is for CSV: add --output FILE.csv or --format csv.");
  return destinations;
}

export function requireMeasure({ measure }: OutputFlags, goal: Goal | undefined): void {
  if (measure === "solutions" && goal !== "all")
    throw new NQueensError("invalid-argument", "--measure solutions needs a comparison made with --all.");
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

/** Writes a file and says so, or prints. */
export async function save(text: string, path: string | undefined): Promise<void> {
  await writeOutput(text, path);
  if (path !== undefined) remark(`Wrote ${path}`);
}

export const terminalWidth = () => Math.min(process.stdout.columns || 120, 120);

async function render(
  comparison: Comparison,
  { format, path }: Destination,
  flags: OutputFlags,
): Promise<string> {
  if (format === "json") return jsonLine(comparison);
  if (format === "csv") return comparisonCsv(comparison, { trials: flags.trials });
  const report = comparisonReport(comparison, {
    measure: COUNTER_NAMES.find((name) => name === flags.measure),
  });
  if (format === "svg") return chartNamed(report, flags.measure);
  if (format === "markdown") return markdownWithFigures(report, path);
  return format === "html" ? reportHtml(report) : reportText(report, terminalWidth());
}

export async function writeComparison(
  comparison: Comparison,
  destinations: Destination[],
  flags: OutputFlags,
): Promise<void> {
  for (const destination of destinations) {
    try {
      await save(await render(comparison, destination, flags), destination.path);
    } catch (error) {
      reportError(error);
    }
  }
  // The other formats hold these sentences themselves.
  if (["csv", "svg"].includes(destinations[destinations.length - 1].format))
    [...comparison.notes, `Repeat these runs with --seed ${comparison.seed}.`].forEach(remark);
}
