// Chooses where to count. Counts, audits, forecasts and a cluster's workers all get their lanes here.
import { hasCode, throwIfAborted } from "../base/support/errors.ts";
import type { Progress } from "../base/work/progress.ts";
import { type Lane, Lanes, type OnCounted, type SamplingLane } from "./lanes.ts";
import { type Range, sizeOf } from "./ledger/ledger.ts";
import { chooseResources, type Load, type ResourceOptions } from "./resources.ts";
import {
  type CountTask,
  countFor,
  createSubtotalOf,
  type PassTask,
  type SearchTask,
  takesTurns,
} from "./task.ts";

export interface EngineOptions extends ResourceOptions {
  signal?: AbortSignal;
  /** Receives sentences for people, such as that the memory allows fewer threads than were wanted. */
  onNotice?(text: string): void;
}

/** What one engine has counted since the count was started or resumed. */
export interface EngineShare {
  name: "cpu" | "gpu";
  pieces: number;
  /** The GPU's own name. */
  adapter?: string;
}

/** Somewhere to take the samples of a forecast, in `slots` calls at a time. */
export interface SamplingPlace extends Pick<SamplingLane, "slots" | "sample"> {
  share: EngineShare;
}

/** What all work that is done on an engine takes. */
export interface CountingOptions extends EngineOptions {
  /** In a count, `engines` is there if the option `engine` was given. */
  onProgress?: (progress: Progress & { engines?: EngineShare[] }) => void;
}

/** A worker costs about this much to start, so less work than this is done on the calling thread. */
const SECONDS_PER_WORKER = 0.04;

/** One thread needs no worker either, if its pieces are short enough to let events run between them. */
const SHORT_PIECE_SECONDS = 0.002;

/** A smaller count is over too soon for its number of threads to be worth a word. */
const LEAST_HUNGRY_SIZE = 20;

export class Engine {
  readonly threads: number;
  /** The most bytes that one thread's tables may take. */
  readonly memory: number;
  /** The work per second to expect, in seconds of one core. A GPU alone has none, since adapters differ too much. */
  readonly expectedPace: number | undefined;
  readonly #options: EngineOptions;
  readonly #cpu: EngineShare = { name: "cpu", pieces: 0 };
  #gpu: EngineShare | undefined;
  #wantsGpu: boolean;

  constructor(load: Load | undefined, options: EngineOptions) {
    const { wanted, threads, memory } = chooseResources(load, options);
    this.threads = threads;
    this.memory = memory;
    this.#options = options;
    this.#wantsGpu = options.engine === "gpu" || options.engine === "all";
    if (this.#wantsGpu && load && !load.counter.runsOnGpu) {
      this.#wantsGpu = false;
      options.onNotice?.(
        `This count was begun by ${load.counter.name}, which the GPU cannot run, so the threads take it.`,
      );
    }
    const usesThreads = options.engine !== "gpu" || !this.#wantsGpu;
    this.expectedPace = usesThreads ? threads : undefined;
    if (threads < wanted && usesThreads && load && load.n >= LEAST_HUNGRY_SIZE) {
      options.onNotice?.(
        `There is memory for ${threads} of ${wanted} threads. A lower \`memory\` allows more.`,
      );
    }
  }

  /** The engines that took part. It is a field to spread into a result, and only a caller who chose gets it. */
  get report(): { engines?: EngineShare[] } {
    const { engine } = this.#options;
    const cpu = engine === "gpu" && this.#wantsGpu && this.#cpu.pieces === 0 ? [] : [{ ...this.#cpu }];
    return engine === undefined ? {} : { engines: this.#gpu ? [...cpu, { ...this.#gpu }] : cpu };
  }

  /** Counts every piece of the ranges once. `work` is their estimated seconds on one core. */
  async count(task: CountTask, ranges: readonly Range[], work: number, onCounted: OnCounted): Promise<void> {
    const pieces = sizeOf(ranges);
    if (pieces === 0) return;
    const letsEventsRun = takesTurns(task) || work / pieces < SHORT_PIECE_SECONDS;
    const isLocal = work < SECONDS_PER_WORKER || (this.threads === 1 && letsEventsRun);
    const { cpu, gpu } =
      isLocal && !("shares" in task) && !this.#takesGpu(task)
        ? { cpu: [await this.#localLane(task)], gpu: [] }
        : await this.#openLanes(task, Math.min(pieces, Math.ceil(work / SECONDS_PER_WORKER)));
    const lanes = new Lanes([...gpu, ...cpu], this.#options.onNotice);
    try {
      await lanes.spread(ranges, (range, solutions, lane) => {
        this.#shareOf(lane === gpu[0]).pieces += solutions.length;
        onCounted(range, solutions, lane);
      });
      await lanes.confirm();
    } finally {
      lanes.close();
    }
    throwIfAborted(this.#options.signal);
  }

  /** Opens lanes that leave the calling thread free. */
  async open(task: CountTask): Promise<Lanes> {
    const { cpu, gpu } = await this.#openLanes(task, this.threads);
    return new Lanes([...gpu, ...cpu], this.#options.onNotice);
  }

  /** Lends `use` a place for each engine. */
  async sample<Result>(task: CountTask, use: (places: SamplingPlace[]) => Promise<Result>): Promise<Result> {
    const { cpu, gpu } = await this.#openLanes(task, this.threads);
    const places = [
      ...cpu.map(({ slots, sample }) => ({ slots, sample, share: this.#cpu })),
      // Two samples at a time would each seem to take the time of both.
      ...gpu.map(({ sample }) => ({ slots: 1, sample, share: this.#shareOf(true) })),
    ];
    return use(places).finally(() => new Lanes([...cpu, ...gpu]).close());
  }

  #shareOf(isGpu: boolean): EngineShare {
    return (isGpu && this.#gpu) || this.#cpu;
  }

  #takesGpu(task: CountTask): boolean {
    return this.#wantsGpu && "pass" in task && task.pass !== "symmetric";
  }

  async #openLanes(task: CountTask, mostThreads: number): Promise<Record<"cpu" | "gpu", SamplingLane[]>> {
    const gpu = "pass" in task && this.#takesGpu(task) ? await this.#gpuLanes(task) : [];
    const isGpuAlone = gpu.length > 0 && this.#options.engine === "gpu";
    return { gpu, cpu: isGpuAlone ? [] : [await this.#threadLane(task, mostThreads)] };
  }

  /** One lane, or none if there is no GPU and the threads may do without it. */
  async #gpuLanes(task: PassTask): Promise<SamplingLane[]> {
    const { engine, signal, onNotice } = this.#options;
    const { openGpuLane } = await import("./gpu/lane.ts");
    try {
      const lane = await openGpuLane(task, { memory: this.memory, signal, onNotice });
      const { name, isSoftware } = lane.adapter;
      const warning = isSoftware
        ? " Warning: this adapter is software, and far slower than the CPU engine."
        : "";
      if (!this.#gpu) onNotice?.(`The GPU is ${name}.${warning}`);
      this.#gpu ??= { name: "gpu", pieces: 0, adapter: name };
      return [lane];
    } catch (error) {
      if (engine === "gpu" || !hasCode(error, "environment")) throw error;
      this.#wantsGpu = false;
      onNotice?.(`The count goes on without a GPU. ${error.message}`);
      return [];
    }
  }

  async #localLane(task: Exclude<CountTask, SearchTask>): Promise<Lane> {
    const subtotalOf = await createSubtotalOf(task, this.memory);
    const { signal } = this.#options;
    return {
      name: "The calling thread",
      slots: 1,
      firstBatch: 32,
      count: (pieces, timeout) => countFor(subtotalOf, pieces, { timeout, signal }),
      close() {},
    };
  }

  async #threadLane(task: CountTask, mostThreads: number) {
    const { openThreadLane } = await import("./thread-lane.ts");
    const threads = Math.min(this.threads, mostThreads);
    return openThreadLane(task, { threads, memory: this.memory, signal: this.#options.signal });
  }
}
