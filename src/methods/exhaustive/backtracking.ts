import { CONSTRAINTS, isConstrained, requireOrdinary } from "../../problem/board.ts";
import { RULE_KINDS } from "../../problem/rules.ts";
import { type Method, type MethodEvent, type MethodRun, type Step, TICK } from "../method.ts";
import { Pace } from "../pace.ts";
import { backtrackOnLines } from "./backtracking-on-lines.ts";
import { isSafe, type Opening, placeFixedQueens } from "./fixed-queens.ts";
import { MirrorImages } from "./mirror-images.ts";
import { takeBack } from "./take-back.ts";

/** The first safe column of a row from `column` on, or `end` if there is none before it. */
function nextSafeColumn(opening: Opening, row: number, column: number, end: number): number {
  while (column < end && !isSafe(opening, row, column)) column++;
  return column;
}

function withSkippedSquare(step: Step, row: number, column: number): Step {
  const note = `${step.note} The faulty program will not try her in the last column.`;
  return { ...step, note, marks: [{ kind: "fault", row, column }] };
}

function* mirroredSolutions(mirror: MirrorImages, traced: boolean): Generator<MethodEvent> {
  const note = "The mirror image of an earlier solution needs no search.";
  for (const queens of mirror.inOrder()) {
    if (traced) yield { type: "board", queens, note };
    yield { type: "solution", queens };
  }
}

/**
 * Fills the rows from the top, tries each row's columns from the left, and goes on only from a safe
 * square. When a row has none left, the queen before it is taken back and tries her next column.
 */
export const backtracking: Method<{ symmetry: boolean; skipLast: boolean }> = {
  name: "backtracking",
  summary: "row by row, going on only from safe squares",
  revision: 1,
  maxSize: 10_000,
  can: {
    constraints: CONSTRAINTS,
    rules: RULE_KINDS,
    exhaustive: true,
    ordered: true,
    tree: true,
    trace: true,
  },
  options: {
    symmetry: {
      summary: "searches the left half of an empty board, and mirrors its solutions",
      type: "boolean",
      default: false,
    },
    skipLast: {
      summary: "the fault of Chiemeke's program: a queen taken from the second-last column skips the last",
      type: "boolean",
      default: false,
    },
  },

  *run(context): MethodRun {
    const { board, options, counters, traced } = context;
    if (options.skipLast) requireOrdinary(board, "The option skipLast");
    if (board.rules) return yield* backtrackOnLines(context);
    const { n } = board;
    const opening = yield* placeFixedQueens(context);
    if ("exhausted" in opening) return opening;
    const { queens, rows, lines } = opening;
    const mirror = options.symmetry && !isConstrained(board) ? new MirrorImages(n) : undefined;
    const faultyColumn = options.skipLast ? n - 2 : -1;
    let hasSkipped = false;
    const pace = new Pace();
    // The recursion is written as a loop: rows[0 .. depth − 1] hold queens, and rows[depth] resumes at `from`.
    let depth = 0;
    let from = 0;

    for (;;) {
      if (pace.isDueAfter(n)) yield TICK;

      if (depth === rows.length) {
        yield { type: "solution", queens };
        mirror?.add(queens);
      } else {
        const row = rows[depth];
        const end = mirror ? mirror.columnsToTry(depth, queens) : n;
        const column = nextSafeColumn(opening, row, from, end);
        if (!traced) counters.squaresTested += column - from;
        for (let unsafe = from; traced && unsafe < column; unsafe++) {
          counters.squaresTested++;
          yield { type: "reject", row, column: unsafe };
        }
        if (column < end) {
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

      if (depth === 0) break;
      const row = rows[--depth];
      const column = queens[row];
      lines.remove(row, column);
      counters.backtracks++;
      if (traced) {
        const why = depth + 1 === rows.length ? "solution" : { row: rows[depth + 1], isUsedUp: from > 0 };
        const step = takeBack(row, column, n, why);
        yield column === faultyColumn ? withSkippedSquare(step, row, n - 1) : step;
      }
      from = column === faultyColumn ? n : column + 1;
      hasSkipped ||= column === faultyColumn;
    }

    if (mirror) yield* mirroredSolutions(mirror, traced);
    // A search that has skipped a square proves nothing.
    return { exhausted: !hasSkipped };
  },
};
