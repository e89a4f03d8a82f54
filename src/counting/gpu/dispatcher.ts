// Sends a stage's tasks to the GPU in submissions that are too short to freeze a desktop.
import { NQueensError } from "../../support/errors.ts";
import type { Gpu, Stage } from "./device.ts";

const SUBMISSION_SECONDS = 0.05;
/** Every submission may cost this much, since even a slow card does it in a few milliseconds. */
const LEAST_COST = 2e5;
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
  readonly #allowedCost = { tally: LEAST_COST, place: LEAST_COST, store: LEAST_COST, join: LEAST_COST };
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
    const { device, pipelines } = this.gpu;
    const entries = buffers.map((buffer, binding) => ({ binding, resource: { buffer } }));
    const bindings = device.createBindGroup({ layout: pipelines[stage].getBindGroupLayout(0), entries });
    const columns = only?.stride ?? Math.min(MOST_COLUMNS, Math.ceil(tasks / ROWS));
    const end = only ? only.first + 1 : columns;
    for (let first = only?.first ?? 0; first < end; ) {
      const affordable = Math.floor((columns * this.#allowedCost[stage]) / cost);
      const width = Math.min(end - first, Math.max(1, affordable));
      device.queue.writeBuffer(buffers[SHARE], 0, Uint32Array.of(first, columns, tasks, owners));
      const encoder = device.createCommandEncoder();
      const pass = encoder.beginComputePass();
      pass.setPipeline(pipelines[stage]);
      pass.setBindGroup(0, bindings);
      pass.dispatchWorkgroups(width, Math.ceil(tasks / columns));
      pass.end();
      this.#learn(stage, (cost * width) / columns, await this.#submit(encoder));
      first += width;
    }
  }

  /** Gives the seconds that the GPU took, without the wait for submissions ahead of this one. */
  async #submit(encoder: GPUCommandEncoder): Promise<number> {
    const { queue } = this.gpu.device;
    const submittedAt = performance.now();
    queue.submit([encoder.finish()]);
    await queue.onSubmittedWorkDone();
    if (this.#fault) throw this.failure(this.#fault);
    const startedAt = Math.max(submittedAt, this.#lastDoneAt);
    this.#lastDoneAt = performance.now();
    return (this.#lastDoneAt - startedAt) / 1000;
  }

  /** A small submission is mostly delay, so one that was quick enough never lowers what is allowed. */
  #learn(stage: Stage, cost: number, seconds: number): void {
    const fitting = cost * Math.min(MOST_GROWTH, SUBMISSION_SECONDS / seconds);
    this.#allowedCost[stage] = Math.max(fitting, fitting < cost ? LEAST_COST : this.#allowedCost[stage]);
    this.seconds[stage] += seconds;
    this.longestSeconds = Math.max(this.longestSeconds, seconds);
  }
}
