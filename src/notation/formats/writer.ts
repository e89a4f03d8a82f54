import type { Constraint, Square } from "../../board/board.ts";
import { closedSquares } from "../../board/constraints.ts";
import { columnsByRow, forEachQueen, type Placement, queenCount } from "../../board/placement.ts";
import { NQueensError } from "../../support/errors.ts";

export type Chunk = string | Uint8Array;

export interface WriteOptions {
  /** The number of the first row and column, in formats for people. */
  readonly base: number;
  /** A list gives the row of each column's queen. */
  readonly perColumn: boolean;
}

export interface Writer {
  readonly summary: string;
  readonly extensions: readonly string[];
  readonly maxSize: number;
  /** Whether it can show blocked squares and excluded diagonals. If not, it refuses a board with any. */
  readonly holdsClosed: boolean;
  /** What stands between two boards. Without it, a file holds only one. */
  readonly separator?: string;
  /** The text of one board, ending in a line break. */
  write(placement: Placement, options: WriteOptions): Iterable<Chunk>;
}

export const CLOSED: Record<Exclude<Constraint, "queens">, string> = {
  blocked: "blocked squares",
  diagonals: "excluded diagonals",
};

export function cannotHold(format: string, what: string): NQueensError {
  return new NQueensError("unsupported", `The ${format} format cannot hold ${what}; json can.`);
}

/** One column per row, if every row has exactly one queen. */
export function fullColumns(placement: Placement): ArrayLike<number> | undefined {
  return queenCount(placement) === placement.n ? columnsByRow(placement) : undefined;
}

/** Whether a reader of the bare squares would arrive at the same size. */
export function impliesSize(placement: Placement): boolean {
  return placement.n > 2 && fullColumns(placement) !== undefined;
}

/** The blocked squares together with those on excluded diagonals, in reading order. */
export function closedSquareList(
  { n, blocked, diagonals }: Placement,
  alsoClosed?: (row: number, column: number) => boolean,
): Square[] {
  const isClosed = closedSquares({ n, queens: [], blocked, diagonals });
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
