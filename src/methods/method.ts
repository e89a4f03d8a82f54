import type { Random } from "../base/support/random.ts";
import type { Board, Constraint } from "../problem/board.ts";
import type { LinePrices } from "../problem/prices.ts";
import type { RuleKind } from "../problem/rules.ts";

/** `impossible` is proved; `stuck` means that the method gave up. */
export type Outcome = "solved" | "impossible" | "stuck" | "timeout";

/** The work that a run did. Each name has one meaning for every method; what does not apply stays 0. */
export interface Counters {
  /** Safety tests of one square. */
  squaresTested: number;
  /** Queens put on a safe square, even if later removed. The empty root is not one. */
  placements: number;
  /** Placed queens taken back. */
  backtracks: number;
  /** Complete candidate boards, or single changes to one, that were scored. */
  evaluations: number;
  /** Changes made to a complete board: one queen moved, or two swapped. */
  moves: number;
  /** Turns of a local search's outer loop: steps, sweeps or generations. */
  iterations: number;
  /** Fresh starts after the first. */
  restarts: number;
}

export function zeroCounters(): Counters {
  return {
    squaresTested: 0,
    placements: 0,
    backtracks: 0,
    evaluations: 0,
    moves: 0,
    iterations: 0,
    restarts: 0,
  };
}

export type OptionValue = number | boolean | string;

/** A setting that a method declares. The CLI, `compare` and the workbench all read it from here. */
export type MethodOption = { readonly summary: string } & (
  | {
      readonly type: "integer" | "number";
      readonly default: number;
      readonly min: number;
      readonly max: number;
    }
  | { readonly type: "boolean"; readonly default: boolean }
  | { readonly type: "choice"; readonly default: string; readonly choices: readonly string[] }
);

/** Squares that a step points at: a rectangle from `row` and `column`, which is one square unless sized. */
export interface Mark {
  /**
   * `struck` is ruled out by the queen that this step places, and stays so until she is taken back. The others
   * last for this step alone: `fault` is where the trouble lies, `free` can take a queen, `leaving` has just
   * lost one, and `area` is the part of the board that the note speaks of.
   */
  kind: "struck" | "fault" | "free" | "leaving" | "area";
  row: number;
  column: number;
  rows?: number;
  columns?: number;
}

/** One visible change, yielded only when a run is traced. Applying them in order rebuilds the board. */
export type Step = {
  /** The attacking pairs after this step, from methods that work on complete boards. */
  conflicts?: number;
  /** A plain sentence for people, counting from 1, where the step's own fields do not say enough. */
  note?: string;
  marks?: Mark[];
} & (
  | { type: "place"; row: number; column: number }
  /** Takes back the latest `place` that still stands. */
  | { type: "remove"; row: number; column: number }
  /** A square was considered and found attacked or closed; the board is unchanged. */
  | { type: "reject"; row: number; column: number }
  /** The row's queen goes to another column. */
  | { type: "move"; row: number; column: number }
  /** Replaces the whole board: a start, a restart, a stage of a construction. −1 is an empty row. */
  | { type: "board"; queens: ArrayLike<number> }
);

/** What a method yields. */
export type MethodEvent =
  /**
   * The driver copies `queens` where it must, so a method may go on using the array. On a board with rules it
   * holds row × columns + column for each queen, in ascending order, since a row may have none or several.
   * `recipe` says how it was made.
   */
  | { type: "solution"; queens: ArrayLike<number>; recipe?: string }
  /** Every few milliseconds of work, so that the driver can pause or stop the run. */
  | { type: "tick" }
  /** The driver runs `Method.task` on each input, and the `yield` gives the results in order. */
  | { type: "tasks"; inputs: readonly unknown[] }
  | Step;

export const TICK: MethodEvent = { type: "tick" };

/** Why a board has no solution, where a short reason exists. */
export type Reason = {
  /** A sentence for people, counting from 1. */
  message: string;
} & (
  | { kind: "attack"; squares: [[number, number], [number, number]] }
  | { kind: "closed-square"; square: [number, number] }
  | { kind: "empty-line"; line: "row" | "column"; index: number }
  | { kind: "prices"; prices: LinePrices }
);

/**
 * How a method ends when the driver lets it. `exhausted` claims that no solution exists beyond those
 * yielded. Returning nothing means that it gave up, or has no more to offer.
 */
export interface Ending {
  exhausted: boolean;
  reason?: Reason;
}

export type MethodRun = Generator<MethodEvent, Ending | undefined, unknown>;

export interface MethodContext<Options = Record<string, OptionValue>> {
  readonly board: Board;
  /** Every declared option, checked, with defaults filled in. */
  readonly options: Options;
  /** One column per row to start from. Given only to methods that declare `start`. */
  readonly start?: ArrayLike<number>;
  readonly random: Random;
  /** The method adds to these, and keeps them current at every `yield`. */
  readonly counters: Counters;
  /** Whether to yield each `Step`. Tracing must change neither the result nor the counters. */
  readonly traced: boolean;
  /** With "one", the driver stops the method at its first solution. */
  readonly goal: "one" | "all";
}

/** What a method can do. Whatever is left out, it cannot. */
export interface Capabilities {
  /** The constraints that it honours. The driver refuses a board with any other. */
  readonly constraints?: readonly Constraint[];
  /** The rules that it honours, beyond the ordinary ones. The driver refuses a board with any other. */
  readonly rules?: readonly RuleKind[];
  /** It yields every solution exactly once, so it can count and list. */
  readonly exhaustive?: boolean;
  /** It yields them in lexicographic order. */
  readonly ordered?: boolean;
  /** Its `place` and `remove` steps walk a state-space tree. */
  readonly tree?: boolean;
  /** It yields steps when traced. */
  readonly trace?: boolean;
  /** Its run depends on the seed. */
  readonly random?: boolean;
  /** It accepts a starting placement. */
  readonly start?: boolean;
}

/** A named way of searching. The same code is timed, drawn and replayed. */
export interface Method<Options = Record<string, OptionValue>> {
  readonly name: string;
  readonly summary: string;
  /** Raised whenever a seed's run changes. */
  readonly revision: number;
  readonly maxSize: number;
  readonly can: Capabilities;
  readonly options: { readonly [Name in keyof Options]: MethodOption };
  run(context: MethodContext<Options>): MethodRun;
  /** A pure function of cloneable data, which the driver may run on workers. */
  task?(input: never): unknown;
}

// biome-ignore lint/suspicious/noConfusingVoidType: a generator without `return` returns void, not undefined
type OwnRun = (context: MethodContext) => Generator<MethodEvent, Ending | undefined | void, unknown>;

/** A user's method: a generator function, or an object with that as `run` and any other field of `Method`. */
export type OwnMethod = OwnRun | ({ run: OwnRun } & Partial<Omit<Method, "run">>);

/** All of a method that can cross to another thread. */
export type MethodFacts = Omit<Method, "run" | "task">;
