import { existsSync } from "node:fs";
import { parseSizes } from "../experiments.ts";
import { type Board, NQueensError } from "../index.ts";
import { requireFewBoards } from "../internal.ts";
import { groupDigits, parseWhole, quote } from "../text.ts";
import type { BoardEntry } from "./board-file.ts";
import { type BoardFlags, withFlaggedSquares } from "./board-flags.ts";
import { expandPatterns, inFile } from "./input-files.ts";

export { addBoardFlags, type BoardFlags } from "./board-flags.ts";
export type { BoardEntry };

interface Sizes {
  min: number;
  max: number;
}

export const RECTANGLE = /^(\d+)[x×](\d+)$/i;

/** A word that names no file is a size, however bad, unless it looks like a path. */
function isSize(word: string): boolean {
  return /^\d+$/.test(word) || (word !== "-" && !/[/\\]|\.[a-z]/i.test(word) && !existsSync(word));
}

/** A range such as 1..16 stands for its sizes, and 4x4..10 for its rectangles. */
function expandRange(word: string, sizes: Sizes): string[] {
  if (!/^(\d+[x×])?\d+\.\./i.test(word) || existsSync(word)) return [word];
  const [rows, columns] = word.split(/[x×](.*)/i, 2).map((side) => parseSizes(side, sizes));
  requireFewBoards(rows.length * (columns?.length ?? 1));
  return rows.flatMap((n) => columns?.map((width) => `${n}x${width}`) ?? String(n));
}

function sizeEntry(word: string, flags: BoardFlags, { min, max }: Sizes): BoardEntry {
  if (/^[a-z]/i.test(word)) {
    const wanted = `a file nor a size, which is a whole number from ${groupDigits(min)} to ${groupDigits(max)}`;
    throw new NQueensError("invalid-argument", `${quote(word)} is neither ${wanted}.`);
  }
  if (flags.diagonals)
    throw new NQueensError("invalid-argument", "--diagonals needs a file that lists excluded diagonals.");
  const [, rows, columns] = RECTANGLE.exec(word) ?? [];
  const shape = rows
    ? {
        n: parseWhole("The number of rows", rows, 1, max),
        rules: { columns: parseWhole("The number of columns", columns, 1, max) },
      }
    : { n: parseWhole("The size", word, min, max) };
  return {
    label: word,
    board: withFlaggedSquares({ ...shape, queens: [], blocked: [], diagonals: [] }, flags),
  };
}

async function fileEntries(path: string, flags: BoardFlags, { min, max }: Sizes): Promise<BoardEntry[]> {
  // The readers load only now, so that a plain size does not wait for them.
  const { readBoardsToSolve } = await import("./board-file.ts");
  return readBoardsToSolve(path, flags, (board) => {
    parseWhole("The size", String(board.n), min, max);
    return withFlaggedSquares(board, flags);
  });
}

/**
 * Reads BOARD arguments: sizes, ranges of them, rectangles, files, or `-`. Sizes outside the command's range are refused.
 * Each error names its file and line.
 */
export async function readBoardArguments(
  words: readonly string[],
  flags: BoardFlags,
  sizes: Sizes,
): Promise<BoardEntry[]> {
  const entries: BoardEntry[][] = [];
  const paths = await expandPatterns(words.flatMap((word) => expandRange(word, sizes)));
  for (const word of paths) {
    const isFile = !isSize(word);
    try {
      entries.push(isFile ? await fileEntries(word, flags, sizes) : [sizeEntry(word, flags, sizes)]);
    } catch (cause) {
      const error = isFile ? inFile(word, cause) : cause;
      if (paths.length === 1) throw error;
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
  min = 1,
): Promise<Board> {
  const entries = await readBoardArguments([word], flags, { min, max });
  if (entries.length !== 1)
    throw new NQueensError(
      "invalid-input",
      `${word} holds ${entries.length} boards, and ${command} takes one.`,
    );
  if ("error" in entries[0]) throw entries[0].error;
  return entries[0].board;
}
