import { NQueensError } from "../../base/support/errors.ts";
import type { Board } from "../../problem/board.ts";
import { type Decomposition, numberPieces, type Plan } from "../plan.ts";
import { createWorkModel, type UnitEstimate } from "./cost.ts";
import { cut, maxDepth, pieceDepth, type Slice, slicesAt } from "./slices.ts";
import { type Layout, layOutUnits, type Unit } from "./units.ts";

export interface Piece {
  readonly unit: Unit;
  readonly slice: Slice;
  readonly estimate: UnitEstimate;
}

export interface HalfJoinPlan extends Plan {
  readonly board: Board;
  readonly decomposition: Decomposition;
  readonly layout: Layout;
  /** What a piece's number stands for. */
  locate(piece: number): Piece;
}

/** Three pieces that add up to one that is too large to count at once. They have no numbers. */
export function cutPiece(piece: Piece, n: number): Piece[] {
  if (piece.slice.depth < maxDepth(n)) return cut(piece.slice).map((slice) => ({ ...piece, slice }));
  throw new NQueensError("too-large", `The memory limit is too low for a board of size ${n}.`);
}

/** Pieces run through the families, each family's units, and each unit's slices. Only tests set `depth`. */
export function planCount(
  board: Board,
  decomposition: Decomposition = "primary",
  depth = pieceDepth(board.n),
): HalfJoinPlan {
  const layout = layOutUnits(board, decomposition === "transposed");
  const { families } = layout;
  const slices = slicesAt(depth);
  const estimates = families.map(createWorkModel(layout));
  const { placeOf, ...plan } = numberPieces(
    families.map(({ units }, index) => ({
      pieces: units * slices.length,
      seconds: units * estimates[index].seconds,
    })),
  );

  function locate(piece: number): Piece {
    const { family: index, within } = placeOf(piece);
    const { view, left, rights } = families[index];
    const right = rights[Math.floor(within / slices.length)];
    return { unit: { view, left, right }, slice: slices[within % slices.length], estimate: estimates[index] };
  }

  return { ...plan, board, decomposition, layout, locate };
}
