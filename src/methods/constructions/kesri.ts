import { EMPTY, isUnsolvableSize } from "../../problem/board.ts";
import { type Mark, type Method, type MethodRun, TICK } from "../method.ts";

/** The paper's notation: entry c is the row of column c + 1's queen, from 1 at the top. 0 is no queen. */
export type RowByColumn = Int32Array;

export type KesriSeries = "A" | "B" | "C" | "D" | "E" | "F";

/** The paper defines A and B. The sizes of C to F are a reconstruction. */
const SERIES_BY_RESIDUE = "ABEFABABCDAB";

export const kesriSeries = (n: number) => SERIES_BY_RESIDUE[n % 12] as KesriSeries;

/** Rows size − 1, size − 3, …, 1, on an even board. */
function firstHalf(size: number): RowByColumn {
  const rows = new Int32Array(size);
  for (let at = 0; at < size / 2; at++) rows[at] = size - 1 - 2 * at;
  return rows;
}

/** Rows size, size − 2, …, 2. */
function withSecondHalfA(half: RowByColumn): RowByColumn {
  const rows = half.slice();
  for (let at = rows.length / 2, row = rows.length; row > 0; at++, row -= 2) rows[at] = row;
  return rows;
}

/** Second half A with its entries swapped in pairs: a reconstruction from the paper's Figure 9. */
function withSecondHalfB(half: RowByColumn): RowByColumn {
  const rows = withSecondHalfA(half);
  for (let at = rows.length / 2; at + 1 < rows.length; at += 2) {
    rows[at] -= 2;
    rows[at + 1] += 2;
  }
  return rows;
}

/** Series E's "change queen" step, a reconstruction: the last column moves to the front. */
function changeQueen(rows: RowByColumn): RowByColumn {
  const changed = rows.slice().copyWithin(1, 0);
  changed[0] = rows[rows.length - 1];
  return changed;
}

/** Adds an empty row on top and an empty column on one side. */
function grow(rows: RowByColumn, side: "left" | "right"): RowByColumn {
  const grown = new Int32Array(rows.length + 1);
  const offset = side === "left" ? 1 : 0;
  for (let at = 0; at < rows.length; at++) grown[at + offset] = rows[at] + 1;
  return grown;
}

/**
 * The analyzer: how many queens share a row, a column or a diagonal with a square, counted from 1.
 * Nothing blocks a line, and a queen counts once on her own square.
 */
export function analyze(rows: RowByColumn, row: number, column: number): number {
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    const down = Math.abs(rows[at] - row);
    const across = Math.abs(at + 1 - column);
    if (rows[at] > 0 && (down === 0 || across === 0 || down === across)) count++;
  }
  return count;
}

/**
 * Rule 2's test on a board grown to the right: the queen (i, j) of this column is the only one to attack
 * (1, j) and (i, n), and those two squares share no diagonal. Without her, both can take a queen.
 */
export function fitsRuleTwo(grown: RowByColumn, column: number): boolean {
  const n = grown.length;
  const row = grown[column - 1];
  return row > 0 && row + column !== n + 1 && analyze(grown, 1, column) === 1 && analyze(grown, row, n) === 1;
}

export interface KesriStage {
  name: "first-half" | "second-half" | "change-queen" | "grow" | "rule-1" | "rule-2-remove" | "rule-2-add";
  note: string;
  /** For an odd n, the stages before `grow` are one size smaller. */
  rows: RowByColumn;
  marks: Mark[];
}

/** The paper counts from 1. */
const markAt = (kind: Mark["kind"], row: number, column: number): Mark => ({
  kind,
  row: row - 1,
  column: column - 1,
});

const area = (row: number, column: number, rows: number, columns: number): Mark => ({
  ...markAt("area", row, column),
  rows,
  columns,
});

function* evenStages(size: number): Generator<KesriStage, RowByColumn> {
  const series = kesriSeries(size);
  let rows = firstHalf(size);
  const halfNote = `The first half of a board of size ${size} takes the odd rows, from the bottom up.`;
  yield { name: "first-half", rows, note: halfNote, marks: [area(1, 1, size, size / 2)] };
  rows = series === "A" ? withSecondHalfA(rows) : withSecondHalfB(rows);
  const note =
    series === "A"
      ? "Second half A takes the even rows, from the bottom up."
      : "Second half B takes the even rows, from the bottom up but swapped in pairs.";
  yield { name: "second-half", rows, note, marks: [area(1, size / 2 + 1, size, size / 2)] };
  if (series !== "E") return rows;
  rows = changeQueen(rows);
  yield {
    name: "change-queen",
    rows,
    note: "The last column moves to the front.",
    marks: [area(1, 1, size, 1)],
  };
  return rows;
}

function* ruleTwo(grown: RowByColumn, oldBoard: Mark): Generator<KesriStage> {
  const n = grown.length;
  const at = grown.findIndex((_, at) => fitsRuleTwo(grown, at + 1));
  const [row, column] = [grown[at], at + 1];
  const note = `Rule 2: the corner is attacked, so the queen at (${row},${column}) leaves and frees two squares.`;
  const freed = [markAt("free", 1, column), markAt("free", row, n)];
  const marks = [oldBoard, markAt("fault", 1, n), markAt("leaving", row, column), ...freed];
  yield { name: "rule-2-remove", rows: grown.with(at, 0), note, marks };
  const rows = grown.with(at, 1).fill(row, n - 1);
  yield {
    name: "rule-2-add",
    rows,
    note: `Rule 2: queens fill (1,${column}) and (${row},${n}).`,
    marks: [oldBoard, ...freed],
  };
}

/** The construction for n = 1 or n ≥ 4, one board at a time. The last is the solution. */
export function* kesriStages(n: number): Generator<KesriStage> {
  const even = n === 1 ? new Int32Array(0) : yield* evenStages(n - (n % 2));
  if (n % 2 === 0) return;
  const series = kesriSeries(n);
  const side = series === "F" ? "left" : "right";
  const grown = grow(even, side);
  const corner = side === "left" ? 1 : n;
  const oldBoard = area(2, side === "left" ? 2 : 1, n - 1, n - 1);
  const marks = [oldBoard, markAt(series === "D" ? "fault" : "free", 1, corner)];
  const growth = `The board grows by a top row and a ${side} column. The new corner is ${series === "D" ? "attacked" : "free"}.`;
  yield { name: "grow", rows: grown, note: growth, marks };
  if (series === "D") return yield* ruleTwo(grown, oldBoard);
  const note = `Rule 1: no queen attacks the new corner (1,${corner}), so one goes there.`;
  yield { name: "rule-1", rows: grown.with(corner - 1, 1), note, marks };
}

/** The library's notation, one column per row from 0. A smaller board lies in the top left corner. */
export function kesriQueens(rows: RowByColumn, n = rows.length): Int32Array {
  const queens = new Int32Array(n).fill(EMPTY);
  for (let at = 0; at < rows.length; at++) if (rows[at] > 0) queens[rows[at] - 1] = at;
  return queens;
}

/** Kesri, Kesri and Pattnaik's construction: two staircases for an even n, grown by one for an odd n. */
export const kesri: Method = {
  name: "kesri",
  summary: "builds one solution without search, from Kesri's six series",
  revision: 1,
  maxSize: 2_000_000,
  can: { trace: true },
  options: {},

  *run({ board: { n }, counters, traced }): MethodRun {
    if (isUnsolvableSize(n)) return { exhausted: true };
    let finished: RowByColumn = new Int32Array(0);
    for (const { rows, note, marks } of kesriStages(n)) {
      if (traced)
        yield {
          type: "board",
          queens: kesriQueens(rows, n),
          note: `Series ${kesriSeries(n)}. ${note}`,
          marks,
        };
      finished = rows;
      yield TICK;
    }
    counters.placements += n;
    yield { type: "solution", queens: kesriQueens(finished) };
    return;
  },
};
