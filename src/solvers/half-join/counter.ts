import type { Counter, PieceCounter } from "../counter.ts";
import { createJoiner } from "./join.ts";
import { cutPiece, type HalfJoinPlan, type Piece, planCount } from "./pieces.ts";
import { samplePiece } from "./sample-piece.ts";
import { rememberTerms } from "./terms.ts";

/** Only tests set the width of the sort key, which changes no subtotal. */
export function openCounter(plan: HalfJoinPlan, memory: number, keyBits?: number): PieceCounter {
  const { layout } = plan;
  const joiner = createJoiner(layout, memory, keyBits);
  const termsOf = rememberTerms(layout);

  /** Gives undefined if the piece is too large to count in one go. */
  function countAtOnce(piece: Piece): bigint | undefined {
    if (!joiner.begin(piece)) return undefined;
    let solutions = 0n;
    for (const term of termsOf(piece.unit)) {
      const blocks = joiner.prepare(term);
      if (blocks === undefined) return undefined;
      solutions += BigInt(term.weight) * joiner.countBlocks(0, blocks);
    }
    return solutions;
  }

  function countPiece(piece: Piece): bigint {
    return countAtOnce(piece) ?? cutPiece(piece, layout.n).reduce((sum, each) => sum + countPiece(each), 0n);
  }

  return {
    plan,
    count: (piece) => countPiece(plan.locate(piece)),
    sample: (piece, random) => samplePiece(joiner, layout, plan.locate(piece), random),
    memoryBytes: joiner.memoryBytes,
  };
}

export const halfJoin: Counter = {
  name: "half-join",
  pieceFormat: 1,
  largestSize: 29,
  runsOnGpu: false,
  plan: planCount,
  open: (board, decomposition, memory) => openCounter(planCount(board, decomposition), memory),
  // Up to size 22 it is mostly a cache, which doubles with each size (290 MB measured at 22).
  // Beyond, it is the lists, which grow threefold (200 MB at 24).
  mostBytes: (n) => (n <= 22 ? 2 ** 25 + 2 ** (n + 7) : 192 * 2 ** 20 * 3 ** (n - 23)),
};
