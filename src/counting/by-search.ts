// Counts a board with many constraints by the exact solver's search.
import type { Board } from "../board/board.ts";
import { countBySearch } from "../completion/count.ts";
import { ProgressMeter } from "../work/progress.ts";
import { pumpToEnd } from "../work/pump.ts";
import { type CountingOptions, Engine } from "./engine.ts";
import { sumOf } from "./ledger/tally.ts";

/** Each share repeats the start of the search, so a short one is not worth cutting. */
const LEAST_SHARED_SECONDS = 0.2;
const SHARES = { perThread: 4, perSecond: 5, most: 4096 };

/** `work` is the search's estimated seconds on one core: Infinity for a board that it will refuse. */
export async function countWithSearch(board: Board, work: number, options: CountingOptions): Promise<bigint> {
  const engine = new Engine(undefined, options);
  const total = Number.isFinite(work) ? work : 0;
  const meter = new ProgressMeter({ total, expectedPace: engine.threads }, options.onProgress);
  let count = 0n;
  if (engine.threads === 1 || total < LEAST_SHARED_SECONDS) {
    const onBreak = (fraction: number) => meter.reach(fraction);
    count = await pumpToEnd("The count", countBySearch(board), { signal: options.signal, onBreak });
  } else {
    const shares = Math.min(
      SHARES.most,
      Math.ceil(SHARES.perThread * engine.threads + SHARES.perSecond * total),
    );
    await engine.count({ board, shares }, [{ from: 0, to: shares }], total, (_, solutions) => {
      count += sumOf(solutions);
      meter.advance((total * solutions.length) / shares);
    });
  }
  meter.finish();
  return count;
}
