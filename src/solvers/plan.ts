// What every counter knows of its pieces before it counts them: how many there are, and what they cost.

import { countWhile } from "../base/support/bisect.ts";
import type { Random } from "../base/support/random.ts";

export const DECOMPOSITIONS = ["primary", "transposed"] as const;

/** Two ways to cut one count into pieces. Their totals agree, but they count different images of each board. */
export type Decomposition = (typeof DECOMPOSITIONS)[number];

/** The pieces of one count, numbered from 0. They depend on the counter, the board and the decomposition alone. */
export interface Plan {
  /** How many pieces there are. A board that plainly has no solution may have none. */
  readonly pieces: number;
  /** The estimated work of all pieces, in rough seconds of one fast core. */
  readonly work: number;
  /** The estimated work of the pieces below `piece`, which runs from 0 to `pieces`. Every piece has some. */
  workBefore(piece: number): number;
  /** The estimated work of the pieces from `from` up to, but not including, `to`. */
  workOf(range: { from: number; to: number }): number;
  /** The piece under way once `work` is done: the last whose `workBefore` is at most that, up to `pieces`. */
  pieceAt(work: number): number;
  /** Where its strata end: ranges of pieces that hold the same solutions in both decompositions. By default there is one. */
  stratumEnds?(): number[];
}

function runningTotals(amounts: readonly number[]): number[] {
  const totals = [0];
  for (const amount of amounts) totals.push(totals[totals.length - 1] + amount);
  return totals;
}

/** Numbers the pieces of some families in turn. A family's pieces share its `seconds` evenly. */
export function numberPieces(
  families: readonly { pieces: number; seconds: number }[],
): Plan & { placeOf(piece: number): { family: number; within: number } } {
  const firstPieces = runningTotals(families.map(({ pieces }) => pieces));
  const firstWork = runningTotals(families.map(({ pieces, seconds }) => (pieces > 0 ? seconds : 0)));
  const pieces = firstPieces[families.length];

  function placeOf(piece: number) {
    const family = countWhile(firstPieces.length, (at) => firstPieces[at] <= piece) - 1;
    return { family, within: piece - firstPieces[family] };
  }

  function workBefore(piece: number): number {
    const { family, within } = placeOf(piece);
    return firstWork[family] + (within && (within / families[family].pieces) * families[family].seconds);
  }

  return {
    pieces,
    work: firstWork[families.length],
    workBefore,
    workOf: ({ from, to }) => workBefore(to) - workBefore(from),
    pieceAt: (work) => countWhile(pieces, (piece) => workBefore(piece + 1) <= work),
    placeOf,
  };
}

/** Draws a piece in proportion to its estimated work. `scale` is one over its chance (Hansen and Hurwitz). */
export function drawPiece(plan: Plan, random: Random): { piece: number; scale: number } {
  // The largest boards have more pieces than 32 random bits can reach.
  const place = random.fraction() + random.fraction() / 2 ** 32;
  const piece = Math.min(plan.pieceAt(place * plan.work), plan.pieces - 1);
  return { piece, scale: plan.work / plan.workOf({ from: piece, to: piece + 1 }) };
}
