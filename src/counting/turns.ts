// Counts the solutions that a half turn leaves unchanged, for Burnside's lemma. A queen in the top half
// brings her twin in the bottom half, so the search is only n/2 rows deep.

import { NQueensError } from "../base/support/errors.ts";
import { limits } from "../base/support/limits.ts";
import { type Board, isConstrained } from "../problem/board.ts";
import { allowedSquares, type SquareTest } from "../problem/constraints.ts";
import { columnsOf, problemOf, wantedOf } from "../problem/problem.ts";
import { type Symmetry, symmetriesOf } from "../problem/symmetry.ts";
import { type OpenProblem, openProblemOf } from "../solvers/lines/problem.ts";
import { isUnsolvableTorus } from "../solvers/lines/torus.ts";
import { countUnchanged } from "../solvers/lines/unchanged.ts";
import { numberPieces, type Plan } from "../solvers/plan.ts";

export const TURNS = ["half-turn", "quarter-turn"] as const;

export type Turn = (typeof TURNS)[number];

/** A piece fixes the columns of the first two rows searched. The first keeps to the left half. */
export function symmetricPieces(n: number): number {
  return (n >> 1) * (n >= 4 ? n : 1);
}

function survivesQuarterTurn(topColumns: Int32Array, n: number): boolean {
  const columnOf = (row: number) => (2 * row < n ? topColumns[row] : n - 1 - topColumns[n - 1 - row]);
  for (let row = 0; row < n >> 1; row++) if (columnOf(topColumns[row]) !== n - 1 - row) return false;
  return true;
}

/**
 * The symmetric solutions in one piece, each twice, to stand for its mirror image too. `halfTurn` includes
 * `quarterTurn`.
 */
export function countSymmetric(
  n: number,
  piece: number,
  isAllowed: SquareTest = () => true,
): { halfTurn: number; quarterTurn: number } {
  const half = n >> 1;
  const counts = { halfTurn: 0, quarterTurn: 0 };
  const topColumns = new Int32Array(half + 1).fill(half);
  if (n % 2 === 1 && !isAllowed(half, half)) return counts;
  const allowed = new Int32Array(half);
  for (let row = 0; row < half; row++)
    for (let column = 0; column < n; column++)
      if (isAllowed(row, column) && isAllowed(n - 1 - row, n - 1 - column)) allowed[row] |= 1 << column;
  allowed[half - 1] &= 1 << (piece % half);
  if (half > 1) allowed[half - 2] &= 1 << Math.floor(piece / half);

  // Rows are filled from the centre upwards. Every twin then lies behind the search, like every queen,
  // so her diagonals fit the same sliding masks.
  function fill(row: number, columns: number, leftward: number, rightward: number): void {
    const rowsToTwin = n - 1 - 2 * row;
    for (let free = allowed[row] & ~(columns | leftward | rightward); free !== 0; free &= free - 1) {
      const queen = free & -free;
      const column = 31 - Math.clz32(queen);
      const twin = 1 << (n - 1 - column);
      topColumns[row] = column;
      if (row > 0) {
        const left = (leftward | queen | (twin >>> rowsToTwin)) >>> 1;
        fill(row - 1, columns | queen | twin, left, (rightward | queen | (twin << rowsToTwin)) << 1);
      } else {
        counts.halfTurn += 2;
        if (survivesQuarterTurn(topColumns, n)) counts.quarterTurn += 2;
      }
    }
  }

  // A queen on a main diagonal would attack her twin. An odd board has a queen on its centre.
  fill(half - 1, (n & 1) << half, 1 << (half - 1), 1 << (n - half));
  return counts;
}

/** "all" stands for every symmetry of the board but the identity, as Burnside's lemma adds them up. */
type Turns = Turn | "all";

/** Under other rules, a piece is one symmetry with the square of the first queen. */
function imagesOf(board: Board, turns: Turns): Symmetry[] {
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
  return numberPieces(isUnsolvableTorus(board) || !openProblemOf(board) ? [] : [{ pieces, seconds }]);
}

/** Gives the solutions in a piece that the turns leave unchanged. */
export function createTurnCounter(
  board: Board,
  turns: Turns,
): (piece: number) => bigint | Generator<void, bigint> {
  if (board.rules) {
    const [problem, images] = [openProblemOf(board) as OpenProblem, imagesOf(board, turns)];
    const { length } = images[0];
    return (piece) => countUnchanged(problem, images[Math.floor(piece / length)], piece % length);
  }
  const { n } = board;
  const count = (piece: number, isAllowed?: SquareTest) => {
    const { halfTurn, quarterTurn } = countSymmetric(n, piece, isAllowed);
    return BigInt(
      { "half-turn": halfTurn, "quarter-turn": quarterTurn, all: halfTurn + 2 * quarterTurn }[turns],
    );
  };
  if (!isConstrained(board)) return count;
  // Constraints may allow a solution and forbid its mirror image, so those are counted on the mirrored board.
  const isAllowed = allowedSquares(board);
  const isMirrorAllowed: SquareTest = (row, column) => isAllowed(row, n - 1 - column);
  return (piece) => (count(piece, isAllowed) + count(piece, isMirrorAllowed)) / 2n;
}
