import type { MethodContext, MethodOption, MethodRun } from "../method.ts";
import { Pace, type Pausing } from "../pace.ts";
import { type LocalContext, onFreeSquares } from "./free-squares.ts";

/** One try of a local search, from a fresh start to a solution or to being stuck. */
export type Try = Pausing<Int32Array | undefined>;

/** Tries until one try gives a solution, or `mayRestart` says no. */
export function* withRestarts<Options>(
  context: MethodContext<Options>,
  tryOnce: (context: MethodContext<Options>, pace: Pace) => Try,
  mayRestart: () => boolean,
): MethodRun {
  // One pace for all tries, since each alone may be too short to tick.
  const pace = new Pace();
  for (const { counters } = context; ; counters.restarts++) {
    const queens = yield* tryOnce(context, pace);
    if (queens) yield { type: "solution", queens };
    if (queens || !mayRestart()) return;
  }
}

/** Makes a method's `run` of tries on the free squares, with as many fresh starts as its option allows. */
export const restarting = <Options extends { restarts: number }>(
  tryOnce: (context: LocalContext<Options>, pace: Pace) => Try,
) =>
  onFreeSquares<Options>((context) =>
    withRestarts(context, tryOnce, () => context.counters.restarts < context.options.restarts),
  );

/** Runs out after `limit` steps in a row that have not lowered the attacking pairs. */
export class Patience {
  #left: number;
  #record: number;
  readonly #limit: number;

  constructor(limit: number, conflicts: number) {
    this.#left = this.#limit = limit;
    this.#record = conflicts;
  }

  get hasRunOut(): boolean {
    return this.#left === 0;
  }

  /** A step must beat the best board so far, unless it is given another figure to beat. */
  addStep(conflicts: number, toBeat = this.#record): void {
    this.#left = conflicts < toBeat ? this.#limit : this.#left - 1;
    this.#record = Math.min(this.#record, conflicts);
  }
}

/** An option that limits steps or restarts. */
export function limitOption(summary: string, limit: { default: number; min: number }): MethodOption {
  return { summary, type: "integer", ...limit, max: 1e9 };
}

export const patienceOption = (steps: string, usual: number) =>
  limitOption(`starts afresh after this many ${steps} without a better board`, { default: usual, min: 1 });
