import { NQueensError } from "../../base/support/errors.ts";
import { type Board, constraintsOf } from "../../problem/board.ts";
import type { Counter } from "../../solvers/counter.ts";
import type { Decomposition, Plan } from "../../solvers/plan.ts";
import { planTurns } from "../turns.ts";
import type { Range } from "./ledger.ts";

/**
 * A count makes up to three passes, each with its own numbered pieces. `main` counts the solutions,
 * `check` counts them again by another decomposition, and `symmetric` adds up the other terms of
 * Burnside's lemma: the solutions that each rotation or reflection leaves unchanged.
 */
export const PASSES = ["main", "symmetric", "check"] as const;

export type Pass = (typeof PASSES)[number];

export const byPass = <Value>(make: (pass: Pass) => Value) =>
  Object.fromEntries(PASSES.map((pass) => [pass, make(pass)])) as Record<Pass, Value>;

export interface PassOptions {
  /** Counts a solution's rotations and reflections once. */
  fundamental?: boolean;
  /** Counts again by another decomposition, and rejects with `self-check` if the totals differ. */
  doubleCheck?: boolean;
}

export function passesFor({ fundamental, doubleCheck }: PassOptions): Pass[] {
  return PASSES.filter((pass) => ({ main: true, symmetric: fundamental, check: doubleCheck })[pass]);
}

export function requireSymmetry(board: Board, { fundamental }: PassOptions): void {
  if (!fundamental || constraintsOf(board).length === 0) return;
  const why = "a rotation or reflection need not keep its queens, blocked squares and diagonals";
  throw new NQueensError("unsupported", `A constrained board has no fundamental solutions: ${why}.`, {
    option: "fundamental",
  });
}

export function decompositionOf(pass: Pass): Decomposition {
  return pass === "check" ? "transposed" : "primary";
}

export function planPass(board: Board, counter: Counter, pass: Pass): Plan {
  return pass === "symmetric" ? planTurns(board, "all") : counter.plan(board, decompositionOf(pass));
}

export function workOfAll(plan: Plan, ranges: readonly Range[]): number {
  return ranges.reduce((work, range) => work + plan.workOf(range), 0);
}
