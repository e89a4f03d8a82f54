// Counts a board with many constraints by the exact solver's search.
import type { Board } from "../board/board.ts";
import { countBySearch } from "../completion/count.ts";
import { yieldToEvents } from "../platform/host.ts";
import { throwIfAborted } from "../support/errors.ts";
import { runPieces } from "./engine.ts";
import { evenPlan } from "./ledger/passes.ts";
import { sumOf } from "./ledger/tally.ts";
import { ProgressMeter } from "./progress.ts";
import { chooseResources } from "./resources.ts";
import type { SittingOptions } from "./sitting.ts";

const MILLISECONDS_BETWEEN_BREAKS = 20;
/** Each share repeats the start of the search, so a short one is not worth cutting. */
const LEAST_SHARED_SECONDS = 0.2;
const SHARES = { perThread: 4, perSecond: 5, most: 4096 };

async function searchHere(board: Board, work: number, meter: ProgressMeter, signal?: AbortSignal) {
  const search = countBySearch(board);
  let reached = 0;
  let breakDue = performance.now() + MILLISECONDS_BETWEEN_BREAKS;
  for (let step = search.next(); ; step = search.next()) {
    if (step.done) return step.value;
    if (performance.now() < breakDue) continue;
    meter.advance(work * Math.max(0, step.value - reached));
    reached = Math.max(reached, step.value);
    await yieldToEvents();
    throwIfAborted(signal);
    breakDue = performance.now() + MILLISECONDS_BETWEEN_BREAKS;
  }
}

/** `work` is the search's estimated seconds on one core: Infinity for a board that it will refuse. */
export async function countWithSearch(board: Board, work: number, options: SittingOptions): Promise<bigint> {
  const { signal } = options;
  const { threads } = chooseResources(0, options);
  const total = Number.isFinite(work) ? work : 0;
  const meter = new ProgressMeter({ total, left: total, threads }, options.onProgress);
  let count = 0n;
  if (threads === 1 || total < LEAST_SHARED_SECONDS) count = await searchHere(board, total, meter, signal);
  else {
    const shares = Math.min(SHARES.most, Math.ceil(SHARES.perThread * threads + SHARES.perSecond * total));
    const plan = evenPlan(shares, total);
    await runPieces(
      { board, shares },
      {
        ranges: [{ from: 0, to: shares }],
        work,
        threads,
        signal,
        onCounted(range, thirds) {
          count += sumOf(thirds) / 3n;
          meter.advance(plan.workOf(range));
        },
      },
    );
  }
  meter.finish();
  return count;
}
