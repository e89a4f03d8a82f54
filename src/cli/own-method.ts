import { createContext, runInContext } from "node:vm";
import type { Board } from "../board/board.ts";
import { runMethod, type SolveResult } from "../run/driver.ts";
import { isModuleName } from "../run/load-method.ts";
import { NQueensError } from "../support/errors.ts";
import { chosenMethod } from "./flags.ts";
import { STATUS } from "./status.ts";

// `solve`, `list` and `tree` run a user's module on the main thread, where it may err or loop for ever.

export const isOwnMethod = (flags: { method?: string }) => isModuleName(chosenMethod(flags).method ?? "");

const CHECK_SECONDS = 5;

/** Holds a module's claim that there is no solution against a built-in method, as far as that gets. */
export async function checkDenial(board: Board, claim: SolveResult, timeout = CHECK_SECONDS): Promise<void> {
  if (claim.outcome !== "impossible" || !(await runMethod(board, { timeout })).queens) return;
  throw new NQueensError("self-check", `${claim.method} claims that there is no solution, but there is one.`);
}

/** Lets Ctrl-C through while an item is being made. A handler in JavaScript would wait for the loop's end. */
export function* interruptibly<Item>(items: Iterator<Item>): Generator<Item> {
  const context = createContext({ items });
  try {
    for (;;) {
      const next: IteratorResult<Item> = runInContext("items.next()", context, { breakOnSigint: true });
      if (next.done) return;
      yield next.value;
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException)?.code !== "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw error;
    process.exit(STATUS.interrupted);
  }
}
