// The reasons for "impossible" that can be seen without a search.

import { lineBetween, safeQueens } from "../board/attacks.ts";
import { type Board, type Square, squareName } from "../board/board.ts";
import { closedSquares } from "../board/constraints.ts";
import type { OpenBoard } from "../board/open-board.ts";
import { fromBoard } from "../board/placement.ts";
import { type Reason, TICK } from "./method.ts";
import { Pace, type Pausing, SQUARES_PER_TICK } from "./pace.ts";

export const MAX_COMPLETION_SIZE = 10_000_000;

/** Two fixed queens that attack each other, or one on a square that is ruled out. */
export function faultOfFixedQueens(board: Board): Reason | undefined {
  if (board.queens.length === 0) return undefined;
  const later: Square | undefined = board.queens[safeQueens(fromBoard(board))];
  const earlier = later && board.queens.find((queen) => lineBetween(queen, later));
  if (earlier) {
    const message = `The queens at ${squareName(earlier)} and ${squareName(later)} share a ${lineBetween(earlier, later)}.`;
    return { kind: "attack", squares: [[...earlier], [...later]], message };
  }
  const isClosed = closedSquares(board);
  const square = board.queens.find((queen) => isClosed(queen[0], queen[1]));
  if (!square) return undefined;
  const isBlocked = board.blocked.some(([row, column]) => row === square[0] && column === square[1]);
  const message = `The queen at ${squareName(square)} stands on ${isBlocked ? "a blocked square" : "an excluded diagonal"}.`;
  return { kind: "closed-square", square: [...square], message };
}

function* firstEmpty(board: OpenBoard, line: "row" | "column"): Pausing<Reason | undefined> {
  const isRow = line === "row";
  const [lines, crossings] = isRow
    ? [board.freeRows, board.freeColumns]
    : [board.freeColumns, board.freeRows];
  // Each line is tried from where the one before had an open square, since closed squares come in stretches.
  let at = 0;
  const pace = new Pace(SQUARES_PER_TICK);
  for (let next = 0; next < lines.length; next++) {
    const index = lines[next];
    let left = crossings.length;
    while (left > 0 && !(isRow ? board.isOpen(index, crossings[at]) : board.isOpen(crossings[at], index))) {
      at = at + 1 === crossings.length ? 0 : at + 1;
      left--;
    }
    if (left === 0) {
      const message = `${isRow ? "Row" : "Column"} ${index + 1} has no free square.`;
      return { kind: "empty-line", line, index, message };
    }
    if (pace.isDueAfter(crossings.length - left + 1)) yield TICK;
  }
  return undefined;
}

/** A free row or column without an open square. */
export function* findEmptyLine(board: OpenBoard): Pausing<Reason | undefined> {
  return (yield* firstEmpty(board, "row")) ?? (yield* firstEmpty(board, "column"));
}
