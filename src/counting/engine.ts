// Spreads ranges of pieces over threads.
import { yieldToEvents } from "../platform/host.ts";
import { throwIfAborted } from "../support/errors.ts";
import { type Range, sizeOf } from "./ledger/ledger.ts";
import { countFor, createPieceCounter, type PassJob } from "./piece-counter.ts";
import type { Job } from "./worker.ts";

/** A worker costs about this much to start, so less work than this is done on the calling thread. */
const SECONDS_PER_WORKER = 0.04;

/** One thread needs no worker either, if its pieces are short enough to let events run between them. */
const SHORT_PIECE_SECONDS = 0.002;

/** How long a worker counts before it reports: the most that its death can cost, beyond one piece. */
const BATCH_SECONDS = 0.1;
const LOCAL_BATCH_SECONDS = 0.01;
const FIRST_BATCH_SIZE = 32;

/** Somewhere to count: a worker, or the calling thread. */
interface Lane {
  count(pieces: readonly number[], seconds: number): Promise<bigint[]>;
  stop(): void;
}

export interface RunnerOptions {
  ranges: readonly Range[];
  /** The estimated seconds of one core for all of `ranges`. */
  work: number;
  threads: number;
  signal?: AbortSignal;
  /** Gets consecutive finished pieces, with the subtotal of each. */
  onCounted(range: Range, thirds: bigint[]): void;
}

/** Hands out piece numbers in ascending order, since neighbours share the kernel's caches. */
class PieceQueue {
  size: number;
  /** The next range is the last. */
  readonly #ranges: { from: number; to: number }[];

  constructor(ranges: readonly Range[]) {
    this.size = sizeOf(ranges);
    this.#ranges = ranges.map(({ from, to }) => ({ from, to })).reverse();
  }

  take(count: number): number[] {
    const pieces: number[] = [];
    for (; pieces.length < count && this.size > 0; this.size--) {
      const next = this.#ranges[this.#ranges.length - 1];
      pieces.push(next.from++);
      if (next.from === next.to) this.#ranges.pop();
    }
    return pieces;
  }

  putBack(pieces: readonly number[]): void {
    for (const range of toRanges(pieces).reverse()) this.#ranges.push(range);
    this.size += pieces.length;
  }
}

function toRanges(pieces: readonly number[]): { from: number; to: number }[] {
  const ranges: { from: number; to: number }[] = [];
  for (const piece of pieces) {
    const last = ranges.at(-1);
    if (last?.to === piece) last.to++;
    else ranges.push({ from: piece, to: piece + 1 });
  }
  return ranges;
}

function localLane(job: PassJob): Lane {
  const counter = createPieceCounter(job);
  let breakDue = performance.now() + LOCAL_BATCH_SECONDS * 1000;
  return {
    async count(pieces) {
      if (performance.now() >= breakDue) {
        await yieldToEvents();
        breakDue = performance.now() + LOCAL_BATCH_SECONDS * 1000;
      }
      return countFor(counter, pieces, LOCAL_BATCH_SECONDS);
    },
    stop() {},
  };
}

async function openLanes(job: Job, { ranges, work, threads }: RunnerOptions): Promise<Lane[]> {
  const isLocal = work < SECONDS_PER_WORKER || (threads === 1 && work / sizeOf(ranges) < SHORT_PIECE_SECONDS);
  if (isLocal && "pass" in job) return [localLane(job)];
  const { PieceThread } = await import("./piece-thread.ts");
  const length = Math.min(threads, sizeOf(ranges), Math.ceil(work / SECONDS_PER_WORKER));
  return Array.from({ length: Math.max(1, length) }, () => new PieceThread(job));
}

/** Counts every piece of the ranges once. It leaves no worker behind, however it ends. */
export async function runPieces(job: Job, options: RunnerOptions): Promise<void> {
  const { signal, onCounted } = options;
  const queue = new PieceQueue(options.ranges);
  if (queue.size === 0) return;
  const lanes = await openLanes(job, options);
  let isStopped = false;
  const stop = () => {
    isStopped = true;
    for (const lane of lanes) lane.stop();
  };

  async function feed(lane: Lane): Promise<void> {
    for (let size = FIRST_BATCH_SIZE; queue.size > 0 && !isStopped; ) {
      // Batches shrink towards the end, so that all lanes finish together.
      const pieces = queue.take(Math.min(size, Math.ceil(queue.size / (2 * lanes.length - 1))));
      const thirds = await lane.count(pieces, BATCH_SECONDS);
      if (isStopped) return;
      queue.putBack(pieces.splice(thirds.length));
      size = 2 * thirds.length;
      for (const range of toRanges(pieces)) onCounted(range, thirds.splice(0, range.to - range.from));
    }
  }

  signal?.addEventListener("abort", stop);
  try {
    throwIfAborted(signal);
    await Promise.all(lanes.map(feed));
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
  }
  throwIfAborted(signal);
}
