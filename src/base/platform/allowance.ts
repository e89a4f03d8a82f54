// Limits that Linux sets on a process and that Node overlooks. Elsewhere each of them is infinite.
import { nodeModule } from "./host.ts";

/** Gives a system file's text, or "" if there is none. */
export type ReadText = (path: string) => string;

const readText: ReadText = (path) => {
  const fs = nodeModule("node:fs");
  try {
    return process.platform === "linux" && fs?.existsSync(path) ? fs.readFileSync(path, "utf8") : "";
  } catch {
    return "";
  }
};

/** Words for no limit, such as "max" and -1, are passed over. */
const leastOf = (limits: number[]) => Math.min(...limits.filter((limit) => limit > 0));

/** The folders of this process's cgroup and of all its parents, where Slurm and systemd put their limits. */
function groupFolders(controller: string, read: ReadText): string[] {
  return [...read("/proc/self/cgroup").matchAll(/^\d+:([^:]*):(.*)$/gm)].flatMap(([, controllers, path]) => {
    // Version 2 has one tree for all controllers, and names none.
    if (controllers && !controllers.split(",").includes(controller)) return [];
    const names = [`/sys/fs/cgroup${controllers && `/${controller}`}`, ...path.split("/").filter(Boolean)];
    return names.map((_, depth) => names.slice(0, depth + 1).join("/"));
  });
}

export function allowedMemory(read = readText): number {
  const limitIn = (folder: string) =>
    Number(read(`${folder}/memory.max`) || read(`${folder}/memory.limit_in_bytes`));
  return leastOf(groupFolders("memory", read).map(limitIn));
}

/** The quota of processor time, as `docker --cpus` sets it, rounded up to whole cores. */
export function allowedCores(read = readText): number {
  const limitIn = (folder: string) => {
    const text =
      read(`${folder}/cpu.max`) || read(`${folder}/cpu.cfs_quota_us`) + read(`${folder}/cpu.cfs_period_us`);
    const [quota, period] = text.split(/\s+/).map(Number);
    return Math.ceil(quota / period);
  };
  return leastOf(groupFolders("cpu", read).map(limitIn));
}

/** The bytes of address space that `ulimit -v` allows. */
export function allowedAddresses(read = readText): number {
  return leastOf([Number(/^Max address space +(\d+)/m.exec(read("/proc/self/limits"))?.[1])]);
}
