import { CONSTRAINTS } from "../../board/board.ts";
import { type Method, TICK } from "../method.ts";
import { Pace } from "../pace.ts";
import { isSafe, type Opening, placeFixedQueens } from "./fixed-queens.ts";

/** The first safe column of a row from `column` on, or n if there is none. */
function nextSafeColumn(opening: Opening, row: number, column: number): number {
  while (column < opening.lines.n && !isSafe(opening, row, column)) column++;
  return column;
}

/**
 * Fills the rows from the top, tries each row's columns from the left, and goes on only from a safe
 * square. When a row has none left, the queen before it is taken back and tries her next column.
 */
export const backtracking: Method = {
  name: "backtracking",
  summary: "row by row, going on only from safe squares",
  revision: 1,
  maxSize: 10_000,
  can: { constraints: CONSTRAINTS, exhaustive: true, ordered: true, tree: true, trace: true },
  options: {},

  *run(context) {
    const { board, counters, traced } = context;
    const opening = yield* placeFixedQueens(context);
    if ("exhausted" in opening) return opening;
    const { queens, rows, lines } = opening;
    const pace = new Pace();
    // The recursion is written as a loop: rows[0 .. depth − 1] hold queens, and rows[depth] resumes at `from`.
    let depth = 0;
    let from = 0;

    for (;;) {
      if (pace.isDueAfter(board.n)) yield TICK;

      if (depth === rows.length) yield { type: "solution", queens };
      else {
        const row = rows[depth];
        const column = nextSafeColumn(opening, row, from);
        if (!traced) counters.squaresTested += column - from;
        for (; traced && from < column; from++) {
          counters.squaresTested++;
          yield { type: "reject", row, column: from };
        }
        if (column < board.n) {
          queens[row] = column;
          lines.add(row, column);
          counters.squaresTested++;
          counters.placements++;
          if (traced) yield { type: "place", row, column };
          depth++;
          from = 0;
          continue;
        }
      }

      if (depth === 0) return { exhausted: true };
      const row = rows[--depth];
      lines.remove(row, queens[row]);
      counters.backtracks++;
      if (traced) yield { type: "remove", row, column: queens[row] };
      from = queens[row] + 1;
    }
  },
};
