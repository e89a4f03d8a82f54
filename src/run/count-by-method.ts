import type { Board } from "../board/board.ts";
import { fundamentalClassSize } from "../board/symmetry.ts";
import { requireSymmetry } from "../counting/ledger/passes.ts";
import { type CountResult, wholeResult } from "../counting/ledger/totals.ts";
import { NQueensError } from "../support/errors.ts";
import { timeoutError } from "../work/deadline.ts";
import { requireCapability } from "./begin-run.ts";
import type { CountOptions } from "./count.ts";
import { runMethod } from "./driver.ts";
import { loadMethod } from "./load-method.ts";

/** Counts the solutions of an exhaustive method one by one. */
export async function countByMethod(
  board: Board,
  method: string,
  settings: CountOptions,
): Promise<CountResult> {
  const { options, fundamental, timeout, threads, signal } = settings;
  requireSymmetry(board, settings);
  requireCapability(await loadMethod(method), "count", (can) => can.exhaustive);
  let classes = 0;
  const countClass = (queens: Int32Array) => {
    if (fundamentalClassSize(queens) > 0) classes++;
  };
  const onSolution = fundamental ? countClass : undefined;
  const run = await runMethod(board, { method, options, goal: "all", timeout, threads, signal, onSolution });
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
