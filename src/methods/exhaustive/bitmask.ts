import { CONSTRAINTS } from "../../problem/board.ts";
import { type Method, TICK } from "../method.ts";
import { Pace, WORK_PER_TICK } from "../pace.ts";
import { NarrowSearch } from "./bitmask-search.ts";
import { WideSearch } from "./bitmask-wide-search.ts";
import { placeFixedQueens } from "./fixed-queens.ts";
import { takeBack } from "./take-back.ts";

/**
 * Backtracking that finds all of a row's safe squares with a few bit operations. It makes the same
 * placements in the same order. It tests no single square, so `squaresTested` is derived: plain
 * backtracking tests n squares in each row that it has used up, and column + 1 in each row with a queen.
 */
export const bitmask: Method = {
  name: "bitmask",
  summary: "backtracking with each row's safe squares held as bits",
  revision: 1,
  maxSize: 64,
  can: { constraints: CONSTRAINTS, exhaustive: true, ordered: true, tree: true, trace: true },
  options: {},

  *run(context) {
    const { board, counters, traced } = context;
    const opening = yield* placeFixedQueens(context);
    if ("exhausted" in opening) return opening;
    const { queens, rows } = opening;
    if (rows.length === 0) {
      yield { type: "solution", queens };
      return { exhausted: true };
    }
    const search = board.n <= 32 ? new NarrowSearch(opening) : new WideSearch(opening);
    const pace = new Pace();
    let solutions = 0;

    for (let depth = 0; ; ) {
      const placements = search.advance(traced ? 1 : WORK_PER_TICK / 2);
      // The search jumps back without a word, so the queens that it took back show only in its depth.
      const backtracks = placements === 0 ? depth : depth + placements - search.depth;
      if (!traced) counters.backtracks += backtracks;
      for (let back = 1; traced && back <= backtracks; back++) {
        counters.backtracks++;
        const at = depth - back;
        const why = at + 1 === rows.length ? "solution" : { row: rows[at + 1], isUsedUp: back > 1 };
        yield takeBack(rows[at], queens[rows[at]], board.n, why);
      }
      // Each backtrack follows a row that is used up, unless it follows a solution.
      const usedUp = counters.backtracks - solutions;
      if (placements === 0) {
        counters.squaresTested = board.n * (usedUp + 1);
        return { exhausted: true };
      }

      depth = search.depth;
      let squaresTested = board.n * usedUp;
      for (let at = 0; at < depth; at++) {
        queens[rows[at]] = search.columnAt(at);
        squaresTested += queens[rows[at]] + 1;
      }
      counters.squaresTested = squaresTested;
      counters.placements += placements;
      if (traced) yield { type: "place", row: rows[depth - 1], column: queens[rows[depth - 1]] };
      if (depth === rows.length) {
        solutions++;
        yield { type: "solution", queens };
      }
      if (pace.isDueAfter(2 * (placements + depth))) yield TICK;
    }
  },
};
