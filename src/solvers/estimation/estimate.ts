import { chooseThreads } from "../../base/platform/threads.ts";
import { requireSeconds, requireWhole } from "../../base/support/arguments.ts";
import { throwIfAborted } from "../../base/support/errors.ts";
import { limits } from "../../base/support/limits.ts";
import { checkOptions } from "../../base/support/options.ts";
import { chooseSeed } from "../../base/support/random.ts";
import { Pool } from "../../base/work/pool.ts";
import { type Progress, progressAt } from "../../base/work/progress.ts";
import { LogMean } from "./log-mean.ts";
import type { EstimationApi } from "./worker.ts";

const DEFAULT_SECONDS = 5;

/** With no budget given, sampling ends once the interval is this narrow: ±0.5%. */
const DEFAULT_MARGIN = Math.log10(1.005);
/** Fewer say too little about their own spread. */
const MIN_REPLICAS = 10;
const BATCH_MILLISECONDS = 40;

/** The number of solutions, in logarithms to base 10. The logarithm of 0 is null. */
export interface Estimate {
  n: number;
  /** A `fit` is a formula's value: it has no interval, seed or samples. */
  kind: "sampled" | "fit";
  log10: number | null;
  /** The ends of the 95% interval. */
  low: number | null;
  high: number | null;
  /** The asymptotic fit 2.54·n!·e^(−0.944001n). */
  fitLog10: number;
  /** Passing these two back repeats the estimate exactly. */
  seed: number | null;
  samples: number;
  /** The independent runs that the interval comes from. */
  replicas: number;
  seconds: number;
}

export interface EstimateProgress extends Progress {
  /** The estimate so far, once there are enough replicas for an interval. */
  estimate: Estimate | null;
}

export interface EstimateOptions {
  /** Starts no more replicas after this long. Without this or `samples`: 5 s, or until within ±0.5%. */
  seconds?: number;
  /** The number of empty boards to start from, rounded up to whole replicas and to at least ten of them. */
  samples?: number;
  seed?: number;
  threads?: number;
  signal?: AbortSignal;
  onProgress?(progress: EstimateProgress): void;
}

function logFactorial(n: number): number {
  if (n < 20) return n < 2 ? 0 : Math.log(n) + logFactorial(n - 1);
  // Stirling's series, which is good to 1e-9 from here on.
  return n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2 + 1 / (12 * n) - 1 / (360 * n ** 3);
}

/**
 * The logarithm to base 10 of the fit. Its exponent is the proved limit (Simkin 2021, with the digits of
 * Nobel, Agrawal and Boyd 2022). Its factor is only fitted to the known counts.
 */
export function log10Fit(n: number): number {
  return (Math.log(2.54) + logFactorial(n) - 0.944001 * n) / Math.LN10;
}

/** Enough to keep a replica's relative variance under about 0.4, so that its interval can be trusted. */
function startersFor(n: number): number {
  if (n <= 200) return 100;
  return n <= 500 ? 50 : 20;
}

function budgetOf(n: number, { samples, seconds }: EstimateOptions) {
  const isDefault = samples === undefined && seconds === undefined;
  const wanted =
    samples === undefined
      ? limits.estimateSamples
      : requireWhole(["The number of samples", "samples"], samples, 1, limits.estimateSamples);
  const unstated = isDefault ? DEFAULT_SECONDS : Infinity;
  return {
    // Below size 4 every replica gives the same, exact answer.
    replicas: Math.max(MIN_REPLICAS, n < 4 ? 0 : Math.ceil(wanted / startersFor(n))),
    seconds: seconds === undefined ? unstated : requireSeconds(["The time to sample", "seconds"], seconds),
    margin: isDefault ? DEFAULT_MARGIN : -Infinity,
  };
}

/** Estimates the number of solutions: by sampling up to size 1,000, and by an asymptotic fit beyond. */
export async function estimate(n: number, options: EstimateOptions = {}): Promise<Estimate> {
  checkOptions("estimate", options);
  requireWhole("The size", n, 0);
  const budget = budgetOf(n, options);
  const seed = chooseSeed(options.seed);
  const threads = Math.min(chooseThreads(options.threads), budget.replicas);
  const { signal, onProgress } = options;
  throwIfAborted(signal);
  const fitLog10 = log10Fit(n);
  if (n > limits.sampledSize) {
    const unsampled = { seed: null, samples: 0, replicas: 0, seconds: 0 };
    return { n, kind: "fit", log10: fitLog10, low: null, high: null, fitLog10, ...unsampled };
  }

  const starters = startersFor(n);
  const since = performance.now();
  const elapsed = () => (performance.now() - since) / 1000;
  const mean = new LogMean();
  const summarise = (): Estimate => {
    const { replicas } = mean;
    const effort = { samples: replicas * starters, replicas, seconds: elapsed() };
    return { n, kind: "sampled", ...mean.interval(), fitLog10, seed, ...effort };
  };
  const { default: script } = await import("./worker.ts?bundled");
  const pool = new Pool<EstimationApi>(script, { threads, signal });
  const finished = new Map<number, number[]>();
  let started = 0;
  let margin = Infinity;
  const isEnough = () => started >= MIN_REPLICAS && (elapsed() >= budget.seconds || margin <= budget.margin);

  /** Adds replicas up in the order of their numbers, whichever thread ends first. */
  function takeFinished(): void {
    for (let batch = finished.get(mean.replicas); batch; batch = finished.get(mean.replicas)) {
      finished.delete(mean.replicas);
      for (const logEstimate of batch) mean.add(logEstimate);
    }
    const soFar = mean.replicas >= MIN_REPLICAS ? summarise() : null;
    if (soFar?.high != null && soFar.log10 !== null) margin = soFar.high - soFar.log10;
    const spent = Math.max(mean.replicas / budget.replicas, elapsed() / budget.seconds);
    const fraction = Math.min(spent, mean.replicas / MIN_REPLICAS, 1);
    onProgress?.({ ...progressAt(fraction, elapsed()), estimate: soFar });
  }

  /** Every replica that starts is counted: dropping the slow ones would favour those that die early. */
  async function keepBusy(): Promise<void> {
    for (let size = 1; started < budget.replicas && !isEnough(); ) {
      const [first, end] = [started, Math.min(started + size, budget.replicas)];
      started = end;
      const calledAt = performance.now();
      finished.set(first, await pool.call((api) => api.runReplicas(n, starters, seed, first, end)));
      if (performance.now() - calledAt < BATCH_MILLISECONDS / 2) size *= 2;
      takeFinished();
    }
  }

  await Promise.all(Array.from({ length: threads }, keepBusy)).finally(pool.stop);
  return summarise();
}
