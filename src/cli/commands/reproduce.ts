import { join } from "node:path";
import { Option } from "@commander-js/extra-typings";
import { reportFigures, reportHtml, reportMarkdown, reportText, tableCsv } from "../../drawing.ts";
import { papers, reproduce } from "../../experiments.ts";
import { blocksOf, type Reproduction } from "../../internal.ts";
import { makeFolder } from "../../node.ts";
import { requireChoice } from "../../text.ts";
import { jsonFlag, seedFlag } from "../flags.ts";
import { newCommand } from "../help.ts";
import { interruptSignal } from "../interrupt.ts";
import { formatFlagFor, jsonLine, terminalWidth, writeOutput } from "../output.ts";
import { pathForOutput } from "../output-file.ts";
import { withProgress } from "../progress.ts";
import { raiseStatus, remark, STATUS } from "../status.ts";

type Files = [name: string, text: string][];

const WRITERS = {
  html: async ({ report }) => [["report.html", await reportHtml(report)]],
  markdown: async ({ report }) => [
    ["report.md", reportMarkdown(report, { figurePrefix: "" })],
    ...(await reportFigures(report)).map(({ name, svg }): Files[number] => [`${name}.svg`, svg]),
  ],
  csv: async ({ report }) =>
    blocksOf(report)
      .filter((block) => block.type === "table")
      .map((table) => [`${table.name}.csv`, tableCsv(table)]),
  json: async (reproduction) => [["report.json", jsonLine(reproduction)]],
} satisfies Record<string, (reproduction: Reproduction) => Promise<Files>>;

type Format = keyof typeof WRITERS;

const FORMATS = Object.keys(WRITERS) as Format[];
const IDS = papers().map(({ id }) => id);

async function writeFolder(reproduction: Reproduction, folder: string, formats: Format[]): Promise<void> {
  await makeFolder(folder);
  const files = (
    await Promise.all(formats.map((format): Promise<Files> => WRITERS[format](reproduction)))
  ).flat();
  for (const [name, text] of files) await writeOutput(text, join(folder, name));
  remark(
    `Wrote ${join(folder, files[0][0])}${files.length > 1 ? ` and ${files.length - 1} more files` : ""}`,
  );
}

export const command = newCommand(
  "reproduce",
  "Rerun five papers' experiments, with each printed value beside ours and a verdict on each claim.",
  [
    ["reproduce --quick", "all five papers, within a minute"],
    ["reproduce kesri", "one paper"],
    ["reproduce --output report", "HTML, Markdown, SVG figures, CSV and JSON in a folder"],
  ],
)
  .argument("[papers...]", `any of ${IDS.join(", ")} (default: all)`)
  .option("--quick", "fewer and smaller runs")
  .addOption(new Option("--full", "add the longest runs, ten minutes or so").conflicts("quick"))
  .addOption(seedFlag())
  .option("-o, --output <folder>", "also write the report and its figures into this folder")
  .addOption(formatFlagFor(WRITERS, "write only this format into the folder"))
  .addOption(jsonFlag())
  .action(async (words, { quick, full, seed, output, format, json }, self) => {
    const chosen = words.map((word) => requireChoice("The paper", word.toLowerCase(), IDS));
    if (format && output === undefined) self.error("error: --format needs a folder: give --output too.");
    if (output !== undefined) await makeFolder(output);
    const reproduction = await withProgress("Reproducing", (onProgress) =>
      reproduce({ papers: chosen, quick, full, seed, signal: interruptSignal(), onProgress }),
    );
    if (reproduction.interrupted) raiseStatus(STATUS.interrupted);
    // The files come first, since a reader such as `head` may close the pipe and so end the process.
    try {
      if (output !== undefined)
        await writeFolder(reproduction, pathForOutput(output), format ? [format] : FORMATS);
    } finally {
      await writeOutput(json ? jsonLine(reproduction) : reportText(reproduction.report, terminalWidth()));
    }
    if (output === undefined && !json) remark("\nFor the figures as well, add --output FOLDER.");
  });
