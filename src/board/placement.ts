import { groupDigits, requireWhole } from "../support/arguments.ts";
import { NQueensError, quote } from "../support/errors.ts";
import { type Board, type Diagonal, EMPTY, MAX_SIZE, type Square, toBoard } from "./board.ts";

/**
 * A board whose queens are kept in flat arrays, which take 4 or 8 bytes a queen where squares take 70.
 * Queen `at` stands on (`rows[at]`, `columns[at]`). Without `rows` she stands in row `at`, unless her
 * column is `EMPTY`.
 */
export interface Placement {
  readonly n: number;
  readonly rows?: ArrayLike<number>;
  readonly columns: ArrayLike<number>;
  readonly blocked: readonly Square[];
  readonly diagonals: readonly Diagonal[];
}

/** One column per row (−1 for an empty row), a list of [row, column] cells, a board, or what the reader gave. */
export type PlacementInput =
  ArrayLike<number> | readonly Square[] | (Pick<Board, "n"> & Partial<Board>) | Placement;

/** The most queens that are ever held as squares, which is about 350 MB of them. */
export const MAX_SQUARES = 5_000_000;

const NONE: readonly never[] = Object.freeze([]);

/** Trusts its arguments; `toPlacement` checks them. */
export function fromColumns(columns: ArrayLike<number>, n = columns.length): Placement {
  return { n, columns, blocked: NONE, diagonals: NONE };
}

export function fromBoard({ n, queens, blocked, diagonals }: Board): Placement {
  const rows = new Int32Array(queens.length);
  const columns = new Int32Array(queens.length);
  for (let at = 0; at < queens.length; at++) {
    rows[at] = queens[at][0];
    columns[at] = queens[at][1];
  }
  return { n, rows, columns, blocked, diagonals };
}

export function forEachQueen(
  { rows, columns }: Placement,
  visit: (row: number, column: number) => void,
): void {
  for (let at = 0; at < columns.length; at++)
    if (columns[at] !== EMPTY) visit(rows ? rows[at] : at, columns[at]);
}

/** Swaps two rows' queens, in a list of one column per row. */
export function swap(columns: Int32Array, row: number, other: number): void {
  const column = columns[row];
  columns[row] = columns[other];
  columns[other] = column;
}

export function queenCount({ columns }: Placement): number {
  let count = 0;
  for (let at = 0; at < columns.length; at++) if (columns[at] !== EMPTY) count++;
  return count;
}

export function squaresOf(placement: Placement): Square[] {
  if (queenCount(placement) > MAX_SQUARES)
    throw new NQueensError("too-large", `A board may have at most ${groupDigits(MAX_SQUARES)} given queens.`);
  const squares: Square[] = [];
  forEachQueen(placement, (row, column) => squares.push([row, column]));
  return squares;
}

/** The placement's queens become the board's fixed queens. */
export function boardOf(placement: Placement): Board {
  const { n, blocked, diagonals } = placement;
  return toBoard({ n, queens: squaresOf(placement), blocked, diagonals });
}

/** The column of each of the n rows, or undefined if a row holds two queens. */
export function columnsByRow(placement: Placement): ArrayLike<number> | undefined {
  if (!placement.rows && placement.columns.length === placement.n) return placement.columns;
  const columns = new Int32Array(placement.n).fill(EMPTY);
  let isShared = false;
  forEachQueen(placement, (row, column) => {
    isShared ||= columns[row] !== EMPTY;
    columns[row] = column;
  });
  return isShared ? undefined : columns;
}

/** Swaps the rows and columns of the queens alone. */
export function transposeQueens(placement: Placement): Placement & { rows: Int32Array; columns: Int32Array } {
  const count = queenCount(placement);
  const [rows, columns] = [new Int32Array(count), new Int32Array(count)];
  let at = 0;
  forEachQueen(placement, (row, column) => {
    rows[at] = column;
    columns[at++] = row;
  });
  return { ...placement, rows, columns };
}

function checkedColumns(columns: ArrayLike<number>, size: number | undefined): Placement {
  const n = requireWhole("The size", size ?? columns.length, 0, MAX_SIZE);
  if (columns.length > n)
    throw new NQueensError("invalid-argument", `${columns.length} rows do not fit a board of size ${n}.`);
  for (let row = 0; row < columns.length; row++) {
    const column = columns[row];
    if (Number.isInteger(column) && column >= EMPTY && column < n) continue;
    const wanted = `a column from 0 to ${n - 1}, or -1 for an empty row`;
    throw new NQueensError("invalid-argument", `placement[${row}] must be ${wanted}, not ${quote(column)}.`);
  }
  return fromColumns(columns, n);
}

function checkedSquares(squares: readonly Square[], size: number | undefined): Placement {
  const reach = (square: Square) => (Array.isArray(square) ? Math.max(square[0] | 0, square[1] | 0) + 1 : 0);
  const n = size ?? squares.reduce((most, square) => Math.max(most, reach(square)), 1);
  // The squares themselves are kept, since `toBoard` drops a repeat that `check` must report.
  return fromBoard({ ...toBoard({ n, queens: squares }), queens: squares });
}

function checkedArrays({ rows, columns, ...rest }: Placement): Placement {
  const { n, blocked, diagonals } = toBoard(rest);
  if (!rows) return { ...checkedColumns(columns, n), blocked, diagonals };
  const isInside = (index: number) => Number.isInteger(index) && index >= 0 && index < n;
  for (let at = 0; at < columns.length; at++) {
    if (isInside(rows[at]) && (isInside(columns[at]) || columns[at] === EMPTY)) continue;
    throw new NQueensError("invalid-argument", `rows[${at}] and columns[${at}] must be from 0 to ${n - 1}.`);
  }
  return { n, rows, columns, blocked, diagonals };
}

/** Checks a placement at the public boundary. Without a size, the board is the smallest that holds it. */
export function toPlacement(input: PlacementInput, size?: number): Placement {
  if (Array.isArray(input) && Array.isArray(input[0])) return checkedSquares(input, size);
  if (Array.isArray(input) || ArrayBuffer.isView(input)) return checkedColumns(input as number[], size);
  if (typeof input === "object" && input !== null && "n" in input) {
    const isFlat = "columns" in input && typeof input.columns?.length === "number";
    const placement = isFlat ? checkedArrays(input) : fromBoard(toBoard(input));
    if (size === undefined || size === placement.n) return placement;
    throw new NQueensError("invalid-argument", `The board has size ${placement.n}, not ${quote(size)}.`);
  }
  const wanted = "a list of columns, a list of [row, column] cells, or a board";
  throw new NQueensError("invalid-argument", `A placement must be ${wanted}, not ${quote(input)}.`);
}
