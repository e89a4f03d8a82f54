// Exact counts without a file.

import { limits } from "../base/support/limits.ts";
import { ProgressMeter } from "../base/work/progress.ts";
import { type Board, type BoardInput, isConstrained, toAnyBoard, toBoard } from "../problem/board.ts";
import type { Plan } from "../solvers/plan.ts";
import { type CounterOptions, chooseCounter } from "./counters.ts";
import { type CountingOptions, Engine } from "./engine.ts";
import { type FinishOptions, finishTally } from "./ledger/finish.ts";
import { parsePart } from "./ledger/parts.ts";
import { type PassOptions, requireSymmetry } from "./ledger/passes.ts";
import { type SavedCount, sumOf, Tally } from "./ledger/tally.ts";
import type { ResourceOptions } from "./resources.ts";
import type { CountTask } from "./task.ts";

export interface ResumableOptions extends FinishOptions, CounterOptions {
  /** A state that `onSave` gave for the same board. The count goes on from there. */
  resume?: SavedCount;
  /** Gets the state every few seconds, and once more when the count ends or is stopped. */
  onSave?: (saved: SavedCount) => unknown;
}

/** Checks a board to count. Only constraints or rules can bring a board past `countSize` within reach. */
export function toCountable(input: BoardInput): Board {
  const board = typeof input === "object" && input !== null ? toAnyBoard(input) : undefined;
  return board && isConstrained(board) ? board : toBoard(board ?? input, 0, limits.countSize);
}

export type TallyOptions = PassOptions & CounterOptions & ResourceOptions & { part?: string };

/** The empty tally of a count, once its arguments are checked. */
export async function beginTally(input: BoardInput, options: TallyOptions): Promise<Tally> {
  const board = toCountable(input);
  requireSymmetry(board, options);
  const part = options.part === undefined ? null : parsePart(options.part);
  return new Tally(board, await chooseCounter(board, options), part);
}

export async function finishInMemory(fresh: Tally, options: ResumableOptions) {
  const { resume, onSave } = options;
  let tally = fresh;
  if (resume != null) {
    const { restoreTally } = await import("./ledger/saved-count.ts");
    tally = restoreTally(resume, "The state to resume");
    fresh.requireSame(tally, "The state to resume", options);
  }
  return { tally, report: await finishTally(tally, options, onSave && (() => onSave(tally.save()))) };
}

/** Adds up pieces of even cost that are not stored. */
export async function sumPieces(
  task: CountTask,
  { pieces, work }: Pick<Plan, "pieces" | "work">,
  options: CountingOptions,
): Promise<bigint> {
  const engine = new Engine(undefined, options);
  const meter = new ProgressMeter({ total: work, expectedPace: engine.threads }, options.onProgress);
  let total = 0n;
  await engine.count(task, [{ from: 0, to: pieces }], work, (_, subtotals) => {
    total += sumOf(subtotals);
    meter.advance((work * subtotals.length) / pieces);
  });
  meter.finish();
  return total;
}
