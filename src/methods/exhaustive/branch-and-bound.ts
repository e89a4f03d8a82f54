import { counted } from "../../base/support/text.ts";
import { CONSTRAINTS } from "../../problem/board.ts";
import { type Method, type MethodContext, type MethodRun, type Step, TICK } from "../method.ts";
import { Pace, type Pausing } from "../pace.ts";
import { isSafe, type Opening, placeFixedQueens } from "./fixed-queens.ts";
import { takeBack } from "./take-back.ts";

/** `bound` is at most the attacking pairs of any completion, and `room` is the safe squares of the empty rows. */
type Branch = { column: number; bound: number; room: number; fullRow: number };

/** Each empty row adds at least as many pairs as its least attacked square has attackers. */
function boundBelow({ rows, lines, isClosed }: Opening, depth: number, column: number): Branch {
  const branch = { column, bound: 0, room: 0, fullRow: -1 };
  lines.add(rows[depth], column);
  for (const row of rows.subarray(depth + 1)) {
    let fewest = lines.n;
    for (let other = 0; other < lines.n; other++) {
      const attackers = lines.through(row, other);
      if (attackers > fewest || isClosed(row, other)) continue;
      fewest = attackers;
      if (attackers === 0) branch.room++;
    }
    if (fewest > 0 && branch.bound === 0) branch.fullRow = row;
    branch.bound += fewest;
  }
  lines.remove(rows[depth], column);
  return branch;
}

function* cutSteps(row: number, { column, bound, fullRow }: Branch, n: number): Generator<Step> {
  const note = `With a queen here, any full board has at least ${counted(bound, "attacking pair")}.`;
  yield { type: "place", row, column, note, marks: [{ kind: "fault", row: fullRow, column: 0, columns: n }] };
  yield {
    type: "remove",
    row,
    column,
    note: `The bound is above 0, so the queen in row ${row + 1} is taken back.`,
  };
}

/** The branches of a row whose bound is 0, with the best one last. */
function* branchesOf(opening: Opening, depth: number, context: MethodContext, pace: Pace): Pausing<Branch[]> {
  const { counters, traced } = context;
  const [row, { n }] = [opening.rows[depth], context.board];
  const kept: Branch[] = [];
  for (let column = 0; column < n; column++) {
    counters.squaresTested++;
    if (!isSafe(opening, row, column)) {
      if (traced) yield { type: "reject", row, column };
      continue;
    }
    const branch = boundBelow(opening, depth, column);
    const looks = n * (opening.rows.length - depth - 1);
    counters.squaresTested += looks;
    if (pace.isDueAfter(2 * looks + 64)) yield TICK;
    if (branch.bound === 0) {
      kept.push(branch);
      continue;
    }
    counters.placements++;
    counters.backtracks++;
    if (traced) yield* cutSteps(row, branch, n);
  }
  return kept.sort((one, other) => other.room - one.room || other.column - one.column);
}

/**
 * Best first: the waiting board with the lowest bound goes on; of equals, the one with the most queens, and then the
 * tightest. A solution has no attacking pair, so a bound above 0 is cut off, and the queue that is left is a stack.
 */
export const branchAndBound: Method = {
  name: "branch-and-bound",
  summary: "best first, cutting off boards that are bound to have an attacking pair",
  revision: 1,
  maxSize: 1000,
  can: { constraints: CONSTRAINTS, exhaustive: true, tree: true, trace: true },
  options: {},

  *run(context): MethodRun {
    const { board, counters, traced } = context;
    const opening = yield* placeFixedQueens(context);
    if ("exhausted" in opening) return opening;
    const { queens, rows, lines } = opening;
    const pace = new Pace();
    const waiting: Branch[][] = [];
    for (let depth = 0; ; ) {
      if (depth === rows.length) yield { type: "solution", queens };
      else if (depth === waiting.length) waiting.push(yield* branchesOf(opening, depth, context, pace));
      const best = waiting[depth]?.pop();
      if (best) {
        const [row, { column, room }] = [rows[depth++], best];
        queens[row] = column;
        lines.add(row, column);
        counters.placements++;
        if (!traced) continue;
        const note = `The best waiting board has a queen in row ${row + 1}, column ${column + 1}: its bound is 0, with ${counted(room, "safe square")} left.`;
        yield { type: "place", row, column, note };
        continue;
      }
      if (depth === 0) return { exhausted: true };
      waiting.length = depth;
      const why = depth === rows.length ? "solution" : { row: rows[depth], isUsedUp: true };
      const row = rows[--depth];
      lines.remove(row, queens[row]);
      counters.backtracks++;
      if (traced) yield takeBack(row, queens[row], board.n, why);
    }
  },
};
