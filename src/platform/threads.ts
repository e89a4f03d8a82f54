import { requireWhole } from "../support/arguments.ts";
import { limits } from "../support/limits.ts";
import { allowedAddresses, allowedCores, allowedMemory } from "./allowance.ts";
import { nodeModule } from "./host.ts";

const MEGABYTE = 2 ** 20;

/** More threads than cores gain nothing, but a few do no harm, and let a small machine try a parallel run. */
const HARMLESS_THREADS = 16;

let known: { cores: number; memory: number; mostThreads: number } | undefined;

/** What this process may use of the machine. It is read once, since every run of a method asks. */
export function machineShare(): NonNullable<typeof known> {
  if (known) return known;
  const cores = Math.min(
    nodeModule("node:os")?.availableParallelism() ?? globalThis.navigator?.hardwareConcurrency ?? 1,
    allowedCores(),
  );
  const memory = Math.min(allowedMemory(), globalThis.process?.constrainedMemory?.() || Infinity);
  const byMemory = (memory - 64 * MEGABYTE) / (32 * MEGABYTE);
  const byAddresses = (allowedAddresses() - 1500 * MEGABYTE) / (800 * MEGABYTE);
  const most = Math.min(Math.max(2 * cores, HARMLESS_THREADS), byMemory, byAddresses);
  known = { cores, memory, mostThreads: Math.max(1, Math.floor(most)) };
  return known;
}

/** The threads to use: as many as are asked for, or else all cores, but no more than the machine can bear. */
export function chooseThreads(threads?: number): number {
  const { cores, mostThreads } = machineShare();
  const wanted = requireWhole(["The number of threads", "threads"], threads ?? cores, 1, limits.threads);
  return Math.min(wanted, mostThreads);
}
