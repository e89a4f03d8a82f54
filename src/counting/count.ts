// The ways into an exact count without a file, and the choice between a counter and a search.

import { type Board, type BoardInput, isConstrained, requireOrdinary, toBoard } from "../board/board.ts";
import { NQueensError } from "../support/errors.ts";
import { limits } from "../support/limits.ts";
import { checkOptions } from "../support/options.ts";
import { type StopOptions, withDeadline } from "../work/deadline.ts";
import { type CounterOptions, chooseCounter } from "./counters.ts";
import { type FinishOptions, finishTally } from "./ledger/finish.ts";
import { parsePart } from "./ledger/parts.ts";
import { type PassOptions, requireSymmetry } from "./ledger/passes.ts";
import { type SavedCount, Tally } from "./ledger/tally.ts";
import { type CountResult, resultOf, wholeResult } from "./ledger/totals.ts";
import type { ResourceOptions } from "./resources.ts";

export interface ResumableOptions extends FinishOptions, CounterOptions, StopOptions {
  /** A state that `onSave` gave for the same board. The count goes on from there. */
  resume?: SavedCount;
  /** Gets the state every few seconds, and once more when the count ends or is stopped. */
  onSave?: (saved: SavedCount) => unknown;
}

export interface PartResult extends CountResult {
  /** What `merge` needs of this part. */
  saved: SavedCount;
}

/** Checks a board to count. Only constraints can bring a board past the counters' sizes within reach. */
export function toCountable(input: BoardInput): Board {
  requireOrdinary(input, "A checkpoint, a part or a forecast");
  const board = typeof input === "object" && input !== null ? toBoard(input) : undefined;
  return board && isConstrained(board) ? board : toBoard(input, 0, limits.countSize);
}

/** The empty tally of a count, once its arguments are checked. */
export function beginTally(
  input: BoardInput,
  options: PassOptions & CounterOptions & ResourceOptions & { part?: string },
): Tally {
  const board = toCountable(input);
  if (board.n > limits.countSize) {
    const needs = "Counters, and so parts, checkpoints, the GPU and the double check,";
    throw new NQueensError("too-large", `${needs} take sizes up to ${limits.countSize}, not ${board.n}.`);
  }
  requireSymmetry(board, options);
  return new Tally(
    board,
    chooseCounter(board, options),
    options.part === undefined ? null : parsePart(options.part),
  );
}

/** Finishes a count without a file. */
async function countInMemory(
  fresh: Tally,
  options: ResumableOptions,
): Promise<{ tally: Tally; result: CountResult }> {
  const { resume, onSave } = options;
  let tally = fresh;
  if (resume != null) {
    const { restoreTally } = await import("./ledger/saved-count.ts");
    tally = restoreTally(resume, "The state to resume");
    fresh.requireSame(tally, "The state to resume", options);
  }
  const save = onSave && (() => onSave(tally.save()));
  const report = await withDeadline("The count", options, (signal) =>
    finishTally(tally, { ...options, signal }, save),
  );
  return { tally, result: { ...resultOf(tally, options), ...report } };
}

/** Counts one of several parts of even cost, such as "3/16". `merge` adds them up. */
export async function countPart(
  board: BoardInput,
  part: string,
  options: ResumableOptions = {},
): Promise<PartResult> {
  checkOptions("countPart", options);
  parsePart(part);
  const { tally, result } = await countInMemory(beginTally(board, { ...options, part }), options);
  return { ...result, saved: tally.save() };
}

/** A search that is this short is over before a counter could be chosen. */
const SECONDS_TO_PLAN = 0.002;

/** The search's estimated seconds on one core, if it is the better way to count this board. */
export async function secondsIfSearched(
  board: Board,
  options: ResumableOptions & { part?: string },
): Promise<number | undefined> {
  // Only a counter has pieces to save or to recount.
  const needsPieces = options.part !== undefined || options.doubleCheck || options.resume || options.onSave;
  if (needsPieces || options.method !== undefined || options.engine === "gpu" || !isConstrained(board))
    return undefined;
  const { searchSeconds } = await import("../completion/count.ts");
  const seconds = searchSeconds(board);
  if (board.n > limits.countSize || seconds < SECONDS_TO_PLAN) return seconds;
  return seconds < chooseCounter(board).plan(board).work ? seconds : undefined;
}

/** Counts any board, by a counter or by search. */
export async function countExactly(
  board: Board,
  options: ResumableOptions & { part?: string },
): Promise<CountResult> {
  requireSymmetry(board, options);
  const startedAt = performance.now();
  const work = await secondsIfSearched(board, options);
  if (work === undefined) return (await countInMemory(beginTally(board, options), options)).result;
  const { countWithSearch } = await import("./by-search.ts");
  const count = await withDeadline("The count", options, (signal) =>
    countWithSearch(board, work, { ...options, signal }),
  );
  // A search has no pieces.
  const report = options.engine && { engines: [{ name: "cpu" as const, pieces: 0 }] };
  return {
    ...wholeResult(board.n, count, (performance.now() - startedAt) / 1000),
    counter: "search",
    ...report,
  };
}
