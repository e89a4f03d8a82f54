// The GPU's memory for one batch at a time.
import { MOST_JOBS, MOST_ROW_SETS } from "./batch.ts";
import type { Stage } from "./device.ts";
import { JOB, RESULT } from "./records.ts";

/** WebGPU's flags. Under Node they are no globals. */
const USAGE = { mapRead: 1, copyFrom: 4, copyTo: 8, uniform: 64, storage: 128 };
const MAP_READ = 1;

const FIXED_WORDS = MOST_JOBS * (JOB.words + 2 * RESULT.words + 2) + MOST_ROW_SETS + 4;

export class Buffers {
  readonly mostBuckets: number;
  readonly mostListWords: number;
  readonly #device: GPUDevice;
  readonly #share: GPUBuffer;
  readonly #readable: GPUBuffer;
  readonly #stored: Record<"jobs" | "results" | "firstTasks" | "buckets" | "lists" | "rowSets", GPUBuffer>;

  /** Buckets may take a fifth of the memory, and lists the rest. Both grow on demand. */
  constructor(device: GPUDevice, memory: number) {
    const { maxBufferSize, maxStorageBufferBindingSize } = device.limits;
    const mostWords = Math.min(maxBufferSize, maxStorageBufferBindingSize, 2 ** 32 - 4) / 4;
    const words = memory / 4 - FIXED_WORDS;
    this.mostBuckets = Math.floor(Math.min(mostWords, words / 5));
    this.mostListWords = Math.floor(Math.min(mostWords, words - this.mostBuckets));
    this.#device = device;
    this.#share = this.#create(4, USAGE.uniform);
    this.#readable = this.#create(MOST_JOBS * RESULT.words, USAGE.mapRead);
    this.#stored = {
      jobs: this.#create(MOST_JOBS * JOB.words),
      results: this.#create(MOST_JOBS * RESULT.words),
      firstTasks: this.#create(2 * MOST_JOBS),
      buckets: this.#create(1),
      lists: this.#create(1),
      rowSets: this.#create(MOST_ROW_SETS),
    };
  }

  /** The bytes held now, which is also the peak so far. */
  get bytes(): number {
    return [this.#share, this.#readable, ...Object.values(this.#stored)].reduce(
      (sum, { size }) => sum + size,
      0,
    );
  }

  /** In the order of the shaders' bindings. */
  boundIn(stage: Stage): GPUBuffer[] {
    const { jobs, results, firstTasks, buckets, lists, rowSets } = this.#stored;
    const own = { tally: [lists, rowSets], place: [], store: [lists, rowSets], join: [lists] }[stage];
    return [jobs, results, this.#share, firstTasks, buckets, ...own];
  }

  write(
    name: "jobs" | "results" | "firstTasks" | "rowSets",
    words: Uint32Array<ArrayBuffer>,
    count = words.length,
  ): void {
    this.#device.queue.writeBuffer(this.#stored[name], 0, words, 0, count);
  }

  emptyBuckets(count: number): void {
    this.#reserve("buckets", count, this.mostBuckets);
    const encoder = this.#device.createCommandEncoder();
    encoder.clearBuffer(this.#stored.buckets, 0, 4 * count);
    this.#device.queue.submit([encoder.finish()]);
  }

  reserveLists(words: number): void {
    this.#reserve("lists", words, this.mostListWords);
  }

  async readResults(jobs: number): Promise<Uint32Array> {
    const bytes = 4 * jobs * RESULT.words;
    const encoder = this.#device.createCommandEncoder();
    encoder.copyBufferToBuffer(this.#stored.results, 0, this.#readable, 0, bytes);
    // Were the copy to fail, the batch before would show through. These zeros sign no task.
    this.#device.queue.writeBuffer(this.#readable, 0, new Uint32Array(bytes / 4));
    this.#device.queue.submit([encoder.finish()]);
    await this.#readable.mapAsync(MAP_READ, 0, bytes);
    const results = new Uint32Array(this.#readable.getMappedRange(0, bytes).slice(0));
    this.#readable.unmap();
    return results;
  }

  #create(words: number, usage = USAGE.storage | USAGE.copyFrom): GPUBuffer {
    return this.#device.createBuffer({ size: 4 * words, usage: usage | USAGE.copyTo });
  }

  #reserve(name: "buckets" | "lists", words: number, most: number): void {
    if (4 * words <= this.#stored[name].size) return;
    this.#stored[name].destroy();
    this.#stored[name] = this.#create(Math.min(most, Math.ceil(1.5 * words)));
  }
}
