import { type MethodInfo, methods, trace } from "nqueens";
import { serve } from "nqueens/work";
import type { MethodChoice, WatchSettings } from "../link/settings.ts";
import { record } from "./record.ts";

const api = {
  methods,

  record(
    { name, can }: MethodInfo,
    { options }: MethodChoice,
    { board, methods, seed, start, rejects }: WatchSettings,
  ) {
    const events = trace(board, {
      method: name,
      options: Object.fromEntries(options),
      seed,
      start: can.start && start.length > 0 ? start : undefined,
      // A race is to the first solution, and a random method would never run out of further ones.
      goal: methods.length > 1 || can.random ? "one" : "all",
    });
    return record(board.n, events, rejects);
  },
};

export type WatchApi = typeof api;

serve(api);
