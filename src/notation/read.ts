import type { Board } from "../board/board.ts";
import { boardOf } from "../board/placement.ts";
import { NQueensError, quote } from "../support/errors.ts";
import { isCubeText, readCubeText } from "./cube-reader.ts";
import { Assembler } from "./read/assembler.ts";
import type { Source } from "./read/decode.ts";
import { linePieces } from "./read/line-pieces.ts";
import { Lines } from "./read/lines.ts";
import { isModel, readModels } from "./read/models.ts";
import { checkedOptions, type ReadOptions } from "./read/options.ts";
import { type Entry, type Note, Reading, unreadable } from "./read/reading.ts";

function* readLines(lines: Lines, reading: Reading): Generator<void> {
  const assembler = new Assembler(reading);
  for (let line = lines.next(); line; line = lines.next()) {
    for (const piece of linePieces(line, lines, reading)) assembler.add(piece);
    if (reading.entries.length > 0) yield;
  }
  yield assembler.finish();
}

/** Applies the options that concern a board whatever its notation. */
function settled(entry: Entry, reading: Reading): Entry {
  if (entry.kind !== "board") return entry;
  const { from, diagonals: count } = reading.options;
  const { line, notation, placement } = entry;
  const refuse = (message: string): Entry => ({ kind: "error", line, error: unreadable(line, message) });
  const isAllowed =
    from === undefined ||
    from === notation ||
    from === "csv" ||
    from === "json" ||
    notation === "sizes" ||
    (from === "pairs" && notation === "batch") ||
    (from === "dzn" && notation === "list");
  if (!isAllowed) return refuse(`this reads as ${notation}, but \`from\` says ${from}.`);
  const { length } = placement.diagonals;
  if (count === undefined) {
    if (length > 0 && notation === "param") reading.note(`all ${length} diagonals (else give \`diagonals\`)`);
    return entry;
  }
  if (count > length)
    return refuse(`the board has ${length} excluded diagonals, fewer than \`diagonals: ${count}\`.`);
  reading.note(`the first ${count} of ${length} diagonals`);
  return { ...entry, placement: { ...placement, diagonals: placement.diagonals.slice(0, count) } };
}

export interface EntryStream {
  readonly entries: Generator<Entry>;
  /** How the entries so far were read. */
  notes(): Note[];
}

/** Reads a text lazily. `expectedSize` is the size of a board that is too incomplete to show its own. */
export function readEntries(source: Source, options: ReadOptions = {}, expectedSize?: number): EntryStream {
  const reading = new Reading(checkedOptions(options), expectedSize);
  function* entries(): Generator<Entry> {
    const lines = new Lines(source);
    try {
      const read = isCubeText(lines) ? readCubeText : isModel(lines) ? readModels : readLines;
      for (const _ of read(lines, reading))
        for (const entry of reading.entries.splice(0)) yield settled(entry, reading);
    } finally {
      lines.close();
    }
    if (reading.found > 0) return;
    const why = "No board was found in the text. Boards look like 2 4 1 3, (1,2) (2,4) or rows of . Q . .";
    if (reading.hasSkipped) throw new NQueensError("invalid-input", why);
    yield { kind: "none", line: 1, isStated: false };
  }
  return { entries: entries(), notes: () => reading.notes };
}

/** The entry's board. Throws if it has none. */
export function placementOf(entry: Entry) {
  if (entry.kind === "board") return entry.placement;
  if (entry.kind === "error") throw entry.error;
  if (entry.kind === "none")
    throw new NQueensError(
      "invalid-input",
      `No board was found: the text ${entry.isStated ? "says that there is no solution" : "is empty"}.`,
    );
  const what =
    entry.kind === "cube"
      ? "has more than two dimensions"
      : `is the answer ${quote(entry.outcome)}, which has no queens`;
  throw unreadable(entry.line, `this ${what}.`);
}

/** The entry's queens become the board's fixed queens. Throws if the entry is no flat board. */
export const boardOfEntry = (entry: Entry): Board => boardOf(placementOf(entry));

export interface BoardsRead {
  boards: Board[];
  /** How the text was read, in phrases for people. */
  notes: string[];
}

export function collectBoards({ entries, notes }: EntryStream): BoardsRead {
  return { boards: Array.from(entries, boardOfEntry), notes: notes().map(({ text }) => text) };
}

/** Every board in a text, or in the bytes of a file, in any notation. Their queens may attack each other. */
export function readBoards(text: string | Uint8Array, options: ReadOptions = {}): BoardsRead {
  if (typeof text === "string" || text instanceof Uint8Array)
    return collectBoards(readEntries(text, options));
  throw new NQueensError(
    "invalid-argument",
    `The text must be a string or a Uint8Array, not ${quote(text)}.`,
  );
}
