// Solutions in lexicographic order, from a search that meets them in any order.
// It asks the search about a prefix of rows. If all the prefix's solutions fit in a batch, they are sorted
// and given out. Otherwise the prefix is split on its next row. So no dead prefix is walked row by row.

import { counted } from "../../base/support/text.ts";
import type { Counters } from "../../methods/method.ts";
import type { Pausing } from "../../methods/pace.ts";
import { compareSolutions } from "../../problem/symmetry.ts";
import { attack, type OpenSquares, placeSquares } from "./open-squares.ts";
import { Search, WORK_PER_SECOND } from "./search.ts";
import { shareSearch } from "./shared-search.ts";

/** A batch holds at most this many queens, which bounds the memory. */
const QUEENS_PER_BATCH = 60_000;

/** A search has stalled if, after the first amount of work, it looks like needing more than the second. */
const SHORTEST_TRIAL = 0.05 * WORK_PER_SECOND;
const LONGEST_FORECAST = 100 * WORK_PER_SECOND;

/** A shorter search is not worth the start of workers. */
const LONGEST_UNSHARED = 0.2 * WORK_PER_SECOND;

const CORNER_BIAS = 0.2;

/** One open square per free row. Squares are numbered in reading order, so these compare like columns. */
type Solution = Uint16Array;

interface Setting {
  counters: Counters;
  traced: boolean;
  /** Whether the method has `searchBranches` as its task. */
  hasTasks: boolean;
}

interface Answer {
  solutions: Solution[];
  isComplete: boolean;
}

/** A prefix that has been split, with the solutions known to extend it. */
interface Split {
  known: Solution[];
  nextSquare: number;
}

/**
 * A search that stalls has most likely missed a solution, and longer prefixes find one sooner. One that
 * gets on is left to finish, since splitting a dead prefix about doubles its cost. Each time that the work
 * has doubled, this forecasts the rest from the progress since the last time.
 */
function watchForStall(): (state: { work: number; progress: number }) => boolean {
  let last = { work: 0, progress: 0 };
  return ({ work, progress }) => {
    if (work < SHORTEST_TRIAL || work < 2 * last.work) return false;
    const workLeft = ((1 - progress) * (work - last.work)) / (progress - last.progress);
    last = { work, progress };
    return workLeft > LONGEST_FORECAST;
  };
}

function* ask(
  open: OpenSquares,
  prefix: number[],
  enough: number,
  { counters, hasTasks }: Setting,
): Pausing<Answer> {
  const search = new Search(open, { prefix, keepSolutions: true, cornerBias: CORNER_BIAS, counters });
  const hasStalled = watchForStall();
  const solutions: Solution[] = [];
  for (const tick of search.ticks(enough)) {
    const found = search.latestSolutions().slice();
    for (let at = 0; at < found.length; at += open.rows) solutions.push(found.subarray(at, at + open.rows));
    yield tick;
    if (hasStalled(search)) break;
    const isLong = search.work >= LONGEST_UNSHARED && !search.isExhausted;
    if (hasTasks && isLong && enough === 1 && solutions.length === 0)
      return yield* shareSearch(open, search, { cornerBias: CORNER_BIAS, counters, hasStalled });
  }
  return { solutions, isComplete: search.isExhausted };
}

/** Moves on to the next prefix in order, and returns its known solutions. Undefined after the last. */
function nextPrefix(open: OpenSquares, prefix: number[], splits: Split[]): Solution[] | undefined {
  while (splits.length > 0) {
    const row = splits.length - 1;
    const split = splits[row];
    prefix.length = row;
    while (split.nextSquare < open.rowStarts[row + 1]) {
      const square = split.nextSquare++;
      if (prefix.some((earlier) => attack(open, earlier, square))) continue;
      prefix.push(square);
      return split.known.filter((solution) => solution[row] === square);
    }
    splits.pop();
  }
  return undefined;
}

function describeAnswer(open: OpenSquares, prefix: number[], { solutions, isComplete }: Answer): string {
  const subject = prefix.length > 0 ? "This start" : "The board";
  if (isComplete)
    return `${subject} has ${solutions.length > 0 ? counted(solutions.length, "solution") : "no solution"}.`;
  const finding = solutions.length > 0 ? "has a solution" : "is slow to decide";
  return `${subject} ${finding}, so row ${open.indexOfLine[prefix.length] + 1} is tried from the left.`;
}

/** Yields every solution of a board with a free row, and returns how many. */
export function* solutionsInOrder(open: OpenSquares, setting: Setting): Pausing<number> {
  const { traced } = setting;
  const queens = open.board.queens.slice();
  const largestBatch = Math.ceil(QUEENS_PER_BATCH / open.rows);
  const prefix: number[] = [];
  const splits: Split[] = [];
  let given = 0;
  for (let known: Solution[] | undefined = []; known; known = nextPrefix(open, prefix, splits)) {
    // Batches start at one solution and grow, so that a caller who wants only the first pays for no more.
    const enough = Math.min(given + 1, largestBatch);
    const answer =
      prefix.length === open.rows
        ? { solutions: [Uint16Array.from(prefix)], isComplete: true }
        : known.length >= enough
          ? { solutions: known, isComplete: false }
          : yield* ask(open, prefix, enough, setting);
    if (traced) {
      const start = placeSquares(open, prefix, open.board.queens.slice());
      yield { type: "board", queens: start, note: describeAnswer(open, prefix, answer) };
    }
    const { solutions, isComplete } = answer;
    if (!isComplete) {
      splits.push({ known: solutions, nextSquare: open.rowStarts[prefix.length] });
      continue;
    }
    for (const solution of solutions.sort(compareSolutions)) {
      placeSquares(open, solution, queens);
      if (traced && prefix.length < open.rows)
        yield { type: "board", queens, note: "The search fills the other rows." };
      yield { type: "solution", queens };
    }
    given += solutions.length;
  }
  return given;
}
