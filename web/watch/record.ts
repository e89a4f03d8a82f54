import type { Counters, Step, TraceEvent } from "nqueens/internal";

import { MAX_STEPS } from "../link/settings.ts";
import { columnsAt, MARK_KINDS, type Recording, STEP_TYPES } from "./recording.ts";

/** Ends a run that works on and on without a step to show. */
const MAX_MILLISECONDS = 10_000;

type ShownEvent = Exclude<TraceEvent, { type: "tick" | "end" }>;

class Recorder {
  readonly #recording: Recording;
  readonly #counters = new Map<keyof Counters, Float64Array>();
  readonly #texts = new Map<string, number>();
  readonly #marks: number[] = [];

  constructor(n: number) {
    const length = MAX_STEPS + 1;
    this.#recording = {
      n,
      lastStep: 0,
      types: new Uint8Array(length),
      squares: new Int8Array(2 * length),
      boards: new Int8Array(n * length).fill(-1, 0, n),
      conflicts: new Int32Array(length).fill(-1),
      counters: [],
      notes: new Int32Array(length).fill(-1),
      texts: [],
      marks: new Int8Array(),
      markEnds: new Int32Array(length),
      placedAt: new Int32Array(length),
      solutions: [],
      ending: null,
    };
  }

  /** Tells whether there was room. A solution that is already on the board only marks the latest step. */
  add(event: ShownEvent): boolean {
    const recording = this.#recording;
    const isOnBoard =
      event.type === "solution" &&
      recording.lastStep > 0 &&
      columnsAt(recording, recording.lastStep).every((column, row) => column === event.queens[row]);
    if (!isOnBoard && recording.lastStep === MAX_STEPS) return false;
    if (!isOnBoard) this.#addStep(event);
    if (event.type === "solution") recording.solutions.push(recording.lastStep);
    this.#setCounters(event.counters);
    return true;
  }

  #addStep(event: ShownEvent): void {
    const recording = this.#recording;
    const step = ++recording.lastStep;
    const columns = columnsAt(recording, step);
    recording.types[step] = STEP_TYPES.indexOf(event.type);
    if ("queens" in event) columns.fill(-1).set(event.queens);
    else {
      recording.squares.set([event.row, event.column], 2 * step);
      columns.set(columnsAt(recording, step - 1));
      if (event.type !== "reject") columns[event.row] = event.type === "remove" ? -1 : event.column;
    }
    const latest = recording.placedAt[step - 1];
    if (event.type === "place") recording.placedAt[step] = step;
    else if (event.type === "remove") recording.placedAt[step] = recording.placedAt[latest - 1] ?? 0;
    else if (event.type !== "board") recording.placedAt[step] = latest;
    if (event.type !== "solution") this.#describe(step, event);
    recording.markEnds[step] = this.#marks.length;
  }

  #describe(step: number, { conflicts = -1, note, marks = [] }: Step): void {
    this.#recording.conflicts[step] = conflicts;
    for (const { kind, row, column, rows = 1, columns = 1 } of marks)
      this.#marks.push(MARK_KINDS.indexOf(kind), row, column, rows, columns);
    if (!note) return;
    if (!this.#texts.has(note)) this.#texts.set(note, this.#texts.size);
    this.#recording.notes[step] = this.#texts.get(note) as number;
  }

  #setCounters(counters: Counters): void {
    for (const [name, value] of Object.entries(counters) as [keyof Counters, number][]) {
      if (value === 0) continue;
      const values = this.#counters.get(name) ?? new Float64Array(MAX_STEPS + 1);
      this.#counters.set(name, values);
      values[this.#recording.lastStep] = value;
    }
  }

  finish(end?: Extract<TraceEvent, { type: "end" }>): Recording {
    if (end) this.#setCounters(end.counters);
    const { n, lastStep, types, squares, boards, conflicts, notes, markEnds, placedAt } = this.#recording;
    const length = lastStep + 1;
    return {
      ...this.#recording,
      types: types.slice(0, length),
      squares: squares.slice(0, 2 * length),
      boards: boards.slice(0, n * length),
      conflicts: conflicts.slice(0, length),
      notes: notes.slice(0, length),
      texts: [...this.#texts.keys()],
      marks: Int8Array.from(this.#marks),
      markEnds: markEnds.slice(0, length),
      placedAt: placedAt.slice(0, length),
      counters: Array.from(this.#counters, ([name, values]) => [name, values.slice(0, length)]),
      ending: end ? { outcome: end.outcome, reason: end.reason?.message } : null,
    };
  }
}

/** Records a run to its end, or as far as the limits allow. */
export function record(n: number, events: Iterable<TraceEvent>, keepsRejects: boolean): Recording {
  const recorder = new Recorder(n);
  const deadline = performance.now() + MAX_MILLISECONDS;
  for (const event of events) {
    if (event.type === "end") return recorder.finish(event);
    if (event.type === "tick") {
      if (performance.now() > deadline) break;
    } else if ((keepsRejects || event.type !== "reject") && !recorder.add(event)) break;
  }
  return recorder.finish();
}
