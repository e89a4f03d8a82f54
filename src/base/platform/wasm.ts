import { messageOf, NQueensError } from "../support/errors.ts";
import { machineLimits } from "./threads.ts";

/** Compiles a kernel that was imported with `?assembled`. The module can be sent to workers. */
export function compileKernel(base64: string): WebAssembly.Module {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    throw new NQueensError("environment", `WebAssembly with SIMD is needed here: ${messageOf(cause)}`, {
      cause,
    });
  }
}

/** Gives the exports of a new instance of a kernel. */
export function startInstance<Exports>(module: WebAssembly.Module): Exports {
  // Instances that are no longer used keep their addresses until they are collected.
  if (globalThis.gc && machineLimits().wasmAddresses < Infinity) globalThis.gc();
  try {
    return new WebAssembly.Instance(module).exports as Exports;
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    const cure = "Under `ulimit -v`, start Node with --disable-wasm-trap-handler";
    const message = `WebAssembly cannot reserve its memory.${globalThis.process ? ` ${cure}.` : ""}`;
    throw new NQueensError("environment", message, { cause });
  }
}
