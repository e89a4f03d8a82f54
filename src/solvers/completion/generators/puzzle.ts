import { requireWhole } from "../../../base/support/arguments.ts";
import { NQueensError } from "../../../base/support/errors.ts";
import { limits } from "../../../base/support/limits.ts";
import { type Random, shuffle } from "../../../base/support/random.ts";
import { zeroCounters } from "../../../methods/method.ts";
import type { Pausing } from "../../../methods/pace.ts";
import { isUnsolvableSize, type Square, toBoard } from "../../../problem/board.ts";
import { OpenBoard } from "../../../problem/open-board.ts";
import { listOpenSquares } from "../open-squares.ts";
import { repair } from "../repair.ts";
import { SEARCH_LIMIT, Search } from "../search.ts";

export function requirePuzzleSize(n: number): void {
  if (isUnsolvableSize(requireWhole("The size", n, 1, limits.generatedSize.puzzle)))
    throw new NQueensError("invalid-argument", `Size ${n} has no solution, so it has no puzzle.`);
}

/** A draw can miss what was asked for, and is then repeated: more often on a small board. */
export const attemptsFor = (n: number) => Math.max(3, Math.floor(100_000 / (n * n + 100)));

export function* randomSolution(n: number, random: Random): Pausing<Square[]> {
  const empty = new OpenBoard(toBoard(n));
  for (;;) {
    const queens = yield* repair(empty, random, zeroCounters());
    if (queens) return Array.from(queens, (column, row) => [row, column]);
  }
}

export function* hasOneCompletion(n: number, queens: Square[]): Pausing<boolean> {
  const open = yield* listOpenSquares(new OpenBoard({ n, queens, blocked: [], diagonals: [] }), SEARCH_LIMIT);
  if (!open) return false;
  const search = new Search(open);
  yield* search.ticks(2);
  return search.solutions === 1;
}

/**
 * Takes queens off a solution, in random order, as long as the rest are a puzzle.
 * It stops at `fewest` queens, or when each of those that remain is needed.
 */
export function* thinOut(
  solution: Square[],
  fewest: number,
  random: Random,
  isPuzzle: (queens: Square[]) => Pausing<boolean>,
): Pausing<Square[]> {
  let queens = solution;
  for (const queen of shuffle([...queens], random)) {
    if (queens.length === fewest) break;
    const others = queens.filter((other) => other !== queen);
    if (yield* isPuzzle(others)) queens = others;
  }
  return queens;
}

export function* drawPuzzle(n: number, fewest: number, random: Random): Pausing<Square[]> {
  return yield* thinOut(yield* randomSolution(n, random), fewest, random, (queens) =>
    hasOneCompletion(n, queens),
  );
}
