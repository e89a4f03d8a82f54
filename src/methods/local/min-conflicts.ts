import { CONSTRAINTS, EMPTY } from "../../problem/board.ts";
import { IndexSet } from "../index-set.ts";
import { type Method, TICK } from "../method.ts";
import { type Pace, WORK_PER_TICK } from "../pace.ts";
import { type CompleteBoard, type Filling, ROWS_PER_TICK, startingBoard } from "./complete-board.ts";
import type { LocalContext } from "./free-squares.ts";
import { limitOption, Patience, patienceOption, restarting, type Try } from "./restarts.ts";

/** Nearly every row finds a safe square in far fewer draws, until only a few columns are left. */
const DRAWS_PER_ROW = 64;

/**
 * Gives each row an unused column, drawing until one is safe. That takes about 3n draws and leaves
 * a few dozen conflicts whatever n is, where a random board leaves most queens under attack.
 */
function greedyFilling({ board: { n }, random, counters, free }: LocalContext<unknown>): Filling {
  // The unused columns are the entries from `used` on. Each is stored less its index, so zeros are a fresh list.
  const unused = free ? free.board.freeColumns.map((column, at) => column - at) : new Int32Array(n);
  let used = 0;
  // One bit for each diagonal that holds a queen: unlike the board's counts, a million queens' bits fit the cache.
  const taken = new Int32Array((n >> 3) + 1);
  const isTaken = (diagonal: number) => (taken[diagonal >> 5] >> diagonal) & 1;
  return {
    description: "a greedily filled board",
    columnFor(row) {
      if (free && free.board.queens[row] !== EMPTY) return free.board.queens[row];
      for (let draws = 1; ; draws++) {
        const at = used + random.below(unused.length - used);
        const column = unused[at] + at;
        const sum = row + column;
        const difference = 3 * n + row - column;
        const isSafe = (isTaken(sum) | isTaken(difference)) === 0 && (!free || free.allows(row, column));
        if (!isSafe && draws < DRAWS_PER_ROW) continue;
        counters.squaresTested += draws;
        if (isSafe) counters.placements++;
        taken[sum >> 5] |= 1 << sum;
        taken[difference >> 5] |= 1 << difference;
        unused[at] = unused[used] + used - at;
        used++;
        return column;
      }
    },
  };
}

// The suspects are rows that include every one whose queen is attacked, so that none has to be searched for.

function addAttacked(suspects: IndexSet, board: CompleteBoard, from: number, to: number): void {
  for (let row = from; row < to; row++) if (board.attackersOf(row) > 0) suspects.add(row);
}

function addAttackedBy(
  suspects: IndexSet,
  queens: Int32Array,
  queenRow: number,
  from: number,
  to: number,
): void {
  const column = queens[queenRow];
  for (let row = from; row < to; row++) {
    const across = queens[row] - column;
    if ((across === 0 || across === row - queenRow || across === queenRow - row) && !suspects.has(row))
      suspects.add(row);
  }
}

/** The columns of one row that the fewest queens attack: the first `ties` entries of `columns`. */
type Quietest = { attackers: number; ties: number; readonly columns: Int32Array };

function scanRow({ lines }: CompleteBoard, row: number, from: number, to: number, best: Quietest): void {
  const { columns } = best;
  let { attackers: fewest, ties } = best;
  for (let column = from; column < to; column++) {
    const attackers = lines.through(row, column);
    if (attackers < fewest) {
      fewest = attackers;
      ties = 0;
    }
    // Every column is written down, and only a tie is kept: ties are too common for a branch to be cheap.
    columns[ties] = column;
    ties += (attackers - fewest - 1) >>> 31;
  }
  best.attackers = fewest;
  best.ties = ties;
}

function scanFreeSquares(board: CompleteBoard, row: number, from: number, to: number, best: Quietest): void {
  for (let column = from; column < to; column++)
    if (board.mayMove(row, column)) scanRow(board, row, column, column + 1, best);
}

type Options = { initial: string; patience: number; restarts: number };

/** Repairs a fresh board until it is solved, or until `patience` steps in a row have not beaten its record. */
function* repair(context: LocalContext<Options>, pace: Pace): Try {
  const { options, random, counters, traced } = context;
  const { n } = context.board;
  const board = yield* startingBoard(
    context,
    options.initial === "greedy" ? greedyFilling(context) : undefined,
  );
  const suspects = new IndexSet(n);
  const columns = new Int32Array(n + 1);
  for (let from = 0; from < n; from += ROWS_PER_TICK) {
    addAttacked(suspects, board, from, Math.min(n, from + ROWS_PER_TICK));
    yield TICK;
  }

  const patience = new Patience(options.patience, board.conflicts);
  while (board.conflicts > 0 && !patience.hasRunOut) {
    const row = suspects.draw(random);
    if (board.attackersOf(row) === 0) {
      suspects.remove(row);
      continue;
    }
    // Her own column competes too. The scan sees her three lines there, and so passes over it.
    const best: Quietest = { attackers: board.attackersOf(row), ties: 1, columns };
    columns[0] = board.queens[row];
    for (let from = 0; from < n; from += WORK_PER_TICK) {
      (board.free ? scanFreeSquares : scanRow)(board, row, from, Math.min(n, from + WORK_PER_TICK), best);
      if (pace.isDueAfter(2 * n + 32)) yield TICK;
    }
    counters.iterations++;
    counters.evaluations += n - 1;

    const column = columns[random.below(best.ties)];
    if (column !== board.queens[row]) {
      board.move(row, column);
      counters.moves++;
      if (traced) yield board.moveStep(row);
      for (let from = 0; from < n && best.attackers > 0; from += WORK_PER_TICK) {
        addAttackedBy(suspects, board.queens, row, from, Math.min(n, from + WORK_PER_TICK));
        if (pace.isDueAfter(n)) yield TICK;
      }
    }
    patience.addStep(board.conflicts);
  }
  if (board.conflicts === 0) return board.queens;
  if (traced) yield board.boardStep(`Stuck: ${options.patience} steps have found no better board.`);
  return undefined;
}

/** Picks an attacked queen at random, and moves her to the least attacked square of her row. */
export const minConflicts: Method<Options> = {
  name: "min-conflicts",
  summary: "moves a random attacked queen to the least attacked square of her row",
  revision: 1,
  maxSize: 10_000_000,
  can: { constraints: CONSTRAINTS, random: true, start: true, trace: true },
  options: {
    initial: {
      summary: "how a fresh board is filled",
      type: "choice",
      default: "greedy",
      choices: ["greedy", "random"],
    },
    patience: patienceOption("steps", 200),
    restarts: limitOption("fresh starts before it gives up", { default: 100, min: 0 }),
  },
  run: restarting(repair),
};
