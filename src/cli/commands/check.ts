import { Command, Option } from "@commander-js/extra-typings";
import { type Board, MAX_SIZE } from "../../board/board.ts";
import type { Chunk } from "../../notation/write/writer.ts";
import { filesIn } from "../../platform/files/read-chunks.ts";
import { NQueensError } from "../../support/errors.ts";
import { addBoardFlags, type BoardFlags, readBoardArguments } from "../board-argument.ts";
import { examples, jsonFlag, outputFlag } from "../flags.ts";
import { requireWritable, writeWhileReading } from "../output.ts";
import { inFile } from "../reading-flags.ts";
import { raiseStatus, reportError, STATUS } from "../status.ts";
import { type CheckSettings, checkFile, FileReport } from "./check-file.ts";
import { briefText, type CheckOutput, csvOutput, fullText, jsonOutput } from "./check-output.ts";

interface CheckFlags extends BoardFlags {
  all?: boolean;
  board?: string;
  format?: string;
  csv?: boolean;
  json?: boolean;
  output?: string;
}

/** The flags for the answer's notation (--from, --per-column, --queen-mark) are not applied to the puzzle. */
async function readPuzzle(flags: CheckFlags): Promise<Board | undefined> {
  const { board, queen, block, size, base, diagonals, blockMark, columnFirst, origin } = flags;
  if (board === undefined && !queen && !block) return undefined;
  const word = board ?? size;
  if (word === undefined)
    throw new NQueensError("invalid-argument", "--queen and --block need --size or --board.");
  const puzzleFlags = { queen, block, size, base, diagonals, blockMark, columnFirst, origin };
  const entries = await readBoardArguments([String(word)], puzzleFlags, { min: 1, max: MAX_SIZE });
  if (entries.length > 1)
    throw new NQueensError(
      "invalid-argument",
      `--board takes one board, but ${word} holds ${entries.length}.`,
    );
  if ("error" in entries[0]) throw entries[0].error;
  return entries[0].board;
}

function chooseOutput(flags: CheckFlags, isMany: boolean): CheckOutput {
  const format = flags.json
    ? "json"
    : flags.csv
      ? "csv"
      : (flags.format ?? flags.output?.toLowerCase().split(".").at(-1));
  if (format === "json") return jsonOutput(flags);
  if (format === "csv") return csvOutput(flags);
  return isMany ? briefText(flags) : fullText(flags);
}

async function* checkFiles(
  paths: readonly string[],
  settings: CheckSettings,
  output: CheckOutput,
): AsyncGenerator<Chunk> {
  yield output.opening ?? "";
  for (const path of paths) {
    const report = new FileReport(path);
    for await (const judged of checkFile(report, settings, output.board !== undefined))
      yield* output.board?.(path, judged) ?? [];
    for (const error of report.errors.slice(0, paths.length > 1 ? 1 : undefined))
      reportError(inFile(path, error));
    if (report.status !== "valid") raiseStatus(STATUS.negative);
    yield output.file(report);
  }
  yield output.closing?.() ?? "";
}

export const command = new Command("check")
  .description("Judge placements in any notation. Only complete, valid boards exit with 0.")
  .argument("[files...]", "files or folders, or - for standard input")
  .option("--all", "grade each file as a list of every solution: invalid, repeated and missing")
  .option("--board <board>", "the puzzle that the placements must answer: a file or a size")
  .addOption(new Option("-f, --format <name>", "how to report").choices(["text", "csv", "json"]))
  .addOption(new Option("--csv", "one line of CSV for each file").conflicts(["format", "json"]))
  .addOption(outputFlag())
  .addOption(jsonFlag().conflicts("format"))
  .addHelpText(
    "before",
    examples(
      ["check answer.txt", "judge a board, and say how it was read"],
      ["check --all solutions.txt", "find invalid, repeated and missing solutions"],
      ["check homework/ --size 8 -o marks.csv", "a verdict for each file"],
      ["check answer.txt --board puzzle.param", "hold an answer to its puzzle"],
    ),
  )
  .action(async (words, flags: CheckFlags) => {
    if (words.length === 0 && process.stdin.isTTY)
      throw new NQueensError("invalid-argument", "Name a file to check, or - to type a board.");
    await requireWritable(flags.output);
    const paths = words.length > 0 ? words.flatMap((word) => filesIn(word, flags.output)) : ["-"];
    const settings = {
      ...flags,
      diagonals: flags.board === undefined ? flags.diagonals : undefined,
      puzzle: await readPuzzle(flags),
    };
    const output = chooseOutput(flags, paths.length > 1 || (words.length > 0 && paths[0] !== words[0]));
    await writeWhileReading(checkFiles(paths, settings, output), flags.output);
  });

addBoardFlags(command);
