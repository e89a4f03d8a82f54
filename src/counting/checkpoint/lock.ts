// Node has no flock, so the lock on FILE is a folder, FILE.lock. A process first puts a claim of its own
// there, and then looks for the claims of others. Of two rivals at least one sees the other, and a dead
// claim can be removed without a race, since its name is never used again.
import { createHash, randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { followLinks } from "../../base/platform/files/destinations.ts";
import { NQueensError, orNothing, throwIfAborted } from "../../base/support/errors.ts";

const HEARTBEAT_MS = 2000;
/** A process on another machine cannot be asked, so it counts as dead after this long without a heartbeat. */
const SILENCE_MS = 10_000;
const ATTEMPTS = 4;
const CLAIM_NAME = /^(?<machine>[0-9a-f]{16})-(?<pid>\d+)-(?<birth>\d+)-[0-9a-f-]{36}$/;

export interface FileLock {
  /** False once another machine has taken this process for dead. */
  isHeld(): boolean;
  release(): void;
}

/** Names the set of processes whose ids mean the same as ours: a container has its own. */
function machineId(): string {
  const namespace = orNothing(() => fs.readlinkSync("/proc/self/ns/pid"));
  return createHash("sha256").update(`${hostname()} ${namespace}`).digest("hex").slice(0, 16);
}

/** On Linux, fields 3 and 22 of /proc/PID/stat. They tell a zombie, and a new process with an old id. */
function inspect(pid: number): { isZombie: boolean; birth: string } | undefined {
  const text = orNothing(() => fs.readFileSync(`/proc/${pid}/stat`, "utf8"));
  const fields = text?.slice(text.lastIndexOf(")") + 2).split(" ");
  return fields && { isZombie: fields[0] === "Z", birth: fields[19] };
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Undefined if only the claim's heartbeat can tell. */
function isRunning({ machine, pid, birth }: Record<string, string>): boolean | undefined {
  if (machine !== machineId()) return undefined;
  const state = inspect(Number(pid));
  if (state) return !state.isZombie && state.birth === birth;
  return exists(Number(pid)) ? undefined : false;
}

/** Waits until the claim is touched again, or has been silent for too long. */
async function hasHeartbeat(claim: string, ours: string, signal?: AbortSignal): Promise<boolean> {
  // Opening a file makes NFS fetch its times afresh.
  const touched = (path: string) => orNothing(() => fs.readFileSync(path) && fs.statSync(path).mtimeMs);
  const last = touched(claim);
  if (last === undefined) return false;
  // Both times come from the file system, so the machines' clocks need not agree.
  for (let silence = Math.max(0, (touched(ours) ?? 0) - last); silence < SILENCE_MS; silence += 250) {
    await sleep(250);
    throwIfAborted(signal);
    const latest = touched(claim);
    if (latest !== last) return latest !== undefined;
  }
  return false;
}

/** Describes a live process that claims the lock, and removes the claims of dead ones. */
async function findRival(folder: string, ours: string, signal?: AbortSignal): Promise<string | undefined> {
  for (const name of fs.readdirSync(folder)) {
    const claim = join(folder, name);
    const owner = CLAIM_NAME.exec(name)?.groups;
    if (!owner || claim === ours) continue;
    const isLocal = owner.machine === machineId();
    const isAlive = isRunning(owner) ?? (await hasHeartbeat(claim, ours, signal));
    if (isAlive) return `process ${owner.pid}${isLocal ? "" : " on another machine"}`;
    fs.rmSync(claim, { force: true });
  }
  return undefined;
}

function makeClaim(folder: string, claim: string): FileLock {
  for (let tries = 1; !fs.existsSync(claim); tries++) {
    try {
      if (!fs.existsSync(folder)) fs.mkdirSync(folder);
      fs.writeFileSync(claim, "");
    } catch (error) {
      // A rival may make or remove the folder between these steps.
      if (tries === ATTEMPTS) throw error;
    }
  }
  // Truncating sets the file's time by the file system's clock, and needs no room on a full disk.
  const heartbeat = setInterval(() => orNothing(() => fs.truncateSync(claim)), HEARTBEAT_MS).unref();
  const release = () => {
    clearInterval(heartbeat);
    process.off("exit", release);
    orNothing(() => fs.rmSync(claim));
    orNothing(() => fs.rmdirSync(folder));
  };
  process.once("exit", release);
  return { isHeld: () => fs.existsSync(claim), release };
}

async function takeLock(folder: string, path: string, signal?: AbortSignal): Promise<FileLock> {
  for (let tries = 1; ; tries++) {
    const name = `${machineId()}-${process.pid}-${inspect(process.pid)?.birth ?? 0}-${randomUUID()}`;
    const lock = makeClaim(folder, join(folder, name));
    const rival = await findRival(folder, join(folder, name), signal).catch((error) => {
      lock.release();
      throw error;
    });
    if (!rival) return lock;
    lock.release();
    if (tries === ATTEMPTS) throw new NQueensError("invalid-argument", `${path} is in use by ${rival}.`);
    // Two that start together may both step back. A random pause lets one of them win.
    await sleep(10 + Math.random() * 50);
  }
}

/** Takes the lock on a file, which need not exist. Refuses if a live process holds it. */
export async function lockFile(path: string, signal?: AbortSignal): Promise<FileLock> {
  return takeLock(`${await followLinks(path)}.lock`, path, signal);
}

/** Whether a process that is not known to be dead claims the file. It only looks, and never waits. */
export async function isClaimed(path: string): Promise<boolean> {
  const folder = `${await followLinks(path)}.lock`;
  const owners = (orNothing(() => fs.readdirSync(folder)) ?? []).map((name) => CLAIM_NAME.exec(name)?.groups);
  return owners.some((owner) => owner && isRunning(owner) !== false);
}

/**
 * Hard links have no folder in common, so an existing file is also locked by its number, in the machine's
 * temporary folder. Where that cannot be done, a count still stops when it finds that its file has changed.
 */
export async function lockHardLinks(path: string, signal?: AbortSignal): Promise<FileLock | undefined> {
  const found = orNothing(() => fs.statSync(path, { bigint: true }));
  if (!found?.ino) return undefined;
  const folder = join(tmpdir(), `nqueens-${found.dev}-${found.ino}.lock`);
  return takeLock(folder, path, signal).catch((error) =>
    error instanceof NQueensError ? Promise.reject(error) : undefined,
  );
}
