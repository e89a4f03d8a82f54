import { Option } from "@commander-js/extra-typings";
import {
  constraintsField,
  countCommand,
  describeRange,
  listSome,
  type MergeResult,
  NQueensError,
  type SavedCount,
  shapeWords,
} from "../../internal.ts";
import { merge, requireWritable as requireWritableFile, writeCheckpoint } from "../../node.ts";
import { csvLine, groupDigits } from "../../text.ts";
import { jsonFlag, seedFlag, threadsFlag, whole } from "../flags.ts";
import { newCommand } from "../help.ts";
import { expandPatterns } from "../input-files.ts";
import { exitOnInterrupt } from "../interrupt.ts";
import { formatFromFlags, jsonLine, requireWritable, writeOutput } from "../output.ts";
import { withProgress } from "../progress.ts";
import { markUnfinished, raiseStatus, remark, STATUS } from "../status.ts";
import { engineFlag, fundamentalFlag, memoryFlag } from "./count/flags.ts";

const ROWS_PER_CHUNK = 2000;

function* csvOf({ runs }: SavedCount): Generator<string> {
  yield csvLine(["pass", "from", "to", "thirds"]);
  for (let at = 0; at < runs.length; at += ROWS_PER_CHUNK) {
    const rows = runs.slice(at, at + ROWS_PER_CHUNK);
    yield rows.map(({ pass, from, to, thirds }) => csvLine([pass, from, to, thirds[0]])).join("");
  }
}

function describeGaps({ saved, gaps, missingParts, thirds }: MergeResult): string {
  const passes = [...new Set(gaps.map(({ pass }) => pass))].join(" and ");
  const where =
    missingParts.length > 0
      ? `${missingParts.length === 1 ? "part" : "parts"} ${listSome(missingParts)}`
      : listSome(gaps.map(describeRange));
  const size = `${groupDigits(gaps.reduce((sum, { from, to }) => sum + to - from, 0))} missing from the ${passes} pass`;
  return `incomplete: ${shapeWords(saved.board)} has a gap in ${where} (pieces: ${size}); subtotal ${thirds} thirds`;
}

function* remarksOn(result: MergeResult): Generator<string> {
  const { saved, counter, gaps, overlaps, audit, doubleChecked, missingParts } = result;
  const passes = gaps.map(({ pass }) => pass);
  if (missingParts.length > 0)
    yield `Count or resume each missing part as in \`${countCommand(saved.board, counter, passes, missingParts[0])} --checkpoint FILE\`.`;
  if (overlaps.pieces > 0) {
    const compared = `subtotals that could be compared: ${groupDigits(overlaps.comparisons)}, and none differs`;
    yield `Pieces counted more than once: ${groupDigits(overlaps.pieces)}; ${compared}.`;
  }
  if (doubleChecked) yield "A second decomposition gives the same total.";
  if (audit) {
    const share = `${groupDigits(audit.recounted)} of ${groupDigits(audit.subtotals)} subtotals`;
    yield `The audit recounted ${share}, and none differs (--seed ${audit.seed}).`;
  }
}

const refuse = (message: string) => new NQueensError("invalid-argument", message);

/** What is exported, and where to. An undefined path is standard output. */
function chooseExport(flags: { output?: string; format?: "csv" | "checkpoint"; json?: boolean }) {
  const path = flags.output === "-" ? undefined : flags.output;
  if (flags.output === undefined && flags.format === undefined) return undefined;
  const format =
    formatFromFlags(
      { format: flags.format, output: path },
      { csv: ["csv"], checkpoint: ["ckpt", "checkpoint"] },
    ) ?? (path === undefined ? "csv" : "checkpoint");
  if (path === undefined && format === "checkpoint") throw refuse("A checkpoint needs --output FILE.");
  if (path === undefined && flags.json) throw refuse("Beside --json, the CSV needs --output FILE.");
  return { format, path };
}

export const command = newCommand(
  "merge",
  "Add up the checkpoints of a count's parts. A gap is named, and overlaps must agree.",
  [
    ["merge q24-*.ckpt", "the total of all parts"],
    ["merge q24-*.ckpt -o subtotals.csv", "and every piece's subtotal"],
    ["merge theirs.ckpt --audit 20", "recount 20 random pieces of another's count"],
  ],
)
  .argument("<files...>", "checkpoints of one board")
  .addOption(fundamentalFlag())
  .option("--double-check", "require the second decomposition too (it is compared whenever complete)")
  .option("--audit <count>", "recount this many random subtotals", whole("--audit", 1))
  .addOption(seedFlag())
  .addOption(engineFlag())
  .addOption(threadsFlag())
  .addOption(memoryFlag())
  .option(
    "-o, --output <file>",
    "write the subtotals: as CSV to a .csv file, or as one checkpoint to a .ckpt file",
  )
  .addOption(
    new Option("-f, --format <name>", "what to write; csv alone goes to standard output").choices([
      "csv",
      "checkpoint",
    ] as const),
  )
  .addOption(jsonFlag())
  .action(async (files, flags) => {
    const idle = (["seed", "engine", "threads", "memory"] as const).find((flag) => flags[flag] !== undefined);
    if (idle && flags.audit === undefined) throw refuse(`--${idle} has no effect without --audit.`);
    const { output, format, json, ...options } = flags;
    const exported = chooseExport({ output, format, json });
    // A checkpoint may replace one of those merged, since it holds all of that one's work.
    if (exported?.path)
      await (exported.format === "csv" ? requireWritable : requireWritableFile)(exported.path);
    const paths = await expandPatterns(files);
    const result = await exitOnInterrupt(() =>
      withProgress("Auditing", (onProgress) =>
        merge(paths, { ...options, subtotals: Boolean(exported), onProgress, onNotice: remark }),
      ),
    );
    const { saved, ...fields } = result;
    if (result.count === null) markUnfinished();
    if (exported?.format === "csv") await writeOutput(csvOf(saved), exported.path);
    else if (exported?.path) await exitOnInterrupt(() => writeCheckpoint(exported.path as string, saved));
    const line = result.count === null ? describeGaps(result) : `${result.count}`;
    if (exported && !exported.path) remark(line);
    else
      await writeOutput(
        json
          ? jsonLine({ ...fields, ...constraintsField(saved.board), fundamental: Boolean(flags.fundamental) })
          : `${line}\n`,
      );
    if (!json) for (const text of remarksOn(result)) remark(text);
    if (result.count === null) raiseStatus(STATUS.negative);
  });
