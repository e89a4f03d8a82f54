// Isolation on macOS: a profile for sandbox-exec, which forbids all that it does not list.
import { execFileSync } from "node:child_process";
import { orNothing } from "../../../base/support/errors.ts";
import { cleanEnvironment, LAST_STEPS, type Launcher, SET_UP, type Usage, type View } from "./job.ts";
import { isWithin, realPathOf } from "./paths.ts";
import { unconfined } from "./unconfined.ts";

const SYSTEM = [
  ...["/usr", "/bin", "/sbin", "/System/Library", "/System/Volumes/Preboot/Cryptexes", "/nix/store"],
  ...[
    "/Library/Apple",
    "/Library/Developer",
    "/Library/Frameworks",
    "/Library/Java",
    "/Applications/Xcode.app",
  ],
  ...[
    "/opt/homebrew",
    "/opt/local",
    "/private/var/db/dyld",
    "/private/var/db/timezone",
    "/private/var/select",
  ],
  ...["/dev/fd", "/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"],
];

const BASE = `(version 1)
(deny default)
(allow process-exec process-fork file-read-metadata ipc-posix-sem)
(allow signal process-info* (target same-sandbox))
(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.") (sysctl-name-prefix "kern.os")
  (sysctl-name "kern.version" "kern.hostname" "kern.argmax" "kern.usrstack64" "kern.maxfilesperproc"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/"))
(allow file-write-data (literal "/dev/null") (subpath "/dev/fd"))`;

/** The later rule wins, so the deeper path comes later. */
export function profileOf(readable: string[], writable: string[], { allowed, hidden }: View): string {
  const shown = [...SYSTEM, ...readable, ...allowed].map(realPathOf);
  const masks = hidden.filter((path) => !shown.includes(path) && shown.some((each) => isWithin(path, each)));
  const rule = (action: string, path: string) => `(${action} (subpath "${path.replace(/["\\]/g, "\\$&")}"))`;
  const reading = [...new Set([...shown, ...masks])]
    .sort((one, other) => one.length - other.length)
    .map((path) => rule(`${masks.includes(path) ? "deny" : "allow"} file-read*`, path));
  return [BASE, ...reading, ...writable.map((path) => rule("allow file-read* file-write*", path))].join("\n");
}

function usageOfGroup(leader: number): Usage {
  const list = () => execFileSync("/bin/ps", ["-o", "rss=,state=", "-g", String(leader)], { stdio: "pipe" });
  const rows = String(orNothing(list) ?? "").match(/\d+ +\w/g) ?? [];
  return {
    bytes: rows.reduce((sum, row) => sum + 1024 * Number.parseInt(row, 10), 0),
    processes: rows.length,
    busy: rows.filter((row) => row.endsWith("R")).length,
  };
}

export const seatbelt =
  (sandboxExec: string, view: View): Launcher =>
  (job, scratch) => {
    const { command, dir } = unconfined(job, scratch);
    const profile = profileOf(job.readable, [scratch, dir], view);
    return {
      command: [sandboxExec, "-p", profile, "/bin/sh", "-c", `${LAST_STEPS}; exec "$@"`, SET_UP, ...command],
      cwd: dir,
      env: cleanEnvironment(job, scratch),
      dir,
      usage: usageOfGroup,
    };
  };
