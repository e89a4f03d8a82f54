// Each solution of a user's method is checked as it comes. That there are no others can only be searched for.

import { hasCode, NQueensError } from "../../base/support/errors.ts";
import { counted, groupDigits } from "../../base/support/text.ts";
import type { Board } from "../../problem/board.ts";
import { defaultMethod } from "../planner.ts";
import { findMethod } from "../registry.ts";
import { Run } from "../run.ts";

/** Holds a number of solutions against a built-in method, as far as that gets in time. Gives the fault, or null. */
export function* refuteCount(
  board: Board,
  claimed: number,
  seconds: number,
  goal: "one" | "all" = "all",
): Generator<void, string | null> {
  const end = performance.now() + seconds * 1000;
  let run: Run | undefined;
  try {
    run = new Run(findMethod(defaultMethod(board, { goal })), board, { goal });
    for (let event = run.next(); event && performance.now() < end; event = run.next()) yield;
  } catch (error) {
    if (!hasCode(error, "too-large")) throw error;
  } finally {
    run?.close();
  }
  const found = run?.solutions ?? 0;
  const isWhole = run?.outcome === "impossible" || (goal === "all" && run?.outcome === "solved");
  if (isWhole ? found === claimed : found <= claimed) return null;
  const truth = `${isWhole ? "" : "at least "}${groupDigits(found)}`;
  return `It ended with ${counted(claimed, "solution")}, but the board has ${truth}.`;
}

const LEAST_CHECK_SECONDS = 5;

/** Throws if a run's claim is false. The check may take twice as long as the run did. */
export function* checkClaim(
  name: string,
  board: Board,
  claim: number | null,
  runSeconds = 0,
): Generator<void> {
  if (claim === null) return;
  const seconds = Math.max(LEAST_CHECK_SECONDS, 2 * runSeconds);
  const fault = yield* refuteCount(board, claim, seconds, claim === 0 ? "one" : "all");
  if (fault === null) return;
  const why = claim === 0 ? "there is no solution, but there is one." : `it found every solution. ${fault}`;
  throw new NQueensError("self-check", `${name} claims that ${why}`);
}
