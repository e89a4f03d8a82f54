// Estimates a count by search from random paths into it (Knuth, "Estimating the efficiency of backtrack programs").

import type { Random } from "../../base/support/random.ts";
import { attack, type OpenSquares, squaresOfRow } from "./open-squares.ts";
import { Search, WORK_PER_SECOND } from "./search.ts";

/** A path ends at the first prefix that this much work counts in full. */
const SAMPLE_WORK = 0.05 * WORK_PER_SECOND;

/** The search below a prefix, as far as it seems to fit in a sample. Only work decides, so a seed repeats it. */
function trySearch(open: OpenSquares, prefix: number[], work: number): Search {
  const search = new Search(open, { prefix });
  for (const _ of search.ticks())
    if (search.work >= work || search.work >= 10 * work * search.progress) break;
  return search;
}

/** The safe squares of the unfilled row that has the fewest. */
function tightestRow(open: OpenSquares, prefix: number[]): number[] {
  let tightest: number[] | undefined;
  for (let row = 0; row < open.rows; row++) {
    const squares = squaresOfRow(open, row);
    if (squares.some((square) => prefix.includes(square))) continue;
    const safe = squares.filter((square) => !prefix.some((queen) => attack(open, queen, square)));
    if (!tightest || safe.length < tightest.length) tightest = safe;
  }
  return tightest ?? [];
}

/** Places random queens until the rest is quick to count, and scales that by the choices on the way. */
export function sampleSearch(
  open: OpenSquares,
  random: Random,
  work = SAMPLE_WORK,
): { solutions: number; seconds: number } {
  const prefix: number[] = [];
  for (let scale = 1; ; ) {
    const startedAt = performance.now();
    const { isExhausted, solutions } = trySearch(open, prefix, work);
    // A row without a safe square ends the search at once, so there is always one to choose below.
    if (isExhausted)
      return { solutions: scale * solutions, seconds: (scale * (performance.now() - startedAt)) / 1000 };
    const squares = tightestRow(open, prefix);
    scale *= squares.length;
    prefix.push(squares[random.below(squares.length)]);
  }
}
