// Chooses where to count. Counts, audits, forecasts and a cluster's workers all get their lanes here.
import { throwIfAborted } from "../support/errors.ts";
import type { Progress } from "../work/progress.ts";
import { type Lane, Lanes, type OnCounted } from "./lanes.ts";
import { type Range, sizeOf } from "./ledger/ledger.ts";
import { chooseResources, type ResourceOptions } from "./resources.ts";
import type { Sample } from "./sampler.ts";
import { type CountTask, countFor, createPieceCounter, type PassTask } from "./task.ts";

export interface EngineOptions extends ResourceOptions {
  signal?: AbortSignal;
  /** Receives sentences for people, such as that the memory allows fewer threads than were wanted. */
  onNotice?(text: string): void;
}

/** What all work that is done on an engine takes. */
export interface CountingOptions extends EngineOptions {
  onProgress?: (progress: Progress) => void;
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
  readonly #options: EngineOptions;

  /** `tableSize` is the board's size for the half-join, and 0 for a search, whose memory does not grow so. */
  constructor(tableSize: number, options: EngineOptions) {
    const { wanted, threads, memory } = chooseResources(tableSize, options);
    this.threads = threads;
    this.memory = memory;
    this.#options = options;
    if (threads < wanted && tableSize >= LEAST_HUNGRY_SIZE) {
      options.onNotice?.(
        `There is memory for ${threads} of ${wanted} threads. A lower \`memory\` allows more.`,
      );
    }
  }

  /** Counts every piece of the ranges once. `work` is their estimated seconds on one core. */
  async count(task: CountTask, ranges: readonly Range[], work: number, onCounted: OnCounted): Promise<void> {
    const pieces = sizeOf(ranges);
    if (pieces === 0) return;
    const isLocal = work < SECONDS_PER_WORKER || (this.threads === 1 && work / pieces < SHORT_PIECE_SECONDS);
    const lanes =
      isLocal && "pass" in task
        ? new Lanes([this.#localLane(task)])
        : await this.open(task, Math.min(pieces, Math.ceil(work / SECONDS_PER_WORKER)));
    await lanes.spread(ranges, onCounted).finally(() => lanes.close());
    throwIfAborted(this.#options.signal);
  }

  /** Opens lanes that leave the calling thread free. */
  async open(task: CountTask, mostThreads = this.threads): Promise<Lanes> {
    return new Lanes([await this.#threadLane(task, mostThreads)], this.#options.onNotice);
  }

  /** Runs `use` once for each thread, all at the same time, with a function that takes a sample there. */
  async sample(
    task: CountTask,
    use: (takeSample: (seed: number, draw: number) => Promise<Sample>) => Promise<void>,
  ): Promise<void> {
    const lane = await this.#threadLane(task, this.threads);
    await Promise.all(Array.from({ length: lane.slots }, () => use(lane.sample))).finally(lane.close);
  }

  #localLane(task: PassTask): Lane {
    const counter = createPieceCounter(task, this.memory);
    const { signal } = this.#options;
    return {
      name: "The calling thread",
      slots: 1,
      firstBatch: 32,
      count: (pieces, timeout) => countFor(counter, pieces, { timeout, signal }),
      close() {},
    };
  }

  async #threadLane(task: CountTask, mostThreads: number) {
    const { openThreadLane } = await import("./thread-lane.ts");
    const threads = Math.min(this.threads, mostThreads);
    return openThreadLane(task, { threads, memory: this.memory, signal: this.#options.signal });
  }
}
