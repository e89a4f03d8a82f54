import type { Random } from "../../base/support/random.ts";
import { CONSTRAINTS } from "../../problem/board.ts";
import { type Method, type MethodRun, TICK } from "../method.ts";
import { Pace } from "../pace.ts";
import { CompleteBoard, startingBoard } from "./complete-board.ts";
import { onFreeSquares } from "./free-squares.ts";
import { limitOption, Patience } from "./restarts.ts";

/** A board one move from `parent`. Its rank is its attacking pairs, plus a random fraction to break ties. */
type Successor = { rank: number; parent: Int32Array; row: number; column: number };

/** Adds the moves in one row to `best`, which stays sorted and at most `width` long. */
function offerRow(board: CompleteBoard, row: number, best: Successor[], width: number, random: Random): void {
  const { queens } = board;
  for (let column = 0; column < queens.length; column++) {
    const conflicts = board.conflicts + board.costOfMove(row, column);
    const worst = best.length < width ? Number.POSITIVE_INFINITY : best[width - 1].rank;
    if (conflicts > worst || !board.mayMove(row, column)) continue;
    const rank = conflicts + random.fraction() / 2;
    if (rank >= worst) continue;
    let at = Math.min(best.length, width - 1);
    for (; at > 0 && best[at - 1].rank > rank; at--) best[at] = best[at - 1];
    best[at] = { rank, parent: queens, row, column };
  }
}

/**
 * Local beam search: keeps `width` boards, scores every move on each, and goes on with the best `width`
 * of all the results. Unlike separate climbs, a promising board crowds out the others.
 */
export const beam: Method<{ width: number; patience: number }> = {
  name: "beam",
  summary: "keeps several boards, and goes on with the best of all their moves",
  revision: 1,
  maxSize: 10_000,
  can: { constraints: CONSTRAINTS, random: true, trace: true },
  options: {
    width: { summary: "boards kept at each step", type: "integer", default: 10, min: 1, max: 1000 },
    patience: limitOption("gives up after this many steps without a better board", { default: 100, min: 1 }),
  },

  run: onFreeSquares(function* (context): MethodRun {
    const { options, random, counters, traced } = context;
    const { n } = context.board;
    const pace = new Pace();
    let boards: Int32Array[] = [];
    let leader: CompleteBoard | undefined;
    do {
      const board = yield* startingBoard({ ...context, traced: false });
      boards.push(board.queens);
      if (!leader || board.conflicts < leader.conflicts) leader = board;
    } while (boards.length < options.width);
    if (traced) yield leader.boardStep(`Start from the best of ${options.width} random boards.`);

    const patience = new Patience(options.patience, leader.conflicts);
    while (leader.conflicts > 0) {
      if (patience.hasRunOut) {
        if (traced) yield leader.boardStep(`Stuck: ${options.patience} steps have found no better board.`);
        return;
      }
      counters.iterations++;
      const best: Successor[] = [];
      for (const queens of boards) {
        const board = CompleteBoard.of(queens, context.free);
        for (let row = 0; row < n; row++) {
          offerRow(board, row, best, options.width, random);
          counters.evaluations += n - 1;
          if (pace.isDueAfter(4 * n + 32)) yield TICK;
        }
      }

      if (best.length === 0) {
        if (traced) yield leader.boardStep("Stuck: no queen has another free square.");
        return;
      }
      boards = [];
      for (const { parent, row, column } of best) {
        boards.push(parent.with(row, column));
        counters.moves++;
        if (pace.isDueAfter(n)) yield TICK;
      }
      leader = CompleteBoard.of(boards[0]);
      if (traced) yield leader.boardStep(`Step ${counters.iterations}: the best of the boards kept.`);
      patience.addStep(leader.conflicts);
    }
    yield { type: "solution", queens: leader.queens };
    return;
  }),
};
