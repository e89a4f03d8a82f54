import { Pool } from "../base/work/pool.ts";
import type { SamplingLane } from "./lanes.ts";
import type { CountTask } from "./task.ts";
import type { CountingApi } from "./worker.ts";
import script from "./worker.ts?bundled";

/** Pieces that kill this many workers in a row would kill the next one too. */
const MAX_DEATHS = 3;

/** Workers that count or sample one task. If one dies, a new one recounts only the pieces in hand. */
export function openThreadLane(
  task: CountTask,
  { threads, memory, signal }: { threads: number; memory: number; signal?: AbortSignal },
): SamplingLane {
  const pool = new Pool<CountingApi>(script, {
    threads,
    signal,
    attempts: MAX_DEATHS,
    setUp: (call) => call((api) => api.begin(task, memory)),
  });
  return {
    name: "The workers",
    slots: threads,
    firstBatch: 32,
    count: (pieces, seconds) => pool.call((api) => api.count(pieces, seconds)),
    sample: (seed, draw) => pool.call((api) => api.sample(seed, draw)),
    close: pool.stop,
  };
}
