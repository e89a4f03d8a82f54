import { CONSTRAINTS, EMPTY, isConstrained } from "../../board/board.ts";
import { type Counters, type Method, TICK } from "../method.ts";
import { Pace } from "../pace.ts";
import { isSafe, placeFixedQueens } from "./fixed-queens.ts";

const CANDIDATE = 0;
const STRUCK_BY_BOARD = -1;

/** The squares of each empty row that are still safe. */
class Candidates {
  readonly #n: number;
  readonly #queens: Int32Array;
  /** For each square: CANDIDATE, STRUCK_BY_BOARD, or 1 + the row of the first queen to attack it. */
  readonly #struckBy: Int16Array;
  readonly left: Int32Array;

  constructor(queens: Int32Array) {
    this.#n = queens.length;
    this.#queens = queens;
    this.#struckBy = new Int16Array(this.#n * this.#n);
    this.left = new Int32Array(this.#n).fill(this.#n);
  }

  strike(row: number, column: number): void {
    this.#struckBy[row * this.#n + column] = STRUCK_BY_BOARD;
    this.left[row]--;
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

/**
 * Each new queen strikes the squares that she attacks from the empty rows, and the row with the fewest
 * candidates is filled next. A row with none is found at once, long before backtracking would reach it.
 */
export const forwardChecking: Method = {
  name: "forward-checking",
  summary: "strikes attacked squares ahead, and fills the row with the fewest left",
  revision: 1,
  maxSize: 4096,
  can: { constraints: CONSTRAINTS, exhaustive: true, tree: true, trace: true },
  options: {},

  *run(context) {
    const { board, counters, traced } = context;
    const opening = yield* placeFixedQueens(context);
    if ("exhausted" in opening) return opening;
    const { queens, rows } = opening;
    const candidates = new Candidates(queens);
    const pace = new Pace();
    for (const row of isConstrained(board) ? rows : []) {
      for (let column = 0; column < board.n; column++)
        if (!isSafe(opening, row, column)) candidates.strike(row, column);
      counters.squaresTested += board.n;
      if (pace.isDueAfter(4 * board.n)) yield TICK;
    }

    const filled: number[] = [];
    let row = candidates.tightestRow();
    let from = 0;
    for (;;) {
      if (pace.isDueAfter(32 * board.n)) yield TICK;
      const column = row === EMPTY ? board.n : candidates.next(row, from);
      if (column < board.n) {
        candidates.place(row, column, counters);
        counters.placements++;
        if (traced) yield { type: "place", row, column };
        filled.push(row);
        row = candidates.tightestRow();
        from = 0;
        continue;
      }

      if (row === EMPTY) yield { type: "solution", queens };
      const latest = filled.pop();
      if (latest === undefined) return { exhausted: true };
      const step = { type: "remove", row: latest, column: queens[latest] } as const;
      candidates.takeBack(latest);
      counters.backtracks++;
      if (traced && row !== EMPTY && from === 0)
        yield { ...step, note: `Row ${row + 1} has no safe square left, so this queen is taken back.` };
      else if (traced) yield step;
      row = latest;
      from = step.column + 1;
    }
  },
};
