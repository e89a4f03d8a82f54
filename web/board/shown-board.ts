import { attackCounts, check, type Square } from "nqueens";

/** Past this size a square is too small to click, or to hold a queen that can be seen. */
export const MAX_SHOWN_SIZE = 64;

/** A board that the workbench draws. Excluded diagonals arrive as blocked squares. */
export interface ShownBoard {
  readonly n: number;
  readonly queens: readonly Square[];
  readonly blocked: readonly Square[];
}

export const emptyBoard = (n: number): ShownBoard => ({ n, queens: [], blocked: [] });

export const isSame = (a: Square, b: Square) => a[0] === b[0] && a[1] === b[1];

export const keyOf = ([row, column]: Square) => row * MAX_SHOWN_SIZE + column;

export const includes = (squares: readonly Square[], square: Square) =>
  squares.some((other) => isSame(other, square));

export function without(squares: readonly Square[], unwanted: readonly Square[]): Square[] {
  const keys = new Set(unwanted.map(keyOf));
  return squares.filter((square) => !keys.has(keyOf(square)));
}

export const distinct = (squares: readonly Square[]) => [
  ...new Map(squares.map((square) => [keyOf(square), square])).values(),
];

export const indices = (length: number) => Array.from({ length }, (_, index) => index);

export const allSquares = (n: number) => indices(n * n).map((at): Square => [Math.floor(at / n), at % n]);

/** The queens of a list with one column per row, where −1 is an empty row. */
export const squaresOf = (columns: ArrayLike<number>) =>
  Array.from(columns, (column, row): Square => [row, column]).filter(([, column]) => column >= 0);

/** Only a board with hundreds of queens has more attacks, and there the lines cover it already. */
const MAX_ATTACK_LINES = 10_000;

export const attackLines = (n: number, queens: readonly Square[]) =>
  check({ n, queens }, { limit: MAX_ATTACK_LINES }).attacks.map(({ squares }) => squares);

export function attackedQueens(n: number, queens: readonly Square[]): Square[] {
  const counts = attackCounts({ n, queens });
  return queens.filter(([row, column]) => counts[row][column] > 1);
}

/** The squares that are not blocked, and that no queen holds or attacks. */
export function freeSquares(board: ShownBoard): Square[] {
  const [counts, blocked] = [attackCounts(board), new Set(board.blocked.map(keyOf))];
  return allSquares(board.n).filter(
    (square) => counts[square[0]][square[1]] === 0 && !blocked.has(keyOf(square)),
  );
}

/** Keeps whatever still fits. */
export function resized(board: ShownBoard, n: number): ShownBoard {
  const fits = ([row, column]: Square) => row < n && column < n;
  return { ...board, n, queens: board.queens.filter(fits), blocked: board.blocked.filter(fits) };
}

export function boardFlags({ n, queens, blocked }: ShownBoard): string {
  const flags = (name: string, squares: readonly Square[]) =>
    squares.map(([row, column]) => `--${name} ${row + 1},${column + 1}`);
  return [n, ...flags("queen", queens), ...flags("block", blocked)].join(" ");
}
