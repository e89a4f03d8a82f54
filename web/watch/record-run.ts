import { type MethodInfo, trace } from "nqueens/internal";
import type { MethodChoice, WatchSettings } from "../link/settings.ts";
import { afterFixedQueens } from "./race.ts";
import { record } from "./record.ts";
import type { Recording } from "./recording.ts";
import { goalOf } from "./run.ts";

/** One method's run under Watch's settings. */
export function recordRun(info: MethodInfo, { options }: MethodChoice, settings: WatchSettings): Recording {
  const { board, methods, seed, start, rejects } = settings;
  const events = trace(board, {
    method: info.name,
    options: Object.fromEntries(options),
    seed,
    start: info.can.start && start.length > 0 ? start : undefined,
    goal: goalOf(info, settings),
  });
  const recording = record(board.n, methods.length > 1 ? afterFixedQueens(events, board) : events, rejects);
  const { ending } = recording;
  if (ending?.outcome === "impossible" && !ending.reason && !info.can.exhaustive) ending.isRecalled = true;
  return recording;
}
