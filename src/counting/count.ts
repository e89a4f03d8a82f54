// The ways into a count by pieces. Files are in checkpoint.ts.
import { type Board, type BoardInput, isConstrained, toBoard } from "../board/board.ts";
import { NQueensError } from "../support/errors.ts";
import { type StopOptions, withDeadline } from "./deadline.ts";
import { MAX_COUNT_SIZE } from "./half-join/pieces.ts";
import { parsePart } from "./ledger/parts.ts";
import { type SavedCount, Tally } from "./ledger/tally.ts";
import { type CountResult, resultOf } from "./ledger/totals.ts";
import { finishTally, type PassOptions, requireSymmetry, type SittingOptions } from "./sitting.ts";

export interface ResumableOptions extends SittingOptions, StopOptions {
  /** A state that `onSave` gave for the same board. The count goes on from there. */
  resume?: SavedCount;
  /** Gets the state every few seconds, and once more when the count ends or is stopped. */
  onSave?: (saved: SavedCount) => unknown;
}

export interface PartResult extends CountResult {
  /** What `merge` needs of this part. */
  saved: SavedCount;
}

/** Checks a board to count. Only constraints can bring a board past the half-join's sizes within reach. */
export function toCountable(input: BoardInput): Board {
  const board = typeof input === "object" && input !== null ? toBoard(input) : undefined;
  return board && isConstrained(board) ? board : toBoard(input, 0, MAX_COUNT_SIZE);
}

/** The empty tally of a count, once its arguments are checked. */
export function beginTally(input: BoardInput, options: PassOptions & { part?: string }): Tally {
  const board = toCountable(input);
  if (board.n > MAX_COUNT_SIZE) {
    const needs = "Parts, checkpoints and the double check";
    throw new NQueensError("too-large", `${needs} take sizes up to ${MAX_COUNT_SIZE}, not ${board.n}.`);
  }
  requireSymmetry(board, options);
  return new Tally(board, options.part === undefined ? null : parsePart(options.part));
}

/** Finishes a count without a file. */
export async function countInMemory(fresh: Tally, options: ResumableOptions): Promise<Tally> {
  const { resume, onSave } = options;
  let tally = fresh;
  if (resume != null) {
    const { restoreTally } = await import("./ledger/saved-count.ts");
    tally = restoreTally(resume, "The state to resume");
    fresh.requireSame(tally, "The state to resume");
  }
  const save = onSave && (() => onSave(tally.save()));
  await withDeadline(options, (signal) => finishTally(tally, { ...options, signal }, save));
  return tally;
}

/** Counts one of several parts of even cost, such as "3/16". `merge` adds them up. */
export async function countPart(
  board: BoardInput,
  part: string,
  options: ResumableOptions = {},
): Promise<PartResult> {
  parsePart(part);
  const tally = await countInMemory(beginTally(board, { ...options, part }), options);
  return { ...resultOf(tally, options), saved: tally.save() };
}
