import { refuseValue, requireChoice, requireWhole } from "../support/arguments.ts";
import { NQueensError } from "../support/errors.ts";
import { limits } from "../support/limits.ts";
import { checkKeys } from "../support/options.ts";
import { groupDigits, quote } from "../support/text.ts";
import type { Board, Cell, Diagonal, Square } from "./problem.ts";

export type { Board, Diagonal, Square };

export const MAX_SIZE: number = limits.size;

/** The most queens that are ever held as squares, which is about 350 MB of them. */
const MAX_SQUARES = 5_000_000;

/** In a list of one column per row, a row without a queen. */
export const EMPTY = -1;

/** The index of a square's `difference` diagonal. Its `sum` diagonal is simply row + column. */
export const differenceIndex = (row: number, column: number, n: number): number => row - column + n - 1;

/** Reading order: by row, then by column. */
export const compareSquares = (one: Square, other: Square): number => one[0] - other[0] || one[1] - other[1];

/** A square as a message shows it, counting from 1. */
export const squareName = (cell: readonly number[], base = 1): string => `(${cell.map((at) => at + base)})`;

/** What the library accepts as a board: a size, or a board that leaves out the lists it has no use for. */
export type BoardInput = number | (Pick<Board, "n"> & Partial<Board>);

export type Constraint = "queens" | "blocked" | "diagonals";

export const CONSTRAINTS: readonly Constraint[] = ["queens", "blocked", "diagonals"];

export function constraintsOf(board: Board): Constraint[] {
  return CONSTRAINTS.filter((kind) => board[kind].length > 0);
}

/** Whether it is anything but the empty board under the ordinary rules. */
export function isConstrained(board: Board): boolean {
  return constraintsOf(board).length > 0 || board.rules !== undefined;
}

function requireList<Item>(name: string, list: readonly Item[] = []): readonly Item[] {
  return Array.isArray(list) ? list : refuseValue(`The board's ${name}`, "an array", list);
}

export function requireCells(name: string, cells: readonly Cell[], sides: readonly number[]): void {
  const isInside = (index: number, axis: number) =>
    Number.isInteger(index) && index >= 0 && index < sides[axis];
  const at = cells.findIndex((cell) => cell?.length !== sides.length || !cell.every?.(isInside));
  if (at < 0) return;
  const [n, width, isCube] = [sides[0], sides[1], sides.length > 2];
  const range = width === n ? `with both from 0 to ${n - 1}` : `from [0, 0] to [${n - 1}, ${width - 1}]`;
  const wanted = isCube ? `${sides.length} whole numbers from 0 to ${n - 1}` : `[row, column] ${range}`;
  throw new NQueensError("invalid-argument", `${name}[${at}] must be ${wanted}, not [${quote(cells[at])}].`);
}

/** Drops repeats, so that a fixed queen named twice does not attack herself. */
export function distinctSquares(
  name: string,
  list: readonly Square[] | undefined,
  n: number,
  width = n,
): readonly Square[] {
  const squares = requireList(name, list);
  if (squares.length === 0) return squares;
  requireCells(name, squares, [n, width]);
  const keys = new Float64Array(squares.length).map((_, at) => squares[at][0]);
  if (keys.sort().every((row, at) => row !== keys[at - 1])) return squares;
  const columnsByRow = new Map<number, Set<number>>();
  return squares.filter(([row, column]) => {
    const columns = columnsByRow.get(row) ?? new Set();
    columnsByRow.set(row, columns);
    return !columns.has(column) && columns.add(column);
  });
}

export function requireColumns(name: string, columns: ArrayLike<number>, n: number): ArrayLike<number> {
  for (let row = 0; row < columns.length; row++) {
    const column = columns[row];
    if (!Number.isInteger(column) || column < EMPTY || column >= n)
      refuseValue(`${name}[${row}]`, `a column from 0 to ${n - 1}, or -1 for an empty row`, column);
  }
  return columns;
}

/**
 * A board's queens, if they are one column per row, as in our own JSON and results. There must be n of them,
 * so that a lone square without its outer brackets is refused rather than misread.
 */
export function givenColumns({ n, queens }: Partial<Board>, width?: number): ArrayLike<number> | undefined {
  const columns = queens as ArrayLike<number> | undefined;
  return typeof columns?.[0] === "number" && columns.length === n
    ? requireColumns("queens", columns, width ?? n)
    : undefined;
}

/** The squares of queens who stand in `rows`, or else one in each row whose column is not EMPTY. */
export function toSquares(columns: ArrayLike<number>, rows?: ArrayLike<number>): Square[] {
  if (countQueens(columns) > MAX_SQUARES)
    throw new NQueensError("too-large", `A board may have at most ${groupDigits(MAX_SQUARES)} given queens.`);
  const squares: Square[] = [];
  for (let at = 0; at < columns.length; at++)
    if (columns[at] !== EMPTY) squares.push([rows ? rows[at] : at, columns[at]]);
  return squares;
}

export function countQueens(columns: ArrayLike<number>): number {
  let count = 0;
  for (let at = 0; at < columns.length; at++) if (columns[at] !== EMPTY) count++;
  return count;
}

const FIELDS = ["n", "rules", ...CONSTRAINTS];

/** What our JSON files, and the results of `solve`, hold beside a board. */
const FILE_FIELDS = /^(format|version|classSize)$/;
const RESULT_FIELDS = /^(board|outcome|method|revision|seed|counters|seconds|reason)$/;

function checkFields(given: object): void {
  for (const field in given)
    if (
      !FIELDS.includes(field) &&
      !FILE_FIELDS.test(field) &&
      !("outcome" in given && RESULT_FIELDS.test(field))
    )
      checkKeys("A board has no field", { [field]: given[field as keyof object] }, FIELDS);
}

export const hasRules = (input: unknown): boolean =>
  (input as Partial<Board> | undefined)?.rules !== undefined;

/** Whether its rules only spell out the ordinary ones, as those of 8x8 do. */
function spellsOutOrdinary({ n, rules }: Partial<Board>): boolean {
  const isOrdinary = ([field, value]: [string, unknown]) =>
    value === undefined ||
    (/^(columns|place)$/.test(field) && value === n) ||
    (/^(names|walls)$/.test(field) && Array.isArray(value) && value.length === 0);
  return rules instanceof Object && Object.entries(rules).every(isOrdinary);
}

/** `subject` starts the sentence: "A checkpoint". */
export function requireOrdinary(input: unknown, subject: string, option?: string): void {
  if (!hasRules(input) || spellsOutOrdinary(input as Partial<Board>)) return;
  const message = `${subject} needs the ordinary rules: n ordinary queens on a flat, square board without walls or regions.`;
  throw new NQueensError("unsupported", message, { option });
}

/** Checks a board at the public boundary, and fills in its missing lists. Only `toAnyBoard` takes rules. */
export function toBoard(input: BoardInput, minSize = 0, maxSize = MAX_SIZE): Board {
  requireOrdinary(input, "This kind of work");
  const given: Partial<Board> = typeof input === "object" && input !== null ? input : { n: input };
  // A list in place of a board lacks a size, and its entries are no fields.
  if (!(Symbol.iterator in given)) checkFields(given);
  const n = requireWhole("The size", given.n, minSize, maxSize);
  const columns = givenColumns(given);
  const diagonals = requireList("diagonals", given.diagonals).map((diagonal, at) => ({
    kind: requireChoice(`diagonals[${at}].kind`, diagonal?.kind, ["sum", "difference"]),
    index: requireWhole(`diagonals[${at}].index`, diagonal.index, 0, 2 * n - 2),
  }));
  return {
    n,
    queens: columns ? toSquares(columns) : distinctSquares("queens", given.queens, n),
    blocked: distinctSquares("blocked", given.blocked, n),
    diagonals,
  };
}

/** The only plain boards without a solution. A method that leaves them out may call them `impossible`. */
export const isUnsolvableSize = (n: number): boolean => n === 2 || n === 3;
