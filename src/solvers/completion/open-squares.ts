import { TICK } from "../../methods/method.ts";
import { type Pausing, SQUARES_PER_TICK } from "../../methods/pace.ts";
import { differenceIndex } from "../../problem/board.ts";
import type { OpenBoard } from "../../problem/open-board.ts";

export interface SizeLimit {
  readonly freeRows: number;
  readonly squares: number;
}

/**
 * The open squares of a board, by row and then by column, and the lines that they lie on. Lines are numbered
 * family by family: free rows, free columns, then the sums and differences that hold an open square.
 */
export interface OpenSquares {
  readonly board: OpenBoard;
  readonly rows: number;
  readonly size: number;
  /** Four line numbers per square. */
  readonly lines: Int32Array;
  /** Row r's squares run from `rowStarts[r]` up to `rowStarts[r + 1]`. */
  readonly rowStarts: Int32Array;
  /** The board's own index of each line, within its family. */
  readonly indexOfLine: Int32Array;
  readonly sumEnd: number;
  readonly lineEnd: number;
}

/** Replaces one family's diagonals by line numbers, and lists the diagonal behind each new number. */
function numberDiagonals(lines: Int32Array, family: number, n: number, indexOfLine: number[]): void {
  const numbers = new Int32Array(2 * n);
  for (let at = family; at < lines.length; at += 4) {
    const index = lines[at];
    numbers[index] ||= indexOfLine.push(index) - 1;
    lines[at] = numbers[index];
  }
}

/** Undefined if the board is past the limit. */
export function* listOpenSquares(board: OpenBoard, limit: SizeLimit): Pausing<OpenSquares | undefined> {
  const { n, freeRows, freeColumns } = board;
  const rows = freeRows.length;
  if (rows > limit.freeRows) return undefined;
  const room = new Int32Array(4 * Math.min(rows * rows, limit.squares + rows));
  const rowStarts = new Int32Array(rows + 1);
  const rowsPerTick = Math.ceil(SQUARES_PER_TICK / rows);
  let size = 0;
  for (let row = 0; row < rows; row++) {
    size = listRow(board, row, room, size);
    if (size > limit.squares) return undefined;
    rowStarts[row + 1] = size;
    if ((row + 1) % rowsPerTick === 0) yield TICK;
  }
  const lines = room.subarray(0, 4 * size);
  const indexOfLine = [...freeRows, ...freeColumns];
  numberDiagonals(lines, 2, n, indexOfLine);
  const sumEnd = indexOfLine.length;
  numberDiagonals(lines, 3, n, indexOfLine);
  const lineEnd = indexOfLine.length;
  return { board, rows, size, lines, rowStarts, indexOfLine: Int32Array.from(indexOfLine), sumEnd, lineEnd };
}

/** Appends the open squares of one free row, and returns the new number of squares. */
function listRow(board: OpenBoard, rowLine: number, lines: Int32Array, size: number): number {
  const { n, freeColumns } = board;
  const row = board.freeRows[rowLine];
  let end = 4 * size;
  for (let at = 0; at < freeColumns.length; at++) {
    const column = freeColumns[at];
    if (!board.isOpen(row, column)) continue;
    lines[end++] = rowLine;
    lines[end++] = freeColumns.length + at;
    lines[end++] = row + column;
    lines[end++] = differenceIndex(row, column, n);
  }
  return end / 4;
}

/** The open squares of one free row. */
export function squaresOfRow({ rowStarts }: OpenSquares, row: number): number[] {
  return Array.from({ length: rowStarts[row + 1] - rowStarts[row] }, (_, at) => rowStarts[row] + at);
}

/** Whether two open squares of different rows share a column or a diagonal. */
export function attack({ lines }: OpenSquares, a: number, b: number): boolean {
  return [1, 2, 3].some((family) => lines[4 * a + family] === lines[4 * b + family]);
}

/**
 * Puts a queen on one open square of each free row, from the top and as far as `squares` goes.
 * `queens` holds one column per row of the board.
 */
export function placeSquares(open: OpenSquares, squares: ArrayLike<number>, queens: Int32Array): Int32Array {
  const { lines, indexOfLine } = open;
  for (let row = 0; row < Math.min(open.rows, squares.length); row++)
    queens[indexOfLine[row]] = indexOfLine[lines[4 * squares[row] + 1]];
  return queens;
}
