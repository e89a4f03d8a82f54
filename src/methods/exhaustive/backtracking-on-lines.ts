import { closedSquares } from "../../problem/constraints.ts";
import { type Lines, linesOf, NONE, sharedLine } from "../../problem/lines.ts";
import { problemOf, wantedOf } from "../../problem/problem.ts";
import { numberOfSquare, squareOfNumber } from "../../problem/rules.ts";
import { type MethodContext, type MethodEvent, type MethodRun, TICK } from "../method.ts";
import { Pace } from "../pace.ts";
import { faultOfFixedQueens } from "../reasons.ts";

/** The last square of each row, or of each stretch of one between walls, that holds none of these queens. */
function emptyRowEnds({ families: [rows] }: Lines, queens: readonly number[]): number[] {
  const taken = new Set(queens.map((queen) => rows.lineOf[queen]));
  return rows.lines.flatMap((line, at) => (taken.has(at) ? [] : Math.max(...line))).sort((a, b) => a - b);
}

/**
 * Backtracking under other rules. Each queen stands later in reading order than the one before, and early
 * enough to leave a row for each that is still to come.
 */
export function* backtrackOnLines({ board, counters, traced }: MethodContext<unknown>): MethodRun {
  const reason = faultOfFixedQueens(board);
  if (reason) return { exhausted: true, reason };
  const [lines, isClosed, pace] = [linesOf(problemOf(board)), closedSquares(board), new Pace()];
  const { lineOf } = lines.families[0];
  const queens = board.queens.map((queen) => numberOfSquare(board, queen));
  counters.placements += queens.length;
  if (traced) for (const [row, column] of board.queens) yield { type: "place", row, column };

  function* extend(from: number, needed: number): Generator<MethodEvent> {
    if (needed === 0) return yield { type: "solution", queens: Int32Array.from(queens).sort() };
    const last = emptyRowEnds(lines, queens).at(-needed) ?? NONE;
    for (let square = from; square <= last; square++) {
      if (lineOf[square] === NONE || queens.some((queen) => lineOf[queen] === lineOf[square])) continue;
      if (pace.isDueAfter(board.n)) yield TICK;
      const [row, column] = squareOfNumber(board, square);
      const isSafe = !isClosed(row, column) && !queens.some((queen) => sharedLine(lines, queen, square));
      counters.squaresTested++;
      if (traced) yield { type: isSafe ? "place" : "reject", row, column };
      if (!isSafe) continue;
      counters.placements++;
      queens.push(square);
      yield* extend(square + 1, needed - 1);
      queens.pop();
      counters.backtracks++;
      if (traced) yield { type: "remove", row, column };
    }
  }

  if (queens.length <= wantedOf(board)) yield* extend(0, wantedOf(board) - queens.length);
  return { exhausted: true };
}
