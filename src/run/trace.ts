import { checkOptions } from "../base/support/options.ts";
import { finishNow } from "../base/work/pump.ts";
import type { Counters, Outcome, Reason, Step } from "../methods/method.ts";
import type { BoardInput } from "../problem/board.ts";
import { toAnyBoard } from "../problem/board.ts";
import { requireCapability } from "./fit.ts";
import { chooseMethodHere, type RunSettings } from "./open-method.ts";
import { checkClaim } from "./own/claims.ts";
import { Run } from "./run.ts";

/** One moment of a traced run, with the counters as they then stood. Each event is the caller's own. */
export type TraceEvent = { counters: Counters } & (
  | Step
  | { type: "solution"; queens: number[]; recipe?: string }
  /** Nothing changed; a chance for the caller to stop or to let other work run. */
  | { type: "tick" }
  /** Always the last event. */
  | { type: "end"; outcome: Outcome; seed: number | null; reason: Reason | null }
);

/** Runs a method step by step, as far as the caller reads. */
export function trace(input: BoardInput, settings: RunSettings = {}): Generator<TraceEvent, void> {
  checkOptions("trace", settings);
  const board = toAnyBoard(input, 1);
  const [method, options] = chooseMethodHere(board, settings);
  requireCapability(method, "show its steps", (can) => can.trace);
  const { seed, start, goal } = settings;
  const run = new Run(method, board, { options, seed, start, goal, traced: true });

  /** A round of tasks can take many seconds, so the caller may stop after each. */
  function* runTasks(inputs: readonly unknown[]): Generator<TraceEvent, unknown[]> {
    const results = [];
    for (const input of inputs) {
      results.push(method.task?.(input as never));
      yield { type: "tick", counters: { ...run.counters } };
    }
    return results;
  }

  function* replay(): Generator<TraceEvent, void> {
    try {
      for (let event = run.next(); event; ) {
        const counters = { ...run.counters };
        let results: unknown[] | undefined;
        if ("queens" in event) yield { ...event, queens: Array.from(event.queens), counters };
        else if (event.type !== "tasks") yield { ...event, counters };
        else results = yield* runTasks(event.inputs);
        event = run.next(results);
      }
      finishNow(checkClaim(method.name, board, run.claim));
      yield {
        type: "end",
        outcome: run.outcome,
        seed: run.seed,
        reason: run.reason,
        counters: { ...run.counters },
      };
    } finally {
      run.close();
    }
  }
  return replay();
}
