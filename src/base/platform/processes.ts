// A worker that is a child process. Only Node has these.
import type { Endpoint } from "comlink";
import { messageOf } from "../support/errors.ts";
import { nodeModule } from "./host.ts";
import { stopSignals } from "./signals.ts";

function endpointOf(channel: NodeJS.Process | import("node:child_process").ChildProcess): Endpoint {
  const events = new EventTarget();
  channel.on("message", (data) => events.dispatchEvent(Object.assign(new Event("message"), { data })));
  return {
    // A message fails only when the other side has ended, which is reported by itself.
    postMessage: (message) => (channel as NodeJS.Process).send?.(message, () => {}),
    addEventListener: events.addEventListener.bind(events),
    removeEventListener: events.removeEventListener.bind(events),
  };
}

/** Gives undefined in a browser. What the process prints is dropped, since drivers print warnings of their own. */
export function startProcess(script: string, onDeath: (why: string) => void) {
  const child = nodeModule("node:child_process")?.spawn(process.execPath, ["-"], {
    stdio: ["pipe", "ignore", "ignore", "ipc"],
    serialization: "advanced",
    windowsHide: true,
  });
  if (!child) return undefined;
  child.on("error", (error) => onDeath(messageOf(error)));
  child.on("exit", (status, signal) =>
    onDeath(signal ? `it got ${signal}` : `it exited with status ${status}`),
  );
  child.stdin?.on("error", () => {}).end(script);
  return {
    endpoint: endpointOf(child),
    terminate() {
      child.kill("SIGKILL");
      child.unref();
    },
  };
}

/** In such a process, the other end of its `endpoint`. */
export function parentProcess(): Endpoint | undefined {
  if (!globalThis.process?.send) return undefined;
  // A terminal or a scheduler signals both processes, and the parent decides. A clean exit could hang in native code.
  for (const name of stopSignals) process.on(name, () => {});
  process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
  return endpointOf(process);
}
