import { drawExplanation } from "../../drawing.ts";
import { type Board, explain, limits } from "../../index.ts";
import { addBoardFlags, type BoardFlags, readOneBoard } from "../board-argument.ts";
import { withFlaggedSquares } from "../board-flags.ts";
import { jsonFlag, outputFlag, timeoutFlag, whole } from "../flags.ts";
import { newCommand } from "../help.ts";
import {
  formatFlagFor,
  formatFromFlags,
  jsonLine,
  requireWritable,
  terminalWidth,
  writeOutput,
} from "../output.ts";
import { raiseStatus, remark, STATUS } from "../status.ts";

const EXTENSIONS = { text: ["txt"], html: ["html", "htm"], latex: ["tex"], json: ["json"] };

/** The flags are the player's moves. So are the marks in a grid of regions, since such a puzzle comes without any. */
function splitMoves(given: Board, flags: BoardFlags) {
  const bare = { ...given, queens: [], blocked: [] };
  const [puzzle, marked] = given.rules?.regions ? [bare, given] : [given, bare];
  const { queens: placed, blocked: crossed } = withFlaggedSquares(marked, flags);
  return { puzzle, placed, crossed };
}

export const command = newCommand(
  "explain",
  "Solve a board as a person would, with the reason for each step.",
  [
    ["explain puzzle.txt", "the steps, and the puzzle's difficulty"],
    ["explain 8 --queen 1,1 --queen 2,3 --queen 3,5", "why these queens are a dead end"],
    ["explain puzzle.txt --queen 4,2 --steps 1", "a hint for a player who has placed one queen"],
    ["explain puzzle.txt -o steps.html", "a picture for each step"],
  ],
)
  .argument("<board>", "a size, a file, or - for standard input")
  .option(
    "--steps <k>",
    "only the next k steps; --queen and --block are then the player's moves, and a wrong one is named",
    whole("--steps", 1),
  )
  .option("--effort <steps>", "how many steps to try (default: 1,000)", whole("--effort", 1, limits.effort))
  .addOption(timeoutFlag())
  .addOption(formatFlagFor(EXTENSIONS, "how to write the steps"))
  .addOption(outputFlag())
  .addOption(jsonFlag())
  .action(async (word, flags) => {
    const format = formatFromFlags(flags, EXTENSIONS) ?? "text";
    const { steps, effort, timeout, output } = flags;
    const { queen, block, ...reading } = flags as BoardFlags;
    const { base } = reading;
    const given = await readOneBoard("explain", word, reading, limits.explainedSize);
    const { puzzle, ...moves } = steps
      ? splitMoves(given, { queen, block, base })
      : { puzzle: withFlaggedSquares(given, { queen, block, base }) };
    await requireWritable(output);

    const result = await explain(puzzle, { ...moves, steps, effort, timeout, base });
    const width = output === undefined ? terminalWidth() : undefined;
    const text =
      format === "json" ? jsonLine({ n: puzzle.n, ...result }) : drawExplanation(result, { format, width });
    const isCutShort = result.steps.some(({ rule }) => rule === "limit");
    if (result.outcome === "impossible") raiseStatus(STATUS.negative);
    if (isCutShort) raiseStatus(STATUS.gaveUp);
    await writeOutput(text, output);
    if (isCutShort) remark("A higher --effort may finish the explanation.");
  });

addBoardFlags(command);
