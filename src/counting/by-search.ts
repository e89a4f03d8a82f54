// Counts a board with many constraints by the exact solver's search.

import { chooseThreads } from "../base/platform/threads.ts";
import { ProgressMeter } from "../base/work/progress.ts";
import { pumpToEnd } from "../base/work/pump.ts";
import type { Board } from "../problem/board.ts";
import { countBySearch } from "../solvers/completion/count.ts";
import { sumPieces } from "./count.ts";
import type { CountingOptions } from "./engine.ts";

/** Each share repeats the start of the search, so a short one is not worth cutting. */
const LEAST_SHARED_SECONDS = 0.2;
const SHARES = { perThread: 4, perSecond: 5, most: 4096 };

/**
 * `seconds` is the search's estimated time on one core: Infinity for a board that it will refuse. With `squares`,
 * it adds there the solutions through each square.
 */
export async function countWithSearch(
  board: Board,
  seconds: number,
  options: CountingOptions,
  squares?: bigint[][],
): Promise<bigint> {
  const threads = chooseThreads(options.threads);
  const work = Number.isFinite(seconds) ? seconds : 0;
  if (threads > 1 && work >= LEAST_SHARED_SECONDS && !squares) {
    const shares = Math.min(SHARES.most, Math.ceil(SHARES.perThread * threads + SHARES.perSecond * work));
    return sumPieces({ board, shares }, { pieces: shares, work }, options);
  }
  const meter = new ProgressMeter({ total: work, expectedPace: 1 }, options.onProgress);
  const pumping = { signal: options.signal, onBreak: (fraction: number) => meter.reach(fraction) };
  const count = await pumpToEnd("The count", countBySearch(board, undefined, squares), pumping);
  meter.finish();
  return count;
}
