// Sends a stage's tasks to the GPU in submissions that are too short to freeze a desktop.
import { NQueensError } from "../../base/support/errors.ts";
import type { Gpu, Stage } from "./device.ts";

const SUBMISSION_SECONDS = 0.05;
/** The submissions that are sent before one wait last at least this many of the GPU's delays. */
const DELAYS_PER_BURST = 4;
const MOST_GROWTH = 4;
/** Tasks differ much in cost, and neighbours are alike. A column takes one from each of so many stretches. */
const ROWS = 32;
const MOST_COLUMNS = 65_535;

export interface Dispatch {
  readonly stage: Stage;
  /** By their numbers of binding. */
  readonly buffers: readonly GPUBuffer[];
  readonly tasks: number;
  readonly owners: number;
  /** The estimated work of all tasks. Only its ratio to the stage's earlier costs matters. */
  readonly cost: number;
  /** For the benchmark: runs only every `stride`-th task, from `first`. */
  readonly only?: { first: number; stride: number };
}

/** The binding of the uniform that says which tasks a submission takes. */
const SHARE = 2;

export class Dispatcher {
  readonly gpu: Gpu;
  /** The time that the GPU has spent on each stage. */
  readonly seconds: Record<Stage, number> = { tally: 0, place: 0, store: 0, join: 0 };
  longestSeconds = 0;
  /** A stage starts with one column, the smallest submission that there is. */
  readonly #allowedCost = { tally: 0, place: 0, store: 0, join: 0 };
  #lastDoneAt = 0;
  #fault: string | undefined;

  constructor(gpu: Gpu) {
    this.gpu = gpu;
    gpu.device.lost.then(({ message }) => {
      this.#fault ??= `its device was lost (${message.trim().split("\n")[0]})`;
    });
    gpu.device.onuncapturederror = ({ error }) => {
      this.#fault ??= error.message.trim().split("\n")[0];
    };
  }

  /** The error for a GPU that did not do what it was told. The driver's own words come first. */
  failure(why: string): NQueensError {
    return new NQueensError("environment", `The GPU stopped working: ${this.#fault ?? why}.`);
  }

  async run({ stage, buffers, tasks, owners, cost, only }: Dispatch): Promise<void> {
    const { device, pipelines, delay } = this.gpu;
    const entries = buffers.map((buffer, binding) => ({ binding, resource: { buffer } }));
    const bindings = device.createBindGroup({ layout: pipelines[stage].getBindGroupLayout(0), entries });
    const columns = only?.stride ?? Math.min(MOST_COLUMNS, Math.ceil(tasks / ROWS));
    const submit = (first: number, width: number) => {
      device.queue.writeBuffer(buffers[SHARE], 0, Uint32Array.of(first, columns, tasks, owners));
      const encoder = device.createCommandEncoder();
      const pass = encoder.beginComputePass();
      pass.setPipeline(pipelines[stage]);
      pass.setBindGroup(0, bindings);
      pass.dispatchWorkgroups(width, Math.ceil(tasks / columns));
      pass.end();
      device.queue.submit([encoder.finish()]);
    };
    const burst = 1 + Math.floor((DELAYS_PER_BURST * delay) / SUBMISSION_SECONDS);
    const end = only ? only.first + 1 : columns;
    for (let first = only?.first ?? 0; first < end; ) {
      const width = Math.max(1, Math.floor((columns * this.#allowedCost[stage]) / cost));
      const taken = Math.min(end - first, burst * width);
      const sentAt = performance.now();
      for (let at = 0; at < taken; at += width) submit(first + at, Math.min(width, taken - at));
      this.#learn(stage, (cost * taken) / columns, Math.ceil(taken / width), await this.#finish(sentAt));
      first += taken;
    }
  }

  /** Gives the seconds that the GPU took, without the wait for submissions that were ahead. */
  async #finish(sentAt: number): Promise<number> {
    await this.gpu.device.queue.onSubmittedWorkDone();
    if (this.#fault) throw this.failure(this.#fault);
    const startedAt = Math.max(sentAt, this.#lastDoneAt);
    this.#lastDoneAt = performance.now();
    return (this.#lastDoneAt - startedAt) / 1000;
  }

  /** `seconds` may be off by the delay either way. A small submission is mostly that, so only a slow one lowers the limit. */
  #learn(stage: Stage, cost: number, submissions: number, seconds: number): void {
    const { delay } = this.gpu;
    const fitting = cost * Math.min(MOST_GROWTH / submissions, SUBMISSION_SECONDS / (seconds + delay));
    const wasSlow = seconds - delay > submissions * SUBMISSION_SECONDS;
    this.#allowedCost[stage] = wasSlow ? fitting : Math.max(fitting, this.#allowedCost[stage]);
    this.seconds[stage] += seconds;
    this.longestSeconds = Math.max(this.longestSeconds, seconds / submissions);
  }
}
