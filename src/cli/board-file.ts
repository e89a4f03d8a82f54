import type { Board } from "../board/board.ts";
import { boardOf } from "../board/placement.ts";
import { type Note, unreadable } from "../notation/read/reading.ts";
import { placementOf, readEntries } from "../notation/read.ts";
import { fileChunks } from "../platform/files/read-chunks.ts";
import { groupDigits } from "../support/arguments.ts";
import { NQueensError } from "../support/errors.ts";
import type { BoardEntry } from "./board-argument.ts";
import { inFile, nameOfInput, type ReadingFlags, readOptions } from "./reading-flags.ts";
import { remark } from "./status.ts";

/** They are all held in memory before the first is solved. */
const MAX_BOARDS = 200_000;

/** Says on standard error what had to be guessed, which is what a flag could change. */
export function remarkOnGuesses(path: string, notes: readonly Note[]): void {
  // Where each line is a board, a skipped line may be a mistyped one.
  const isByLine = notes.some((note) => /^(one size a line|a size, then pairs)/.test(note.text));
  const guesses = notes
    .filter(({ kind }) => kind === "assumed" || (isByLine && kind === "skipped"))
    .map(({ text }) => text);
  if (guesses.length > 0) remark(`Read ${nameOfInput(path)} with ${guesses.join("; ")}.`);
}

/** The boards of one file. `finish` checks each and adds to it; what it throws spoils only that board. */
export function readBoardsToSolve(
  path: string,
  flags: ReadingFlags,
  finish: (board: Board) => Board,
): BoardEntry[] {
  const { entries, notes } = readEntries(fileChunks(path), readOptions(flags, "solve"));
  const boards: BoardEntry[] = [];
  for (const entry of entries) {
    const label = path === "-" ? `line ${entry.line}` : `${path}:${entry.line}`;
    try {
      boards.push({ label, board: finish(boardOf(placementOf(entry))) });
    } catch (error) {
      const lacksLine = error instanceof NQueensError && error.code === "invalid-argument";
      boards.push({ label, error: inFile(path, lacksLine ? unreadable(entry.line, error.message) : error) });
    }
    if (boards.length > MAX_BOARDS)
      throw new NQueensError("too-large", `A file may hold ${groupDigits(MAX_BOARDS)} boards to solve.`);
  }
  remarkOnGuesses(path, notes());
  return boards.length === 1 ? [{ ...boards[0], label: nameOfInput(path) }] : boards;
}
