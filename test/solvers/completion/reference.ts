import type { Board } from "../../../src/problem/board.ts";
import { allowedSquares } from "../../../src/problem/constraints.ts";

/** Every solution in lexicographic order, by plain backtracking. The fast paths are tested against it. */
export function* referenceSolutions(board: Board): Generator<number[]> {
  const { n } = board;
  const isAllowed = allowedSquares(board);
  const queens: number[] = [];
  const attack = (row: number, column: number, otherRow: number, otherColumn: number) =>
    row !== otherRow &&
    (column === otherColumn || Math.abs(row - otherRow) === Math.abs(column - otherColumn));
  const isSafe = (row: number, column: number) =>
    queens.every((otherColumn, otherRow) => !attack(row, column, otherRow, otherColumn)) &&
    board.queens.every(([otherRow, otherColumn]) => !attack(row, column, otherRow, otherColumn));

  function* fill(row: number): Generator<number[]> {
    if (row === n) yield [...queens];
    for (let column = 0; row < n && column < n; column++) {
      if (!isAllowed(row, column) || !isSafe(row, column)) continue;
      queens.push(column);
      yield* fill(row + 1);
      queens.pop();
    }
  }
  yield* fill(0);
}
