import type { Board } from "../board/board.ts";
import { fundamentalClassSize } from "../board/symmetry.ts";
import { requireSymmetry } from "../counting/ledger/passes.ts";
import { type CountResult, wholeResult } from "../counting/ledger/totals.ts";
import { NQueensError } from "../support/errors.ts";
import { type StopOptions, timeoutError } from "../work/deadline.ts";
import { requireCapability } from "./fit.ts";
import { type MethodChoice, runMethod } from "./open-method.ts";

/** Counts the solutions of an exhaustive method one by one. */
export async function countByMethod(
  board: Board,
  method: MethodChoice["method"],
  settings: Pick<MethodChoice, "options"> & StopOptions & { fundamental?: boolean; threads?: number },
): Promise<CountResult> {
  const { options, fundamental, timeout, threads, signal } = settings;
  requireSymmetry(board, settings);
  let classes = 0;
  const countClass = (queens: ArrayLike<number>) => {
    if (fundamentalClassSize(queens) > 0) classes++;
  };
  const onSolution = fundamental ? countClass : undefined;
  const run = await runMethod(board, {
    method,
    options,
    goal: "all",
    timeout,
    threads,
    signal,
    onSolution,
    onLoaded: (facts) => void requireCapability(facts, "count", (can) => can.exhaustive),
  });
  if (run.outcome === "timeout") throw timeoutError("The count", timeout ?? run.seconds);
  if (run.outcome === "stuck") {
    throw new NQueensError(
      "unsupported",
      `${run.method} gave up on this board after ${run.solutions} solutions.`,
    );
  }
  const all = BigInt(run.solutions);
  return wholeResult(board.n, fundamental ? BigInt(classes) : all, run.seconds, all);
}
