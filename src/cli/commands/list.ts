import { type BoardInput, type ListOptions, limits, listChunks } from "../../internal.ts";
import { addBoardFlags, type BoardFlags, readOneBoard } from "../board-argument.ts";
import { askedFormat, formatFlag } from "../board-output.ts";
import {
  chosenMethod,
  jsonFlag,
  methodFlag,
  optionFlag,
  outputFlag,
  threadsFlag,
  timeoutFlag,
  whole,
} from "../flags.ts";
import { newCommand } from "../help.ts";
import { exitOnInterrupt } from "../interrupt.ts";
import { listPicture } from "../list-picture.ts";
import { requireWritable, writeOutput } from "../output.ts";
import { raiseStatus, remark, STATUS } from "../status.ts";

async function* listWithStatus(board: BoardInput, options: ListOptions) {
  const outcome = yield* listChunks(board, options);
  if (outcome === "stuck" || outcome === "timeout") raiseStatus(STATUS.gaveUp);
}

export const command = newCommand(
  "list",
  "List every solution in lexicographic order, one per line, as it is found.",
  [
    ["list 8", "all 92, as the column of each row's queen"],
    ["list 8 --fundamental", "the 12 that differ up to symmetry"],
    ["list 8 --queen 1,1 --format unicode", "those with a queen in the corner, drawn"],
    ["list 8 --fundamental -o twelve.svg", "those 12 in one picture"],
    ["list 20 --limit 1000 --output some.csv", "the first thousand, for a spreadsheet"],
  ],
)
  .argument("<board>", "a size, a file, or - for standard input")
  .option("--fundamental", "only the least of each class of rotations and reflections, with the class's size")
  .option("--limit <count>", "stop after this many", whole("--limit", 0))
  .addOption(methodFlag())
  .addOption(optionFlag())
  .addOption(timeoutFlag())
  .addOption(threadsFlag())
  .addOption(formatFlag())
  .addOption(outputFlag())
  .addOption(jsonFlag().conflicts("format"))
  .action(async (word, flags) => {
    await requireWritable(flags.output);
    const board = await readOneBoard("list", word, flags as BoardFlags, limits.size);
    const format = flags.json ? "json" : askedFormat(flags);
    const { fundamental, limit, timeout, threads, base, perColumn } = flags as typeof flags & BoardFlags;
    const search = { ...chosenMethod(flags), fundamental, limit, timeout, threads, onNotice: remark };
    if (format === "svg") {
      const list = (most: number) =>
        listWithStatus(board, { ...search, limit: most, format: "json", classSizes: true });
      const picture = await exitOnInterrupt(() => listPicture(board, { limit, base }, list));
      return picture ? writeOutput(picture, flags.output) : remark("There is no solution to draw.");
    }
    // --json promises bare arrays; `--format json` is free to add the class's size.
    const writing = { format, base, perColumn, classSizes: !flags.json };
    await writeOutput(listWithStatus(board, { ...search, ...writing }), flags.output);
  });

addBoardFlags(command);
