import { refuseValue, requireChoice, requireWhole } from "../base/support/arguments.ts";
import { NQueensError } from "../base/support/errors.ts";
import { limits } from "../base/support/limits.ts";
import { checkKeys } from "../base/support/options.ts";
import { groupDigits } from "../base/support/text.ts";
import { distinctSquares, requireList } from "./cell-lists.ts";
import type { Board, Diagonal, Shape, Square } from "./problem.ts";
import { checkedRules } from "./rules.ts";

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
export type BoardInput =
  | number
  | (Pick<Board, "n"> &
      Partial<Omit<Board, "queens">> & { queens?: Board["queens"] | ArrayLike<number> | null });

export type Constraint = "queens" | "blocked" | "diagonals";

export const CONSTRAINTS: readonly Constraint[] = ["queens", "blocked", "diagonals"];

export interface ConstraintsField {
  constraints?: { fixed: Board["queens"] } & Pick<Board, "blocked" | "diagonals">;
}

export function constraintsOf(board: Board): Constraint[] {
  return CONSTRAINTS.filter((kind) => board[kind].length > 0);
}

/** With `n` and `rules`, this field of a result's JSON says which problem it answers. */
export function constraintsField({ queens: fixed, blocked, diagonals }: Board): ConstraintsField {
  return fixed.length + blocked.length + diagonals.length > 0
    ? { constraints: { fixed, blocked, diagonals } }
    : {};
}

/** Whether it is anything but the empty board under the ordinary rules. */
export function isConstrained(board: Board): boolean {
  return constraintsOf(board).length > 0 || board.rules !== undefined;
}

export function requireColumns(name: string, columns: ArrayLike<number>, n: number): ArrayLike<number> {
  for (let row = 0; row < columns.length; row++) {
    const column = columns[row];
    if (!Number.isInteger(column) || column < EMPTY || column >= n)
      refuseValue(`${name}[${row}]`, `a column from 0 to ${n - 1}, or -1 for an empty row`, column);
  }
  return columns;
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
const FILE_FIELDS = /^(format|version|classSize|cells)$/;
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

/** `subject` starts the sentence: "A checkpoint". */
export function requireOrdinary({ rules }: Shape, subject: string, option?: string): void {
  if (!rules) return;
  const message = `${subject} needs the ordinary rules: n ordinary queens on a flat, square board without walls or regions.`;
  throw new NQueensError("unsupported", message, { option });
}

/** Checks a board at the public boundary, and fills in its missing lists. Rules that change nothing are dropped. */
export function toAnyBoard(input: BoardInput, minSize = 0, maxSize = MAX_SIZE): Board {
  const given: Partial<Board> & { cells?: readonly Square[] | null } =
    typeof input === "object" && input !== null ? (input as Partial<Board>) : { n: input };
  // A list in place of a board lacks a size, and its entries are no fields.
  if (!(Symbol.iterator in given)) checkFields(given);
  const n = requireWhole("The size", given.n, minSize, maxSize);
  const rules = given.rules === undefined ? undefined : checkedRules(given.rules, n);
  const width = rules?.columns ?? n;
  const diagonals = requireList("diagonals", given.diagonals).map((diagonal, at) => ({
    kind: requireChoice(`diagonals[${at}].kind`, diagonal?.kind, ["sum", "difference"]),
    index: requireWhole(`diagonals[${at}].index`, diagonal.index, 0, 2 * n - 2),
  }));
  if (width !== n && diagonals.length > 0)
    throw new NQueensError("invalid-argument", "Only a square board can have excluded diagonals.", {
      option: "rules",
    });
  const list = given.queens?.length ? given.queens : (given.cells ?? given.queens);
  // With fewer than n numbers, `queens` may be a lone square without its outer brackets.
  const isColumns = typeof list?.[0] === "number" && list.length === n;
  const queens = isColumns
    ? toSquares(requireColumns("queens", list as unknown as number[], width))
    : distinctSquares("queens", list, n, width);
  return {
    n,
    queens,
    blocked: distinctSquares("blocked", given.blocked, n, width),
    diagonals,
    ...(rules && { rules }),
  };
}

/** As `toAnyBoard`, for work that takes only the ordinary rules. */
export function toBoard(input: BoardInput, minSize = 0, maxSize = MAX_SIZE): Board {
  const board = toAnyBoard(input, minSize, maxSize);
  requireOrdinary(board, "This kind of work");
  return board;
}

/** The only plain boards without a solution. A method that leaves them out may call them `impossible`. */
export const isUnsolvableSize = (n: number): boolean => n === 2 || n === 3;
