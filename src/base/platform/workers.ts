// Worker threads in Node, and Web Workers in a browser.
import type { Endpoint } from "comlink";
import { messageOf } from "../support/errors.ts";
import { nodeModule, oldNodeError } from "./host.ts";
import { parentProcess, startProcess } from "./processes.ts";
import { machineLimits } from "./threads.ts";

/**
 * A whole script, as an import with `?bundled` gives it. In a browser, a function may make the worker.
 * Under Node, a script that is kept `apart` gets a process of its own, where native code may crash or hang.
 */
export type WorkerSource = string | (() => Worker) | { apart: string };

export interface StartedWorker {
  endpoint: Endpoint;
  terminate(): void;
}

interface WorkerHooks {
  onDeath(why: string): void;
  isMuted(): boolean;
}

export function startWorker(source: WorkerSource, hooks: WorkerHooks): StartedWorker {
  const { onDeath, isMuted } = hooks;
  if (typeof source === "object")
    return startProcess(source.apart, onDeath) ?? startWorker(source.apart, hooks);
  const threads = nodeModule("node:worker_threads");
  if (threads && typeof source === "string") {
    const { port1, port2 } = new threads.MessageChannel();
    const options = { eval: true, stdout: true, workerData: port2, transferList: [port2] };
    // A worker reserves 512 MB of addresses for its code, and ends the whole process if it cannot.
    const resourceLimits = machineLimits().wasmAddresses < Infinity ? { codeRangeSizeMb: 32 } : undefined;
    const worker = new threads.Worker(source, { ...options, resourceLimits });
    // Standard output is for results, so what a user's method prints must stay out of it.
    worker.stdout?.on("data", (text) => isMuted() || process.stderr.write(text));
    worker.on("error", (error) => onDeath(messageOf(error)));
    worker.on("exit", (status) => onDeath(`it exited with status ${status}`));
    return {
      endpoint: port1 as unknown as Endpoint,
      terminate() {
        port1.close();
        void worker.terminate();
      },
    };
  }
  if (!globalThis.Worker && globalThis.process?.versions?.node) throw oldNodeError("Threads");
  const url =
    typeof source === "string" ? URL.createObjectURL(new Blob([source], { type: "text/javascript" })) : "";
  const worker = typeof source === "string" ? new Worker(url) : source();
  worker.addEventListener("error", (event) => onDeath(event.message ?? "it could not start"));
  return {
    endpoint: worker,
    terminate() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}

/** In a worker, the other end of its `endpoint`. */
export function parentEndpoint(): Endpoint {
  return nodeModule("node:worker_threads")?.workerData ?? parentProcess() ?? globalThis;
}

/** Deno lets a worker's prints reach the real standard output, where they would mix with the results. */
export function capturePrints(): void {
  const Console = globalThis.process?.versions?.deno && nodeModule("node:console")?.Console;
  if (!Console) return;
  globalThis.console = new Console(process.stderr);
  process.stdout.write = process.stderr.write.bind(process.stderr);
}

/** Node passes a worker's prints on in turns, and drops the rest when the worker is ended. */
export async function flushPrints(): Promise<void> {
  for (const stream of [globalThis.process?.stdout, globalThis.process?.stderr])
    if (stream?.writableLength > 0) await new Promise((resolve) => stream.write("", resolve));
}
