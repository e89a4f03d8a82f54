import { NQueensError } from "../support/errors.ts";

/**
 * Loads one of Node's own modules, or gives undefined in a browser. A bundler sees no import here,
 * so the same files serve both with no configuration.
 */
export const nodeModule = ((id: string) => globalThis.process?.getBuiltinModule?.(id)) as {
  (id: "node:console"): typeof import("node:console") | undefined;
  (id: "node:fs"): typeof import("node:fs") | undefined;
  (id: "node:v8"): typeof import("node:v8") | undefined;
  (id: "node:child_process"): typeof import("node:child_process") | undefined;
  (id: "node:module"): typeof import("node:module") | undefined;
  (id: "node:os"): typeof import("node:os") | undefined;
  (id: "node:url"): typeof import("node:url") | undefined;
  (id: "node:worker_threads"): typeof import("node:worker_threads") | undefined;
};

/** For what the host lacks only if it is a version of Node that the package does not support. */
export function oldNodeError(what: string, cause?: unknown): NQueensError {
  const message = `${what} need Node 20.19 or a later 20, or else 22.12 or later. This is Node ${process.versions.node}.`;
  return new NQueensError("environment", message, { cause });
}

/** The processor time that all threads have had so far. A browser does not tell, and gives 0. */
export function cpuSeconds(): number {
  const { user = 0, system = 0 } = globalThis.process?.cpuUsage?.() ?? {};
  return (user + system) / 1e6;
}

/** Lets timers, signals and messages run. Unlike `setTimeout`, neither way has a minimum delay. */
export function yieldToEvents(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === "function") return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
