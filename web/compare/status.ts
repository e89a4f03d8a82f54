import type { Result } from "./kept.ts";
import type { Experiment } from "./use-experiment.ts";

const WITHOUT_ROWS = { idle: "", running: "Running…", stopped: "Stopped before any result.", failed: "" };

/** What became of the latest run, and so what the result below it is. `top` is the first result that is shown. */
export function statusOf(
  experiment: Experiment | undefined,
  top: Result | undefined,
  isWhole: boolean,
): string {
  const { state = "idle", value } = experiment?.task ?? {};
  if (state === "done") return "Finished.";
  if (state === "running" && value?.report) return "Running…";
  if (state !== "idle" && value?.report) return "Stopped early.";
  const earlier = top && `The result below is from an earlier run${isWhole ? "" : ", which was stopped"}.`;
  return [WITHOUT_ROWS[state], earlier].filter(Boolean).join(" ");
}
