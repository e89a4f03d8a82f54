// Sends a stage's tasks to the GPU in submissions that are too short to freeze a desktop.
import { countWhile } from "../../base/support/bisect.ts";
import { NQueensError } from "../../base/support/errors.ts";
import type { Span } from "../../solvers/colour-split/tiles.ts";
import type { Buffers } from "./buffers.ts";
import type { Gpu, Stage } from "./device.ts";

const SUBMISSION_SECONDS = 0.05;
/** The submissions that are sent before one wait last at least this many of the GPU's delays. */
const DELAYS_PER_BURST = 4;
const MOST_GROWTH = 4;
/** A stage starts with so many tasks, and no submission has fewer unless it is the last. */
const LEAST_TASKS = 16;
const WIDEST_GRID = 65_535;

/** The tasks of one owner. Only the ratio of their cost to the stage's earlier ones matters. */
export interface Load {
  readonly tasks: number;
  readonly cost: number;
}

/** Words to set to 0 first. They go with the first tasks, whose signatures then vouch for them. */
export type Cleared = Partial<Record<"buckets" | "matrices", readonly Span[]>>;

/** Numbers the tasks of all owners through. */
function lineUp(loads: readonly Load[]) {
  const [firstTasks, firstCosts] = [new Uint32Array(loads.length + 1), new Float64Array(loads.length + 1)];
  for (let owner = 0; owner < loads.length; owner++) {
    firstTasks[owner + 1] = firstTasks[owner] + loads[owner].tasks;
    firstCosts[owner + 1] = firstCosts[owner] + (loads[owner].tasks && loads[owner].cost);
  }
  function costBefore(task: number): number {
    const owner = countWhile(loads.length, (at) => firstTasks[at + 1] <= task);
    const within = task - firstTasks[owner];
    return firstCosts[owner] + (within && (within / loads[owner].tasks) * loads[owner].cost);
  }
  return { firstTasks: firstTasks.subarray(0, -1), end: firstTasks[loads.length], costBefore };
}

const zeroByStage = () => ({ tally: 0, place: 0, store: 0, join: 0, total: 0, product: 0 });

export class Dispatcher {
  readonly gpu: Gpu;
  /** The time that the GPU has spent on each stage. */
  readonly seconds: Record<Stage, number> = zeroByStage();
  longestSeconds = 0;
  readonly #allowedCost = zeroByStage();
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

  get name(): string {
    return `The GPU (${this.gpu.adapter.name})`;
  }

  /** The error for a GPU that did not do what it was told. The driver's own words come first. */
  failure(why: string): NQueensError {
    return new NQueensError("environment", `The GPU stopped working: ${this.#fault ?? why}.`);
  }

  /** The error for a GPU that did as it was told, and got it wrong. */
  miscount(found: string): NQueensError {
    return new NQueensError("self-check", `${this.name} finds ${found}.`);
  }

  /** Tasks go in order, so that the card works on few matrices at a time, and they stay in its cache. */
  async run(stage: Stage, buffers: Buffers, loads: readonly Load[], cleared: Cleared = {}): Promise<void> {
    const { device, layout, pipelines, delay } = this.gpu;
    const { firstTasks, end, costBefore } = lineUp(loads);
    buffers.write("firstTasks", firstTasks);

    const submit = (first: number, tasks: number) => {
      const rows = Math.ceil(tasks / WIDEST_GRID);
      const width = Math.ceil(tasks / rows);
      buffers.write("share", Uint32Array.of(first, first + tasks, width, loads.length));
      const encoder = device.createCommandEncoder();
      for (const name of first === 0 ? (["buckets", "matrices"] as const) : [])
        for (const [from, to] of cleared[name] ?? [])
          encoder.clearBuffer(buffers.bound[name], 4 * from, 4 * (to - from));
      const pass = encoder.beginComputePass();
      pass.setPipeline(pipelines[stage]);
      pass.setBindGroup(0, buffers.bindingsFor(layout));
      pass.dispatchWorkgroups(width, rows);
      pass.end();
      device.queue.submit([encoder.finish()]);
    };
    const burst = 1 + Math.floor((DELAYS_PER_BURST * delay) / SUBMISSION_SECONDS);
    for (let first = 0; first < end; ) {
      const [sentAt, sentCost] = [performance.now(), costBefore(first)];
      let submissions = 0;
      for (; submissions < burst && first < end; submissions++) {
        const allowed = costBefore(first) + this.#allowedCost[stage];
        const tasks = countWhile(
          end - first,
          (at) => at < LEAST_TASKS || costBefore(first + at + 1) <= allowed,
        );
        submit(first, tasks);
        first += tasks;
      }
      this.#learn(stage, costBefore(first) - sentCost, submissions, await this.#finish(sentAt));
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
