import type { Counters, Step, TraceEvent } from "nqueens/internal";

import { MAX_STEPS } from "../link/settings.ts";
import { columnsAt, MARK_KINDS, type Recording, STEP_TYPES } from "./recording.ts";

/** Ends a run that works on and on without a step to show. */
const MAX_MILLISECONDS = 10_000;

type ShownEvent = Exclude<TraceEvent, { type: "tick" | "end" }>;

/** Records a run to its end, or as far as the limits allow. */
export function record(n: number, events: Iterable<TraceEvent>, keepsRejects: boolean): Recording {
  const room = MAX_STEPS + 1;
  const types = new Uint8Array(room);
  const squares = new Int8Array(2 * room);
  const boards = new Int8Array(n * room).fill(-1, 0, n);
  const conflicts = new Int32Array(room).fill(-1);
  const notes = new Int32Array(room).fill(-1);
  const markEnds = new Int32Array(room);
  const placedAt = new Int32Array(room);
  const counters = new Map<keyof Counters, Float64Array>();
  const texts = new Map<string, number>();
  const marks: number[] = [];
  const solutions: number[] = [];
  let ending: Recording["ending"] = null;
  let step = 0;

  function addStep(event: ShownEvent): void {
    const columns = columnsAt({ boards, n }, ++step);
    types[step] = STEP_TYPES.indexOf(event.type);
    if ("queens" in event) columns.fill(-1).set(event.queens);
    else {
      squares.set([event.row, event.column], 2 * step);
      columns.set(columnsAt({ boards, n }, step - 1));
      if (event.type !== "reject") columns[event.row] = event.type === "remove" ? -1 : event.column;
    }
    const latest = placedAt[step - 1];
    if (event.type === "place") placedAt[step] = step;
    else if (event.type === "remove") placedAt[step] = placedAt[latest - 1] ?? 0;
    else if (event.type !== "board") placedAt[step] = latest;
    if (event.type !== "solution") describe(event);
    markEnds[step] = marks.length;
  }

  function describe({ conflicts: pairs = -1, note, marks: own = [] }: Step): void {
    conflicts[step] = pairs;
    for (const { kind, row, column, rows = 1, columns = 1 } of own)
      marks.push(MARK_KINDS.indexOf(kind), row, column, rows, columns);
    if (!note) return;
    if (!texts.has(note)) texts.set(note, texts.size);
    notes[step] = texts.get(note) as number;
  }

  function setCounters(latest: Counters): void {
    for (const [name, value] of Object.entries(latest) as [keyof Counters, number][]) {
      if (value === 0) continue;
      const values = counters.get(name) ?? new Float64Array(room);
      counters.set(name, values);
      values[step] = value;
    }
  }

  /** A solution that is already on the board only marks the latest step. */
  const isOnBoard = (event: ShownEvent) =>
    event.type === "solution" &&
    step > 0 &&
    columnsAt({ boards, n }, step).every((column, row) => column === event.queens[row]);

  const deadline = performance.now() + MAX_MILLISECONDS;
  for (const event of events) {
    if (event.type === "tick" && performance.now() > deadline) {
      setCounters(event.counters);
      break;
    }
    if (event.type === "tick" || (event.type === "reject" && !keepsRejects)) continue;
    if (event.type === "end") ending = { outcome: event.outcome, reason: event.reason?.message };
    else if (!isOnBoard(event)) {
      if (step === MAX_STEPS) break;
      addStep(event);
    }
    if (event.type === "solution") solutions.push(step);
    setCounters(event.counters);
  }

  const length = step + 1;
  return {
    n,
    lastStep: step,
    types: types.slice(0, length),
    squares: squares.slice(0, 2 * length),
    boards: boards.slice(0, n * length),
    conflicts: conflicts.slice(0, length),
    counters: Array.from(counters, ([name, values]) => [name, values.slice(0, length)]),
    notes: notes.slice(0, length),
    texts: [...texts.keys()],
    marks: Int8Array.from(marks),
    markEnds: markEnds.slice(0, length),
    placedAt: placedAt.slice(0, length),
    solutions,
    ending,
  };
}
