import { type Random, shuffle } from "../../base/support/random.ts";
import { LineCounts } from "../../problem/line-counts.ts";
import { swap } from "../../problem/placement.ts";
import type { Step } from "../method.ts";
import type { FreeSquares, LocalContext } from "./free-squares.ts";

/** `cost` is the attacking pairs, plus one for each queen who is not on a free square. A solution costs 0. */
export type Scored = { queens: Int32Array; conflicts: number; cost: number };

export const cheaper = (first: Scored, second: Scored) => (second.cost < first.cost ? second : first);

export function scoredStep({ queens, conflicts, cost }: Scored, note: string): Step {
  const closed = cost > conflicts ? ` Queens on squares that are not free: ${cost - conflicts}.` : "";
  return { type: "board", queens, conflicts, note: note + closed };
}

/** Makes and scores the boards of a population: permutations that keep the fixed queens in their places. */
export class PermutationBoards {
  readonly #random: Random;
  readonly #free: FreeSquares | undefined;
  readonly #rows: Int32Array;
  /** Scratch space: empty before and after each use. */
  readonly #lines: LineCounts;

  constructor({ board: { n }, random, free }: Pick<LocalContext<unknown>, "board" | "random" | "free">) {
    this.#random = random;
    this.#free = free;
    this.#rows = free?.board.freeRows ?? new Int32Array(n).map((_, row) => row);
    this.#lines = new LineCounts(n);
  }

  draw(): Int32Array {
    const board = this.#free?.board;
    const columns = shuffle((board?.freeColumns ?? this.#rows).slice(), this.#random);
    if (!board) return columns;
    const queens = board.queens.slice();
    for (const [at, row] of this.#rows.entries()) queens[row] = columns[at];
    return queens;
  }

  /** Swaps the columns of two random rows without a fixed queen. */
  swapTwo(queens: Int32Array): void {
    const rows = this.#rows;
    const at = this.#random.below(rows.length);
    swap(queens, rows[at], rows[(at + 1 + this.#random.below(rows.length - 1)) % rows.length]);
  }

  score(queens: Int32Array): Scored {
    const lines = this.#lines;
    let conflicts = 0;
    for (let row = 0; row < queens.length; row++) {
      conflicts += lines.through(row, queens[row]);
      lines.add(row, queens[row]);
    }
    for (let row = 0; row < queens.length; row++) lines.remove(row, queens[row]);
    let cost = conflicts;
    for (let row = 0; this.#free && row < queens.length; row++)
      if (!this.#free.allows(row, queens[row])) cost++;
    return { queens, conflicts, cost };
  }
}

/** Gives a row this column, by a swap. `rowOf` has each column's row, and stays current. */
export function swapInto(queens: Int32Array, rowOf: Int32Array, row: number, column: number): void {
  const other = rowOf[column];
  rowOf[queens[row]] = other;
  rowOf[column] = row;
  swap(queens, row, other);
}
