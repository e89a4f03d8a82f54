// A program leads a process group of its own, so one signal ends it and the children that stayed in the group.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { orNothing } from "../../../base/support/errors.ts";

export const IS_WINDOWS = process.platform === "win32";

const send = (pid: number, signal: NodeJS.Signals) => orNothing(() => process.kill(pid, signal));

interface Process {
  pid: number;
  parent: number;
  session: number;
  hasTerminal: boolean;
}

/** Only Linux lists its processes as files. Elsewhere the list is empty. */
function liveProcesses(): Process[] {
  const pids =
    process.platform === "linux" ? (orNothing(() => readdirSync("/proc")) ?? []).filter(Number) : [];
  return pids.flatMap((pid) => {
    const stat = orNothing(() => readFileSync(`/proc/${pid}/stat`, "latin1"));
    if (!stat) return [];
    const [state, parent, , session, terminal] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    const found = { pid: Number(pid), parent: Number(parent), session: Number(session) };
    return state === "Z" ? [] : { ...found, hasTerminal: terminal !== "0" };
  });
}

const worksIn = (pid: number, folder: string) =>
  `${orNothing(() => readlinkSync(`/proc/${pid}/cwd`))}/`.startsWith(`${folder}/`);

/** Ends the chosen processes and their descendants. All are frozen first, so that none can start another unseen. */
function endProcesses(isChosen: (process: Process) => boolean): void {
  const frozen = new Set<number>();
  for (let known = -1; known < frozen.size; ) {
    known = frozen.size;
    for (const each of liveProcesses()) {
      if (frozen.has(each.pid) || !(frozen.has(each.parent) || isChosen(each))) continue;
      frozen.add(each.pid);
      send(each.pid, "SIGSTOP");
    }
  }
  for (const pid of frozen) send(pid, "SIGKILL");
}

/** The cheap way, for a program that has ended by itself. */
export function endGroup(leader: number): void {
  if (!IS_WINDOWS) send(-leader, "SIGKILL");
}

/** Ends a running program, with the children that have left its group too. */
export function endTree(leader: number): void {
  if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(leader), "/t", "/f"]);
  endProcesses(({ session }) => session === leader);
  endGroup(leader);
}

/** Ends what has lost both its group and its parent, but still works in a scratch folder. A person's shell is spared. */
export function endStrays(folder: string): void {
  endProcesses(({ pid, hasTerminal }) => !hasTerminal && pid !== process.pid && worksIn(pid, folder));
}
