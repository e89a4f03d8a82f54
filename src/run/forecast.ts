import { mean, sampleStandardDeviation } from "simple-statistics";
import { cpuSeconds } from "../base/platform/host.ts";
import { machineLimits } from "../base/platform/threads.ts";
import { refuseValue, requireSeconds, requireWhole } from "../base/support/arguments.ts";
import { NQueensError } from "../base/support/errors.ts";
import { limits } from "../base/support/limits.ts";
import { checkOptions } from "../base/support/options.ts";
import { chooseSeed } from "../base/support/random.ts";
import { studentQuantile } from "../base/support/statistics.ts";
import { progressAt } from "../base/work/progress.ts";
import type { CounterOptions } from "../counting/counters.ts";
import { type CountingOptions, Engine, type EngineShare, type SamplingPlace } from "../counting/engine.ts";
import { type FileSizes, fileSizes } from "../counting/ledger/file-sizes.ts";
import { formatPart, partsToFit } from "../counting/ledger/parts.ts";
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
  /** A job's time limit. The result then has `parts`. */
  hours?: number;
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
  /** The seconds that the whole count would take on `threads` cores like these, with a 95% interval. */
  time: ForecastInterval;
  /** The same on one core. Null if the GPU took all the samples. */
  coreSeconds: ForecastInterval | null;
  /** With `hours`, a number of parts of which each ends within that time on `threads` threads. */
  parts?: number;
  /** About the bytes of all checkpoints together, and of the CSV that `merge` writes. Null for the search. */
  files: FileSizes | null;
  /** Bytes over all threads: from the peak that was seen, up to the most that the count may take. */
  memory: ForecastInterval;
  /** As many as were named, even if this machine has fewer. 0 if the GPU counts alone. */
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

const scaled = ({ estimate, low, high }: ForecastInterval, factor: number): ForecastInterval => ({
  estimate: estimate * factor,
  low: low * factor,
  high: high * factor,
});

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

/** What the whole count would take of one thread, or of the GPU: seconds, and the most bytes that were seen. */
interface SlotCost {
  name: EngineShare["name"];
  time: ForecastInterval;
  peak: number;
}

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
    const cpuAtStart = cpuSeconds();
    let busySeconds = 0;
    const takeSamples = async () => {
      while (fraction() < 1 || share.pieces < SAMPLE_LIMITS.least) {
        const at = share.pieces++;
        taken[at] = await sample(sampling.seed, draws++);
        if (elapsed() < reportedAt + 0.1) continue;
        reportedAt = elapsed();
        sampling.onProgress?.(progressAt(Math.min(1, fraction()), reportedAt));
      }
      busySeconds += elapsed();
    };
    await Promise.all(Array.from({ length: slots }, takeSamples));
    const peak = taken.reduce((most, { bytes }) => Math.max(most, bytes), 0);
    // Samples go by the clock. On a shared machine, part of that time went to other programs.
    const ownShare = share.name === "cpu" ? Math.min(1, (cpuSeconds() - cpuAtStart) / busySeconds) || 1 : 1;
    return {
      taken,
      name: share.name,
      time: intervalOf(taken.map(({ seconds }) => seconds * ownShare)),
      peak,
    };
  }

  const results = await Promise.all(places.map(sampleAt));
  return {
    solutions: intervalOf(results.flatMap(({ taken }) => taken.map(({ solutions }) => solutions))),
    samples: draws,
    costs: results as SlotCost[],
  };
}

async function forecastByCounting(task: CountTask, options: CountingOptions & { threads: number }) {
  const method = "pass" in task ? task.counter : undefined;
  const { thirds, seconds, engines } = await countAndReport(task.board, { ...options, method });
  const cost: SlotCost = engines?.some(({ name }) => name === "gpu")
    ? { name: "gpu", time: exactly(seconds), peak: 0 }
    : { name: "cpu", time: exactly(seconds * options.threads), peak: 0 };
  return {
    solutions: exactly(Number(thirds / 3n)),
    samples: 0,
    costs: [cost],
    ...(engines && { engines }),
  };
}

function checkJob({ threads, hours, part }: ForecastOptions): void {
  if (threads !== undefined) requireWhole(["The number of threads", "threads"], threads, 1, limits.threads);
  if (hours === undefined) return;
  if (!(Number.isFinite(hours) && hours > 0)) refuseValue(["`hours`", "hours"], "a number above 0", hours);
  if (part !== undefined)
    throw new NQueensError(
      "invalid-argument",
      "`part` cannot be used with `hours`, which chooses the parts.",
      {
        option: "part",
      },
    );
}

/** Samples random work, to tell the time, memory and disk that `count` would need, and about what it would find. */
export async function forecast(input: BoardInput, options: ForecastOptions = {}): Promise<Forecast> {
  checkOptions("forecast", options);
  checkJob(options);
  const { signal, onProgress, doubleCheck, hours } = options;
  const startedAt = performance.now();
  // Parts always use a counter, even where a whole count would search.
  const plan = await planCount(input, { ...options, ...(hours && { part: "1/1" }), forecast: true });
  const { board } = plan;
  const budget = budgetOf(options);
  const seed = chooseSeed(options.seed);
  const tally = plan.by === "counter" ? plan.tally : undefined;
  const part = hours ? null : tally?.part;
  const work = plan.by === "search" ? plan.seconds : (tally?.plan("main").work as number);
  const task: CountTask = tally?.task("main") ?? { board, shares: 1 };
  const load = tally?.load;
  // Samples that share a core would each seem to take the time of both.
  const samplers = Math.min(options.threads ?? Infinity, machineLimits().cores);
  const engine = new Engine(load, { ...options, threads: samplers });
  const { memory } = engine;
  const isQuick = work === 0 || (options.samples === undefined && work < budget.seconds / 4);
  const counting = { threads: engine.threads, memory, signal, onProgress, engine: options.engine };
  const { costs, ...findings } = isQuick
    ? await forecastByCounting(task, { ...counting, onNotice: options.engine && options.onNotice })
    : await engine.sample(task, (places) => forecastBySampling(places, { ...budget, seed, onProgress }));
  const report = { ...engine.report, ...findings };
  const gpus = Number(costs.some(({ name }) => name === "gpu"));
  const threads = options.engine === "gpu" && gpus ? 0 : (options.threads ?? engine.threads);
  const slots = { cpu: threads, gpu: gpus };
  const share = (doubleCheck ? 2 : 1) / (part?.total ?? 1);
  const time = together(costs.map(({ name, time }) => scaled(time, share / slots[name])));
  const core = costs.find(({ name }) => name === "cpu");
  const parts = hours && tally ? partsToFit(tally.plan("main"), time.high, threads + gpus, hours) : undefined;
  const seen = costs.reduce(
    (bytes, { name, peak }) => bytes + slots[name] * peak,
    (threads + gpus) * WORKER_BYTES,
  );
  // A GPU may take the whole limit, and has a thread beside it that checks its subtotals.
  const most = (threads + gpus) * mostThreadBytes(load, memory) + gpus * memory;
  const job = { share, parts, threads, seconds: time.estimate, solutions: report.solutions.estimate };
  return {
    ...(part && { part: `${formatPart(part)}` }),
    ...shapeOf(board),
    counter: tally?.counter.name ?? "search",
    kind: isQuick ? "counted" : "sampled",
    ...report,
    time,
    coreSeconds: core ? scaled(core.time, share) : null,
    ...(parts && { parts }),
    files: tally ? fileSizes(tally, job) : null,
    memory: { estimate: seen, low: seen, high: Math.max(seen, most) },
    threads,
    seed,
    seconds: (performance.now() - startedAt) / 1000,
  };
}
