import type { MethodEvent } from "./method.ts";

/** Work that ticks every few milliseconds, so that its caller can pause or drop it. */
export type Pausing<Result = void> = Generator<MethodEvent, Result>;

/** A unit of work is about one look at a square, so this many take a millisecond or two. */
export const WORK_PER_TICK = 2 ** 19;

/** The same, for squares that are looked up on a constrained board. */
export const SQUARES_PER_TICK = 200_000;

/** Tells a method when to yield a tick. It counts work, since reading a clock costs more than a step. */
export class Pace {
  readonly #workPerTick: number;
  #work = 0;

  constructor(workPerTick = WORK_PER_TICK) {
    this.#workPerTick = workPerTick;
  }

  isDueAfter(work: number): boolean {
    this.#work += work;
    if (this.#work < this.#workPerTick) return false;
    this.#work = 0;
    return true;
  }
}
