import { isUnsolvableSize } from "../../problem/board.ts";
import { swap } from "../../problem/placement.ts";
import { CompleteBoard } from "../local/complete-board.ts";
import { type Method, type MethodContext, type MethodRun, type Step, TICK } from "../method.ts";

// Boards are in the paper's notation: entry c is the row of column c + 1's queen, from 1 at the bottom.
// The paper names its operations and variants without defining them, so these are a reconstruction.

export type RakhyaCase = "A" | "B" | "C" | "D" | "E" | "F";
export type Operation = "J(l)" | "J(r)" | "S(l)" | "S(r)";

const CASE_BY_RESIDUE = "ABDFABABCEAB";

export const rakhyaCase = (n: number) => CASE_BY_RESIDUE[n % 12] as RakhyaCase;

/** The paper's Table I: for each case, the operations that turn the base pattern into a solution. */
export const RAKHYA_SEQUENCES: Record<RakhyaCase, readonly (readonly Operation[])[]> = {
  A: [[]],
  B: [[]],
  C: [["J(r)"], ["J(l)"]],
  D: [
    ["J(r)", "S(r)"],
    ["J(l)", "S(l)"],
  ],
  E: [["J(r)", "S(r)", "S(r)"]],
  F: [["J(l)", "S(l)", "S(l)"]],
};

const JIGGLES: Operation[][] = [[], ["J(l)"], ["J(r)"]];
const SHIFTS: Operation[][] = [[], ["S(l)"], ["S(l)", "S(l)"], ["S(r)"], ["S(r)", "S(r)"]];

/** The 15 modifications that the master shares among its workers. */
export const RAKHYA_VARIANTS: readonly (readonly Operation[])[] = /* @__PURE__ */ JIGGLES.flatMap((jiggle) =>
  SHIFTS.map((shifts) => [...jiggle, ...shifts]),
);

const NOTES: Record<Operation, string> = {
  "J(l)": "Jiggle the left half, J(l): its neighbouring columns swap in pairs.",
  "J(r)": "Jiggle the right half, J(r): its neighbouring columns swap in pairs.",
  "S(l)":
    "Shift left, S(l): every queen moves one column left, and the first comes round to the last column.",
  "S(r)":
    "Shift right, S(r): every queen moves one column right, and the last comes round to the first column.",
};

/** As in Table I: "R(A) J(r) S(r)". */
export const sequenceName = (n: number, operations: readonly Operation[]) =>
  [n % 2 === 0 ? "R(A)" : "R(B)", ...operations].join(" ");

/** R(A) for an even n: 2, 4, …, n, 1, 3, …. R(B) for an odd n: 1, 3, …, n, 2, 4, …. */
export function basePattern(n: number): Int32Array {
  const rows = new Int32Array(n);
  let at = 0;
  for (let row = 2 - (n % 2); row <= n; row += 2) rows[at++] = row;
  for (let row = 1 + (n % 2); row < n; row += 2) rows[at++] = row;
  return rows;
}

/** Swaps neighbours in one half, pairing them outward from the middle of the board. */
function jiggle(rows: Int32Array, outward: -1 | 1): void {
  const rightHalf = Math.ceil(rows.length / 2);
  for (let at = outward < 0 ? rightHalf - 2 : rightHalf; at >= 0 && at + 1 < rows.length; at += 2 * outward)
    swap(rows, at, at + 1);
}

/** A copy of the board after the operations, applied from left to right. */
export function applyOperations(base: Int32Array, operations: readonly Operation[]): Int32Array {
  const rows = base.slice();
  const last = rows.length - 1;
  for (const operation of operations) {
    const [firstRow, lastRow] = [rows[0], rows[last]];
    if (operation === "S(l)") rows.copyWithin(0, 1)[last] = firstRow;
    else if (operation === "S(r)") rows.copyWithin(1, 0)[0] = lastRow;
    else jiggle(rows, operation === "J(l)" ? -1 : 1);
  }
  return rows;
}

/**
 * Kaur and Gupta's fitness: each diagonal's surplus queens divided by its length, added up.
 * It is 0 exactly for a solution, and the same for every rotation and reflection.
 * As printed, it numbers one family of diagonals one too high, and so gets the wrong lengths.
 */
export function fitness(rows: ArrayLike<number>, reading: "corrected" | "printed" = "corrected"): number {
  const n = rows.length;
  const misnumbering = reading === "printed" ? 1 : 0;
  const [sums, differences] = [new Uint8Array(2 * n + 1), new Uint8Array(2 * n + 1)];
  let total = 0;
  for (let at = 0; at < n; at++) {
    const sum = at + rows[at] + misnumbering;
    const difference = n - at + rows[at] - 1;
    if (sums[sum]) total += 1 / (n - Math.abs(sum - n));
    if (differences[difference]) total += 1 / (n - Math.abs(difference - n));
    sums[sum] = differences[difference] = 1;
  }
  return total;
}

export interface RakhyaTask {
  base: Int32Array;
  operations: readonly Operation[];
}

/** A worker's job: the modified board if its fitness is 0, or else null. */
export function tryVariant({ base, operations }: RakhyaTask): Int32Array | null {
  const rows = applyOperations(base, operations);
  return fitness(rows) === 0 ? rows : null;
}

/** Merges the workers' results in the order of the variants, whoever finished first, and drops repeats. */
function* mergeGroup(results: readonly (Int32Array | null)[]) {
  const seen: Int32Array[] = [];
  for (const [at, rows] of results.entries()) {
    if (!rows || seen.some((other) => other.every((row, column) => row === rows[column]))) continue;
    seen.push(rows);
    yield { operations: RAKHYA_VARIANTS[at], rows };
  }
}

/** The group of related solutions, worked out on one thread. */
export function rakhyaGroup(n: number): { operations: readonly Operation[]; rows: Int32Array }[] {
  const base = basePattern(n);
  return [...mergeGroup(RAKHYA_VARIANTS.map((operations) => tryVariant({ base, operations })))];
}

/** The library's notation: one column per row, from 0 at the top. */
export function rakhyaQueens(rows: ArrayLike<number>): Int32Array {
  const queens = new Int32Array(rows.length);
  for (let column = 0; column < rows.length; column++) queens[rows.length - rows[column]] = column;
  return queens;
}

const stage = (rows: Int32Array, note: string): Step => CompleteBoard.of(rakhyaQueens(rows)).boardStep(note);

/** The board after an operation. It marks the half that was jiggled, or the column that came round. */
function operationStage(rows: Int32Array, operation: Operation): Step {
  const n = rows.length;
  const half = Math.ceil(n / 2);
  const [column, columns] = {
    "J(l)": [0, half],
    "J(r)": [half, n - half],
    "S(l)": [n - 1, 1],
    "S(r)": [0, 1],
  }[operation];
  return { ...stage(rows, NOTES[operation]), marks: [{ kind: "area", row: 0, column, rows: n, columns }] };
}

/** The stages from the variant that is on the board to the next one. */
function* stagesBetween(
  base: Int32Array,
  shown: readonly Operation[],
  next: readonly Operation[],
): Generator<Step> {
  const goesOn = shown.every((operation, at) => operation === next[at]);
  if (!goesOn) yield stage(base, "Go back to the base pattern, for another variant.");
  for (let at = goesOn ? shown.length : 0; at < next.length; at++)
    yield operationStage(applyOperations(base, next.slice(0, at + 1)), next[at]);
}

/** One solution needs no workers: Table I names its operations. */
function* followTable(base: Int32Array, { board: { n }, counters, traced }: MethodContext): MethodRun {
  let rows = base;
  for (const operation of RAKHYA_SEQUENCES[rakhyaCase(n)][0]) {
    rows = applyOperations(rows, [operation]);
    if (traced) yield operationStage(rows, operation);
    yield TICK;
  }
  counters.evaluations++;
  if (fitness(rows) > 0) return;
  yield TICK;
  counters.placements += n;
  yield { type: "solution", queens: rakhyaQueens(rows) };
  return;
}

function* shareVariants(base: Int32Array, { board: { n }, counters, traced }: MethodContext): MethodRun {
  const results = yield {
    type: "tasks",
    inputs: RAKHYA_VARIANTS.map((operations) => ({ base, operations })),
  };
  counters.evaluations += RAKHYA_VARIANTS.length;
  let shown: readonly Operation[] = [];
  for (const { operations, rows } of mergeGroup(results as (Int32Array | null)[])) {
    counters.placements += n;
    if (traced) yield* stagesBetween(base, shown, operations);
    shown = operations;
    yield { type: "solution", queens: rakhyaQueens(rows), recipe: sequenceName(n, operations) };
    yield TICK;
  }
  return;
}

/** Rakhya's patterns as Kaur and Gupta run them. Asked for all solutions, it gives their small group. */
export const rakhya: Method = {
  name: "rakhya",
  summary: "jiggles and shifts a base pattern; workers find a group of related solutions",
  revision: 1,
  maxSize: 2_000_000,
  can: { trace: true },
  options: {},
  task: tryVariant,

  *run(context) {
    const { n } = context.board;
    if (isUnsolvableSize(n)) return { exhausted: true };
    const base = basePattern(n);
    const note = `Start from the base pattern, ${sequenceName(n, [])}: each half of the board climbs two rows at a time.`;
    if (context.traced) yield stage(base, note);
    yield TICK;
    return yield* (context.goal === "one" ? followTable : shareVariants)(base, context);
  },
};
