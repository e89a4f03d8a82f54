import { statSync } from "node:fs";
import { Option } from "@commander-js/extra-typings";
import { constraintsField, listSome, NQueensError, orNothing } from "../../../internal.ts";
import { merge, requireWritable as requireWritableFile } from "../../../node.ts";
import { jsonFlag, repeatable, seedFlag, threadsFlag, whole } from "../../flags.ts";
import { newCommand } from "../../help.ts";
import { expandPatterns } from "../../input-files.ts";
import { exitOnInterrupt } from "../../interrupt.ts";
import { formatFromFlags, isBFileName, jsonLine, requireWritable, writeOutput } from "../../output.ts";
import { withProgress } from "../../progress.ts";
import { markUnfinished, raiseStatus, remark, STATUS } from "../../status.ts";
import { engineFlag, fundamentalFlag, memoryFlag } from "../count/flags.ts";
import { describeUnfinished, remarksOn } from "./text.ts";

const EXTENSIONS = { csv: ["csv"], checkpoint: ["ckpt", "checkpoint"], bfile: ["bfile"] };

type Format = keyof typeof EXTENSIONS;

const refuse = (message: string) => new NQueensError("invalid-argument", message);

/** What is exported, and where to. An undefined path is standard output. */
function chooseExport(flags: { output?: string; format?: Format; json?: boolean }) {
  const path = flags.output === "-" ? undefined : flags.output;
  if (flags.output === undefined && flags.format === undefined) return undefined;
  if (isBFileName(path))
    throw refuse(`The total is only one line of a b-file. Append it with --format bfile >> ${path}`);
  const format =
    formatFromFlags({ format: flags.format, output: path }, EXTENSIONS) ??
    (path === undefined ? "csv" : "checkpoint");
  if (path === undefined && format === "checkpoint") throw refuse("A checkpoint needs --output FILE.");
  if (path === undefined && flags.json)
    throw refuse(`Beside --json, the ${format} format needs --output FILE.`);
  return { format, path };
}

/** While jobs run, a pattern such as `parts/*` also matches the locks beside their files. */
function withoutLocks(paths: readonly string[]): string[] {
  const locks = new Set(paths.map((path) => `${path}.lock`));
  return paths.filter((path) => !locks.has(path));
}

/** While all jobs still wait in their queue, nothing names the board, so the library has no answer. */
function hasNothingBegun(paths: readonly string[]): boolean {
  const sizes = paths.map((path) => orNothing(() => statSync(path).size));
  const isPattern = (path: string) => /[*?]/.test(path);
  return sizes.every((size) => !size) && (sizes.includes(0) || paths.every(isPattern) || paths.length > 1);
}

export const command = newCommand(
  "merge",
  "Add up the checkpoints of a count's parts, or show how far they are. Overlaps must agree.",
  [
    ["merge q24-*.ckpt", "the total of all parts, or their progress"],
    ["merge q24-*.ckpt -o q24.csv", "and every piece's subtotal"],
    ["merge q24.csv --audit 20", "recount 20 random pieces of another's count"],
    ["merge q24-*.ckpt --mend -o q24.ckpt", "correct a count that fails a check"],
  ],
)
  .argument("<files...>", "checkpoints of one board, or CSVs that merge wrote")
  .addOption(fundamentalFlag())
  .option("--double-check", "require the second decomposition too (it is compared whenever complete)")
  .option("--audit <count>", "recount this many random subtotals", whole("--audit", 1))
  .option("--piece <number>", "recount this piece, or one such as check:12; repeatable", repeatable)
  .option("--mend", "recount the pieces in doubt, and correct the wrong ones")
  .option("--part <i/k>", "with --mend, search only part i of k")
  .addOption(seedFlag())
  .addOption(engineFlag())
  .addOption(threadsFlag())
  .addOption(memoryFlag())
  .option(
    "-o, --output <file>",
    "write the subtotals: as CSV to a .csv file, or as one checkpoint to a .ckpt file",
  )
  .addOption(
    new Option("-f, --format <name>", "what to write; bfile is the total's line for the OEIS").choices(
      Object.keys(EXTENSIONS) as Format[],
    ),
  )
  .addOption(jsonFlag())
  .action(async (words, { output, format, json, piece: pieces, ...options }) => {
    const idle = (["seed", "engine", "threads", "memory"] as const).find(
      (flag) => options[flag] !== undefined,
    );
    if (idle && !(options.audit || pieces || options.mend))
      throw refuse(`--${idle} has no effect without --audit, --piece or --mend.`);
    const exported = chooseExport({ output, format, json });
    // A checkpoint may replace one of those merged, since it holds all of that one's work.
    if (exported?.path)
      await (exported.format === "checkpoint" ? requireWritableFile : requireWritable)(exported.path);
    const print = (text: string) => (exported && !exported.path ? remark(text) : writeOutput(`${text}\n`));
    const paths = withoutLocks(await expandPatterns(words));
    if (hasNothingBegun(paths)) {
      if (json) await writeOutput(jsonLine({ n: null, count: null, progress: 0, notBegun: paths }));
      else await print(`incomplete: no part has begun, since nothing is in ${listSome(paths)}`);
      return raiseStatus(STATUS.negative);
    }
    const result = await exitOnInterrupt(() =>
      withProgress(options.mend ? "Mending" : "Auditing", (onProgress) =>
        merge(paths, { ...options, pieces, files: true, onProgress, onNotice: remark }),
      ),
    );
    const { saved, files, ...fields } = result;
    const { n, count } = result;
    if (count === null) markUnfinished();
    if (exported?.format === "csv") await writeOutput(files?.csv() ?? [], exported.path);
    else if (exported?.format === "checkpoint")
      await exitOnInterrupt(async () => files?.writeCheckpoint(exported.path as string));
    else if (exported && count !== null) await writeOutput(`${n} ${count}\n`, exported.path);
    if (json) {
      const fundamental = Boolean(options.fundamental);
      await writeOutput(jsonLine({ ...fields, ...constraintsField(saved.board), fundamental }));
    } else {
      await print(count === null ? describeUnfinished(result) : `${count}`);
      for (const text of remarksOn(result, Boolean(exported && exported.format !== "bfile"))) remark(text);
    }
    if (count === null) raiseStatus(STATUS.negative);
  });
