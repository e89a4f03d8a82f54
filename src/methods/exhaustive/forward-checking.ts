import { counted } from "../../base/support/text.ts";
import { CONSTRAINTS, EMPTY, isConstrained, type Square } from "../../problem/board.ts";
import { type Mark, type Method, type MethodRun, type Step, TICK } from "../method.ts";
import { Pace } from "../pace.ts";
import { makeArcConsistent } from "./arc-consistency.ts";
import { Candidates } from "./candidates.ts";
import { isSafe, placeFixedQueens } from "./fixed-queens.ts";
import { takeBack } from "./take-back.ts";

const struckMark = ([row, column]: Square): Mark => ({ kind: "struck", row, column });

/** The squares of other rows that a queen attacks. */
function attackedSquares(n: number, queenRow: number, queenColumn: number): Square[] {
  const squares: Square[] = [];
  for (let row = 0; row < n; row++) {
    for (let slope = -1; slope <= 1 && row !== queenRow; slope++) {
      const column = queenColumn + slope * (row - queenRow);
      if (column >= 0 && column < n) squares.push([row, column]);
    }
  }
  return squares;
}

/** `unsupported` are the squares that arc consistency struck, and `next` is the row to fill next. */
function placeStep(candidates: Candidates, [row, column]: Square, unsupported: Square[], next: number): Step {
  const n = candidates.left.length;
  const struck = attackedSquares(n, row, column).filter((square) => candidates.isStruckBy(row, ...square));
  const marks = [...struck, ...unsupported].map(struckMark);
  let note = `A queen in row ${row + 1}, column ${column + 1} strikes ${counted(struck.length, "square")}.`;
  if (unsupported.length > 0)
    note += ` Arc consistency strikes ${unsupported.length} more that would leave some row without a square.`;
  if (next !== EMPTY && candidates.left[next] === 0) {
    marks.push({ kind: "fault", row: next, column: 0, columns: n });
    note += ` Row ${next + 1} has run out of squares.`;
  }
  return { type: "place", row, column, note, marks };
}

/**
 * Each new queen strikes the squares that she attacks from the empty rows, and the row with the fewest
 * candidates is filled next. A row with none is found at once, long before backtracking would reach it.
 */
export const forwardChecking: Method<{ fewestFirst: boolean; arcConsistency: boolean }> = {
  name: "forward-checking",
  summary: "strikes attacked squares ahead, and fills the row with the fewest left",
  revision: 1,
  maxSize: 4096,
  can: { constraints: CONSTRAINTS, exhaustive: true, tree: true, trace: true },
  options: {
    fewestFirst: {
      summary: "fills the row with the fewest squares left next; otherwise goes from the top",
      type: "boolean",
      default: true,
    },
    arcConsistency: {
      summary: "also strikes each square that attacks all the squares left in another row",
      type: "boolean",
      default: false,
    },
  },

  *run(context): MethodRun {
    const { board, options, counters, traced } = context;
    const { n } = board;
    const opening = yield* placeFixedQueens(context, (row, column) =>
      attackedSquares(n, row, column).map(struckMark),
    );
    if ("exhausted" in opening) return opening;
    const { queens, rows } = opening;
    const candidates = new Candidates(queens);
    const pace = new Pace();
    for (const row of isConstrained(board) ? rows : []) {
      for (let column = 0; column < n; column++)
        if (!isSafe(opening, row, column)) candidates.strike(row, column);
      counters.squaresTested += n;
      if (pace.isDueAfter(4 * n)) yield TICK;
    }

    const nextRow = () => (options.fewestFirst ? candidates.tightestRow() : candidates.topmostRow());
    const filled: number[] = [];
    /** For each queen, what arc consistency struck after her. */
    const unsupported: Square[][] = [];
    let row = nextRow();
    let from = 0;
    for (;;) {
      if (pace.isDueAfter(32 * n)) yield TICK;
      const column = row === EMPTY ? n : candidates.next(row, from);
      if (column < n) {
        candidates.place(row, column, counters);
        if (options.arcConsistency) unsupported.push(makeArcConsistent(candidates, queens, counters));
        counters.placements++;
        const next = nextRow();
        if (traced) yield placeStep(candidates, [row, column], unsupported.at(-1) ?? [], next);
        filled.push(row);
        row = next;
        from = 0;
        continue;
      }

      if (row === EMPTY) yield { type: "solution", queens };
      const latest = filled.pop();
      if (latest === undefined) return { exhausted: true };
      const latestColumn = queens[latest];
      if (options.arcConsistency) for (const square of unsupported.pop() ?? []) candidates.restore(...square);
      candidates.takeBack(latest);
      counters.backtracks++;
      if (traced)
        yield takeBack(latest, latestColumn, n, row === EMPTY ? "solution" : { row, isUsedUp: from > 0 });
      row = latest;
      from = latestColumn + 1;
    }
  },
};
