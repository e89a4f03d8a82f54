import { NQueensError } from "../base/support/errors.ts";
import type { Board } from "../problem/board.ts";
import { fundamentalSizeOn } from "../problem/symmetry.ts";
import { requireCapability } from "./fit.ts";
import { type RunOptions, runMethod } from "./open-method.ts";

/** Counts the solutions of an exhaustive method one by one. */
export async function countByMethod(
  board: Board,
  { method, options, fundamental, threads, signal }: Omit<RunOptions, "onProgress">,
): Promise<[asked: bigint, all: bigint]> {
  const classSize = fundamental ? fundamentalSizeOn(board) : undefined;
  let classes = 0;
  const run = await runMethod(board, {
    ...{ method, options, threads, signal, goal: "all" },
    onSolution: classSize && ((queens) => (classes += Math.sign(classSize(queens)))),
    onLoaded: (facts) => void requireCapability(facts, "count", (can) => can.exhaustive),
  });
  if (run.outcome !== "stuck") return [BigInt(fundamental ? classes : run.solutions), BigInt(run.solutions)];
  throw new NQueensError(
    "unsupported",
    `${run.method} gave up on this board after ${run.solutions} solutions.`,
  );
}
