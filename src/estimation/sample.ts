import { Pool } from "../work/pool.ts";
import { LogMean } from "./log-mean.ts";
import type { EstimationApi } from "./worker.ts";

export interface Sampling {
  n: number;
  seed: number;
  /** The particles that each replica starts with. */
  starters: number;
  threads: number;
  /** The most replicas to run. */
  replicas: number;
  signal: AbortSignal | undefined;
  /** Asked before each batch, with the number of replicas that were started so far. */
  isEnough(started: number): boolean;
  onBatch(mean: LogMean): void;
}

const BATCH_MILLISECONDS = 40;

/**
 * Runs replicas 0, 1, 2… on threads, and adds them up in that order. Every replica that starts is awaited
 * and counted: dropping the slow ones would favour those that die early.
 */
export async function sample(sampling: Sampling): Promise<LogMean> {
  const { n, seed, starters, replicas, signal } = sampling;
  const { default: script } = await import("./worker.ts?bundled");
  const threads = Math.min(sampling.threads, replicas);
  const pool = new Pool<EstimationApi>(script, { threads, signal });
  const mean = new LogMean();
  const finished = new Map<number, number[]>();
  let started = 0;

  async function keepBusy(): Promise<void> {
    for (let size = 1; started < replicas && !sampling.isEnough(started); ) {
      const first = started;
      const end = Math.min(first + size, replicas);
      started = end;
      const since = performance.now();
      finished.set(first, await pool.call((api) => api.runReplicas(n, starters, seed, first, end)));
      if (performance.now() - since < BATCH_MILLISECONDS / 2) size *= 2;
      for (let batch = finished.get(mean.replicas); batch; batch = finished.get(mean.replicas)) {
        finished.delete(mean.replicas);
        for (const logEstimate of batch) mean.add(logEstimate);
      }
      sampling.onBatch(mean);
    }
  }

  await Promise.all(Array.from({ length: threads }, keepBusy)).finally(pool.stop);
  return mean;
}
