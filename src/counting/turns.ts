// Plans the count of the solutions that turns of the board leave unchanged. turn-counter.ts counts its pieces.

import { NQueensError } from "../base/support/errors.ts";
import { limits } from "../base/support/limits.ts";
import type { Board } from "../problem/board.ts";
import { columnsOf, problemOf, wantedOf } from "../problem/problem.ts";
import { type Symmetry, symmetriesOf } from "../problem/symmetry.ts";
import { isUnsolvableTorus } from "../solvers/lines/torus.ts";
import { numberPieces, type Plan } from "../solvers/plan.ts";

export const TURNS = ["half-turn", "quarter-turn"] as const;

export type Turn = (typeof TURNS)[number];

/** A piece fixes the columns of the first two rows searched. The first keeps to the left half. */
export function symmetricPieces(n: number): number {
  return (n >> 1) * (n >= 4 ? n : 1);
}

/** "all" stands for every symmetry of the board but the identity, as Burnside's lemma adds them up. */
export type Turns = Turn | "all";

/** Under other rules, a piece is one symmetry with the square of the first queen. */
export function imagesOf(board: Board, turns: Turns): Symmetry[] {
  if (turns === "all") return symmetriesOf(problemOf(board)).slice(1);
  const [{ n }, columns] = [board, columnsOf(board)];
  if (turns === "quarter-turn" && columns !== n)
    throw new NQueensError("unsupported", "A quarter turn needs a square board.", { option: "symmetric" });
  const turned = (at: number) =>
    turns === "half-turn" ? n * columns - 1 - at : (at % n) * n + n - 1 - Math.floor(at / n);
  return [Int32Array.from({ length: n * columns }, (_, at) => turned(at))];
}

export function planTurns(board: Board, turns: Turns): Plan {
  const { n, rules } = board;
  // Rough seconds of one core: the search grows about threefold with each queen.
  const seconds = (rules ? 10 : 0.15) * 3.3 ** (Math.min(wantedOf(board), 40) - 22);
  if (!rules && n > limits.countSize)
    throw new NQueensError("too-large", `\`symmetric\` takes sizes up to ${limits.countSize}, not ${n}.`);
  if (!rules) return numberPieces([{ pieces: symmetricPieces(n), seconds }]);
  const pieces = imagesOf(board, turns).length * n * columnsOf(board);
  return numberPieces(isUnsolvableTorus(board) ? [] : [{ pieces, seconds }]);
}
