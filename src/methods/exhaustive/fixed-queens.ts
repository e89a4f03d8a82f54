import { EMPTY, squareName } from "../../problem/board.ts";
import { closedSquares, type SquareTest } from "../../problem/constraints.ts";
import { LineCounts } from "../../problem/line-counts.ts";
import type { Ending, Mark, MethodContext, Step } from "../method.ts";
import { faultOfFixedQueens } from "../reasons.ts";

/** The board as an exhaustive search finds it, with the fixed queens standing. */
export interface Opening {
  /** The column of each row's queen, or EMPTY. */
  readonly queens: Int32Array;
  /** The rows that are left to fill, from the top. */
  readonly rows: Int32Array;
  readonly lines: LineCounts;
  /** Tells the squares that are blocked or on an excluded diagonal. */
  readonly isClosed: SquareTest;
}

/** Whether a square is neither attacked nor closed. */
export const isSafe = ({ lines, isClosed }: Opening, row: number, column: number): boolean =>
  lines.through(row, column) === 0 && !isClosed(row, column);

/**
 * Stands the fixed queens on the board before a search starts. Each is one placement and no square
 * tested, and is never taken back. If they cannot all stand, the result is the search's ending.
 */
export function* placeFixedQueens(
  { board, counters, traced }: MethodContext<unknown>,
  marksOf?: (row: number, column: number) => Mark[],
): Generator<Step, Opening | Ending> {
  const reason = faultOfFixedQueens(board);
  if (reason) return { exhausted: true, reason };
  const queens = new Int32Array(board.n).fill(EMPTY);
  const lines = new LineCounts(board.n);
  const isClosed = closedSquares(board);
  for (const square of board.queens) {
    const [row, column] = square;
    queens[row] = column;
    lines.add(row, column);
    counters.placements++;
    if (!traced) continue;
    const note = `The queen at ${squareName(square)} is fixed.`;
    yield { type: "place", row, column, note, ...(marksOf && { marks: marksOf(row, column) }) };
  }
  const rows = queens.map((_, row) => row).filter((row) => queens[row] === EMPTY);
  return { queens, rows, lines, isClosed };
}
