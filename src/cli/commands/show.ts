import { Command } from "@commander-js/extra-typings";
import { attackCountsOf } from "../../board/attack-counts.ts";
import { boardOf, fromBoard, type Placement } from "../../board/placement.ts";
import { csvLine } from "../../notation/csv-writer.ts";
import { manyChunks } from "../../notation/format-many.ts";
import type { Entry } from "../../notation/read/reading.ts";
import { placementOf, readEntries } from "../../notation/read.ts";
import { framed } from "../../notation/write/grids.ts";
import type { Chunk } from "../../notation/write/writer.ts";
import { fileChunks } from "../../platform/files/read-chunks.ts";
import { NQueensError } from "../../support/errors.ts";
import { addBoardFlags, type BoardFlags, isEmptyBoard, withFlaggedSquares } from "../board-argument.ts";
import { remarkOnGuesses } from "../board-file.ts";
import {
  askedFormat,
  chooseFormat,
  type FormatFlags,
  formatFlag,
  type OutputFormat,
} from "../board-output.ts";
import { examples, jsonFlag, outputFlag, whole } from "../flags.ts";
import { jsonLine, requireWritable, writeWhileReading } from "../output.ts";
import { inFile, readOptions } from "../reading-flags.ts";

interface ShowFlags extends BoardFlags, FormatFlags {
  attacks?: boolean;
  pick?: number;
  writePerColumn?: boolean;
  json?: boolean;
}

function attackCountText(placement: Placement, format: OutputFormat, base: number): string {
  const counts = attackCountsOf(placement);
  if (format === "json") return jsonLine({ n: placement.n, attackCounts: counts });
  if (format === "csv") return counts.map(csvLine).join("");
  if (format === "unicode")
    return framed(
      counts.map((row) => row.map(String)),
      base,
    );
  if (format !== "grid")
    throw new NQueensError(
      "unsupported",
      `Attack counts can be written as grid, unicode, csv, json or svg, not ${format}.`,
    );
  const width = String(counts.flat().reduce((most, count) => Math.max(most, count), 0)).length;
  return counts.map((row) => `${row.map((count) => String(count).padStart(width)).join(" ")}\n`).join("");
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

function placementWithFlags(entry: Entry, flags: ShowFlags): Placement {
  const placement = placementOf(entry);
  return flags.queen || flags.block ? fromBoard(withFlaggedSquares(boardOf(placement), flags)) : placement;
}

/** A list cannot hold every large board, and JSON can. */
function defaultFormat(placement: Placement, flags: ShowFlags): OutputFormat {
  const format =
    askedFormat(flags) ?? chooseFormat({ ...flags, perColumn: flags.writePerColumn }, placement.n);
  if (askedFormat(flags) || format !== "list") return format;
  if (flags.attacks) return "grid";
  return placement.blocked.length + placement.diagonals.length > 0
    ? "json"
    : placement.rows && !flags.writePerColumn
      ? "pairs"
      : format;
}

async function* showChunks(entries: Generator<Entry>, flags: ShowFlags): AsyncGenerator<Chunk> {
  const first: Entry = entries.next().value;
  const requireNoMore = () => {
    if (!entries.next().done)
      throw new NQueensError("unsupported", "There are several boards, and this takes one. Give --pick.");
  };
  if (first.kind === "cube") {
    requireNoMore();
    yield* await (await import("../cube-files.ts")).cubeChunks(first, flags);
    return;
  }
  const placement = placementWithFlags(first, flags);
  const { attacks, base = 1 } = flags;
  const format = defaultFormat(placement, flags);
  function* placements(): Generator<Placement> {
    yield placement;
    for (const entry of entries) yield placementWithFlags(entry, flags);
  }
  if (format === "svg" || format === "cnf") requireNoMore();
  if (format === "svg")
    yield (await import("../../drawing/board.ts")).drawPlacement(placement, { attacks, base });
  else if (!attacks) yield* manyChunks(placements(), { format, base, perColumn: flags.writePerColumn });
  else
    for (const each of placements())
      yield (each === placement || format === "json" ? "" : "\n") + attackCountText(each, format, base);
}

export const command = new Command("show")
  .description("Convert a board from any notation to any format, or draw it.")
  .argument("[file]", "a file, - for standard input, or the size of an empty board", "-")
  .addOption(formatFlag())
  .option("--attacks", "for each square, how many queens share a line with it; a heat map in SVG")
  .option("--pick <k>", "only the kth board of the file", whole("--pick", 1))
  .option("--write-per-column", "write a list as the row of each column's queen")
  .addOption(outputFlag())
  .addOption(jsonFlag().conflicts("format"))
  .addHelpText(
    "before",
    examples(
      ["show answer.txt", "draw a board in the terminal"],
      ["show answer.txt --format fen", "convert it"],
      ["show answer.txt --attacks -o heat.svg", "a heat map of the attack counts"],
      ["show puzzle.param -o puzzle.cnf", "clauses for a SAT solver"],
    ),
  )
  .action(async (path, given: ShowFlags) => {
    const flags = given.json ? { ...given, format: "json" as const } : given;
    await requireWritable(flags.output);
    const source = isEmptyBoard(path) ? `n = ${path}` : fileChunks(path);
    const { entries, notes } = readEntries(source, readOptions(flags, "show"));
    await writeWhileReading(showChunks(picked(entries, flags.pick), flags), flags.output).catch(
      (error: unknown) => {
        throw error instanceof NQueensError && /-input$/.test(error.code) ? inFile(path, error) : error;
      },
    );
    remarkOnGuesses(path, notes());
  });

addBoardFlags(command);
