// Under `ulimit -v`, WebAssembly cannot have the 10 GB of addresses that it reserves for each instance.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { stopSignals } from "../internal.ts";

const CURE = "--disable-wasm-trap-handler";
const PAGE_BYTES = 2 ** 16;
const MOST_PAGES = 2 ** 16;

/** Node takes the cure only as it starts, so the command runs again in a child. */
async function runInChild(): Promise<never> {
  const words = process.argv.slice(1);
  const stdio: (number | "ignore" | "ipc")[] = [0, 1, 2];
  // A shell passes <(…) as an open descriptor.
  for (const [, descriptor] of words.join(" ").matchAll(/\/dev\/fd\/(\d+)/g))
    stdio[Number(descriptor)] = Number(descriptor);
  const child = spawn(process.execPath, [...process.execArgv, CURE, ...words], {
    stdio: [...Array.from(stdio, (entry) => entry ?? "ignore"), "ipc"],
  });
  for (const name of stopSignals) process.on(name, () => child.kill(name));
  const [status, signal] = await once(child, "exit");
  if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
  process.exit(status ?? 1);
}

/** Returns once this process can run the command. If a child has to, the process ends with that child. */
export async function fitWithin(wasmAddresses: number): Promise<void> {
  if (process.versions.bun || process.versions.deno || !process.allowedNodeEnvironmentFlags.has(CURE)) return;
  if (![...process.execArgv, process.env.NODE_OPTIONS].join().includes(CURE)) await runInChild();
  // A child must not count on after its parent was killed.
  if (process.channel)
    process.once("disconnect", () => process.kill(process.pid, "SIGTERM")).channel?.unref();
  // Even so, an instance would reserve all that it can get, and leave nothing for the next thread.
  setFlagsFromString(`--wasm-max-mem-pages=${Math.min(Math.floor(wasmAddresses / PAGE_BYTES), MOST_PAGES)}`);
  setFlagsFromString("--expose-gc");
  globalThis.gc = runInNewContext("gc");
}
