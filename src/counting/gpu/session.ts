// One GPU at work on one count.

import { NQueensError } from "../../base/support/errors.ts";
import { createRandom } from "../../base/support/random.ts";
import { toBoard } from "../../problem/board.ts";
import { openCounter } from "../../solvers/half-join/counter.ts";
import { type HalfJoinPlan, type Piece, planCount } from "../../solvers/half-join/pieces.ts";
import { drawPiece } from "../../solvers/plan.ts";
import { decompositionOf } from "../ledger/passes.ts";
import { MIN_MEMORY } from "../resources.ts";
import type { Sample } from "../sampler.ts";
import type { PassTask } from "../task.ts";
import { GpuCounter } from "./counter.ts";
import type { Gpu } from "./device.ts";
import { Dispatcher } from "./dispatcher.ts";
import { SLOTS } from "./records.ts";

/** How long a call should take. Each waits for the GPU several times, so much shorter ones would leave it idle. */
const CALL = { seconds: 0.2, delays: 20 };

/** Small enough to cost no time, and large enough for many blocks and buckets. */
const PROOF = { sizes: [16, 17], places: [0.3, 0.9] };

/**
 * Work is in seconds of one core. A call takes at least `leastCall`, or a busy host would shrink it to
 * nothing. A sample has a fixed size, which keeps a seeded forecast repeatable.
 */
const SIZES = {
  card: { leastCall: 0.5, sample: 20, mostSampled: 1000 },
  software: { leastCall: 0.0002, sample: 0.005, mostSampled: 2 },
};

export class Session {
  readonly plan: HalfJoinPlan;
  readonly dispatcher: Dispatcher;
  readonly counters: readonly GpuCounter[];
  readonly #sizes: typeof SIZES.card;
  readonly #idle: GpuCounter[];
  /** The estimated work that fits into a call. */
  #callWork = 0;

  constructor(gpu: Gpu, { board, pass }: PassTask, memory: number) {
    this.plan = planCount(board, decompositionOf(pass));
    this.dispatcher = new Dispatcher(gpu);
    this.counters = Array.from({ length: SLOTS }, () => new GpuCounter(this.dispatcher, memory / SLOTS));
    this.#sizes = gpu.adapter.isSoftware ? SIZES.software : SIZES.card;
    this.#idle = [...this.counters];
  }

  /** Compares a few pieces of two small boards with the CPU's subtotals. */
  async proveSound(): Promise<void> {
    for (const n of PROOF.sizes) {
      const plan = planCount(toBoard(n));
      const pieces = PROOF.places.map((place) => plan.pieceAt(place * plan.work));
      const found = await this.counters[0].count(plan.layout, pieces.map(plan.locate));
      const cpu = openCounter(plan, MIN_MEMORY);
      if (pieces.every((piece, at) => cpu.count(piece) === found[at])) continue;
      const fault = `The GPU (${this.dispatcher.gpu.adapter.name}) miscounts a test board of size ${n}`;
      throw new NQueensError("self-check", `${fault}. Any work that it has saved before is in doubt.`);
    }
  }

  /** The solutions in as many of the first pieces as fit into a call, and always in the first. */
  async count(pieces: readonly number[]): Promise<bigint[]> {
    const startedAt = performance.now();
    const taken: Piece[] = [];
    let work = 0;
    for (const number of pieces) {
      const piece = this.plan.locate(number);
      const more = piece.estimate.seconds / 3 ** piece.slice.depth;
      if (taken.length > 0 && work + more > Math.max(this.#callWork, this.#sizes.leastCall)) break;
      taken.push(piece);
      work += more;
    }
    const solutions = await this.#withCounter((counter) => counter.count(this.plan.layout, taken));
    const wanted = CALL.seconds + CALL.delays * this.dispatcher.gpu.delay;
    const growth = (1000 * wanted) / (performance.now() - startedAt);
    this.#callWork = growth < 1 ? work * growth : Math.max(this.#callWork, work * growth);
    return solutions;
  }

  /** A card needs many pieces at once to reach its speed, so a sample is the mean of several draws. */
  async sample(seed: number, draw: number): Promise<Sample> {
    const { plan } = this;
    const random = createRandom(seed, draw);
    const { sample: work, mostSampled } = this.#sizes;
    const typical = plan.work / plan.pieces;
    const length = Math.min(mostSampled, plan.pieces, Math.ceil(work / typical));
    const draws = Array.from({ length }, () => drawPiece(plan, random));
    const pieces = draws.map(({ piece }) => plan.locate(piece));
    const stride = Math.ceil(typical / work);
    const joinedBefore = this.dispatcher.seconds.join;
    const startedAt = performance.now();
    const found = await this.counters[0].count(plan.layout, pieces, { stride, random });
    const skippedSeconds = (stride - 1) * (this.dispatcher.seconds.join - joinedBefore);
    const seconds = (performance.now() - startedAt) / 1000 + skippedSeconds;
    return {
      solutions: draws.reduce((sum, { scale }, at) => sum + scale * Number(found[at]), 0) / length,
      seconds: seconds / draws.reduce((share, { scale }) => share + 1 / scale, 0),
      bytes: SLOTS * this.counters[0].bytes,
    };
  }

  async #withCounter<Result>(use: (counter: GpuCounter) => Promise<Result>): Promise<Result> {
    const counter = this.#idle.pop();
    if (!counter) throw new Error(`The GPU takes ${SLOTS} calls at a time.`);
    return use(counter).finally(() => this.#idle.push(counter));
  }
}
