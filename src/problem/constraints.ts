import { type Board, differenceIndex } from "./board.ts";

export type SquareTest = (row: number, column: number) => boolean;

/** Tells the squares that are blocked, are walls or lie on an excluded diagonal. Memory follows the input, not n². */
export function closedSquares({ n, blocked: given, diagonals, rules }: Omit<Board, "queens">): SquareTest {
  const blocked = rules?.walls ? [...given, ...rules.walls] : given;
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

/** The squares that the constraints allow and that no fixed queen attacks. */
export function openSquares(board: Board): SquareTest {
  const isClosed = closedSquares(board);
  return (row, column) =>
    !isClosed(row, column) &&
    board.queens.every(([queenRow, queenColumn]) => {
      const [down, across] = [Math.abs(row - queenRow), Math.abs(column - queenColumn)];
      return down + across === 0 || (down !== 0 && across !== 0 && down !== across);
    });
}

/** Marks each queen's line of one family, numbered column + slope × row + offset. False if two share one. */
function takeLines(queens: ArrayLike<number>, slope: number, offset: number, taken: Int32Array): boolean {
  let clashes = 0;
  for (let row = 0, start = offset; row < queens.length; row++, start += slope) {
    const line = queens[row] + start;
    const word = taken[line >> 5];
    clashes |= word >> line;
    taken[line >> 5] = word | (1 << line);
  }
  return (clashes & 1) === 0;
}

function areOnBoard(queens: ArrayLike<number>, n: number): boolean {
  for (let row = 0; row < n; row++) {
    const column = queens[row];
    if ((column | 0) !== column || column < 0 || column >= n) return false;
  }
  return true;
}

/** The fast path of `isSolution`, for one column per row. */
export function isOrdinarySolution(board: Board, queens: ArrayLike<number>): boolean {
  const { n } = board;
  if (queens.length !== n || !areOnBoard(queens, n)) return false;
  // Unlike `isPeaceful`, this takes one family at a time, which keeps a huge board's bits in the cache.
  const taken = new Int32Array(((5 * n) >> 5) + 1);
  const isPeaceful =
    takeLines(queens, 0, 0, taken) && takeLines(queens, 1, n, taken) && takeLines(queens, -1, 4 * n, taken);
  const isTaken = (line: number) => (taken[line >> 5] >> line) & 1;
  return (
    isPeaceful &&
    board.queens.every(([row, column]) => queens[row] === column) &&
    board.blocked.every(([row, column]) => queens[row] !== column) &&
    board.diagonals.every(({ kind, index }) => !isTaken(kind === "sum" ? n + index : 5 * n - 1 - index))
  );
}
