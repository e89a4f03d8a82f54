import { type Square, toBoard } from "../../board/board.ts";
import { OpenBoard } from "../../board/open-board.ts";
import type { Pausing } from "../../methods/pace.ts";
import { type Random, shuffle } from "../../support/random.ts";
import { listOpenSquares } from "../open-squares.ts";
import { repair } from "../repair.ts";
import { SEARCH_LIMIT, Search } from "../search.ts";

function* randomSolution(n: number, random: Random): Pausing<Square[]> {
  const empty = new OpenBoard(toBoard(n));
  for (;;) {
    const queens = yield* repair(empty, random, { squaresTested: 0, placements: 0, backtracks: 0 });
    if (queens) return Array.from(queens, (column, row) => [row, column]);
  }
}

function* hasOneCompletion(n: number, queens: Square[]): Pausing<boolean> {
  const open = yield* listOpenSquares(new OpenBoard({ n, queens, blocked: [], diagonals: [] }), SEARCH_LIMIT);
  if (!open) return false;
  const search = new Search(open);
  yield* search.ticks(2);
  return search.solutions === 1;
}

/**
 * Takes queens off a random solution, in random order, as long as exactly one completion is left.
 * It stops at `fewest` queens, or when each of those that remain is needed. Not for sizes 2 and 3.
 */
export function* drawPuzzle(n: number, fewest: number, random: Random): Pausing<Square[]> {
  let queens = yield* randomSolution(n, random);
  for (const queen of shuffle([...queens], random)) {
    if (queens.length === fewest) break;
    const others = queens.filter((other) => other !== queen);
    if (yield* hasOneCompletion(n, others)) queens = others;
  }
  return queens;
}
