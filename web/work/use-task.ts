import { useEffect, useMemo, useState } from "preact/hooks";
import { problemText } from "../text.ts";

export interface Task<Value> {
  state: "idle" | "running" | "done" | "stopped" | "failed";
  /** The result, or the latest partial one. */
  value?: Value;
  error?: string;
  /** Runs the work again, from the start. */
  start(): void;
  stop(): void;
}

type Work<Value> = (signal: AbortSignal, report: (partial: Value) => void) => Promise<Value>;

type Progress<Value> = Pick<Task<Value>, "state" | "value" | "error">;

/**
 * Runs `work` for the current `inputs`: at once if `isAutomatic`, else on `start`. New inputs stop it and
 * drop its value in the same render, so that an answer is never shown beside another question.
 */
export function useTask<Value>(
  work: Work<Value>,
  inputs: readonly unknown[],
  isAutomatic = true,
): Task<Value> {
  const [, redraw] = useState({});
  const run = useMemo(() => {
    const progress: Progress<Value> = { state: isAutomatic ? "running" : "idle" };
    return { progress, controller: new AbortController() };
  }, inputs);

  function show(changes: Partial<Progress<Value>>): void {
    run.progress = { ...run.progress, ...changes };
    redraw({});
  }

  function start(): void {
    run.controller.abort();
    run.controller = new AbortController();
    const { signal } = run.controller;
    const showIfWanted = (changes: Partial<Progress<Value>>) => signal.aborted || show(changes);
    show({ state: "running", value: undefined, error: undefined });
    work(signal, (value) => showIfWanted({ value })).then(
      (value) => showIfWanted({ state: "done", value }),
      (error: unknown) => showIfWanted({ state: "failed", error: problemText(error) }),
    );
  }

  function stop(): void {
    run.controller.abort();
    if (run.progress.state === "running") show({ state: "stopped" });
  }

  useEffect(() => {
    if (isAutomatic) start();
    return () => run.controller.abort();
  }, [run]);

  return { ...run.progress, start, stop };
}
