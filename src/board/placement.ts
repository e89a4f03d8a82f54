import { requireWhole } from "../support/arguments.ts";
import { NQueensError } from "../support/errors.ts";
import { quote } from "../support/text.ts";
import {
  type Board,
  type BoardInput,
  countQueens,
  type Diagonal,
  EMPTY,
  givenColumns,
  hasRules,
  MAX_SIZE,
  requireColumns,
  type Square,
  toBoard,
  toSquares,
} from "./board.ts";
import type { Rules, Shape } from "./problem.ts";
import { cellsOf, givenQueens, toAnyBoard } from "./rules.ts";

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
  readonly rules?: Rules;
}

/** One column per row (−1 for an empty row), a list of [row, column] squares, a board, or what the reader gave. */
export type PlacementInput = ArrayLike<number> | readonly Square[] | Exclude<BoardInput, number> | Placement;

const NONE: readonly never[] = Object.freeze([]);

/** Trusts its arguments; `toPlacement` checks them. */
export function fromColumns(columns: ArrayLike<number>, n = columns.length): Placement {
  return { n, columns, blocked: NONE, diagonals: NONE };
}

export function fromBoard({ n, queens, blocked, diagonals, rules }: Board): Placement {
  const rows = new Int32Array(queens.length);
  const columns = new Int32Array(queens.length);
  for (let at = 0; at < queens.length; at++) {
    rows[at] = queens[at][0];
    columns[at] = queens[at][1];
  }
  return { n, rows, columns, blocked, diagonals, ...(rules && { rules }) };
}

/** Queens given by the numbers of their squares, as a method under rules and a SAT solver give them. */
export const fromSquareNumbers = ({ n, rules }: Shape, squares: ArrayLike<number>): Placement =>
  fromBoard({ n, rules, queens: cellsOf({ n, rules }, squares), blocked: NONE, diagonals: NONE });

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

export const queenCount = ({ columns }: Placement): number => countQueens(columns);

export const squaresOf = ({ rows, columns }: Placement): Square[] => toSquares(columns, rows);

/** The placement's queens become the board's fixed queens. */
export function boardOf(placement: Placement): Board {
  const { n, blocked, diagonals, rules } = placement;
  return toAnyBoard({ n, queens: squaresOf(placement), blocked, diagonals, rules });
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
  const n = requireWhole(["The size", "size"], size ?? columns.length, 0, MAX_SIZE);
  if (columns.length > n)
    throw new NQueensError("invalid-argument", `${columns.length} rows do not fit a board of size ${n}.`);
  return fromColumns(requireColumns("placement", columns, n), n);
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

function checkedUnderRules(input: Exclude<BoardInput, number> | Placement): Placement {
  const { rows, columns, ...rest } = input as Placement;
  const isFlat = typeof columns?.length === "number";
  const queens = isFlat ? toSquares(columns, rows) : givenQueens(input);
  return fromBoard({ ...toAnyBoard({ ...(isFlat ? rest : input), queens }), queens });
}

function checkedBoard(input: Exclude<BoardInput, number> | Placement): Placement {
  if (hasRules(input)) return checkedUnderRules(input);
  if ("columns" in input && typeof input.columns?.length === "number" && !("queens" in input))
    return checkedArrays(input);
  // Columns stay as they are, since a huge solution has no room as squares.
  const columns = givenColumns(input);
  if (!columns) return fromBoard(toBoard(input));
  const { n, blocked, diagonals } = toBoard({ ...input, queens: NONE });
  return { n, columns, blocked, diagonals };
}

/** Checks a placement at the public boundary. Without a size, the board is the smallest that holds it. */
export function toPlacement(input: PlacementInput, size?: number): Placement {
  if (Array.isArray(input) && Array.isArray(input[0])) return checkedSquares(input, size);
  if (Array.isArray(input) || ArrayBuffer.isView(input)) return checkedColumns(input as number[], size);
  if (typeof input === "object" && input !== null && "n" in input) {
    const placement = checkedBoard(input);
    if (size === undefined || size === placement.n) return placement;
    throw new NQueensError("invalid-argument", `The board has size ${placement.n}, not ${quote(size)}.`, {
      option: "size",
    });
  }
  const wanted = "a list of columns, a list of [row, column] cells, or a board";
  throw new NQueensError("invalid-argument", `A placement must be ${wanted}, not ${quote(input)}.`);
}

/** A bare list of columns or of squares, as a placement on a board with rules. */
export function toPlacementOn({ n, rules }: Board, input: PlacementInput): Placement {
  if (!Array.isArray(input) && !ArrayBuffer.isView(input)) return toPlacement(input);
  const list = input as ArrayLike<number> | readonly Square[];
  const queens = Array.isArray(list[0])
    ? (list as readonly Square[])
    : toSquares(requireColumns("placement", list as number[], rules?.columns ?? n));
  return toPlacement({ n, rules, queens });
}
