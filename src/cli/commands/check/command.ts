import { Option } from "@commander-js/extra-typings";
import { type Board, type CheckTextOptions, checkEach, limits, NQueensError } from "../../../internal.ts";
import { fileChunks } from "../../../node.ts";
import { readOneBoard } from "../../board-argument.ts";
import {
  addBoardFlags,
  type BoardFlags,
  flaggedRules,
  hasRuleFlags,
  puzzleFlags,
  readOptions,
} from "../../board-flags.ts";
import { jsonFlag, outputFlag } from "../../flags.ts";
import { newCommand } from "../../help.ts";
import { expandPatterns, filesIn, inFile, isFolder } from "../../input-files.ts";
import {
  type Chunk,
  formatFlagFor,
  formatFromFlags,
  requireWritable,
  writeWhileReading,
} from "../../output.ts";
import { afterFlag, goalFlag, lastFlag } from "../../program-flags.ts";
import { markUnfinished, raiseStatus, reportError, STATUS } from "../../status.ts";
import { type Answer, pairWithFolder } from "./answers.ts";
import { briefText, type CheckOutput, csvOutput, fullText, jsonOutput } from "./output.ts";

const EXTENSIONS = { text: [], csv: ["csv"], json: ["json"] };

interface CheckFlags extends BoardFlags, Pick<CheckTextOptions, "all" | "goal" | "last"> {
  board?: string;
  format?: keyof typeof EXTENSIONS;
  csv?: boolean;
  json?: boolean;
  output?: string;
}

async function readPuzzle(flags: CheckFlags): Promise<Board | undefined> {
  const { board, queen, block, size } = flags;
  if (board === undefined && !queen && !block && !(size && hasRuleFlags(flags))) return undefined;
  const word = board ?? size;
  if (word === undefined)
    throw new NQueensError("invalid-argument", "--queen and --block need --size or --board.");
  return readOneBoard("--board", String(word), puzzleFlags(flags), limits.size);
}

function chooseOutput(flags: CheckFlags, forText: CheckOutput): CheckOutput {
  const format = flags.csv ? "csv" : formatFromFlags(flags, EXTENSIONS);
  const isList = flags.all || flags.goal === "all" || flags.goal === "fundamental" || undefined;
  return format === "json" ? jsonOutput(isList) : format === "csv" ? csvOutput(isList) : forText;
}

function* checkFiles(
  answers: readonly Answer[],
  options: CheckTextOptions,
  output: CheckOutput,
): Generator<Chunk> {
  // The opening waits for the first verdict, so that a refused option leaves no half of a JSON object.
  const opening = output.opening ? [output.opening] : [];
  function* judge(path: string, board: Board | undefined) {
    const verdicts = checkEach(fileChunks(path), { ...options, board });
    let next = verdicts.next();
    yield* opening.splice(0);
    for (; !next.done; next = verdicts.next()) if (output.board) yield* output.board(path, next.value);
    return next.value;
  }
  let hasJudged = false;
  for (const answer of answers) {
    const { path } = answer;
    const verdict = "verdict" in answer ? answer.verdict : yield* judge(path, answer.board);
    const { errors, valid } = verdict;
    for (const error of errors.slice(0, answers.length > 1 ? 1 : undefined)) reportError(inFile(path, error));
    // An answer that makes no sense has earned its verdict. One that the system would not hand over has not.
    if (errors.some(({ code }) => code === "environment")) markUnfinished();
    hasJudged ||= !("verdict" in answer) && (verdict.boards > 0 || verdict.status !== "unreadable");
    if (!valid) raiseStatus(STATUS.negative);
    yield* [...opening.splice(0), output.file(path, verdict)];
  }
  if (!hasJudged) markUnfinished();
  yield* [...opening, output.closing?.() ?? ""];
}

export const command = newCommand(
  "check",
  "Judge placements in any notation. Only complete, valid boards exit with 0.",
  [
    ["check answer.txt", "judge a board, and say how it was read"],
    ["check --all solutions.txt", "find invalid, repeated and missing solutions"],
    ["check output.txt --goal count --size 8", "judge what a program printed"],
    ["check homework/ --size 8 -o marks.csv", "a verdict for each file"],
    ["check answer.txt --board puzzle.param", "hold an answer to its puzzle"],
    ["check answers/ --board puzzles/", "hold each answer to the puzzle of its name"],
  ],
)
  .argument("[files...]", "files or folders, or - for standard input")
  .option("--all", "grade each file as a list of every solution: invalid, repeated and missing")
  .addOption(goalFlag('judge a program\'s saved output as grade does, with its total or its "no solution"'))
  .addOption(lastFlag())
  .addOption(afterFlag())
  .option(
    "--board <board>",
    "the puzzle that the placements must answer: a file, a size, or a folder to pair by name",
  )
  .addOption(formatFlagFor(EXTENSIONS, "how to report"))
  .addOption(new Option("--csv", "one line of CSV for each file").conflicts(["format", "json"]))
  .addOption(outputFlag())
  .addOption(jsonFlag().conflicts("format"))
  .action(async (words, flags: CheckFlags) => {
    if (words.length === 0 && process.stdin.isTTY)
      throw new NQueensError("invalid-argument", "Name a file to check, or - to type a board.");
    await requireWritable(flags.output);
    const named = words.length > 0 ? await expandPatterns(words) : ["-"];
    const paths = (await Promise.all(named.map((path) => filesIn(path, flags.output)))).flat();
    const folder = flags.board && isFolder(flags.board) && flags.board;
    const board = folder ? undefined : await readPuzzle(flags);
    const answers = folder
      ? await pairWithFolder(paths, named, folder, (path) => readPuzzle({ ...flags, board: path }))
      : paths.map((path) => ({ path, board }));
    const options = {
      ...readOptions(flags),
      diagonals: flags.board === undefined ? flags.diagonals : undefined,
      all: flags.all,
      // Without a puzzle, the rules go to each board that is read, whatever its size.
      rules:
        hasRuleFlags(flags) && !(board || flags.board)
          ? flaggedRules({ n: limits.rulesSize }, flags)
          : undefined,
      goal: flags.goal,
      last: flags.last,
      after: flags.after,
    };
    const isMany = paths.length > 1 || paths[0] !== named[0];
    const output = chooseOutput(flags, isMany ? briefText(answers.length) : fullText);
    await writeWhileReading(checkFiles(answers, options, output), flags.output);
  });

addBoardFlags(command);
