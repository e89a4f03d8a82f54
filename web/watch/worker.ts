import { type MethodInfo, methods, trace } from "nqueens/internal";
import { serve } from "nqueens/work";
import type { MethodChoice, WatchSettings } from "../link/settings.ts";
import type { Score } from "./race.ts";
import { record } from "./record.ts";
import { goalOf } from "./run.ts";

const api = {
  methods,

  record(info: MethodInfo, { options }: MethodChoice, settings: WatchSettings) {
    const { board, methods, seed, start, rejects } = settings;
    const events = () =>
      trace(board, {
        method: info.name,
        options: Object.fromEntries(options),
        seed,
        start: info.can.start && start.length > 0 ? start : undefined,
        goal: goalOf(info, settings),
      });
    const recording = record(board.n, events(), rejects);
    // Rejected squares fill a recording sooner, which must not decide a race.
    const { lastStep, ending, counters } =
      rejects && methods.length > 1 ? record(board.n, events(), false) : recording;
    const totals = Object.fromEntries(counters.map(([name, values]) => [name, values[lastStep]]));
    const score: Score = { changes: lastStep, outcome: ending?.outcome, counters: totals };
    return { recording, score };
  },
};

export type WatchApi = typeof api;

serve(api);
