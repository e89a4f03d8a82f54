import { existsSync } from "node:fs";
import { drawBoards } from "../../drawing.ts";
import {
  type Board,
  boardOfEntry,
  type Entry,
  formatMany,
  NQueensError,
  type Placement,
  readEntries,
} from "../../internal.ts";
import { fileChunks } from "../../node.ts";
import { RECTANGLE } from "../board-argument.ts";
import { remarkOnGuesses } from "../board-file.ts";
import {
  addBoardFlags,
  type BoardFlags,
  hasRuleFlags,
  readOptions,
  withFlaggedSquares,
} from "../board-flags.ts";
import {
  askedFormat,
  boardChunks,
  chooseFormat,
  type FormatFlags,
  formatFlag,
  type OutputFormat,
} from "../board-output.ts";
import { jsonFlag, outputFlag, whole } from "../flags.ts";
import { newCommand } from "../help.ts";
import { inFile } from "../input-files.ts";
import { type Chunk, requireWritable, writeWhileReading } from "../output.ts";
import { protectInputs } from "../protected-files.ts";

interface ShowFlags extends BoardFlags, FormatFlags {
  attacks?: boolean;
  pick?: number;
  writePerColumn?: boolean;
}

function* picked(entries: Iterable<Entry>, pick: number | undefined): Generator<Entry> {
  let count = 0;
  for (const entry of entries) {
    if (pick === undefined || ++count === pick) yield entry;
    if (count === pick) return;
  }
  if (pick !== undefined)
    throw new NQueensError("invalid-argument", `--pick is ${pick}, but the last board is number ${count}.`);
}

const addsToBoard = (flags: ShowFlags) => flags.queen || flags.block || hasRuleFlags(flags);

/** A placement stays in its flat arrays, unless flags add to it. `boardOfEntry` refuses an entry without one. */
function placementOf(entry: Entry, flags: ShowFlags): Placement | Board {
  if (entry.kind === "board" && !addsToBoard(flags)) return entry.placement;
  return withFlaggedSquares(boardOfEntry(entry), flags);
}

/** A list cannot hold every large board, nor a grid walls among regions. JSON can. */
function formatFor(board: Placement | Board, flags: ShowFlags): OutputFormat {
  if (board.rules?.regions && board.rules.walls?.length && !flags.attacks)
    return askedFormat(flags) ?? "json";
  const format = askedFormat(flags) ?? chooseFormat({ ...flags, perColumn: flags.writePerColumn }, board.n);
  if (askedFormat(flags) || format !== "list") return format;
  if (flags.attacks || board.rules) return "grid";
  if (board.blocked.length + board.diagonals.length > 0) return "json";
  return ("queens" in board || board.rows) && !flags.writePerColumn ? "pairs" : "list";
}

function* showChunks(entries: Generator<Entry>, flags: ShowFlags): Generator<Chunk> {
  const first: Entry = entries.next().value;
  const { attacks, base, writePerColumn: perColumn } = flags;
  const requireNoMore = () => {
    const next = entries.next();
    if (next.done) return;
    // Text that cannot be read is no second board, and its own error says more.
    placementOf(next.value, flags);
    throw new NQueensError("unsupported", "There are several boards, and this takes one. Give --pick.");
  };
  const board = placementOf(first, flags);
  if ("layers" in board) {
    requireNoMore();
    return yield* boardChunks(board, askedFormat(flags), { base, attacks });
  }
  const format = formatFor(board, flags);
  function* boards(...alsoRead: (Placement | Board)[]) {
    yield* [board, ...alsoRead];
    for (const entry of entries) yield placementOf(entry, flags);
  }
  if (format === "cnf") requireNoMore();
  if (format !== "svg") return yield* formatMany(boards(), { format, attacks, base, perColumn });
  const second = entries.next();
  if (second.done) return yield* boardChunks(board, format, { attacks, base });
  yield drawBoards(boards(placementOf(second.value, flags)), { attacks, base });
}

export const command = newCommand("show", "Convert a board from any notation to any format, or draw it.", [
  ["show answer.txt", "draw a board in the terminal"],
  ["show answer.txt --format fen", "convert it"],
  ["show answer.txt --attacks -o heat.svg", "a heat map of the attack counts"],
  ["show puzzle.param -o puzzle.cnf", "clauses for a SAT solver"],
])
  .argument("[file]", "a file, - for standard input, or the size of an empty board", "-")
  .addOption(formatFlag())
  .option("--attacks", "for each square, how many queens share a line with it; a heat map in SVG")
  .option("--pick <k>", "only the kth board of the file", whole("--pick", 1))
  .option("--write-per-column", "write a list as the row of each column's queen")
  .addOption(outputFlag())
  .addOption(jsonFlag().conflicts("format"))
  .action(async (path, flags: ShowFlags) => {
    await requireWritable(flags.output);
    protectInputs([path]);
    const empty = /^\d+$/.test(path) ? `n = ${path}` : RECTANGLE.test(path) && `rules: ${path}`;
    const source = empty && !existsSync(path) ? empty : fileChunks(path);
    const { entries, notes } = readEntries(source, { ...readOptions(flags), purpose: "show" });
    await writeWhileReading(showChunks(picked(entries, flags.pick), flags), flags.output).catch(
      (error: unknown) => {
        throw error instanceof NQueensError && /-input$/.test(error.code) ? inFile(path, error) : error;
      },
    );
    remarkOnGuesses(path, notes());
  });

addBoardFlags(command);
