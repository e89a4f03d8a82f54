// The ways to count exactly in pieces, and the choice between them.

import { requireChoice } from "../base/support/arguments.ts";
import { NQueensError } from "../base/support/errors.ts";
import { type Board, isConstrained, requireOrdinary } from "../problem/board.ts";
import { colourSplit } from "../solvers/colour-split/counter.ts";
import type { Counter, CounterName } from "../solvers/counter.ts";
import { halfJoin } from "../solvers/half-join/counter.ts";
import { lines } from "./lines.ts";
import type { ResourceOptions } from "./resources.ts";

export const COUNTERS: Record<CounterName, Counter> = {
  "colour-split": colourSplit,
  "half-join": halfJoin,
  lines,
};

export const counterNames: readonly CounterName[] = Object.freeze([
  colourSplit.name,
  halfJoin.name,
  lines.name,
]);

export interface CounterOptions {
  /** The counter of a new count. By default it is the faster one for the board. A stored count keeps its own. */
  method?: CounterName;
}

/** Below this size the half-join is the faster, and neither takes a second. */
const LEAST_COLOUR_SPLIT_SIZE = 18;
/** On constrained boards, the colour split's estimates run this much lower than the half-join's. */
const OPTIMISM = 1.6;

export function counterNamed(name: unknown): Counter {
  return COUNTERS[requireChoice(["The method of a count in pieces", "method"], name, counterNames)];
}

export function counterOfFormat(pieceFormat: number): Counter | undefined {
  return Object.values(COUNTERS).find((counter) => counter.pieceFormat === pieceFormat);
}

/** It goes by the board alone, never by a timing, so that all parts of a count agree on any machines. */
function fasterCounter(board: Board): Counter {
  if (board.n < LEAST_COLOUR_SPLIT_SIZE) return halfJoin;
  if (!isConstrained(board) || board.n > halfJoin.largestSize) return colourSplit;
  return OPTIMISM * colourSplit.plan(board).work < halfJoin.plan(board).work ? colourSplit : halfJoin;
}

export function chooseCounter(
  board: Board,
  { method, engine }: CounterOptions & ResourceOptions = {},
): Counter {
  const wantsGpu = engine === "gpu" || engine === "all";
  if (wantsGpu) requireOrdinary(board, "The GPU", "engine");
  const isPastTuned = board.rules || board.n > colourSplit.largestSize;
  const unnamed = () => (wantsGpu ? halfJoin : isPastTuned ? lines : fasterCounter(board));
  const counter = method === undefined ? unnamed() : counterNamed(method);
  if (counter !== lines) requireOrdinary(board, `The method ${counter.name}`, "method");
  const option = method === undefined ? "engine" : "method";
  if (wantsGpu && !counter.runsOnGpu)
    throw new NQueensError("unsupported", `The GPU counts only by the half-join, not by ${counter.name}.`, {
      option,
    });
  if (board.n <= counter.largestSize) return counter;
  const subject = wantsGpu ? "Counts on the GPU take" : `The method ${counter.name} takes`;
  throw new NQueensError("too-large", `${subject} sizes up to ${counter.largestSize}, not ${board.n}.`, {
    option,
  });
}
