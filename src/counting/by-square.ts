// How many solutions have a queen on each square.
import type { Board } from "../problem/board.ts";
import { columnsOf, problemOf, wantedOf } from "../problem/problem.ts";
import { byRows } from "../problem/rules.ts";
import { symmetriesOf } from "../problem/symmetry.ts";
import { isBareTorus } from "../solvers/lines/torus.ts";
import { openLines } from "./lines.ts";

export interface SolutionsBySquare {
  count: bigint;
  /** `squares[row][column]` solutions have a queen there. */
  squares: bigint[][];
}

/** A piece's count and uses travel as the digits of one number, so that lanes add them up like any subtotal. */
const DIGIT_BITS = 96n;

function pack(digits: readonly bigint[]): bigint {
  const half = digits.length >> 1;
  if (half === 0) return digits[0];
  return pack(digits.slice(0, half)) | (pack(digits.slice(half)) << (BigInt(half) * DIGIT_BITS));
}

function unpack(packed: bigint, length: number): bigint[] {
  const half = length >> 1;
  if (half === 0) return [packed];
  const bits = BigInt(half) * DIGIT_BITS;
  return unpack(BigInt.asUintN(Number(bits), packed), half).concat(unpack(packed >> bits, length - half));
}

export function createSquareCounter(board: Board): (piece: number) => Generator<void, bigint> {
  const { countInTurns } = openLines(board);
  return function* (piece) {
    const uses = new Array<bigint>(board.n * columnsOf(board)).fill(0n);
    const count = yield* countInTurns(piece, uses);
    return count && pack([count, ...uses]);
  };
}

/** Each counted solution stands for its images too, so a square shares its uses evenly with its own. */
export function squaresOfTotal(board: Board, total: bigint): SolutionsBySquare {
  const [count, ...uses] = unpack(total, 1 + board.n * columnsOf(board));
  for (const [row, column] of board.queens) uses[row * columnsOf(board) + column] = count;
  const symmetries = symmetriesOf(problemOf(board));
  const shareOf = (square: number) =>
    isBareTorus(board)
      ? (count * BigInt(wantedOf(board))) / BigInt(uses.length)
      : symmetries.reduce((sum, image) => sum + uses[image[square]], 0n) / BigInt(symmetries.length);
  return { count, squares: byRows(board, [...uses.keys()].map(shareOf)) };
}
