import { EMPTY, isUnsolvableSize, MAX_SIZE } from "../../problem/board.ts";
import { type Method, type MethodContext, TICK } from "../method.ts";
import type { Pausing } from "../pace.ts";
import { FillingBoard } from "./filling-board.ts";
import { fillInRandomOrder } from "./random-order.ts";
import { type Try, withRestarts } from "./restarts.ts";

// A random solution in linear time, after Sosič and Gu's two-phase local search (1994). The columns are a
// permutation throughout, so only diagonals can clash. Phase 1 places all but a few rows greedily, and in
// phase 2 each of those trades columns with a placed row.

const COLUMNS_PER_TICK = 1 << 16;

/** Goes round the spare columns until a whole round places nothing. */
function* placeGreedily(search: FillingBoard, { counters, traced }: MethodContext): Pausing {
  const stride = traced ? 1 : COLUMNS_PER_TICK;
  for (let offered = -1; offered !== search.spareCount; ) {
    offered = search.spareCount;
    let kept = 0;
    for (let from = 0; from < offered; from += stride) {
      const to = Math.min(from + stride, offered);
      const [column, keptBefore, testedBefore] = [search.spares[from], kept, search.tested];
      kept = search.offer(from, to, kept);
      counters.squaresTested += search.tested - testedBefore;
      counters.placements += to - from - (kept - keptBefore);
      yield traced ? { type: kept > keptBefore ? "reject" : "place", row: search.lastRow, column } : TICK;
    }
    search.spareCount = kept;
  }
}

/** Finds a placed row to trade columns with, or gives up with −1. */
function* findPartner(
  search: FillingBoard,
  row: number,
  waiting: Set<number>,
  context: MethodContext,
): Pausing<number> {
  for (let tries = 0; tries < 4 * search.n; tries++) {
    const partner = context.random.below(search.n);
    if (waiting.has(partner)) continue;
    if (++context.counters.evaluations % 4096 === 0) yield TICK;
    if (search.trade(row, partner)) return partner;
  }
  return -1;
}

/** False if some row finds no partner. */
function* tradeColumns(search: FillingBoard, context: MethodContext): Pausing<boolean> {
  const { counters, traced } = context;
  const { queens } = search;
  const waiting = new Set(search.dealSpares());
  for (const row of waiting) {
    counters.squaresTested++;
    if (!search.settle(row)) {
      const partner = yield* findPartner(search, row, waiting, context);
      if (partner < 0) return false;
      counters.moves++;
      const note = `Row ${partner + 1} gives up its column to row ${row + 1}, and takes a spare one.`;
      if (traced) yield { type: "move", row: partner, column: queens[partner], note };
    }
    waiting.delete(row);
    counters.placements++;
    if (traced) yield { type: "place", row, column: queens[row] };
  }
  return true;
}

function* fill(context: MethodContext): Try {
  const { board, counters, random, traced } = context;
  if (traced && counters.restarts > 0)
    yield {
      type: "board",
      queens: new Int32Array(board.n).fill(EMPTY),
      note: "No swap helps, so start again.",
    };
  const search = new FillingBoard(board.n);
  yield* fillInRandomOrder(search.spares, random);
  yield* placeGreedily(search, context);
  return (yield* tradeColumns(search, context)) ? search.queens : undefined;
}

export const localSearch: Method = {
  name: "local-search",
  summary: "a random solution in linear time: greedy placement, then swaps for the last few rows",
  revision: 1,
  maxSize: MAX_SIZE,
  can: { random: true, trace: true },
  options: {},
  *run(context) {
    if (isUnsolvableSize(context.board.n)) return { exhausted: true };
    return yield* withRestarts(context, fill, () => true);
  },
};
