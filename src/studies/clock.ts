import { type Progress, progressAt } from "../base/work/progress.ts";

/** An experiment's steps differ in length, so its `secondsLeft` is rough. */
export interface ExperimentProgress extends Progress {
  /** What is running now. */
  label: string;
}

export function progressReporter(onProgress: ((progress: ExperimentProgress) => void) | undefined) {
  const start = performance.now();
  return (fraction: number, label: string) =>
    onProgress?.({ ...progressAt(fraction, (performance.now() - start) / 1000), label });
}

/** A fresh worker has all its code to compile; a warm one only the paths that a new size opens. */
export const WARM_UP_SECONDS = { fresh: 0.15, warm: 0.01 };

const STEPS_PER_TIMING = 20;
/** A worker that wakes for a message has cold caches, which cost some tens of microseconds. */
const FEWEST_MILLISECONDS = 0.3;

let step: number | undefined;

function measureStep(): number {
  const start = performance.now();
  for (;;) {
    const elapsed = performance.now() - start;
    if (elapsed > 0) return elapsed;
  }
}

/** The fewest milliseconds that can be timed well. Browsers round their clock to 0.1 ms or more. */
export function shortestTimeable(): number {
  step ??= Math.min(measureStep(), measureStep(), measureStep());
  return Math.max(FEWEST_MILLISECONDS, STEPS_PER_TIMING * step);
}

const BATCH = { runs: 10, milliseconds: 30 };

async function timeBatch(work: () => unknown): Promise<number> {
  const start = performance.now();
  let runs = 0;
  for (; runs < BATCH.runs || performance.now() - start < BATCH.milliseconds; runs++) {
    const result = work();
    if (result instanceof Promise) await result;
  }
  return (performance.now() - start) / 1000 / runs;
}

/** The mean time of short work over ten runs or more, after as many to warm up. */
export async function meanSeconds(work: () => unknown): Promise<number> {
  await timeBatch(work);
  return timeBatch(work);
}
