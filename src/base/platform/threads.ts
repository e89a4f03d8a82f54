import { requireWhole } from "../support/arguments.ts";
import { limits } from "../support/limits.ts";
import { allowedAddresses, allowedCores, allowedMemory } from "./allowance.ts";
import { nodeModule } from "./host.ts";

/** What this process may use of the machine. A figure in bytes is Infinity where there is no limit. */
export interface MachineLimits {
  cores: number;
  /** The most threads that any work takes, however many it is asked for. */
  threads: number;
  memory: number;
  /** Under `ulimit -v`, the addresses that each WebAssembly instance may reserve. */
  wasmAddresses: number;
}

const MEGABYTE = 2 ** 20;

/** More threads than cores gain nothing, but a few do no harm, and let a small machine try a parallel run. */
const HARMLESS_THREADS = 16;

/** The least that Node itself and each worker need. */
const MEMORY = { node: 64 * MEGABYTE, worker: 32 * MEGABYTE };
const ADDRESSES = { node: 1500 * MEGABYTE, worker: 128 * MEGABYTE, instance: 256 * MEGABYTE };

/** The calling thread may hold an instance of each kernel. */
const OWN_INSTANCES = 2;

function readLimits(): MachineLimits {
  const cores = Math.min(
    nodeModule("node:os")?.availableParallelism() ?? globalThis.navigator?.hardwareConcurrency ?? 1,
    allowedCores(),
  );
  const memory = Math.min(allowedMemory(), globalThis.process?.constrainedMemory?.() || Infinity);
  const addresses = allowedAddresses() - ADDRESSES.node;
  const most = Math.min(
    addresses === Infinity ? Math.max(2 * cores, HARMLESS_THREADS) : cores,
    (memory - MEMORY.node) / MEMORY.worker,
    addresses / (ADDRESSES.worker + ADDRESSES.instance) - OWN_INSTANCES,
  );
  const threads = Math.max(1, Math.floor(most));
  const share = Math.floor(addresses / (threads + OWN_INSTANCES)) - ADDRESSES.worker;
  return Object.freeze({ cores, threads, memory, wasmAddresses: Math.max(share, 64 * MEGABYTE) });
}

let known: MachineLimits | undefined;

/** They are read once, since every run of a method asks. */
export function machineLimits(): MachineLimits {
  known ??= readLimits();
  return known;
}

/** The threads to use: as many as are asked for, or else all cores, but no more than the machine can bear. */
export function chooseThreads(threads: number | undefined): number {
  const machine = machineLimits();
  const wanted = requireWhole(
    ["The number of threads", "threads"],
    threads ?? machine.cores,
    1,
    limits.threads,
  );
  return Math.min(wanted, machine.threads);
}
