import { Argument } from "@commander-js/extra-typings";
import { type GeneratorKind, generate, limits, NQueensError } from "../../../internal.ts";
import { parseWhole } from "../../../text.ts";
import { askedFormat, boardChunks, chooseFormat, type FormatFlags, formatFlag } from "../../board-output.ts";
import { outputFlag, seedFlag, whole } from "../../flags.ts";
import { newCommand } from "../../help.ts";
import { requireWritable, writeOutput } from "../../output.ts";
import { remark } from "../../status.ts";
import { asksForSet, type PuzzleFlags, SHEET_FORMATS, writePuzzles } from "./puzzles.ts";

const KINDS_HELP = `
Kinds:
  puzzle      few fixed queens, and exactly one completion
  regions     a grid of lettered regions, with exactly one solution
  completion  random fixed queens that do not attack each other
  blocked     random blocked squares
  diagonals   random excluded diagonals

The last three are the benchmark models of Gent, Jefferson and Nightingale, and are
written as Essence .param by default. Without --count, about half have a solution.`;

const formatOrSheetFlag = () => {
  const flag = formatFlag();
  return flag.choices([...(flag.argChoices ?? []), ...SHEET_FORMATS]);
};

function requirePuzzleKind(kind: GeneratorKind, keep: number | undefined) {
  if (kind !== "puzzle" && kind !== "regions")
    throw new NQueensError(
      "unsupported",
      `--puzzles, --key and sheets are for the kinds puzzle and regions, not ${kind}.`,
    );
  if (keep !== undefined) throw new NQueensError("invalid-argument", "A puzzle has no squares to --keep.");
  return kind;
}

export const command = newCommand("generate", "Make seeded puzzles, a worksheet, or a benchmark board.", [
  ["generate puzzle 8", "a puzzle for a class"],
  ["generate puzzle 10 --difficulty easy -o easy.svg", "an easy one, as a picture"],
  ["generate puzzle 8 --puzzles 6 -o sheet.html --key key.html", "a worksheet, and its answers"],
  ["generate puzzle 8 --puzzles 30 -o puzzles/", "one file for each puzzle"],
  ["generate regions 8 -o regions.svg", "a puzzle of coloured regions"],
  ["generate regions 8 --puzzles 6 --difficulty easy..hard", "a set that rises"],
  ["generate blocked 48 --seed 1 -o b.param", "a hard benchmark board"],
  ["generate diagonals 21 --count 19 -f cnf", "a board for a SAT solver"],
])
  .addArgument(
    new Argument("<kind>", "what to make").choices(Object.keys(limits.generatedSize) as GeneratorKind[]),
  )
  .argument("<n>", "the size of the board")
  .option("--count <m>", "how many queens, blocked squares or excluded diagonals", whole("--count", 0))
  .option(
    "--keep <k>",
    "the fewest free squares in any row or column (default: 2 for blocked, 4 for diagonals)",
    whole("--keep", 0),
  )
  .option(
    "--puzzles <k>",
    "this many puzzles, which differ even after rotation and reflection",
    whole("--puzzles", 1, limits.puzzles),
  )
  .option("--difficulty <level>", "easy, medium, hard or expert, or a range such as easy..hard")
  .option("--key <file>", "also write the puzzles' answers, to a file or a folder")
  .option("--worked", "add each puzzle's steps to a key in HTML, LaTeX or text")
  .addOption(seedFlag())
  .addOption(formatOrSheetFlag())
  .addOption(outputFlag())
  .addHelpText("after", KINDS_HELP)
  .action(async (kind, size, given) => {
    const n = parseWhole("The size", size, 1, limits.generatedSize[kind]);
    const asked = given as PuzzleFlags;
    if (asksForSet(asked)) return writePuzzles(requirePuzzleKind(kind, given.keep), n, asked);
    const flags = given as typeof given & FormatFlags;
    const isDrawn = (kind === "puzzle" || kind === "regions") && chooseFormat(flags, n) !== "list";
    const format = chooseFormat(
      { ...flags, format: askedFormat(flags) ?? (isDrawn ? undefined : "param") },
      n,
    );
    await requireWritable(flags.output);
    const { board, seed } = await generate(kind, n, {
      seed: flags.seed,
      count: flags.count,
      keep: flags.keep,
      difficulty: asked.difficulty,
    });
    await writeOutput(boardChunks(board, format, flags), flags.output);
    if (flags.seed === undefined) remark(`Repeat this board with --seed ${seed}.`);
  });
