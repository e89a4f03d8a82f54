import { CONSTRAINTS } from "../../problem/board.ts";
import { swap } from "../../problem/placement.ts";
import { type Method, type MethodContext, type MethodRun, TICK } from "../method.ts";
import { Pace } from "../pace.ts";
import { isSafe, type Opening, placeFixedQueens } from "./fixed-queens.ts";

/** Complete boards in lexicographic order. A board is a column for each row that has no fixed queen. */
interface BoardSpace {
  first(opening: Opening): Int32Array;
  /** Changes `columns` to the next board. Gives the first index that changed, or −1 after the last board. */
  next(columns: Int32Array, n: number): number;
}

/** Compares every pair of queens, and stops at the first attack. */
function passesTest(opening: Opening, columns: Int32Array): boolean {
  const { rows } = opening;
  for (let later = 1; later < columns.length; later++) {
    for (let earlier = 0; earlier < later; earlier++) {
      const across = Math.abs(columns[later] - columns[earlier]);
      if (across === 0 || across === rows[later] - rows[earlier]) return false;
    }
  }
  // A callback here would cost every board an allocation, even those that have failed above.
  for (let at = 0; at < rows.length; at++) if (!isSafe(opening, rows[at], columns[at])) return false;
  return true;
}

function whyTakenBack({ rows }: Opening, at: number): string {
  const cause =
    at === rows.length - 1
      ? "This board has been checked"
      : `Row ${rows[at + 1] + 1} has tried all its columns`;
  return `${cause}, so the queen in row ${rows[at] + 1} is taken back.`;
}

/** Builds every board of a space, and only then checks it. */
function* generateAndTest(context: MethodContext, space: BoardSpace): MethodRun {
  const { board, counters, traced } = context;
  const opening = yield* placeFixedQueens(context);
  if ("exhausted" in opening) return opening;
  const { queens, rows } = opening;
  const columns = space.first(opening);
  const pace = new Pace();

  for (let changed = 0; changed >= 0; ) {
    for (let at = changed; at < rows.length; at++) {
      queens[rows[at]] = columns[at];
      if (traced) yield { type: "place", row: rows[at], column: columns[at] };
    }
    counters.evaluations++;
    if (passesTest(opening, columns)) yield { type: "solution", queens };
    if (pace.isDueAfter(16)) yield TICK;

    changed = space.next(columns, board.n);
    for (let at = rows.length - 1; traced && at >= Math.max(changed, 0); at--)
      yield { type: "remove", row: rows[at], column: queens[rows[at]], note: whyTakenBack(opening, at) };
  }
  return { exhausted: true };
}

/** Counts like an odometer in base n, with the last row turning fastest. */
const ONE_QUEEN_PER_ROW: BoardSpace = {
  first: ({ rows }) => new Int32Array(rows.length),

  next(columns, n) {
    let at = columns.length - 1;
    while (at >= 0 && ++columns[at] === n) columns[at--] = 0;
    return at;
  },
};

const PERMUTATIONS: BoardSpace = {
  /** The columns that no fixed queen holds, in ascending order. */
  first: ({ lines }) => lines.columns.map((_, column) => column).filter((column) => !lines.columns[column]),

  /** The entry before the falling tail takes the next larger value in that tail, which then rises. */
  next(columns) {
    const last = columns.length - 1;
    let pivot = last - 1;
    while (pivot >= 0 && columns[pivot] > columns[pivot + 1]) pivot--;
    if (pivot < 0) return -1;
    let larger = last;
    while (columns[larger] < columns[pivot]) larger--;
    swap(columns, pivot, larger);
    for (let low = pivot + 1, high = last; low < high; low++, high--) swap(columns, low, high);
    return pivot;
  },
};

export const bruteForce: Method = {
  name: "brute-force",
  summary: "checks all n^n boards with one queen per row",
  revision: 1,
  maxSize: 10_000,
  can: { constraints: CONSTRAINTS, exhaustive: true, ordered: true, tree: true, trace: true },
  options: {},
  run: (context) => generateAndTest(context, ONE_QUEEN_PER_ROW),
};

export const permutations: Method = {
  ...bruteForce,
  name: "permutations",
  summary: "checks all n! boards with one queen per row and column",
  run: (context) => generateAndTest(context, PERMUTATIONS),
};
