import type { Board } from "../../board/board.ts";
import { NQueensError } from "../../support/errors.ts";
import type { Random } from "../../support/random.ts";
import { createWorkModel, type UnitEstimate } from "./cost.ts";
import { countWhile } from "./sets.ts";
import { cut, maxDepth, pieceDepth, type Slice, slicesAt } from "./slices.ts";
import { type Layout, layOutUnits, type Unit } from "./units.ts";

/** Raised whenever a piece's number or subtotal changes its meaning. Whatever stores them stores this too. */
export const PIECE_FORMAT = 1;

export const DECOMPOSITIONS = ["primary", "transposed"] as const;

/** Two ways to cut one count into pieces. Their totals agree, but one cuts each board across the other's cut. */
export type Decomposition = (typeof DECOMPOSITIONS)[number];

export interface Piece {
  readonly unit: Unit;
  readonly slice: Slice;
  readonly estimate: UnitEstimate;
}

/** The pieces of one count, numbered from 0. They depend on the board and the decomposition alone. */
export interface Plan {
  readonly board: Board;
  readonly decomposition: Decomposition;
  readonly layout: Layout;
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
  /** What a piece's number stands for. */
  locate(piece: number): Piece;
}

/** Three pieces that add up to one that is too large to count at once. They have no numbers. */
export function cutPiece(piece: Piece, n: number): Piece[] {
  if (piece.slice.depth < maxDepth(n)) return cut(piece.slice).map((slice) => ({ ...piece, slice }));
  throw new NQueensError("too-large", `The memory limit is too low for a board of size ${n}.`);
}

/** Draws a piece in proportion to its estimated work. `scale` is one over its chance (Hansen and Hurwitz). */
export function drawPiece(plan: Plan, random: Random): { piece: number; scale: number } {
  // The largest boards have more pieces than 32 random bits can reach.
  const place = random.fraction() + random.fraction() / 2 ** 32;
  const piece = Math.min(plan.pieceAt(place * plan.work), plan.pieces - 1);
  return { piece, scale: plan.work / plan.workOf({ from: piece, to: piece + 1 }) };
}

function runningTotals(amounts: readonly number[]): number[] {
  const totals = [0];
  for (const amount of amounts) totals.push(totals[totals.length - 1] + amount);
  return totals;
}

/** Pieces run through the families, each family's units, and each unit's slices. Only tests set `depth`. */
export function planCount(
  board: Board,
  decomposition: Decomposition = "primary",
  depth = pieceDepth(board.n),
): Plan {
  const layout = layOutUnits(board, decomposition === "transposed");
  const { families } = layout;
  const slices = slicesAt(depth);
  const estimates = families.map(createWorkModel(layout));
  const firstPieces = runningTotals(families.map(({ units }) => units * slices.length));
  const firstWork = runningTotals(families.map(({ units }, index) => units * estimates[index].seconds));
  const pieces = firstPieces[families.length];
  const familyOf = (piece: number) => countWhile(firstPieces.length, (at) => firstPieces[at] <= piece) - 1;

  function workBefore(piece: number): number {
    const index = familyOf(piece);
    const seconds = estimates[index]?.seconds ?? 0;
    return firstWork[index] + ((piece - firstPieces[index]) / slices.length) * seconds;
  }

  function locate(piece: number): Piece {
    const index = familyOf(piece);
    const { view, left, rights } = families[index];
    const within = piece - firstPieces[index];
    const right = rights[Math.floor(within / slices.length)];
    return { unit: { view, left, right }, slice: slices[within % slices.length], estimate: estimates[index] };
  }

  return {
    board,
    decomposition,
    layout,
    pieces,
    work: firstWork[families.length],
    workBefore,
    workOf: ({ from, to }) => workBefore(to) - workBefore(from),
    pieceAt: (work) => countWhile(pieces, (piece) => workBefore(piece + 1) <= work),
    locate,
  };
}
