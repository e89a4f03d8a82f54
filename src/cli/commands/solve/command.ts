import {
  type Board,
  limits,
  NQueensError,
  type Progress,
  requireCompatible,
  requireFormat,
  type SolveResult,
  solve,
} from "../../../internal.ts";
import { formatDuration, parseWhole, quote } from "../../../text.ts";
import { addBoardFlags, type BoardEntry, readBoardArguments, readOneBoard } from "../../board-argument.ts";
import { askedFormat, boardChunks, chooseFormat, formatFlag } from "../../board-output.ts";
import {
  chosenMethod,
  jsonFlag,
  methodFlag,
  optionFlag,
  outputFlag,
  seedFlag,
  threadsFlag,
  timeoutFlag,
  whole,
} from "../../flags.ts";
import { newCommand } from "../../help.ts";
import { exitOnInterrupt } from "../../interrupt.ts";
import { type Chunk, requireWritable, writeOutput } from "../../output.ts";
import { withProgress } from "../../progress.ts";
import { markUnfinished, raiseStatus, remark, reportError, seedRemark } from "../../status.ts";
import {
  describeWork,
  explain,
  jsonChunks,
  lineWriter,
  type SolveFlags,
  STATUS_OF_OUTCOME,
  solutionOf,
} from "./output.ts";

function parseStart(text: string, n: number, base: number): number[] {
  const words = text.split(/[\s,;[\]()]+/).filter((word) => word !== "");
  const isRunTogether = n <= 9 && words.length === 1 && words[0].length === n;
  const name = `Each column of --start, counted from --base ${base},`;
  return (isRunTogether ? [...words[0]] : words).map(
    (word) => parseWhole(name, word, base, n - 1 + base) - base,
  );
}

/** An index may be too large for a number. */
function parseIndex(text: string): bigint {
  if (/^0*[1-9]\d*$/.test(text)) return BigInt(text) - 1n;
  throw new NQueensError(
    "invalid-argument",
    `--index must be a whole number of 1 or more, not ${quote(text)}.`,
  );
}

/** A wait that is worth a word even where no bar is drawn. */
const LONG_SECONDS = 10;

async function run(board: Board, flags: SolveFlags, prefix = ""): Promise<SolveResult<null>> {
  const { seed, first, index, uniform, timeout, threads } = flags;
  const start = flags.start === undefined ? undefined : parseStart(flags.start, board.n, flags.base ?? 1);
  const options = { ...chosenMethod(flags), seed, first, index, uniform, start, timeout, threads };
  const result = await withProgress(uniform ? "Drawing" : "Counting", (show) => {
    let hasTold = false;
    const onCountProgress = (progress: Progress) => {
      show(progress);
      if (hasTold || progress.seconds < 1 || progress.secondsLeft < LONG_SECONDS) return;
      hasTold = true;
      remark(`${prefix}This is expected to take about ${formatDuration(progress.secondsLeft)}, or longer.`);
    };
    return solve(board, { ...options, onCountProgress });
  });
  const onSeed = seedRemark(seed, result.seed, result.method);
  if (onSeed && !flags.json) remark(prefix + onSeed);
  if (flags.stats) remark(`${prefix}${result.method}: ${describeWork(result)}`);
  raiseStatus(STATUS_OF_OUTCOME[result.outcome]);
  return result;
}

async function solveOne(entry: BoardEntry, flags: SolveFlags): Promise<void> {
  if ("error" in entry) throw entry.error;
  const { n, rules } = entry.board;
  const chosen = chooseFormat(flags, n);
  // A list cannot hold two queens of one row, nor a grid walls among regions.
  const needsPairs = rules?.walls?.length && (chosen === "list" || rules.regions);
  const format = needsPairs && !askedFormat(flags) ? "pairs" : chosen;
  if (rules && format !== "svg") requireFormat(format, { n, rules });
  const result = await run(entry.board, flags);
  if (format === "json") return writeOutput(jsonChunks(result, entry.board), flags.output);
  // Without a solution there is nothing to put in the file, and an earlier one stays.
  const solution = solutionOf(result);
  if (!solution) return writeOutput(`${explain(result)}\n`);
  await writeOutput(boardChunks(solution, format, flags), flags.output);
}

/** A board that cannot be read or run is reported, and does not stop the rest. */
async function* solveEach(entries: BoardEntry[], flags: SolveFlags): AsyncGenerator<Chunk> {
  const { header = "", line } = lineWriter(askedFormat(flags) ?? "list", flags);
  yield header;
  for (const entry of entries) {
    try {
      if ("error" in entry) {
        markUnfinished();
        reportError(entry.error);
      } else yield* line(entry, await run(entry.board, flags, `${entry.label}: `));
    } catch (error) {
      if (!(error instanceof NQueensError)) throw error;
      markUnfinished();
      reportError(new NQueensError(error.code, `${entry.label}: ${error.message}`));
    }
  }
}

export const command = newCommand(
  "solve",
  "Find one solution, or prove that there is none. Several boards get one line each.",
  [
    ["solve 8", "one solution, by formula"],
    ["solve 1000000 --seed 1 -o big.txt", "a random one for a million queens"],
    ["solve 8 --queen 1,2 --block 2,4", "with a fixed queen and a blocked square"],
    ["solve 16 --index 1000000", "the millionth, without listing the others"],
    ["solve regions.txt", "a puzzle of lettered regions"],
    ["solve 30 --method annealing --stats", "by a named method, with its counters"],
    ["solve *.param --timeout 10", "decide a folder of benchmark files"],
  ],
)
  .argument("<boards...>", "sizes, rectangles such as 6x9, files, or - for standard input")
  .addOption(methodFlag())
  .addOption(optionFlag())
  .addOption(seedFlag())
  .option("--first", "the lexicographically first solution")
  .option("--index <k>", "the kth solution in lexicographic order, counted from 1", parseIndex)
  .option("--uniform", "a random solution, each exactly as likely as any other")
  .option("--start <columns>", 'where a local search starts, as in "1 3 4 2"')
  .option(
    "--dimensions <count>",
    "place as many queens as possible on a board with this many axes",
    whole("--dimensions", 2, limits.dimensions),
  )
  .addOption(timeoutFlag())
  .addOption(threadsFlag())
  .option("--stats", "print the time and the counters on standard error")
  .addOption(formatFlag())
  .addOption(outputFlag())
  .addOption(jsonFlag().conflicts("format"))
  .action(async (words, flags: SolveFlags) => {
    requireCompatible({ ...flags, ...chosenMethod(flags) });
    await requireWritable(flags.output);
    const { dimensions } = flags;
    if (dimensions !== undefined) {
      if (words.length > 1) throw new NQueensError("invalid-argument", "--dimensions takes one size.");
      const board = await readOneBoard("solve --dimensions", words[0], flags, limits.size);
      const { solveInDimensions } = await import("./cube.ts");
      return exitOnInterrupt(() => solveInDimensions(board, dimensions, flags));
    }
    const entries = await readBoardArguments(words, flags, { min: 1, max: limits.size });
    await exitOnInterrupt(() =>
      entries.length === 1
        ? solveOne(entries[0], flags)
        : writeOutput(solveEach(entries, flags), flags.output),
    );
  });

addBoardFlags(command);
