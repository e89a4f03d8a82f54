// The ways to count exactly in pieces, and the choice between them.
import { requireChoice } from "../base/support/arguments.ts";
import { NQueensError } from "../base/support/errors.ts";
import { limits } from "../base/support/limits.ts";
import { type Board, isConstrained, requireOrdinary } from "../problem/board.ts";
import type { Counter, CounterName } from "../solvers/counter.ts";
import type { ResourceOptions } from "./resources.ts";

/** A small count starts 4% sooner without the kernels that it does not use, and a page fetches less. */
const LOADERS: Record<CounterName, () => Promise<Counter>> = {
  "colour-split": async () => (await import("../solvers/colour-split/counter.ts")).colourSplit,
  "half-join": async () => (await import("../solvers/half-join/counter.ts")).halfJoin,
  lines: async () => (await import("./lines.ts")).lines,
};

export const PIECE_COUNTERS = Object.freeze(Object.keys(LOADERS) as CounterName[]);

/** The counter that a caller's method names, if it names one. */
export const counterOf = ({ method }: { method?: unknown }) => PIECE_COUNTERS.find((name) => name === method);

export const loadCounter = (name: CounterName) => LOADERS[name]();

export interface CounterOptions {
  /** The counter of a new count. By default it is the faster one for the board. A stored count keeps its own. */
  method?: CounterName;
}

/** Below this size the half-join is the faster, and neither takes a second. */
const LEAST_COLOUR_SPLIT_SIZE = 18;
/** On constrained boards, the colour split's estimates run this much lower than the half-join's. */
const OPTIMISM = 1.6;

/** It goes by the board alone, never by a timing, so that all parts of a count agree on any machines. */
async function fastestCounter(board: Board): Promise<Counter> {
  if (board.rules || board.n > limits.countSize) return loadCounter("lines");
  const halfJoin = await loadCounter("half-join");
  if (board.n < LEAST_COLOUR_SPLIT_SIZE) return halfJoin;
  const colourSplit = await loadCounter("colour-split");
  if (!isConstrained(board) || board.n > halfJoin.largestSize) return colourSplit;
  return OPTIMISM * colourSplit.plan(board).work < halfJoin.plan(board).work ? colourSplit : halfJoin;
}

/** Refuses a board that the counter cannot take. `option` is what chose the counter. */
export function requireTaken(counter: Counter, board: Board, option: "method" | "engine"): Counter {
  const subject = option === "engine" ? "The GPU" : `The method ${counter.name}`;
  if (counter.name !== "lines") requireOrdinary(board, subject, option);
  if (board.n <= counter.largestSize) return counter;
  throw new NQueensError(
    "too-large",
    `${subject} takes sizes up to ${counter.largestSize}, not ${board.n}.`,
    { option },
  );
}

export async function chooseCounter(
  board: Board,
  { method, engine }: CounterOptions & ResourceOptions = {},
): Promise<Counter> {
  const wantsGpu = engine === "gpu" || engine === "all";
  if (method === undefined)
    return wantsGpu
      ? requireTaken(await loadCounter("colour-split"), board, "engine")
      : requireTaken(await fastestCounter(board), board, "method");
  const counter = await loadCounter(
    requireChoice(["The method of a count in pieces", "method"], method, PIECE_COUNTERS),
  );
  if (!wantsGpu || counter.runsOnGpu) return requireTaken(counter, board, "method");
  throw new NQueensError("unsupported", `The GPU counts only by colour-split, not by ${method}.`, {
    option: "method",
  });
}
