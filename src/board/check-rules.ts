// The checker for any rules. It knows only the lines.
import { type Board, compareSquares, type Square } from "./board.ts";
import { closedSquares } from "./constraints.ts";
import { forEachAttacked, linesOf, sharedLine } from "./lines.ts";
import { type LineKind, problemOf, type Shape, wantedOf } from "./problem.ts";
import { cellsOf, numberOfSquare } from "./rules.ts";

export interface RuledAttack {
  readonly squares: readonly [Square, Square];
  /** `square` is one square named twice. */
  readonly line: LineKind | "square";
}

/** For each square, how many of the queens stand on it or share a line with it. */
export function attackersOf(shape: Shape, queens: readonly Square[]): Int32Array {
  const lines = linesOf(problemOf(shape));
  const [counts, latest] = [0, 1].map(() => new Int32Array(lines.walls.length));
  for (const [at, queen] of queens.entries())
    forEachAttacked(lines, numberOfSquare(shape, queen), (target) => {
      if (latest[target] !== at + 1) counts[target]++;
      latest[target] = at + 1;
    });
  return counts;
}

/** Counts the pairs of queens that share a line, each once, and names up to `limit`. */
export function findRuledAttacks(
  shape: Shape,
  given: readonly Square[],
  limit: number,
): { pairs: number; attacks: RuledAttack[] } {
  const lines = linesOf(problemOf(shape));
  const attackers = attackersOf(shape, given);
  const othersAt = (queen: Square) => attackers[numberOfSquare(shape, queen)] - 1;
  const queens = given.filter((queen) => othersAt(queen) > 0).sort(compareSquares);
  const squares = queens.map((queen) => numberOfSquare(shape, queen));
  const attacks: RuledAttack[] = [];
  for (let one = 0; one < queens.length; one++)
    for (let other = one + 1; other < queens.length && attacks.length < limit; other++) {
      const line =
        squares[one] === squares[other] ? "square" : sharedLine(lines, squares[one], squares[other]);
      if (line) attacks.push({ squares: [queens[one], queens[other]], line });
    }
  return { pairs: queens.reduce((sum, queen) => sum + othersAt(queen), 0) / 2, attacks };
}

/** As `isSolution`, for the ascending numbers of the queens' squares. */
export function isRuledSolution(board: Board, squares: ArrayLike<number>): boolean {
  const numbers = Array.from(squares);
  const { length } = linesOf(problemOf(board)).walls;
  const isInOrder = (square: number, at: number) =>
    Number.isInteger(square) && square > (numbers[at - 1] ?? -1) && square < length;
  if (numbers.length !== wantedOf(board) || !numbers.every(isInOrder)) return false;
  const [cells, isClosed, held] = [cellsOf(board, numbers), closedSquares(board), new Set(numbers)];
  return (
    findRuledAttacks(board, cells, 0).pairs === 0 &&
    !cells.some(([row, column]) => isClosed(row, column)) &&
    board.queens.every((queen) => held.has(numberOfSquare(board, queen)))
  );
}
