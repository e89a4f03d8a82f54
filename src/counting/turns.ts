// Plans the count of the solutions that turns of the board leave unchanged. turn-counter.ts counts its pieces.

import { NQueensError } from "../base/support/errors.ts";
import { limits } from "../base/support/limits.ts";
import type { Board } from "../problem/board.ts";
import { columnsOf, problemOf, wantedOf } from "../problem/problem.ts";
import { squareOfNumber } from "../problem/rules.ts";
import { type Symmetry, shifted, shiftsOn, symmetriesOf } from "../problem/symmetry.ts";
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

/** A rotation or reflection, and then the shift of `origin` to square 0. It stands for `weight` symmetries. */
interface Term {
  turn: Symmetry;
  origin: number;
  weight: number;
}

/** A turn with each shift of a torus. Those that differ only in where the torus is cut leave equally many unchanged. */
function withShifts(board: Board, turn: Symmetry): Term[] {
  if (shiftsOn(board) === 1) return [{ turn, origin: 0, weight: 1 }];
  const [columns, wanted] = [columnsOf(board), wantedOf(board)];
  const alike = new Set(turn.map((image, square) => shifted(board, shifted(board, image, turn[0]), square)));
  const isCovered = new Uint8Array(turn.length);
  return [...turn.keys()].flatMap((origin) => {
    if (isCovered[origin]) return [];
    for (const step of alike) isCovered[shifted(board, origin, step)] = 1;
    // Four times over, it is a plain shift. That moves queens in rings of one length, which must divide their number.
    const move = (square: number) => shifted(board, turn[square], origin);
    const [row, column] = squareOfNumber(board, move(move(move(move(0)))));
    const fits = (wanted * row) % board.n === 0 && (wanted * column) % columns === 0;
    return fits ? [{ turn, origin, weight: alike.size }] : [];
  });
}

/** Under other rules, a piece is one term with the square of the first queen. */
export function termsOf(board: Board, turns: Turns): Term[] {
  if (turns === "all")
    return symmetriesOf(problemOf(board))
      .flatMap((turn) => withShifts(board, turn))
      .slice(1);
  const [{ n }, columns] = [board, columnsOf(board)];
  if (turns === "quarter-turn" && columns !== n)
    throw new NQueensError("unsupported", "A quarter turn needs a square board.", { option: "symmetric" });
  const turned = (at: number) =>
    turns === "half-turn" ? n * columns - 1 - at : (at % n) * n + n - 1 - Math.floor(at / n);
  return [{ turn: Int32Array.from({ length: n * columns }, (_, at) => turned(at)), origin: 0, weight: 1 }];
}

/** How many squares are tried for the first queen. A torus has many terms, so its hopeless rows are left out. */
export const firstSquaresOn = (board: Board): number =>
  columnsOf(board) * (shiftsOn(board) > 1 ? Math.max(0, board.n - wantedOf(board) + 1) : board.n);

export function planTurns(board: Board, turns: Turns): Plan {
  const { n, rules } = board;
  // Rough seconds of one core: the search grows about threefold with each queen.
  const seconds = (rules ? 10 : 0.15) * 3.3 ** (Math.min(wantedOf(board), 40) - 22);
  if (!rules && n > limits.countSize)
    throw new NQueensError("too-large", `\`symmetric\` takes sizes up to ${limits.countSize}, not ${n}.`);
  if (!rules) return numberPieces([{ pieces: symmetricPieces(n), seconds }]);
  if (isUnsolvableTorus(board)) return numberPieces([]);
  return numberPieces([{ pieces: termsOf(board, turns).length * firstSquaresOn(board), seconds }]);
}
