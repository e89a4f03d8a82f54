// The three random models of Gent, Jefferson and Nightingale, "Complexity of n-Queens Completion" (2017).
// Each draws one constraint after another, and stops short of `count` if no further one is allowed.

import { type Random, shuffle } from "../../../base/support/random.ts";
import { TICK } from "../../../methods/method.ts";
import { type Pausing, SQUARES_PER_TICK } from "../../../methods/pace.ts";
import {
  compareSquares,
  type Diagonal,
  differenceIndex,
  EMPTY,
  type Square,
  toSquares,
} from "../../../problem/board.ts";

/** A random draw costs more than a look at a square. */
const DRAWS_PER_TICK = 20_000;

/** With k free rows, this many times k² draws miss a last safe square with a chance of e^−20. */
const DRAWS_PER_SQUARE = 20;
const MAX_FAILED_DRAWS = 1_000_000;

const upTo = (length: number) => new Int32Array(length).map((_, at) => at);

/** Each queen goes to a square chosen evenly among those that no earlier queen attacks. */
export function* drawQueens(n: number, count: number, random: Random): Pausing<Square[]> {
  const [rows, columns] = [upTo(n), upTo(n)];
  const sums = new Uint8Array(2 * n);
  const differences = new Uint8Array(2 * n);
  const columnByRow = new Int32Array(n).fill(EMPTY);
  for (let draws = 1, failures = 0, free = n; n - free < count; draws++) {
    if (draws % DRAWS_PER_TICK === 0) yield TICK;
    const rowAt = random.below(free);
    const columnAt = random.below(free);
    const row = rows[rowAt];
    const column = columns[columnAt];
    if (sums[row + column] || differences[differenceIndex(row, column, n)]) {
      if (++failures > Math.min(DRAWS_PER_SQUARE * free * free, MAX_FAILED_DRAWS)) break;
      continue;
    }
    failures = 0;
    sums[row + column] = 1;
    differences[differenceIndex(row, column, n)] = 1;
    free--;
    rows[rowAt] = rows[free];
    columns[columnAt] = columns[free];
    columnByRow[row] = column;
  }
  return toSquares(columnByRow);
}

/** How many more squares each row and column may lose. */
class Allowance {
  readonly #rows: Int32Array;
  readonly #columns: Int32Array;

  constructor(n: number, keep: number) {
    this.#rows = new Int32Array(n).fill(n - keep);
    this.#columns = this.#rows.slice();
  }

  /** Closes squares that share no row or column: all of them, or none if one is not allowed. */
  close(squares: readonly Square[]): boolean {
    if (squares.some(([row, column]) => this.#rows[row] === 0 || this.#columns[column] === 0)) return false;
    for (const [row, column] of squares) {
      this.#rows[row]--;
      this.#columns[column]--;
    }
    return true;
  }
}

/** Squares are blocked in random order, skipping any whose row or column has only `keep` left. */
export function* drawBlocked(n: number, count: number, random: Random, keep: number): Pausing<Square[]> {
  const allowance = new Allowance(n, keep);
  const blocked: Square[] = [];
  // A shuffle of all n² squares that stores only the places that it has changed.
  const moved = new Map<number, number>();
  for (let left = n * n; left > 0 && blocked.length < count; left--) {
    if (left % DRAWS_PER_TICK === 0) yield TICK;
    // Two draws, since one has only 32 bits.
    const at = Math.min(Math.floor((random.fraction() + random.fraction() / 2 ** 32) * left), left - 1);
    const index = moved.get(at) ?? at;
    moved.set(at, moved.get(left - 1) ?? left - 1);
    const square: Square = [Math.floor(index / n), index % n];
    if (allowance.close([square])) blocked.push(square);
  }
  return blocked.sort(compareSquares);
}

/**
 * A coin picks the kind, then one of its untried diagonals is excluded, unless that would leave a row or
 * column with fewer than `keep` squares. They stay in this order, so the first few are a random board too.
 */
export function* drawDiagonals(n: number, count: number, random: Random, keep: number): Pausing<Diagonal[]> {
  const allowance = new Allowance(n, keep);
  const untried = {
    sum: [...shuffle(upTo(2 * n - 1), random)],
    difference: [...shuffle(upTo(2 * n - 1), random)],
  };
  const excluded = { sum: new Uint8Array(2 * n), difference: new Uint8Array(2 * n) };
  const diagonalsPerTick = Math.ceil(SQUARES_PER_TICK / n);
  const diagonals: Diagonal[] = [];
  for (let left = 4 * n - 2; left > 0 && diagonals.length < count; left--) {
    if (left % diagonalsPerTick === 0) yield TICK;
    const isSum = untried.difference.length === 0 || (untried.sum.length > 0 && random.below(2) === 0);
    const kind = isSum ? "sum" : "difference";
    const [index] = untried[kind].splice(-1);
    const squares: Square[] = [];
    for (let row = Math.max(0, index - n + 1); row <= Math.min(index, n - 1); row++) {
      const column = isSum ? index - row : row - index + n - 1;
      if (!excluded.sum[row + column] && !excluded.difference[differenceIndex(row, column, n)])
        squares.push([row, column]);
    }
    if (!allowance.close(squares)) continue;
    excluded[kind][index] = 1;
    diagonals.push({ kind, index });
  }
  return diagonals;
}
