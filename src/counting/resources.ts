import { nodeModule } from "../base/platform/host.ts";
import { chooseThreads, machineLimits } from "../base/platform/threads.ts";
import { refuseValue, requireChoice } from "../base/support/arguments.ts";
import { NQueensError } from "../base/support/errors.ts";
import { formatMemory } from "../base/support/text.ts";
import type { Counter } from "../solvers/counter.ts";

const ENGINES = ["cpu", "gpu", "all"] as const;

export interface ResourceOptions {
  /** What counts the pieces. `all` uses the GPU beside the threads, if there is one. Default: `cpu`. */
  engine?: (typeof ENGINES)[number];
  /** Default: all cores, or fewer if the machine lacks the memory for them. */
  threads?: number;
  /** The most that one thread's tables may take: bytes, or text such as "512MB". Default: 1 GB. */
  memory?: number | string;
}

const MEGABYTE = 2 ** 20;
const UNITS: Record<string, number> = { k: 2 ** 10, m: MEGABYTE, g: 2 ** 30, t: 2 ** 40 };

export const DEFAULT_MEMORY = 1024 * MEGABYTE;
export const MIN_MEMORY = 16 * MEGABYTE;

/** A counter can cut its lists, but their shortest parts must fit whole. That passes `MIN_MEMORY` from n = 28. */
export function leastMemory(n: number): number {
  return Math.max(MIN_MEMORY, 2 ** (n - 3));
}

/** What decides the memory of a count in pieces. Other work needs little, and has none of this. */
export interface Load {
  readonly counter: Counter;
  readonly n: number;
}

/** A worker's own heap and code, beside the kernel's tables. */
export const WORKER_BYTES = 16 * MEGABYTE;

/** Bytes, from a number of them or from text with a unit. Units are powers of 1,024, as in Slurm. */
export function parseMemory(value: unknown): number {
  const match = typeof value === "string" && /^(\d*\.?\d+) *(?:([kmgt])(?:i?b)?|b)?$/i.exec(value.trim());
  const bytes = match ? Number(match[1]) * (UNITS[match[2]?.toLowerCase()] ?? 1) : value;
  if (typeof bytes === "number" && Number.isFinite(bytes) && bytes >= MIN_MEMORY) return Math.floor(bytes);
  const wanted = `at least ${formatMemory(MIN_MEMORY)}, written like 512MB or 2GB`;
  return refuseValue(["`memory`", "memory"], wanted, value);
}

export function mostThreadBytes(load: Load | undefined, memory: number): number {
  return Math.min(memory, load?.counter.mostBytes(load.n) ?? 32 * MEGABYTE) + WORKER_BYTES;
}

/**
 * The memory to be had, within the limit of a container or a batch job. A browser does not tell. `process.availableMemory`
 * would count the file cache as taken, and so does `freemem` outside Linux.
 */
function availableBytes(): number {
  const os = nodeModule("node:os");
  if (!os) return Number.POSITIVE_INFINITY;
  const free = os.platform() === "linux" ? os.freemem() : Math.max(os.freemem(), os.totalmem() / 2);
  return Math.min(free, machineLimits().memory);
}

/** Checks the options, and takes as many threads as the machine has memory for. */
export function chooseResources(
  load: Load | undefined,
  options: ResourceOptions,
  available = availableBytes(),
): { wanted: number; threads: number; memory: number } {
  requireChoice(["The engine", "engine"], options.engine ?? "cpu", ENGINES);
  const wanted = chooseThreads(options.threads);
  const memory = Math.min(parseMemory(options.memory ?? DEFAULT_MEMORY), machineLimits().wasmAddresses);
  const n = load?.n ?? 0;
  const least = load?.counter.name === "lines" ? MIN_MEMORY : leastMemory(n);
  if (memory < least) {
    throw new NQueensError(
      "too-large",
      `A board of size ${n} needs a memory limit of ${formatMemory(least)} or more.`,
      { option: "memory" },
    );
  }
  const threads = Math.floor(available / mostThreadBytes(load, memory));
  if (threads >= 1) return { wanted, threads: Math.min(wanted, threads), memory };
  return { wanted, threads: 1, memory: Math.max(least, Math.floor(available - WORKER_BYTES)) };
}
