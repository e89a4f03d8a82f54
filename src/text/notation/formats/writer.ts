import { NQueensError } from "../../../base/support/errors.ts";
import type { Square } from "../../../problem/board.ts";
import { closedSquares } from "../../../problem/constraints.ts";
import { columnsByRow, forEachQueen, type Placement, queenCount } from "../../../problem/placement.ts";
import { columnsOf } from "../../../problem/problem.ts";

export type Chunk = string | Uint8Array;

export type WriteOptions = Readonly<{ base: number; perColumn: boolean }>;

export interface Writer {
  readonly summary: string;
  readonly extensions?: readonly string[];
  readonly maxSize: number;
  /** It cannot show blocked squares or excluded diagonals, and so refuses a board with any. */
  readonly isQueensOnly?: true;
  /**
   * What it takes under other rules: any board, with its rules; or the queens alone of a full placement, on any
   * shape or only with one in each row of a square. Without this, it takes none.
   */
  readonly underRules?: "board" | "queens" | "square";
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

/** Whether a reader of the bare squares would arrive at the same size. Under rules, the puzzle gives it. */
export const impliesSize = (placement: Placement) =>
  placement.rules !== undefined || (placement.n > 2 && fullColumns(placement) !== undefined);

/** The blocked squares together with those on excluded diagonals, in reading order. */
export function closedSquareList(placement: Placement, alsoClosed?: (...square: Square) => boolean) {
  const [{ n }, isClosed] = [placement, closedSquares(placement)];
  const squares: Square[] = [];
  for (let row = 0; row < n; row++)
    for (let column = 0; column < columnsOf(placement); column++)
      if (isClosed(row, column) || alsoClosed?.(row, column)) squares.push([row, column]);
  return squares;
}

/** The board as one mark per square. In a region, any mark follows the region's letter. */
export function markRows(format: string, placement: Placement, marks = "Q.#"): string[][] {
  const [queen, empty, closed] = marks;
  const { n, blocked, diagonals, rules: { regions, walls = [] } = {} } = placement;
  if (regions && walls.length > 0) throw cannotHold(format, "walls among regions");
  const rows = Array.from({ length: n }, () => new Array<string>(columnsOf(placement)).fill(empty));
  if (blocked.length + diagonals.length > 0)
    for (const [row, column] of closedSquareList(placement)) rows[row][column] = closed;
  for (const [row, column] of walls) rows[row][column] = "W";
  forEachQueen(placement, (row, column) => {
    if (rows[row][column] === queen) throw cannotHold(format, "two queens on one square");
    if (rows[row][column] !== empty) throw cannotHold(format, "a queen on a blocked square");
    rows[row][column] = queen;
  });
  if (!regions) return rows;
  const width = rows.flat().every((mark) => mark === empty) ? 1 : 2;
  const suffix = (mark: string) => mark.replace(empty, "").replace("Q", "*");
  return rows.map((cells, row) => cells.map((mark, at) => (regions[row][at] + suffix(mark)).padEnd(width)));
}
