import type { Counters, Mark, Outcome, TraceEvent } from "nqueens/internal";

export type StepType = Exclude<TraceEvent["type"], "tick" | "end"> | "start";

export const STEP_TYPES: readonly StepType[] = [
  "start",
  "place",
  "remove",
  "reject",
  "move",
  "board",
  "solution",
];

export const MARK_KINDS: readonly Mark["kind"][] = ["struck", "fault", "free", "leaving", "area"];

/** A run as flat arrays with one entry per step, so that any step is reached at once. Step 0 is the start. */
export interface Recording {
  n: number;
  lastStep: number;
  /** Indexes into `STEP_TYPES`. */
  types: Uint8Array;
  /** Two per step: the row and column that it concerns. */
  squares: Int8Array;
  /** n per step: each row's column after it, or −1. */
  boards: Int8Array;
  /** The attacking pairs after each step, or −1 where the method reports none. */
  conflicts: Int32Array;
  /** Only the counters that the run uses. */
  counters: [name: keyof Counters, values: Float64Array][];
  /** Each step's note as an index into `texts`, or −1. */
  notes: Int32Array;
  texts: string[];
  /** Five per mark: an index into `MARK_KINDS`, then row, column, rows and columns. */
  marks: Int8Array;
  /** Where each step's marks end. */
  markEnds: Int32Array;
  /** The step that placed the latest queen who still stands after each step, or 0. */
  placedAt: Int32Array;
  /** The steps after which the board is a solution, ascending. */
  solutions: number[];
  /** Null if the recording was cut short. `isRecalled` marks an `impossible` that the method knew without a search. */
  ending: { outcome: Outcome; reason?: string; isRecalled?: boolean } | null;
}

export interface Moment {
  recording: Recording;
  step: number;
}

export const noteAt = ({ notes, texts }: Recording, step: number): string | undefined => texts[notes[step]];

/** A step's own marks, and what earlier queens have struck. A take-back still shows its queen's, since they explain it. */
export function marksAt(recording: Recording, step: number) {
  const { marks, markEnds, placedAt } = recording;
  function marksOf(step: number): Mark[] {
    const found: Mark[] = [];
    for (let at = markEnds[step - 1] ?? 0; at < markEnds[step]; at += 5) {
      const [kind, row, column, rows, columns] = marks.subarray(at, at + 5);
      found.push({ kind: MARK_KINDS[kind], row, column, rows, columns });
    }
    return found;
  }
  const earlier: Mark[] = [];
  const latest = placedAt[typeAt(recording, step) === "remove" ? step - 1 : step];
  for (let placed = latest; placed > 0; placed = placedAt[placed - 1])
    if (placed !== step) earlier.push(...marksOf(placed));
  return { own: marksOf(step), struckEarlier: earlier.filter(({ kind }) => kind === "struck") };
}

export const typeAt = ({ types }: Recording, step: number) => STEP_TYPES[types[step]];

export const squareAt = ({ squares }: Recording, step: number) =>
  [squares[2 * step], squares[2 * step + 1]] as const;

export const columnsAt = ({ boards, n }: Pick<Recording, "boards" | "n">, step: number) =>
  boards.subarray(step * n, (step + 1) * n);

export const solutionsUpTo = ({ solutions }: Recording, step: number) =>
  solutions.findLastIndex((at) => at <= step) + 1;
