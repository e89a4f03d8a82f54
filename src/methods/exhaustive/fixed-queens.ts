import { EMPTY, type Square } from "../../board/board.ts";
import { closedSquares, type SquareTest } from "../../board/constraints.ts";
import { LineCounts } from "../../board/line-counts.ts";
import type { Ending, MethodContext, Reason, Step } from "../method.ts";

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

const named = ([row, column]: Square) => `(${row + 1},${column + 1})`;

function attackOn([row, column]: Square, earlier: readonly Square[]): Reason {
  const [other] = earlier.filter(
    ([r, c]) => r === row || c === column || Math.abs(r - row) === Math.abs(c - column),
  );
  const message = `The fixed queens at ${named(other)} and ${named([row, column])} attack each other.`;
  return { kind: "attack", squares: [[...other], [row, column]], message };
}

/**
 * Stands the fixed queens on the board before a search starts. Each is one placement and no square
 * tested, and is never taken back. If they cannot all stand, the result is the search's ending.
 */
export function* placeFixedQueens({
  board,
  counters,
  traced,
}: MethodContext<unknown>): Generator<Step, Opening | Ending> {
  const queens = new Int32Array(board.n).fill(EMPTY);
  const lines = new LineCounts(board.n);
  const isClosed = closedSquares(board);
  for (const [at, square] of board.queens.entries()) {
    const [row, column] = square;
    if (isClosed(row, column)) {
      const message = `The fixed queen at ${named(square)} stands on a closed square.`;
      return { exhausted: true, reason: { kind: "closed-square", square: [row, column], message } };
    }
    if (queens[row] !== EMPTY || lines.through(row, column) > 0)
      return { exhausted: true, reason: attackOn(square, board.queens.slice(0, at)) };
    queens[row] = column;
    lines.add(row, column);
    counters.placements++;
    if (traced) yield { type: "place", row, column, note: `The queen at ${named(square)} is fixed.` };
  }
  const rows = queens.map((_, row) => row).filter((row) => queens[row] === EMPTY);
  return { queens, rows, lines, isClosed };
}
