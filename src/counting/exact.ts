// Chooses between the two exact counters.
import { type Board, isConstrained } from "../board/board.ts";
import { beginTally, countInMemory, type ResumableOptions } from "./count.ts";
import { withDeadline } from "./deadline.ts";
import { MAX_COUNT_SIZE, planCount } from "./half-join/pieces.ts";
import { type CountResult, resultOf } from "./ledger/totals.ts";
import { requireSymmetry } from "./sitting.ts";

/** The search's estimated seconds on one core, if it is the better way to count this board. */
export async function secondsIfSearched(board: Board): Promise<number | undefined> {
  if (!isConstrained(board)) return undefined;
  const { searchSeconds } = await import("../completion/count.ts");
  const seconds = searchSeconds(board);
  return board.n > MAX_COUNT_SIZE || seconds < planCount(board).work ? seconds : undefined;
}

export function wholeResult(n: number, count: bigint, seconds: number, all = count): CountResult {
  return { n, count, thirds: 3n * all, part: null, seconds };
}

/** Counts any board, by the half-join or by search. Only the half-join has pieces to save or to recount. */
export async function countExactly(
  board: Board,
  options: ResumableOptions & { part?: string },
): Promise<CountResult> {
  requireSymmetry(board, options);
  const startedAt = performance.now();
  const needsPieces = options.part || options.doubleCheck || options.resume || options.onSave;
  const work = needsPieces ? undefined : await secondsIfSearched(board);
  if (work === undefined) return resultOf(await countInMemory(beginTally(board, options), options), options);
  const { countWithSearch } = await import("./by-search.ts");
  const count = await withDeadline(options, (signal) => countWithSearch(board, work, { ...options, signal }));
  return wholeResult(board.n, count, (performance.now() - startedAt) / 1000);
}
