import { requireWhole } from "../support/arguments.ts";
import { limits } from "../support/limits.ts";

/**
 * Loads one of Node's own modules, or gives undefined in a browser. A bundler sees no import here,
 * so the same files serve both with no configuration.
 */
export const nodeModule = ((id: string) => globalThis.process?.getBuiltinModule?.(id)) as {
  (id: "node:os"): typeof import("node:os") | undefined;
  (id: "node:url"): typeof import("node:url") | undefined;
  (id: "node:worker_threads"): typeof import("node:worker_threads") | undefined;
};

export function coreCount(): number {
  return nodeModule("node:os")?.availableParallelism() ?? globalThis.navigator?.hardwareConcurrency ?? 1;
}

/** The caller's number of threads once checked, or all cores. */
export function chooseThreads(threads: number | undefined): number {
  return requireWhole(["The number of threads", "threads"], threads ?? coreCount(), 1, limits.threads);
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
