import { LineCounts } from "../../problem/line-counts.ts";
import { type Step, TICK } from "../method.ts";
import type { Pausing } from "../pace.ts";
import type { FreeSquares, LocalContext } from "./free-squares.ts";

/** Rows that a pass over a huge board handles between ticks. Each can touch three fresh pages of memory. */
export const ROWS_PER_TICK = 2 ** 10;

/** What a local search works on: a queen on a free square of each row, and the attacking pairs among them. */
export class CompleteBoard {
  readonly queens: Int32Array;
  readonly lines: LineCounts;
  readonly free: FreeSquares | undefined;
  /** The pairs of queens that share a column or a diagonal, whatever stands between them. */
  conflicts = 0;

  /** The board is empty until every row has been `put`. */
  constructor(n: number, free?: FreeSquares) {
    this.free = free;
    this.queens = new Int32Array(n);
    this.lines = new LineCounts(n);
  }

  /** A board with these queens. It takes linear time, and yields no tick. */
  static of(queens: ArrayLike<number>, free?: FreeSquares): CompleteBoard {
    const board = new CompleteBoard(queens.length, free);
    for (let row = 0; row < queens.length; row++) board.put(row, queens[row]);
    return board;
  }

  put(row: number, column: number): void {
    this.conflicts += this.lines.through(row, column);
    this.lines.add(row, column);
    this.queens[row] = column;
  }

  /** How many others attack a row's queen. */
  attackersOf(row: number): number {
    return this.lines.through(row, this.queens[row]) - 3;
  }

  /** Whether a row's queen may go to this column: it is another one, and the constraints allow it. */
  mayMove(row: number, column: number): boolean {
    return column !== this.queens[row] && (this.free === undefined || this.free.allows(row, column));
  }

  /** By how much `conflicts` would grow if a row's queen moved to another column. */
  costOfMove(row: number, column: number): number {
    return this.lines.through(row, column) - this.attackersOf(row);
  }

  move(row: number, column: number): void {
    this.conflicts -= this.attackersOf(row);
    this.lines.remove(row, this.queens[row]);
    this.put(row, column);
  }

  /** The step that shows a row's queen arriving where she now stands. */
  moveStep(row: number): Step {
    return { type: "move", row, column: this.queens[row], conflicts: this.conflicts };
  }

  boardStep(note: string): Step {
    return { type: "board", queens: this.queens.slice(), conflicts: this.conflicts, note };
  }
}

/** How a fresh board is filled: `columnFor` is asked about each row in turn, from the top. */
export interface Filling {
  readonly description: string;
  columnFor(row: number): number;
}

/**
 * The board that a try begins with, which is one evaluation. The first try takes the caller's start,
 * if there is one. Otherwise each queen stands at random in her row, unless `filling` knows better.
 * A queen who would break a constraint goes to a random free square instead.
 */
export function* startingBoard(
  { board: { n }, start, random, counters, traced, free }: LocalContext<unknown>,
  filling: Filling = { description: "a random board", columnFor: () => random.below(n) },
): Pausing<CompleteBoard> {
  const isFirst = counters.restarts === 0;
  const { description, columnFor } =
    start && isFirst ? { description: "the given board", columnFor: (row: number) => start[row] } : filling;
  const board = new CompleteBoard(n, free);
  const fill = (from: number, to: number) => {
    // In a loop of their own, the cache misses of `put` overlap.
    for (let row = from; row < to; row++) board.queens[row] = columnFor(row);
    for (let row = from; free && row < to; row++)
      if (!free.allows(row, board.queens[row])) board.queens[row] = free.draw(row, random);
    for (let row = from; row < to; row++) board.put(row, board.queens[row]);
  };
  for (let from = 0; from < n; from += ROWS_PER_TICK) {
    fill(from, Math.min(n, from + ROWS_PER_TICK));
    yield TICK;
  }
  counters.evaluations++;
  if (traced) yield board.boardStep(`${isFirst ? "Start" : "Start again"} from ${description}.`);
  return board;
}
