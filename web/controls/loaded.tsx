import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useTask } from "../work/use-task.ts";
import { Retry } from "./working.tsx";

interface LoadedProps<Value> {
  /** Fetches code, or asks a worker. */
  load(): Promise<Value>;
  /** A load that failed is tried again whenever this changes. */
  occasion?: unknown;
  children(value: Value): ComponentChildren;
}

/** Shows its children once what they need has arrived. */
export function Loaded<Value>({ load, occasion, children }: LoadedProps<Value>) {
  const { state, value, error, start } = useTask(load, []);
  useEffect(() => {
    if (state === "failed") start();
  }, [occasion]);
  if (value !== undefined) return <>{children(value)}</>;
  return error ? (
    <Retry
      text={`This part of the page could not be loaded. Try again, or reload the page. ${error}`}
      onRetry={start}
    />
  ) : null;
}
