// The reasons for "impossible" that can be seen without a search.

import { attackWords } from "../problem/attacks.ts";
import { type Board, compareSquares, type Square, squareName } from "../problem/board.ts";
import { judge } from "../problem/check.ts";
import type { OpenBoard } from "../problem/open-board.ts";
import { fromBoard } from "../problem/placement.ts";
import { type Reason, TICK } from "./method.ts";
import { Pace, type Pausing, SQUARES_PER_TICK } from "./pace.ts";

export const MAX_COMPLETION_SIZE = 10_000_000;

/** Two fixed queens that attack each other, or one on a square that is ruled out. */
export function faultOfFixedQueens(board: Board, base = 1): Reason | undefined {
  if (board.queens.length === 0) return undefined;
  const { attacks, violations } = judge(fromBoard(board), undefined, 1);
  if (attacks[0]) {
    const [one, other] = attacks[0].squares;
    return {
      kind: "attack",
      squares: [[...one], [...other]],
      message: `The queens at ${attackWords(attacks[0], base)}.`,
    };
  }
  if (violations[0]?.kind !== "closed-square") return undefined;
  const { square } = violations[0];
  const isIn = (squares: readonly Square[] = []) =>
    squares.some((other) => compareSquares(other, square) === 0);
  const what = isIn(board.blocked)
    ? "a blocked square"
    : isIn(board.rules?.walls)
      ? "a wall"
      : "an excluded diagonal";
  return {
    kind: "closed-square",
    square: [...square],
    message: `The queen at ${squareName(square, base)} stands on ${what}.`,
  };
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
