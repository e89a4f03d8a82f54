import { requireChoice } from "../base/support/arguments.ts";
import { chooseSeed, createRandom } from "../base/support/random.ts";
import {
  type Ending,
  type MethodEvent,
  type MethodRun,
  type Outcome,
  type Reason,
  zeroCounters,
} from "../methods/method.ts";
import { type OptionValues, resolveOptions } from "../methods/options.ts";
import type { Board } from "../problem/board.ts";
import { fundamentalSizeOn } from "../problem/symmetry.ts";
import { requireFit } from "./fit.ts";
import { requireSolution } from "./own/checked.ts";
import type { LoadedMethod } from "./own/load.ts";

/** What decides a run of a given method. */
export interface RunSetup {
  /** Values for the options that the method declares. */
  options?: Partial<OptionValues>;
  seed?: number;
  /** One column per row to start from, for local searches. */
  start?: ArrayLike<number>;
  /** Stop at the first solution (the default), or go on to the method's end. */
  goal?: "one" | "all";
  /** With the goal "all", stop after this many. */
  limit?: number;
  /** Pass over all but the least solution of each class of rotations and reflections. */
  fundamental?: boolean;
  traced?: boolean;
}

/** The board without squares has one solution by convention, which spares every method the case. */
function* emptyBoard(): MethodRun {
  yield { type: "solution", queens: [] };
  return { exhausted: true };
}

/** One method on one board. This is the only reader of a method's events, whoever drives it. */
export class Run {
  readonly counters = zeroCounters();
  /** Null for a method that uses no randomness. */
  readonly seed: number | null;
  /** How many solutions `next` has given. */
  solutions = 0;
  /** How the run ends if it is stopped now. */
  outcome: Outcome = "timeout";
  reason: Reason | null = null;
  /** How many solutions the board has, if a user's method has claimed to know. */
  claim: number | null = null;
  readonly #method: LoadedMethod;
  readonly #board: Board;
  readonly #events: MethodRun;
  readonly #limit: number;
  readonly #classSize: ((queens: ArrayLike<number>) => number) | undefined;
  #found = 0;
  #tasks: readonly unknown[] | undefined;

  /** Checks everything, and sets the method up. No work is done before `next`. */
  constructor(method: LoadedMethod, board: Board, setup: RunSetup) {
    requireFit(method, board, setup.start);
    const seed = chooseSeed(setup.seed);
    const context = {
      board,
      options: resolveOptions(method, setup.options),
      start: setup.start && Int32Array.from(setup.start),
      random: createRandom(seed),
      counters: this.counters,
      traced: setup.traced ?? false,
      goal: requireChoice(["The goal", "goal"], setup.goal ?? "one", ["one", "all"]),
    };
    this.seed = method.can.random ? seed : null;
    this.#method = method;
    this.#board = board;
    this.#limit = context.goal === "one" ? 1 : (setup.limit ?? Number.POSITIVE_INFINITY);
    this.#classSize = setup.fundamental ? fundamentalSizeOn(board) : undefined;
    this.#events = board.n === 0 ? emptyBoard() : method.run(context);
  }

  /**
   * The next event, or undefined at the end. After `tasks`, it takes their results from a caller who has
   * worked them out elsewhere, and otherwise works them out here.
   */
  next(results?: unknown[]): MethodEvent | undefined {
    if (this.isAtLimit) return this.#end("solved");
    const method = this.#method;
    let reply = results ?? this.#tasks?.map((input) => method.task?.(input as never));
    for (this.#tasks = undefined; ; reply = undefined) {
      const { done, value: event } = this.#events.next(reply);
      if (done) return this.#end(this.#judge(event));
      if (event.type === "tasks") this.#tasks = event.inputs;
      if (event.type !== "solution") return event;
      const { queens } = event;
      if (this.#found++ === 0) requireSolution(method.name, this.#board, queens);
      if (!this.#classSize || this.#classSize(queens) > 0) {
        this.solutions++;
        return event;
      }
      // Once the first queen is past the middle, every mirror image has come earlier.
      const hasMirrors = method.can.ordered && !method.own && !this.#board.rules;
      if (hasMirrors && 2 * queens[0] >= queens.length) return this.#end("solved");
    }
  }

  get isAtLimit(): boolean {
    return this.solutions === this.#limit;
  }

  close(): void {
    this.#events.return(undefined);
  }

  #judge(ending: Ending | undefined): Outcome {
    this.reason = ending?.reason ?? null;
    // An exhaustive method that gives up leaves its list unfinished, however long it is.
    if (!ending?.exhausted) return this.#found > 0 && !this.#method.can.exhaustive ? "solved" : "stuck";
    if (this.#method.own) this.claim = this.#found;
    return this.#found > 0 ? "solved" : "impossible";
  }

  #end(outcome: Outcome): undefined {
    this.outcome = outcome;
    return undefined;
  }
}
