import { mean, sampleStandardDeviation } from "simple-statistics";
import { requireSeconds, requireWhole } from "../base/support/arguments.ts";
import { checkOptions } from "../base/support/options.ts";
import { chooseSeed } from "../base/support/random.ts";
import { studentQuantile } from "../base/support/statistics.ts";
import { progressAt } from "../base/work/progress.ts";
import type { CounterOptions } from "../counting/counters.ts";
import { type CountingOptions, Engine, type EngineShare, type SamplingPlace } from "../counting/engine.ts";
import { formatPart } from "../counting/ledger/parts.ts";
import { shapeOf } from "../counting/ledger/totals.ts";
import { mostThreadBytes, WORKER_BYTES } from "../counting/resources.ts";
import type { Sample } from "../counting/sampler.ts";
import type { CountTask } from "../counting/task.ts";
import type { BoardInput } from "../problem/board.ts";
import type { Shape } from "../problem/problem.ts";
import type { CounterName } from "../solvers/counter.ts";
import { countAndReport } from "./count.ts";
import { planCount } from "./planner.ts";

export interface ForecastOptions extends CountingOptions, CounterOptions {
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

export interface Forecast extends Shape {
  /** The part that `time` is for, if one was asked for. */
  part?: string;
  /** What `count` would use. Only a constrained board may go to the search. */
  counter: CounterName | "search";
  /** `counted` if the board was so quick that it was counted in full, which leaves the intervals no width. */
  kind: "sampled" | "counted";
  /** With a 95% interval. */
  solutions: ForecastInterval;
  /** The seconds that the whole count would take here on `threads` threads, with a 95% interval. */
  time: ForecastInterval;
  /** Bytes over all threads: from the peak that was seen, up to the most that the count may take. */
  memory: ForecastInterval;
  /** 0 if the GPU counts alone. */
  threads: number;
  /** If the option `engine` was given. In a sampled forecast, `pieces` is the number of samples. */
  engines?: EngineShare[];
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

function budgetOf({ samples, seconds }: ForecastOptions) {
  const { least, most } = SAMPLE_LIMITS;
  const unstated = samples === undefined ? DEFAULT_SECONDS : Number.POSITIVE_INFINITY;
  return {
    samples: requireWhole(["The number of samples", "samples"], samples ?? most, least, most),
    seconds: requireSeconds(["The time to sample", "seconds"], seconds ?? unstated),
  };
}

type Sampling = ReturnType<typeof budgetOf> & Pick<ForecastOptions, "onProgress"> & { seed: number };

/** Engines that work side by side add up their speeds. */
function together(times: ForecastInterval[]): ForecastInterval {
  const of = (field: keyof ForecastInterval) => 1 / times.reduce((speed, time) => speed + 1 / time[field], 0);
  return { estimate: of("estimate"), low: of("low"), high: of("high") };
}

/** Every draw that starts is finished, since dropping the slow ones would bias the forecast. */
async function forecastBySampling(places: SamplingPlace[], sampling: Sampling) {
  const startedAt = performance.now();
  const elapsed = () => (performance.now() - startedAt) / 1000;
  let draws = 0;
  const fraction = () =>
    Math.max(draws / sampling.samples, Math.min(elapsed() / sampling.seconds, draws / LEAST_TIMED_SAMPLES));
  let reportedAt = 0;

  async function sampleAt({ slots, sample, share }: SamplingPlace) {
    const taken: Sample[] = [];
    const takeSamples = async () => {
      while (fraction() < 1 || share.pieces < SAMPLE_LIMITS.least) {
        const at = share.pieces++;
        taken[at] = await sample(sampling.seed, draws++);
        if (elapsed() < reportedAt + 0.1) continue;
        reportedAt = elapsed();
        sampling.onProgress?.(progressAt(Math.min(1, fraction()), reportedAt));
      }
    };
    await Promise.all(Array.from({ length: slots }, takeSamples));
    const time = intervalOf(taken.map(({ seconds }) => seconds / slots));
    return { taken, time, peak: slots * taken.reduce((peak, { bytes }) => Math.max(peak, bytes), 0) };
  }

  const results = await Promise.all(places.map(sampleAt));
  return {
    solutions: intervalOf(results.flatMap(({ taken }) => taken.map(({ solutions }) => solutions))),
    time: together(results.map(({ time }) => time)),
    samples: draws,
    peak: results.reduce((bytes, { peak }) => bytes + peak, 0),
  };
}

async function forecastByCounting(task: CountTask, options: CountingOptions) {
  const method = "pass" in task ? task.counter : undefined;
  const { thirds, seconds, engines } = await countAndReport(task.board, { ...options, method });
  return {
    solutions: exactly(Number(thirds / 3n)),
    time: exactly(seconds),
    samples: 0,
    peak: 0,
    ...(engines && { engines }),
  };
}

/** Samples random work, to tell the time and memory that `count` would need here, and about what it would find. */
export async function forecast(input: BoardInput, options: ForecastOptions = {}): Promise<Forecast> {
  checkOptions("forecast", options);
  const { signal, onProgress, doubleCheck } = options;
  const startedAt = performance.now();
  const plan = await planCount(input, { ...options, forecast: true });
  const { board } = plan;
  const budget = budgetOf(options);
  const seed = chooseSeed(options.seed);
  const tally = plan.by === "counter" ? plan.tally : undefined;
  const part = tally?.part;
  const work = plan.by === "search" ? plan.seconds : (tally?.plan("main").work as number);
  const task: CountTask = tally?.task("main") ?? { board, shares: 1 };
  const load = tally?.load;
  const engine = new Engine(load, options);
  const { memory } = engine;
  const isQuick = work === 0 || (options.samples === undefined && work < budget.seconds / 4);
  const counting = { threads: engine.threads, memory, signal, onProgress, engine: options.engine };
  const { peak, time, ...findings } = isQuick
    ? await forecastByCounting(task, { ...counting, onNotice: options.engine && options.onNotice })
    : await engine.sample(task, (places) => forecastBySampling(places, { ...budget, seed, onProgress }));
  const share = (doubleCheck ? 2 : 1) / (part?.total ?? 1);
  const report = { ...engine.report, ...findings };
  const gpus = Number(report.engines?.some(({ name }) => name === "gpu") ?? false);
  const threads = options.engine === "gpu" ? 0 : engine.threads;
  const seen = peak + (threads + gpus) * WORKER_BYTES;
  // A GPU may take the whole limit, and has a thread beside it that checks its subtotals.
  const most = (threads + gpus) * mostThreadBytes(load, memory) + gpus * memory;
  return {
    ...(part && { part: `${formatPart(part)}` }),
    ...shapeOf(board),
    counter: tally?.counter.name ?? "search",
    kind: isQuick ? "counted" : "sampled",
    ...report,
    time: { estimate: time.estimate * share, low: time.low * share, high: time.high * share },
    memory: { estimate: seen, low: seen, high: Math.max(seen, most) },
    threads,
    seed,
    seconds: (performance.now() - startedAt) / 1000,
  };
}
