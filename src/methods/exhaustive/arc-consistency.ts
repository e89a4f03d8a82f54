import { EMPTY, type Square } from "../../problem/board.ts";
import type { Counters } from "../method.ts";
import type { Candidates } from "./candidates.ts";

/** A queen attacks at most this many squares of another row, so a row with more supports every square. */
const MOST_ATTACKED_IN_A_ROW = 3;

/** Strikes the candidates that attack every candidate of `row`, and adds them to `struck`. */
function revise(candidates: Candidates, queens: Int32Array, row: number, struck: Square[]): number {
  const n = queens.length;
  const columns: number[] = [];
  for (let column = candidates.next(row, 0); column < n; column = candidates.next(row, column + 1))
    columns.push(column);
  let looks = 0;
  for (let other = 0; other < n; other++) {
    if (other === row || queens[other] !== EMPTY) continue;
    const distance = Math.abs(other - row);
    for (let column = columns[0] - distance; column <= columns[0] + distance; column += distance) {
      if (column < 0 || column >= n) continue;
      looks++;
      const isAttacked = (one: number) => one === column || Math.abs(one - column) === distance;
      if (!candidates.has(other, column) || !columns.every(isAttacked)) continue;
      candidates.strike(other, column);
      struck.push([other, column]);
    }
  }
  return looks;
}

/**
 * Strikes squares until each candidate leaves every other empty row one, or some row has none.
 * It returns the squares that it struck.
 */
export function makeArcConsistent(candidates: Candidates, queens: Int32Array, counters: Counters): Square[] {
  const struck: Square[] = [];
  const revisedWith = new Int32Array(queens.length).fill(MOST_ATTACKED_IN_A_ROW + 1);
  for (let before = -1; before < struck.length; ) {
    before = struck.length;
    for (let row = 0; row < queens.length; row++) {
      const left = candidates.left[row];
      if (queens[row] !== EMPTY || left >= revisedWith[row]) continue;
      if (left === 0) return struck;
      revisedWith[row] = left;
      counters.squaresTested += revise(candidates, queens, row, struck);
    }
  }
  return struck;
}
