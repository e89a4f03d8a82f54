// One search for any solution, shared among tasks. It goes in rounds: each task searches some branches for
// a fixed amount of work, and hands back what is left of them. Neither the rounds nor the tasks depend on
// the number of threads, so the solution and the counters do not either.
import type { Counters } from "../../methods/method.ts";
import type { Pausing } from "../../methods/pace.ts";
import { type Branch, Search, type SearchBoard, WORK_PER_SECOND } from "./search.ts";

/** Longer tasks would delay a timeout, and shorter ones lose more to loading each branch. */
const TASK_WORK = 0.1 * WORK_PER_SECOND;

/** A round does about half as much work as all before it, which bounds the waste if a solution turns up. */
const TASKS_PER_ROUND = { least: 4, most: 128 };

interface TaskInput {
  board: SearchBoard;
  cornerBias: number;
  branches: Branch[];
}

interface TaskResult {
  solution?: Uint16Array;
  left: Branch[];
  work: number;
  placements: number;
}

export function searchBranches({ board, cornerBias, branches }: TaskInput): TaskResult {
  const result: TaskResult = { left: branches.slice(), work: 0, placements: 0 };
  while (result.left.length > 0 && result.work < TASK_WORK && !result.solution) {
    const branch = result.left.pop();
    const search = new Search(board, { branch, keepSolutions: true, cornerBias, counters: result });
    for (const _ of search.ticks(1)) {
      if (search.solutions > 0) result.solution = search.latestSolutions().slice(0, board.rows);
      else if (result.work + search.work < TASK_WORK) continue;
      else result.left.push(...search.handOver());
      break;
    }
    result.work += search.work;
  }
  return result;
}

interface Sharing {
  cornerBias: number;
  counters: Counters;
  /** Whether to give up, from the work so far and the estimated fraction that is done. */
  hasStalled(state: { work: number; progress: number }): boolean;
}

/** Takes over a search that has met no solution yet. */
export function* shareSearch(
  { lines, size, rows, sumEnd, lineEnd }: SearchBoard,
  search: Search,
  { cornerBias, counters, hasStalled }: Sharing,
): Pausing<{ solutions: Uint16Array[]; isComplete: boolean }> {
  const board = { lines, size, rows, sumEnd, lineEnd };
  let { work } = search;
  for (let left = search.handOver(); left.length > 0; ) {
    const wanted = Math.max(TASKS_PER_ROUND.least, 2 ** Math.floor(Math.log2(work / TASK_WORK / 2)));
    const length = Math.min(wanted, TASKS_PER_ROUND.most, left.length);
    // Dealt by size, so that every task has a large branch to go on with when its small ones are done.
    const bySize = left.sort((a, b) => b.share - a.share);
    const inputs = Array.from({ length }, (_, task): TaskInput => {
      return { board, cornerBias, branches: bySize.filter((_, at) => at % length === task) };
    });
    const results = (yield { type: "tasks", inputs }) as TaskResult[];
    for (const result of results) {
      work += result.work;
      counters.placements += result.placements;
    }
    const solutions = results.flatMap(({ solution }) => (solution ? [solution] : []));
    left = results.flatMap((result) => result.left);
    const progress = left.reduce((done, { share }) => done - share, 1);
    if (solutions.length > 0 || (left.length > 0 && hasStalled({ work, progress })))
      return { solutions, isComplete: false };
  }
  return { solutions: [], isComplete: true };
}
