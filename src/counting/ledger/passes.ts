import type { Board } from "../../board/board.ts";
import { type Decomposition, planCount } from "../half-join/pieces.ts";
import { symmetricPieces, symmetricSeconds } from "../half-join/symmetric.ts";
import type { Range } from "./ledger.ts";

/**
 * A count makes up to three passes, each with its own numbered pieces. `main` counts the solutions,
 * `check` counts them again by another decomposition, and `symmetric` adds up the other terms of
 * Burnside's lemma: the half-turn solutions, and twice the quarter-turn ones.
 */
export const PASSES = ["main", "symmetric", "check"] as const;

export type Pass = (typeof PASSES)[number];

export interface PassPlan {
  readonly pieces: number;
  /** Rough seconds of one fast core. */
  workOf(range: Range): number;
}

export function decompositionOf(pass: Pass): Decomposition {
  return pass === "check" ? "transposed" : "primary";
}

/** A plan whose pieces are all taken to cost the same. */
export function evenPlan(pieces: number, seconds: number): PassPlan {
  return { pieces, workOf: ({ from, to }) => (seconds * (to - from)) / Math.max(1, pieces) };
}

export function planPass(board: Board, pass: Pass): PassPlan {
  if (pass === "symmetric") return evenPlan(symmetricPieces(board.n), symmetricSeconds(board.n));
  const plan = planCount(board, decompositionOf(pass));
  return { pieces: plan.pieces, workOf: ({ from, to }) => plan.workBefore(to) - plan.workBefore(from) };
}

export function workOfAll(plan: PassPlan, ranges: readonly Range[]): number {
  return ranges.reduce((work, range) => work + plan.workOf(range), 0);
}
