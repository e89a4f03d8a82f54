import type { Board } from "../board/board.ts";
import { chooseThreads } from "../platform/threads.ts";
import { type StopOptions, withDeadline } from "../work/deadline.ts";
import { Pool, withPool } from "../work/pool.ts";
import { type Progress, ProgressMeter } from "../work/progress.ts";
import { pump } from "../work/pump.ts";
import { Counter } from "./counter.ts";
import { openProblemOf } from "./problem.ts";
import { isUnsolvableTorus } from "./torus.ts";
import type { RulesApi } from "./worker.ts";
import script from "./worker.ts?bundled";

interface RulesCountOptions extends StopOptions {
  threads?: number;
  onProgress?: (progress: Progress) => void;
}

/** A count that is over within this time is not worth starting workers for. */
const SECONDS_ALONE = 0.1;

/** Counts on the calling thread at first, and leaves what remains of a long count to workers. */
export function countUnderRules(board: Board, options: RulesCountOptions): Promise<bigint> {
  const threads = chooseThreads(options.threads);
  return withDeadline("The count", options, async (signal) => {
    const problem = openProblemOf(board);
    if (!problem || isUnsolvableTorus(board)) return 0n;
    const counter = new Counter(board, problem);
    const brief = counter.countBriefly();
    const pieces = brief === undefined ? counter.cut() : [];
    // Nothing foretells the pace, so the first guess is that of a count of some seconds.
    const meter = new ProgressMeter({ total: pieces.length, expectedPace: 10 }, options.onProgress);
    let total = brief ?? 0n;
    const add = (count: bigint) => {
      total += count;
      meter.advance(1);
    };
    function* countHere() {
      for (; pieces.length > 0; pieces.shift()) add(yield* counter.count(pieces[0]));
    }
    const timeout = threads > 1 ? SECONDS_ALONE : undefined;
    await pump(countHere(), { signal, timeout }).finally(() => counter.close());
    const workers = new Pool<RulesApi>(script, {
      threads,
      setUp: (call) => call((api) => api.begin(board, problem)),
    });
    await withPool(workers, (pool) =>
      pool.map(pieces, async (api, piece) => add(await api.count(piece)), signal),
    );
    meter.finish();
    return total;
  });
}
