// Sets of squares on a board that is small enough to draw. Excluded diagonals arrive as blocked squares.
import {
  attackCounts,
  type Board,
  check,
  closedSquares,
  columnsOf,
  type Rules,
  type Square,
  toAnyBoard,
} from "nqueens/internal";

/** Past this size a square is too small to click, or to hold a queen that can be seen. */
export const MAX_SHOWN_SIZE = 64;

export const closedOf = ({ blocked, rules }: Board) => [...blocked, ...(rules?.walls ?? [])];

export const emptyBoard = (n: number): Board => ({ n, queens: [], blocked: [], diagonals: [] });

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

export const allSquares = (n: number, columns = n) =>
  indices(n * columns).map((at): Square => [Math.floor(at / columns), at % columns]);

/** Only a board with hundreds of queens has more attacks, and there the lines cover it already. */
const MAX_ATTACK_LINES = 10_000;

export const attackLines = (n: number, queens: readonly Square[], rules?: Rules) =>
  check({ n, queens, rules }, { limit: MAX_ATTACK_LINES }).attacks.map(({ squares }) => squares);

/** On a torus, the attacks that exist only because lines wrap are told from the others. */
export function attacksByWay({ n, queens, rules }: Board) {
  const all = attackLines(n, queens, rules);
  if (!rules?.names?.includes("torus")) return { direct: all, wrapped: [] };
  const direct = attackLines(n, queens, { ...rules, names: rules.names.filter((name) => name !== "torus") });
  const nameOf = (pair: readonly Square[]) => String(pair.map(keyOf).sort());
  const known = new Set(direct.map(nameOf));
  return { direct, wrapped: all.filter((pair) => !known.has(nameOf(pair))) };
}

export function attackedQueens(n: number, queens: readonly Square[], rules?: Rules): Square[] {
  const counts = attackCounts({ n, queens, rules });
  return queens.filter(([row, column]) => counts[row][column] > 1);
}

/** The squares that are not blocked, and that no queen holds or attacks. */
export function freeSquares(board: Board): Square[] {
  const [counts, isClosed] = [attackCounts(board), closedSquares(board)];
  return allSquares(board.n, columnsOf(board)).filter(
    ([row, column]) => counts[row][column] === 0 && !isClosed(row, column),
  );
}

/** Keeps whatever still fits, which regions do not. A square board stays square, unless `columns` is given. */
export function resized(board: Board, n: number, columns = board.rules?.columns ?? n): Board {
  if (n === board.n && columns === columnsOf(board)) return board;
  const fits = ([row, column]: Square) => row < n && column < columns;
  const { names, place, walls } = board.rules ?? {};
  const rules = { names, columns, place: place && Math.min(place, n * columns), walls: walls?.filter(fits) };
  return toAnyBoard({ n, rules, queens: board.queens.filter(fits), blocked: board.blocked.filter(fits) });
}

export function boardFlags({ n, queens, blocked, rules = {} }: Board): string {
  const flags = (name: string, squares: readonly Square[]) =>
    squares.map(([row, column]) => `--${name} ${row + 1},${column + 1}`);
  const { names, columns, place, walls = [] } = rules;
  const shape = columns ? `${n}x${columns}` : n;
  const named = [
    ...(names ? [`--rules ${names}`] : []),
    ...(place === undefined ? [] : [`--place ${place}`]),
  ];
  return [
    shape,
    ...named,
    ...flags("wall", walls),
    ...flags("queen", queens),
    ...flags("block", blocked),
  ].join(" ");
}
