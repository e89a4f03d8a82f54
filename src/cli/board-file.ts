import { type Board, boardOfEntry, type Note, NQueensError, readEntries } from "../internal.ts";
import { fileChunks } from "../node.ts";
import { groupDigits } from "../text.ts";
import { type BoardFlags, readOptions } from "./board-flags.ts";
import { inFile, nameOfInput } from "./input-files.ts";
import { remark } from "./status.ts";

/** One board, or the error that kept it from being read. `label` names it when there are several. */
export type BoardEntry = { label: string } & ({ board: Board } | { error: unknown });

/** They are all held in memory before the first is solved. */
const MAX_BOARDS = 200_000;

/** Says on standard error what had to be guessed, which is what a flag could change. */
export function remarkOnGuesses(path: string, notes: readonly Note[]): void {
  // Where each line is a board, a skipped line may be a mistyped one.
  const isByLine = notes.some(({ text }) => /^(one size a line|a size, then pairs)/.test(text));
  const guesses = notes.filter(({ kind }) => kind === "assumed" || (isByLine && kind === "skipped"));
  if (guesses.length > 0)
    remark(`Read ${nameOfInput(path)} with ${guesses.map(({ text }) => text).join("; ")}.`);
}

/** The boards of one file. `finish` checks each and adds to it; what it throws spoils only that board. */
export function readBoardsToSolve(
  path: string,
  flags: BoardFlags,
  finish: (board: Board) => Board,
): BoardEntry[] {
  const { entries, notes } = readEntries(fileChunks(path), { ...readOptions(flags), purpose: "solve" });
  const boards: BoardEntry[] = [];
  for (const entry of entries) {
    const label = path === "-" ? `line ${entry.line}` : `${path}:${entry.line}`;
    try {
      boards.push({ label, board: finish(boardOfEntry(entry)) });
    } catch (cause) {
      const lacksLine = cause instanceof NQueensError && cause.code === "invalid-argument";
      const error = lacksLine
        ? new NQueensError("invalid-input", `Line ${entry.line}: ${cause.message}`)
        : cause;
      boards.push({ label, error: inFile(path, error) });
    }
    if (boards.length > MAX_BOARDS)
      throw new NQueensError("too-large", `A file may hold ${groupDigits(MAX_BOARDS)} boards to solve.`);
  }
  remarkOnGuesses(path, notes());
  return boards.length === 1 ? [{ ...boards[0], label: nameOfInput(path) }] : boards;
}
