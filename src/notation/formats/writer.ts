import type { Square } from "../../board/board.ts";
import { closedSquares } from "../../board/constraints.ts";
import { columnsByRow, forEachQueen, type Placement, queenCount } from "../../board/placement.ts";
import { NQueensError } from "../../support/errors.ts";

export type Chunk = string | Uint8Array;

export type WriteOptions = Readonly<{ base: number; perColumn: boolean }>;

export interface Writer {
  readonly summary: string;
  readonly extensions?: readonly string[];
  readonly maxSize: number;
  /** It cannot show blocked squares or excluded diagonals, and so refuses a board with any. */
  readonly isQueensOnly?: true;
  /** What stands between two boards. Without it, a file holds only one. */
  readonly separator?: string;
  /** The text of one board, ending in a line break. */
  write(placement: Placement, options: WriteOptions): Iterable<Chunk>;
}

export const cannotHold = (format: string, what: string) =>
  new NQueensError("unsupported", `The ${format} format cannot hold ${what}; json can.`);

/** One column per row, if every row has exactly one queen. */
export const fullColumns = (placement: Placement) =>
  queenCount(placement) === placement.n ? columnsByRow(placement) : undefined;

/** Whether a reader of the bare squares would arrive at the same size. */
export const impliesSize = (placement: Placement) => placement.n > 2 && fullColumns(placement) !== undefined;

/** The blocked squares together with those on excluded diagonals, in reading order. */
export function closedSquareList(placement: Placement, alsoClosed?: (...square: Square) => boolean) {
  const [{ n }, isClosed] = [placement, closedSquares(placement)];
  const squares: Square[] = [];
  for (let row = 0; row < n; row++)
    for (let column = 0; column < n; column++)
      if (isClosed(row, column) || alsoClosed?.(row, column)) squares.push([row, column]);
  return squares;
}

/** The board as one mark per square. */
export function markRows(format: string, placement: Placement, marks = "Q.#"): string[][] {
  const [queen, empty, closed] = marks;
  const { n, blocked, diagonals } = placement;
  const rows = Array.from({ length: n }, () => new Array<string>(n).fill(empty));
  if (blocked.length + diagonals.length > 0)
    for (const [row, column] of closedSquareList(placement)) rows[row][column] = closed;
  forEachQueen(placement, (row, column) => {
    if (rows[row][column] === queen) throw cannotHold(format, "two queens on one square");
    if (rows[row][column] === closed) throw cannotHold(format, "a queen on a blocked square");
    rows[row][column] = queen;
  });
  return rows;
}
