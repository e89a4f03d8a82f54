import { mean, sampleStandardDeviation } from "simple-statistics";
import type { Board, BoardInput } from "../board/board.ts";
import { requireSeconds, requireWhole } from "../support/arguments.ts";
import { checkOptions } from "../support/options.ts";
import { chooseSeed } from "../support/random.ts";
import { studentQuantile } from "../support/statistics.ts";
import { progressAt } from "../work/progress.ts";
import { beginTally, countExactly, secondsIfSearched, toCountable } from "./count.ts";
import { type CountingOptions, Engine } from "./engine.ts";
import { planCount } from "./half-join/pieces.ts";
import { formatPart } from "./ledger/parts.ts";
import { mostThreadBytes, WORKER_BYTES } from "./resources.ts";
import type { Sample } from "./sampler.ts";

export interface ForecastOptions extends CountingOptions {
  /** About how long to sample. Without this or `samples`: 10. */
  seconds?: number;
  /** Takes this many samples, unless `seconds` ends it first. With a seed, `solutions` is then repeatable. */
  samples?: number;
  seed?: number;
  /** Forecasts the time of one part, such as "3/16". */
  part?: string;
  /** Forecasts the time of both decompositions. */
  doubleCheck?: boolean;
}

export interface ForecastInterval {
  estimate: number;
  low: number;
  high: number;
}

export interface Forecast {
  n: number;
  /** The part that `time` is for, if one was asked for. */
  part?: string;
  /** What `count` would use. Only a constrained board may go to the search. */
  counter: "half-join" | "search";
  /** `counted` if the board was so quick that it was counted in full, which leaves the intervals no width. */
  kind: "sampled" | "counted";
  /** With a 95% interval. */
  solutions: ForecastInterval;
  /** The seconds that the whole count would take here on `threads` threads, with a 95% interval. */
  time: ForecastInterval;
  /** Bytes over all threads: from the peak that was seen, up to the most that the count may take. */
  memory: ForecastInterval;
  threads: number;
  samples: number;
  seed: number;
  /** How long the forecast took. */
  seconds: number;
}

const DEFAULT_SECONDS = 10;
const SAMPLE_LIMITS = { least: 2, most: 1_000_000 };
/** However short the time, fewer samples than this would give an interval that means little. */
const LEAST_TIMED_SAMPLES = 8;

const exactly = (value: number): ForecastInterval => ({ estimate: value, low: value, high: value });

function intervalOf(values: number[]): ForecastInterval {
  const estimate = mean(values);
  const error = sampleStandardDeviation(values) / Math.sqrt(values.length);
  const margin = studentQuantile(0.975, values.length - 1) * error;
  return { estimate, low: Math.max(0, estimate - margin), high: estimate + margin };
}

interface Sampling extends Pick<ForecastOptions, "signal" | "onProgress"> {
  engine: Engine;
  counter: Forecast["counter"];
  seed: number;
  /** The two budgets. Sampling ends at the first. */
  seconds: number;
  samples: number;
}

/** Every draw that starts is finished, since dropping the slow ones would bias the forecast. */
async function takeSamples(board: Board, sampling: Sampling): Promise<Sample[]> {
  const { seed, onProgress, engine, counter } = sampling;
  const task = counter === "search" ? { board, shares: 1 } : ({ board, pass: "main" } as const);
  const startedAt = performance.now();
  const elapsed = () => (performance.now() - startedAt) / 1000;
  const samples: Sample[] = [];
  let draws = 0;
  const fraction = () =>
    Math.max(draws / sampling.samples, Math.min(elapsed() / sampling.seconds, draws / LEAST_TIMED_SAMPLES));
  let reportedAt = 0;
  await engine.sample(task, async (takeSample) => {
    while (fraction() < 1) {
      const draw = draws++;
      samples[draw] = await takeSample(seed, draw);
      if (elapsed() < reportedAt + 0.1) continue;
      reportedAt = elapsed();
      onProgress?.(progressAt(Math.min(1, fraction()), reportedAt));
    }
  });
  return samples;
}

type Findings = Pick<Forecast, "kind" | "solutions" | "time" | "samples"> & { peak: number };

async function forecastBySampling(board: Board, sampling: Sampling): Promise<Findings> {
  const samples = await takeSamples(board, sampling);
  return {
    kind: "sampled",
    solutions: intervalOf(samples.map(({ solutions }) => solutions)),
    time: intervalOf(samples.map(({ seconds }) => seconds / sampling.engine.threads)),
    samples: samples.length,
    peak: samples.reduce((peak, { bytes }) => Math.max(peak, bytes), 0),
  };
}

async function forecastByCounting(board: Board, sampling: Sampling): Promise<Findings> {
  // Asking for a part keeps a constrained board on the half-join.
  const part = sampling.counter === "half-join" ? "1/1" : undefined;
  const { engine, signal, onProgress } = sampling;
  const { threads, memory } = engine;
  const { thirds, seconds } = await countExactly(board, { threads, memory, signal, onProgress, part });
  return {
    kind: "counted",
    solutions: exactly(Number(thirds / 3n)),
    time: exactly(seconds),
    samples: 0,
    peak: 0,
  };
}

function budgetOf({ samples, seconds }: ForecastOptions): Pick<Sampling, "samples" | "seconds"> {
  const { least, most } = SAMPLE_LIMITS;
  const unstated = samples === undefined ? DEFAULT_SECONDS : Number.POSITIVE_INFINITY;
  return {
    samples: requireWhole(["The number of samples", "samples"], samples ?? most, least, most),
    seconds: requireSeconds(["The time to sample", "seconds"], seconds ?? unstated),
  };
}

/** The counter that `count` would choose, its estimated seconds on one core, and the share of that to do. */
async function chooseWork(board: Board, options: ForecastOptions) {
  const needsPieces = options.part !== undefined || options.doubleCheck;
  const searched = needsPieces ? undefined : await secondsIfSearched(board);
  if (searched !== undefined) return { counter: "search", work: searched, share: 1, part: null } as const;
  const { part } = beginTally(board, options);
  const share = (options.doubleCheck ? 2 : 1) / (part?.total ?? 1);
  return { counter: "half-join", work: planCount(board).work, share, part: formatPart(part) } as const;
}

/** Samples random work, to tell the time and memory that `count` would need here, and about what it would find. */
export async function forecast(input: BoardInput, options: ForecastOptions = {}): Promise<Forecast> {
  checkOptions("forecast", options);
  const startedAt = performance.now();
  const board = toCountable(input);
  const budget = budgetOf(options);
  const seed = chooseSeed(options.seed);
  const { counter, work, share, part } = await chooseWork(board, options);
  const tableSize = counter === "search" ? 0 : board.n;
  const engine = new Engine(tableSize, options);
  const { threads, memory } = engine;
  const { signal, onProgress } = options;
  const sampling = { ...budget, counter, engine, seed, signal, onProgress };
  const isQuick = work === 0 || (options.samples === undefined && work < budget.seconds / 4);
  const { peak, time, ...findings } = await (isQuick ? forecastByCounting : forecastBySampling)(
    board,
    sampling,
  );
  const seen = threads * (peak + WORKER_BYTES);
  return {
    ...(part && { part }),
    n: board.n,
    counter,
    ...findings,
    time: { estimate: time.estimate * share, low: time.low * share, high: time.high * share },
    memory: { estimate: seen, low: seen, high: Math.max(seen, threads * mostThreadBytes(tableSize, memory)) },
    threads,
    seed,
    seconds: (performance.now() - startedAt) / 1000,
  };
}
