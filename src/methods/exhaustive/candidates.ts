import { EMPTY } from "../../problem/board.ts";
import type { Counters } from "../method.ts";

const CANDIDATE = 0;
const STRUCK_FOR_OTHER_CAUSE = -1;

/** The squares of each empty row that are still safe. */
export class Candidates {
  readonly #n: number;
  readonly #queens: Int32Array;
  /** For each square: CANDIDATE, STRUCK_FOR_OTHER_CAUSE, or 1 + the row of the first queen to attack it. */
  readonly #struckBy: Int16Array;
  readonly left: Int32Array;

  constructor(queens: Int32Array) {
    this.#n = queens.length;
    this.#queens = queens;
    this.#struckBy = new Int16Array(this.#n * this.#n);
    this.left = new Int32Array(this.#n).fill(this.#n);
  }

  strike(row: number, column: number): void {
    this.#struckBy[row * this.#n + column] = STRUCK_FOR_OTHER_CAUSE;
    this.left[row]--;
  }

  /** Undoes `strike`. */
  restore(row: number, column: number): void {
    this.#struckBy[row * this.#n + column] = CANDIDATE;
    this.left[row]++;
  }

  has(row: number, column: number): boolean {
    return this.#struckBy[row * this.#n + column] === CANDIDATE;
  }

  /** Whether a row's queen was the first to attack this square. */
  isStruckBy(queenRow: number, row: number, column: number): boolean {
    return this.#struckBy[row * this.#n + column] === queenRow + 1;
  }

  /** An empty row without candidates, or else the topmost empty row. */
  topmostRow(): number {
    const tightest = this.tightestRow();
    return tightest === EMPTY || this.left[tightest] === 0 ? tightest : this.#queens.indexOf(EMPTY);
  }

  /** The topmost of the empty rows with the fewest candidates. */
  tightestRow(): number {
    let best = EMPTY;
    for (let row = 0; row < this.#n; row++)
      if (this.#queens[row] === EMPTY && (best === EMPTY || this.left[row] < this.left[best])) best = row;
    return best;
  }

  /** A row's first candidate from `column` on, or n if there is none. */
  next(row: number, column: number): number {
    while (column < this.#n && this.#struckBy[row * this.#n + column] !== CANDIDATE) column++;
    return column;
  }

  place(row: number, column: number, counters: Counters): void {
    this.#queens[row] = column;
    counters.squaresTested += this.#markAttacked(row, CANDIDATE, row + 1, -1);
  }

  takeBack(row: number): void {
    this.#markAttacked(row, row + 1, CANDIDATE, +1);
    this.#queens[row] = EMPTY;
  }

  /** Looks at the squares that a row's queen attacks in empty rows, and says how many there were. */
  #markAttacked(queenRow: number, from: number, to: number, change: number): number {
    const { left } = this;
    const n = this.#n;
    const queens = this.#queens;
    const struckBy = this.#struckBy;
    let looks = 0;
    for (let row = 0; row < n; row++) {
      if (queens[row] !== EMPTY) continue;
      for (let slope = -1; slope <= 1; slope++) {
        const column = queens[queenRow] + slope * (row - queenRow);
        if (column < 0 || column >= n) continue;
        looks++;
        if (struckBy[row * n + column] !== from) continue;
        struckBy[row * n + column] = to;
        left[row] += change;
      }
    }
    return looks;
  }
}
