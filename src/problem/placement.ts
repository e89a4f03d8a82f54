import { refuseValue, requireWhole } from "../base/support/arguments.ts";
import { NQueensError } from "../base/support/errors.ts";
import { limits } from "../base/support/limits.ts";
import { groupDigits, quote } from "../base/support/text.ts";
import {
  type Board,
  countQueens,
  type Diagonal,
  EMPTY,
  isConstrained,
  MAX_SIZE,
  requireColumns,
  type Square,
  toAnyBoard,
  toSquares,
} from "./board.ts";
import { requireCells } from "./cell-lists.ts";
import {
  type Cell,
  columnsOf,
  cubeProblem,
  type Problem,
  problemOf,
  type Rules,
  type Shape,
} from "./problem.ts";
import { cellsOf } from "./rules.ts";

/**
 * A board whose queens are kept in flat arrays, which take 4 or 8 bytes a queen where squares take 70.
 * Queen `at` stands on (`rows[at]`, `columns[at]`). Without `rows` she stands in row `at`, unless her
 * column is `EMPTY`. In a cube, `layers` has her coordinates before the row, with one array for each axis.
 */
export interface Placement {
  readonly n: number;
  readonly layers?: readonly ArrayLike<number>[];
  readonly rows?: ArrayLike<number>;
  readonly columns: ArrayLike<number>;
  readonly blocked: readonly Square[];
  readonly diagonals: readonly Diagonal[];
  readonly rules?: Rules;
}

type QueenList = ArrayLike<number> | readonly Cell[];

/** One column per row (−1 for an empty row), a list of cells, a board or a result with either, or what was read. */
export type PlacementInput =
  | QueenList
  | Placement
  | (Pick<Board, "n"> &
      Partial<Omit<Board, "queens">> & { queens?: QueenList | null; cells?: readonly Cell[] | null });

const NONE: readonly never[] = Object.freeze([]);

/** Trusts its arguments; `toPlacement` checks them. */
export function fromColumns(columns: ArrayLike<number>, n = columns.length): Placement {
  return { n, columns, blocked: NONE, diagonals: NONE };
}

/** Trusts its arguments, too. */
export function fromCells(
  { n, rules, blocked = NONE, diagonals = NONE }: Shape & Partial<Board>,
  cells: readonly Cell[],
): Placement {
  const axes = Array.from(cells[0] ?? [0, 0], () => new Int32Array(cells.length));
  for (let at = 0; at < cells.length; at++)
    for (let axis = 0; axis < axes.length; axis++) axes[axis][at] = cells[at][axis];
  const [rows, columns] = axes.splice(-2);
  return { n, rows, columns, blocked, diagonals, ...(rules && { rules }), ...(axes[0] && { layers: axes }) };
}

export const fromBoard = (board: Board): Placement => fromCells(board, board.queens);

/** Queens given by the numbers of their squares, as a method under rules and a SAT solver give them. */
export const fromSquareNumbers = ({ n, rules }: Shape, squares: ArrayLike<number>): Placement =>
  fromCells({ n, rules }, cellsOf({ n, rules }, squares));

export const problemUnder = (placement: Placement): Problem =>
  placement.layers ? cubeProblem(placement.n, 2 + placement.layers.length) : problemOf(placement);

export function requireFlat(placement: Placement): Placement {
  if (!placement.layers) return placement;
  throw new NQueensError("unsupported", "This needs a flat board, not one of more than two dimensions.");
}

/** Each visit gets the same array, filled anew. */
export function forEachCell({ layers = NONE, rows, columns }: Placement, visit: (cell: Cell) => void): void {
  const cell = layers.length === 0 ? [0, 0] : [0, 0, ...layers.map(() => 0)];
  for (let at = 0; at < columns.length; at++) {
    if (columns[at] === EMPTY) continue;
    for (let axis = 0; axis < layers.length; axis++) cell[axis] = layers[axis][at];
    cell[layers.length] = rows ? rows[at] : at;
    cell[layers.length + 1] = columns[at];
    visit(cell);
  }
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

export const queenCount = ({ columns }: Placement): number => countQueens(columns);

export const squaresOf = ({ rows, columns }: Placement): Square[] => toSquares(columns, rows);

/** The placement's queens become the board's fixed queens. */
export function boardOf(placement: Placement): Board {
  const { n, blocked, diagonals, rules } = requireFlat(placement);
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

const invalid = (message: string, option?: string) =>
  new NQueensError("invalid-argument", message, { option });

const isList = (input: unknown): input is QueenList => Array.isArray(input) || ArrayBuffer.isView(input);

const isCells = (list: QueenList): list is readonly Cell[] => typeof list[0] === "object";

/** A bare list stands on its puzzle's board if it fits there, and else on the smallest square that holds it. */
function shapeAround(list: QueenList, size?: number, puzzle?: Shape): Shape {
  const reach = (cell: Cell) => (Array.isArray(cell) ? Math.max(...cell.map((at) => at | 0)) + 1 : 0);
  const fits = (shape: Shape) =>
    isCells(list)
      ? list.every((cell) => cell?.length === 2 && cell[0] < shape.n && cell[1] < columnsOf(shape))
      : list.length <= shape.n;
  if (puzzle && (size ?? puzzle.n) === puzzle.n && fits(puzzle)) return { n: puzzle.n, rules: puzzle.rules };
  const least = () =>
    isCells(list) ? list.reduce((most, cell) => Math.max(most, reach(cell)), 1) : list.length;
  return { n: requireWhole(["The size", "size"], size ?? least(), 0, MAX_SIZE) };
}

function checkedCells(board: Board, cells: readonly Cell[], name: string): Placement {
  const { n } = board;
  const dimensions = requireWhole(
    "The number of dimensions",
    Array.isArray(cells[0]) ? cells[0].length : 2,
    2,
    limits.dimensions,
  );
  // Beyond this, a double cannot number a cube's cells or its diagonals.
  const largest = Math.floor(2 ** Math.min(53 / dimensions, 53 / (dimensions - 1) - 1));
  if (dimensions > 2 && n > largest)
    throw new NQueensError(
      "too-large",
      `A board of ${dimensions} dimensions takes sizes up to ${groupDigits(largest)}.`,
    );
  requireCells(name, cells, dimensions > 2 ? new Array(dimensions).fill(n) : [n, columnsOf(board)]);
  return fromCells(board, cells);
}

/**
 * Checks a placement at the public boundary. A queen who is named twice stays two queens, in every form.
 * Columns stay as they are, since a huge solution has no room as squares.
 */
export function toPlacement(input: PlacementInput, size?: number, puzzle?: Shape): Placement {
  if (!isList(input) && !(typeof input === "object" && input !== null && "n" in input)) {
    const wanted = "a list of columns, a list of [row, column] cells, or a board";
    throw invalid(`A placement must be ${wanted}, not ${quote(input)}.`);
  }
  type Fields = Omit<Placement, "blocked" | "diagonals"> & Record<"queens" | "cells", QueenList | null>;
  const given = (isList(input) ? { ...shapeAround(input, size, puzzle), queens: input } : input) as Fields;
  // The copy leaves out the cells that a result makes only on demand.
  const { queens = NONE, cells, layers, rows, columns, ...rest } = { ...given };
  // What `solve` says of a cube follows from its cells.
  const frame = cells
    ? { ...rest, dimensions: undefined, provedMaximal: undefined, upperBound: undefined }
    : rest;
  const isFlatArrays = isList(columns) && !("queens" in given);
  // Where `columns` is no array of queens, the board refuses it by name.
  const board = toAnyBoard(isFlatArrays || columns === undefined ? frame : Object.assign(frame, { columns }));
  const { n, blocked, diagonals, rules } = board;
  if ((size ?? n) !== n) throw invalid(`The board has size ${n}, not ${quote(size)}.`, "size");
  const list = isFlatArrays ? columns : queens?.length ? queens : (cells ?? queens);
  const name = isList(input) ? "placement" : list === cells ? "cells" : "queens";
  if (!isList(list)) return refuseValue(`The board's ${name}`, "an array", list);
  if ((layers || (isCells(list) && list[0]?.length > 2)) && isConstrained(board))
    throw invalid("A cube takes no rules and no blocked squares.");
  // With fewer than n numbers, `queens` may be a lone square without its outer brackets.
  if (isCells(list) || !(isFlatArrays || isList(input) || list.length === n))
    return checkedCells(board, list as readonly Cell[], name);
  if (!rows && list.length > n) throw invalid(`${list.length} rows do not fit a board of size ${n}.`);
  requireColumns(isFlatArrays ? "columns" : name, list, columnsOf(board));
  for (const axis of rows ? [rows, ...(layers ?? [])] : [])
    for (let at = 0; at < list.length; at++)
      if (!(Number.isInteger(axis[at]) && axis[at] >= 0 && axis[at] < n))
        throw invalid(`rows[${at}] and columns[${at}] must be from 0 to ${n - 1}.`);
  return {
    n,
    ...(rows && { rows }),
    columns: list,
    blocked,
    diagonals,
    ...(rules && { rules }),
    ...(layers && { layers }),
  };
}
