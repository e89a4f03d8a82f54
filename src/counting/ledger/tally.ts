import { NQueensError } from "../../base/support/errors.ts";
import { type Board, compareSquares, constraintsField } from "../../problem/board.ts";
import { shapeWords } from "../../problem/words.ts";
import type { Counter } from "../../solvers/counter.ts";
import type { Plan } from "../../solvers/plan.ts";
import type { CounterOptions } from "../counters.ts";
import type { Load } from "../resources.ts";
import type { PassTask } from "../task.ts";
import { Ledger, type Range } from "./ledger.ts";
import { formatPart, type Part, rangesOfPart } from "./parts.ts";
import { byPass, PASSES, type Pass, planPass } from "./passes.ts";

export const SAVED_FORMAT = "nqueens-count";
export const SAVED_VERSION = 1;
export const CSV_COLUMNS = ["pass", "from", "to", "thirds", "n", "pieceFormat", "version"] as const;

/** Consecutive finished pieces, stored under `runs`. `thirds` holds each one's subtotal, or only their sum. */
export interface Stretch<Thirds = bigint> extends Range {
  readonly pass: Pass;
  readonly thirds: readonly Thirds[];
}

/** Says which count the stretches belong to. */
export interface CountHeader {
  readonly format: typeof SAVED_FORMAT;
  readonly version: number;
  /** Says which counter's pieces these are. */
  readonly pieceFormat: number;
  readonly board: Board;
  readonly part: string | null;
}

/** The state of a count as plain JSON. Passing it back as `resume` continues the count. */
export interface SavedCount extends CountHeader {
  /** The time spent so far, before and after any resuming. */
  readonly seconds: number;
  readonly runs: readonly Stretch<string>[];
}

/** The stored formats, and so the ledgers, hold subtotals in thirds of a solution. Counters never do. */
export const toThirds = (solutions: bigint) => 3n * solutions;

type Place = Pick<Stretch, "pass" | "from">;

export const comparePlaces = (a: Place, b: Place) =>
  PASSES.indexOf(a.pass) - PASSES.indexOf(b.pass) || a.from - b.from;

export function sumOf(subtotals: readonly bigint[]): bigint {
  return subtotals.reduce((sum, each) => sum + each, 0n);
}

export function saveStretch({ pass, from, to, thirds }: Stretch): Stretch<string> {
  return { pass, from, to, thirds: thirds.map(String) };
}

/** Sorts stretches that hold each piece's subtotal, and joins those that follow on each other. */
export function joinStretches(stretches: readonly Stretch[]): Stretch[] {
  const joined: { pass: Pass; from: number; to: number; thirds: bigint[] }[] = [];
  for (const stretch of stretches.toSorted(comparePlaces)) {
    const last = joined.at(-1);
    if (last?.pass !== stretch.pass || last.to !== stretch.from)
      joined.push({ ...stretch, thirds: [...stretch.thirds] });
    else {
      last.to = stretch.to;
      for (const each of stretch.thirds) last.thirds.push(each);
    }
  }
  return joined;
}

/** Sorts a board's lists, so that the order of its flags does not make it another count. */
export function inStandardOrder({ n, queens, blocked, diagonals, rules }: Board): Board {
  const distinct = new Map(diagonals.map((line) => [line.index + (line.kind === "sum" ? 0 : 2 * n), line]));
  const lines = [...distinct].sort(([a], [b]) => a - b).map(([, line]) => line);
  return {
    n,
    queens: queens.toSorted(compareSquares),
    blocked: blocked.toSorted(compareSquares),
    diagonals: lines,
    ...(rules && { rules }),
  };
}

type Plans = Partial<Record<Pass, Plan>>;

/** The thousands of parts in a merge share their plans, each of which may take a second and many megabytes. */
let latest: { count: string; plans: WeakRef<Plans> } | undefined;

/** All that is known of one count, or of one part of it: a ledger for each pass, and the time spent. */
export class Tally {
  readonly board: Board;
  readonly counter: Counter;
  readonly part: Part | null;
  readonly ledgers = byPass(() => new Ledger());
  seconds = 0;
  readonly #plans: Plans;

  constructor(board: Board, counter: Counter, part: Part | null = null) {
    this.board = inStandardOrder(board);
    this.counter = counter;
    this.part = part;
    const count = JSON.stringify([counter.name, this.board]);
    this.#plans = (latest?.count === count && latest.plans.deref()) || {};
    latest = { count, plans: new WeakRef(this.#plans) };
  }

  get header(): CountHeader {
    const { board, part } = this;
    return {
      format: SAVED_FORMAT,
      version: SAVED_VERSION,
      pieceFormat: this.counter.pieceFormat,
      board,
      part: formatPart(part),
    };
  }

  get load(): Load {
    return { counter: this.counter, n: this.board.n };
  }

  task(pass: Pass): PassTask {
    return { board: this.board, counter: this.counter.name, pass };
  }

  plan(pass: Pass): Plan {
    this.#plans[pass] ??= planPass(this.board, this.counter, pass);
    return this.#plans[pass];
  }

  /** The pieces that this count or part must finish. */
  wanted(pass: Pass): Range[] {
    return rangesOfPart(this.plan(pass).pieces, this.part);
  }

  missing(pass: Pass): Range[] {
    return this.ledgers[pass].gaps(this.wanted(pass));
  }

  add({ pass, from, to, thirds }: Stretch): void {
    this.ledgers[pass].add({ from, to, thirds: sumOf(thirds) });
  }

  save(): SavedCount {
    const runs = PASSES.flatMap((pass) =>
      this.ledgers[pass].entries.map(({ from, to, thirds }) =>
        saveStretch({ pass, from, to, thirds: [thirds] }),
      ),
    );
    return { ...this.header, seconds: this.seconds, runs };
  }

  isOfBoard(other: Tally): boolean {
    return JSON.stringify(this.board) === JSON.stringify(other.board);
  }

  /** For messages: "part 3/16 of n = 19". */
  describe(): string {
    const board = shapeWords({ ...this.board, ...constraintsField(this.board) });
    return this.part ? `part ${formatPart(this.part)} of ${board}` : board;
  }

  /** Refuses a stored count that is not this one. It may have any counter, unless `method` names one. */
  requireSame(stored: Tally, source: string, { method }: CounterOptions): void {
    if (!this.isOfBoard(stored) || formatPart(this.part) !== formatPart(stored.part)) {
      const wanted = stored.describe() === this.describe() ? "this board" : this.describe();
      const message = `${source} is from another count: it holds ${stored.describe()}, not ${wanted}.`;
      throw new NQueensError("invalid-input", message);
    }
    if (method === undefined || method === stored.counter.name) return;
    const message = `${source} was counted by ${stored.counter.name}, so it cannot take the pieces of ${method}.`;
    throw new NQueensError("invalid-input", message, { option: "method" });
  }
}
