import { nodeModule } from "../platform/host.ts";
import { chooseThreads, machineLimits } from "../platform/threads.ts";
import { refuseValue, requireChoice } from "../support/arguments.ts";
import { NQueensError } from "../support/errors.ts";
import { formatMemory } from "../support/text.ts";
import { DEFAULT_MEMORY, leastMemory, MIN_MEMORY } from "./half-join/counter.ts";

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

/**
 * A generous bound on what one thread takes. Up to size 22 that is mostly a cache, which doubles with each
 * size (290 MB measured at 22). Beyond, it is the lists, which grow threefold (200 MB at 24).
 */
export function mostThreadBytes(n: number, memory: number): number {
  const tables = n <= 22 ? 32 * MEGABYTE + 2 ** (n + 7) : 192 * MEGABYTE * 3 ** (n - 23);
  return Math.min(memory, tables) + WORKER_BYTES;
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
  n: number,
  options: ResourceOptions,
  available = availableBytes(),
): { wanted: number; threads: number; memory: number } {
  requireChoice(["The engine", "engine"], options.engine ?? "cpu", ENGINES);
  const wanted = chooseThreads(options.threads);
  const memory = Math.min(parseMemory(options.memory ?? DEFAULT_MEMORY), machineLimits().wasmAddresses);
  const least = Math.max(MIN_MEMORY, leastMemory(n));
  if (memory < least) {
    throw new NQueensError(
      "too-large",
      `A board of size ${n} needs a memory limit of ${formatMemory(least)} or more.`,
      { option: "memory" },
    );
  }
  const threads = Math.floor(available / mostThreadBytes(n, memory));
  if (threads >= 1) return { wanted, threads: Math.min(wanted, threads), memory };
  return { wanted, threads: 1, memory: Math.max(least, Math.floor(available - WORKER_BYTES)) };
}
