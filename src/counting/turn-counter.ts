// Counts the solutions that a half turn leaves unchanged, for Burnside's lemma. A queen in the top half
// brings her twin in the bottom half, so the search is only n/2 rows deep.

import { type Board, isConstrained } from "../problem/board.ts";
import { allowedSquares, type SquareTest } from "../problem/constraints.ts";
import { shifted } from "../problem/symmetry.ts";
import { openProblemOf } from "../solvers/lines/problem.ts";
import { countUnchanged } from "../solvers/lines/unchanged.ts";
import { firstSquaresOn, type Turns, termsOf } from "./turns.ts";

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

/** Gives the solutions in a piece that the turns leave unchanged. */
export function createTurnCounter(
  board: Board,
  turns: Turns,
): (piece: number) => bigint | Generator<void, bigint> {
  if (board.rules) {
    const [problem, terms, firsts] = [openProblemOf(board), termsOf(board, turns), firstSquaresOn(board)];
    if (!problem) return () => 0n;
    return function* (piece) {
      const { turn, origin, weight } = terms[Math.floor(piece / firsts)];
      const image = origin === 0 ? turn : turn.map((square) => shifted(board, square, origin));
      return BigInt(weight) * (yield* countUnchanged(problem, image, piece % firsts));
    };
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
