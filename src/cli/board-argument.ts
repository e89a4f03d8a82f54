import { existsSync } from "node:fs";
import { Option } from "@commander-js/extra-typings";
import { type Board, type Square, toBoard } from "../board/board.ts";
import { groupDigits, parseWhole, requireWhole } from "../support/arguments.ts";
import { NQueensError, quote } from "../support/errors.ts";
import { repeatable } from "./flags.ts";
import { addReadingFlags, inFile, type ReadingFlags, type TakesOptions } from "./reading-flags.ts";

export interface BoardFlags extends ReadingFlags {
  queen?: string[];
  block?: string[];
}

/** One board, or the error that kept it from being read. `label` names it when there are several. */
export type BoardEntry = { label: string } & ({ board: Board } | { error: unknown });

interface Sizes {
  min: number;
  max: number;
}

/** Adds the flags of every command that takes BOARD. Their values reach its action as `BoardFlags`. */
export function addBoardFlags(command: TakesOptions): void {
  const flags = [
    new Option("--queen <row,col>", "fix a queen; repeatable").argParser(repeatable),
    new Option("--block <row,col>", "block a square; repeatable").argParser(repeatable),
  ];
  for (const flag of flags) command.addOption(flag as unknown as Option<string>);
  addReadingFlags(command);
}

function parseSquare(flag: string, text: string, n: number, base: number): Square {
  const parts = text.replace(/^\((.*)\)$/, "$1").split(",");
  if (parts.length !== 2)
    throw new NQueensError("invalid-argument", `${flag} must be ROW,COL, as in 1,2, not ${quote(text)}.`);
  const index = (name: string, part: string) =>
    parseWhole(`The ${name} of ${flag}`, part, base, n - 1 + base) - base;
  return [index("row", parts[0]), index("column", parts[1])];
}

/** The board with the squares of `--queen` and `--block` added. */
export function withFlaggedSquares(board: Board, { queen = [], block = [], base = 1 }: BoardFlags): Board {
  if (queen.length + block.length === 0) return board;
  const squares = (flag: string, texts: string[]) =>
    texts.map((text) => parseSquare(flag, text, board.n, base));
  return toBoard({
    ...board,
    queens: board.queens.concat(squares("--queen", queen)),
    blocked: board.blocked.concat(squares("--block", block)),
  });
}

/** For a command that takes a file first of all: digits that name no file. */
export const isEmptyBoard = (word: string) => /^\d+$/.test(word) && !existsSync(word);

/** A word that names no file is a size, however bad, unless it looks like a path. */
function isSize(word: string): boolean {
  return /^\d+$/.test(word) || (word !== "-" && !/[/\\]|\.[a-z]/i.test(word) && !existsSync(word));
}

function sizeEntry(word: string, flags: BoardFlags, { min, max }: Sizes): BoardEntry {
  if (/^[a-z]/i.test(word)) {
    const wanted = `a file nor a size, which is a whole number from ${groupDigits(min)} to ${groupDigits(max)}`;
    throw new NQueensError("invalid-argument", `${quote(word)} is neither ${wanted}.`);
  }
  if (flags.diagonals)
    throw new NQueensError("invalid-argument", "--diagonals needs a file that lists excluded diagonals.");
  return { label: word, board: withFlaggedSquares(toBoard(parseWhole("The size", word, min, max)), flags) };
}

async function fileEntries(path: string, flags: BoardFlags, { min, max }: Sizes): Promise<BoardEntry[]> {
  // The readers load only now, so that a plain size does not wait for them.
  const { readBoardsToSolve } = await import("./board-file.ts");
  return readBoardsToSolve(path, flags, (board) => {
    requireWhole("The size", board.n, min, max);
    return withFlaggedSquares(board, flags);
  });
}

/**
 * Reads BOARD arguments: sizes, files, or `-`. Sizes outside the command's range are refused.
 * Each error names its file and line.
 */
export async function readBoardArguments(
  words: readonly string[],
  flags: BoardFlags,
  sizes: Sizes,
): Promise<BoardEntry[]> {
  const entries: BoardEntry[][] = [];
  for (const word of words) {
    const isFile = !isSize(word);
    try {
      entries.push(isFile ? await fileEntries(word, flags, sizes) : [sizeEntry(word, flags, sizes)]);
    } catch (cause) {
      const error = isFile ? inFile(word, cause) : cause;
      if (words.length === 1) throw error;
      entries.push([{ label: word, error }]);
    }
  }
  return entries.flat();
}

/** The BOARD argument of a command that takes exactly one, of a size up to `max`. */
export async function readOneBoard(
  command: string,
  word: string,
  flags: BoardFlags,
  max: number,
): Promise<Board> {
  const entries = await readBoardArguments([word], flags, { min: 1, max });
  if (entries.length !== 1)
    throw new NQueensError(
      "invalid-input",
      `${word} holds ${entries.length} boards, and ${command} takes one.`,
    );
  if ("error" in entries[0]) throw entries[0].error;
  return entries[0].board;
}
