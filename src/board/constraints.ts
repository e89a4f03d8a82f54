import { safeQueens } from "./attacks.ts";
import { type Board, differenceIndex } from "./board.ts";
import { fromColumns } from "./placement.ts";

export type SquareTest = (row: number, column: number) => boolean;

/** Tells the squares that are blocked or lie on an excluded diagonal. Memory follows the input, not n². */
export function closedSquares({ n, blocked, diagonals }: Board): SquareTest {
  if (blocked.length === 0 && diagonals.length === 0) return () => false;
  const blockedByRow = new Map<number, Set<number>>();
  for (const [row, column] of blocked)
    blockedByRow.set(row, (blockedByRow.get(row) ?? new Set<number>()).add(column));
  const excluded = { sum: new Set<number>(), difference: new Set<number>() };
  for (const { kind, index } of diagonals) excluded[kind].add(index);
  return (row, column) =>
    excluded.sum.has(row + column) ||
    excluded.difference.has(differenceIndex(row, column, n)) ||
    (blockedByRow.get(row)?.has(column) ?? false);
}

/**
 * Tells the squares that a solution may use, going by the constraints alone: not closed, and in a row
 * with a fixed queen only hers. A row with two fixed queens has none. Attacks are left to the search.
 */
export function allowedSquares(board: Board): SquareTest {
  const isClosed = closedSquares(board);
  const fixed = new Map<number, number>();
  for (const [row, column] of board.queens) fixed.set(row, fixed.has(row) ? Number.NaN : column);
  if (fixed.size === 0) return (row, column) => !isClosed(row, column);
  return (row, column) => (fixed.get(row) ?? column) === column && !isClosed(row, column);
}

function areOnBoard(queens: ArrayLike<number>, n: number): boolean {
  for (let row = 0; row < n; row++) {
    const column = queens[row];
    if ((column | 0) !== column || column < 0 || column >= n) return false;
  }
  return true;
}

/** Whether one column per row is a solution of the board. Linear time; it guards every `solved`. */
export function isSolution(board: Board, queens: ArrayLike<number>): boolean {
  const { n } = board;
  return (
    queens.length === n &&
    areOnBoard(queens, n) &&
    safeQueens(fromColumns(queens), board.diagonals) === n &&
    board.queens.every(([row, column]) => queens[row] === column) &&
    board.blocked.every(([row, column]) => queens[row] !== column)
  );
}
