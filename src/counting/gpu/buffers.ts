// The GPU's memory for one batch at a time.
import { JOB_WORDS, MOST, RESULT_WORDS } from "./records.ts";

/** WebGPU's flags. Under Node they are no globals. */
const USAGE = { mapRead: 1, copyFrom: 4, copyTo: 8, uniform: 64, storage: 128 };
const MAP_READ = 1;

type Growing = "buckets" | "lists" | "matrices";
type Name = Growing | "share" | "tile" | "firstTasks" | "results" | "records";

export class Buffers {
  readonly mostWords: Record<Growing, number>;
  /** In the order of the shaders' bindings. */
  readonly bound: Record<Name, GPUBuffer>;
  readonly #device: GPUDevice;
  readonly #readable: GPUBuffer;
  #bindings: GPUBindGroup | undefined;

  constructor(device: GPUDevice, memory: number) {
    this.#device = device;
    this.#readable = this.#create(RESULT_WORDS * MOST.records, USAGE.mapRead);
    this.bound = {
      share: this.#create(4, USAGE.uniform),
      // The largest has 12,870 sets for each colour.
      tile: this.#create(2 ** 17),
      firstTasks: this.#create(3 * MOST.records),
      results: this.#create(RESULT_WORDS * MOST.records),
      records: this.#create(JOB_WORDS * MOST.records),
      buckets: this.#create(1),
      lists: this.#create(1),
      matrices: this.#create(1),
    };
    const { maxBufferSize, maxStorageBufferBindingSize } = device.limits;
    const largest = Math.min(maxBufferSize, maxStorageBufferBindingSize, MOST.bufferBytes);
    const wordsIn = (share: number) => Math.floor(Math.min(largest, share * (memory - this.bytes)) / 4);
    this.mostWords = { buckets: wordsIn(0.06), lists: wordsIn(0.44), matrices: wordsIn(0.5) };
  }

  /** The bytes held now, which is also the peak so far. */
  get bytes(): number {
    return Object.values(this.bound).reduce((sum, { size }) => sum + size, this.#readable.size);
  }

  bindingsFor(layout: GPUBindGroupLayout): GPUBindGroup {
    const entries = Object.values(this.bound).map((buffer, binding) => ({ binding, resource: { buffer } }));
    this.#bindings ??= this.#device.createBindGroup({ layout, entries });
    return this.#bindings;
  }

  write(name: Name, words: Uint32Array<ArrayBuffer>): void {
    this.#device.queue.writeBuffer(this.bound[name], 0, words);
  }

  /** A buffer that grows loses what it held. */
  reserve(name: Growing, words: number): void {
    if (4 * words <= this.bound[name].size) return;
    this.bound[name].destroy();
    this.#bindings = undefined;
    this.bound[name] = this.#create(Math.min(this.mostWords[name], Math.ceil(1.5 * words)));
  }

  /** Were the copy to fail, the batch before would show through. So `blank` is written first. */
  async readResults(blank: Uint32Array<ArrayBuffer>): Promise<Uint32Array> {
    const bytes = blank.byteLength;
    const encoder = this.#device.createCommandEncoder();
    encoder.copyBufferToBuffer(this.bound.results, 0, this.#readable, 0, bytes);
    this.#device.queue.writeBuffer(this.#readable, 0, blank);
    this.#device.queue.submit([encoder.finish()]);
    await this.#readable.mapAsync(MAP_READ, 0, bytes);
    const results = new Uint32Array(this.#readable.getMappedRange(0, bytes).slice(0));
    this.#readable.unmap();
    return results;
  }

  #create(words: number, usage = USAGE.storage | USAGE.copyFrom): GPUBuffer {
    return this.#device.createBuffer({ size: 4 * words, usage: usage | USAGE.copyTo });
  }
}
