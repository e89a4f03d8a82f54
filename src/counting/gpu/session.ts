// One GPU at work on one count.
import { hasCode } from "../../base/support/errors.ts";
import { createRandom } from "../../base/support/random.ts";
import { toBoard } from "../../problem/board.ts";
import { openCounter } from "../../solvers/colour-split/counter.ts";
import { type ColourPlan, planPieces } from "../../solvers/colour-split/pieces.ts";
import { decompositionOf } from "../ledger/passes.ts";
import { MIN_MEMORY } from "../resources.ts";
import type { Sample } from "../sampler.ts";
import type { PassTask } from "../task.ts";
import { createCellChecks } from "./cell-checks.ts";
import { type GpuCounter, openGpuCounter } from "./counter.ts";
import type { Gpu } from "./device.ts";
import { Dispatcher } from "./dispatcher.ts";
import { SLOTS } from "./records.ts";
import { sampleStep, sampleStretch } from "./sampler.ts";
import { Slot } from "./slot.ts";

/** How long a call should take. Each waits for the GPU several times, so much shorter ones would leave it idle. */
const CALL = { seconds: 0.2, delays: 30 };

/**
 * Work is in seconds of one core. A call takes at least `leastCall`, or a busy host would shrink it to
 * nothing. A sample has a fixed size, which keeps a seeded forecast repeatable. The sizes of `proof` cost
 * no time, and have many blocks and buckets.
 */
const SIZES = {
  card: { leastCall: 0.5, sample: 10, proof: [18, 19] },
  software: { leastCall: 0.0002, sample: 0.005, proof: [13, 14] },
};
const PROOF_PLACES = [0.6, 0.9];

export class Session {
  readonly #plan: ColourPlan;
  readonly #memory: number;
  readonly dispatcher: Dispatcher;
  readonly #counters: readonly GpuCounter[];
  readonly #idle: GpuCounter[];
  readonly #sizes: typeof SIZES.card;
  /** The estimated work that fits into a call. */
  #callWork = 0;

  constructor(gpu: Gpu, { board, pass }: PassTask, memory: number) {
    this.#plan = planPieces(board, decompositionOf(pass));
    this.#memory = memory;
    this.dispatcher = new Dispatcher(gpu);
    const checkCells = createCellChecks(this.dispatcher);
    this.#counters = Array.from({ length: SLOTS }, () =>
      openGpuCounter(new Slot(this.dispatcher, memory / SLOTS), this.#plan.layout, checkCells),
    );
    this.#idle = [...this.#counters];
    this.#sizes = gpu.adapter.isSoftware ? SIZES.software : SIZES.card;
  }

  /** Compares a few pieces of two small boards with the CPU's subtotals. */
  async proveSound(): Promise<void> {
    for (const n of this.#sizes.proof) {
      const plan = planPieces(toBoard(n));
      const pieces = PROOF_PLACES.map((place) => plan.pieceAt(place * plan.work));
      const counter = openGpuCounter(this.#counters[0].slot, plan.layout, createCellChecks(this.dispatcher));
      const found = await counter.count(pieces.map(plan.locate));
      const cpu = openCounter(plan, MIN_MEMORY);
      if (pieces.some((piece, at) => cpu.count(piece) !== found[at]))
        throw this.dispatcher.miscount(`a wrong subtotal on a test board of size ${n}`);
    }
  }

  /** The solutions in as many of the first pieces as fit into a call, and always in the first. */
  async count(pieces: readonly number[]): Promise<bigint[]> {
    const startedAt = performance.now();
    const plan = this.#plan;
    let [taken, work] = [0, 0];
    for (; taken < pieces.length; taken++) {
      const more = plan.workOf({ from: pieces[taken], to: pieces[taken] + 1 });
      if (taken > 0 && work + more > Math.max(this.#callWork, this.#sizes.leastCall)) break;
      work += more;
    }
    const counter = this.#idle.pop();
    if (!counter) throw new Error(`The GPU takes ${SLOTS} calls at a time.`);
    const solutions = await counter
      .count(pieces.slice(0, taken).map(plan.locate))
      .catch((error) => {
        if (!hasCode(error, "too-large")) throw error;
        // The CPU can recount a cell that has overflowed, and needs less room for the longest lists.
        return pieces.slice(0, taken).map(openCounter(plan, this.#memory).count);
      })
      .finally(() => this.#idle.push(counter));
    const wanted = CALL.seconds + CALL.delays * this.dispatcher.gpu.delay;
    const growth = (1000 * wanted) / (performance.now() - startedAt);
    this.#callWork = growth < 1 ? work * growth : Math.max(this.#callWork, work * growth);
    return solutions;
  }

  async sample(seed: number, draw: number): Promise<Sample> {
    const [plan, counter, work] = [this.#plan, this.#counters[0], this.#sizes.sample];
    const take = plan.work / plan.pieces < work ? sampleStretch : sampleStep;
    const sample = await take(plan, counter, work, createRandom(seed, draw));
    return { ...sample, bytes: SLOTS * counter.slot.buffers.bytes };
  }
}
