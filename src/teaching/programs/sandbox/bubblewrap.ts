// Isolation on Linux: new namespaces, in which only the listed folders exist.
import type { ChildProcess } from "node:child_process";
import { lchownSync, lstatSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Writable } from "node:stream";
import { orNothing } from "../../../base/support/errors.ts";
import {
  CAPS,
  cleanEnvironment,
  type Job,
  LAST_STEPS,
  type Launcher,
  SET_UP,
  type Usage,
  type View,
} from "./job.ts";
import { findCommand, isWithin, realPathOf } from "./paths.ts";

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
const SYSTEM_SETTINGS = ["/etc/ld.so.cache", "/etc/alternatives"];
/** A program that lies in one of these is no reason to hide the folder. */
const ESSENTIAL = /^\/usr(\/local)?(\/share|\/(s?bin|lib\w*|include)(\/.*)?)?$/;
const [DIR, ORIGINAL] = ["/program", "/.original"];

const DEVICES = [
  ...["null", "zero", "urandom"].flatMap((name) => ["--dev-bind", `/dev/${name}`, `/dev/${name}`]),
  ...["stdin", "stdout", "stderr"].flatMap((name, at) => [
    "--symlink",
    `/proc/self/fd/${at}`,
    `/dev/${name}`,
  ]),
  ...["--symlink", "/proc/self/fd", "/dev/fd", "--symlink", "urandom", "/dev/random"],
  ...["--symlink", "/tmp", "/dev/shm"],
];

const cappedDisk = (path: string) => ["--size", String(CAPS.disk), "--perms", "0777", "--tmpfs", path];

// The flag for processes is -p in dash, and -u in other shells.
const LIMITS = `ulimit -u ${CAPS.threads} 2>&- || ulimit -p ${CAPS.threads} 2>&-`;
// The shell stays as the first process, whose end is that of all others. A first process would ignore its own abort().
const START = `${LIMITS}; ${LAST_STEPS}; "$@"; exit`;
const MOST_PASSED_FILES = 16;

/** How a job gets its folder. bwrap copies a few plain files itself, which spares a run the start of `cp`. */
function workingFolder({ folder, isBuild }: Job, firstDescriptor: number) {
  if (isBuild) return { words: ["--bind", folder, DIR], script: START };
  const entries = readdirSync(folder, { withFileTypes: true });
  if (entries.length > MOST_PASSED_FILES || !entries.every((entry) => entry.isFile()))
    return {
      words: [...cappedDisk(DIR), "--ro-bind", folder, ORIGINAL],
      script: `cp -R ${ORIGINAL}/. . || exit; ${START}`,
    };
  const copies = entries.flatMap(({ name }, at) => [
    "--perms",
    "0777",
    "--file",
    String(firstDescriptor + at),
    join(DIR, name),
  ]);
  return {
    words: [...cappedDisk(DIR), ...copies],
    script: START,
    files: entries.map(({ name }) => join(folder, name)),
  };
}

// Root is exempt from the cap on processes, and owns the devices and the kernel's settings. So for root, the
// program runs as nobody, with the right to read all that is mounted. Only we can map that second user.
const NOBODY = 65_534;
const AS_USER = { flags: ["--disable-userns"], prefix: [] };
const asRoot = () => ({
  flags: [
    ...["--userns-block-fd", "4", "--file", "4", "/proc/sys/user/max_user_namespaces"],
    ...["SETUID", "SETGID", "DAC_READ_SEARCH"].flatMap((name) => ["--cap-add", `CAP_${name}`]),
  ],
  prefix: [
    ...[findCommand("setpriv") ?? "setpriv", `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups"],
    ...["--inh-caps=-all,+dac_read_search", "--ambient-caps=+dac_read_search", "--pdeathsig=keep"],
  ],
});

function mapUsers(child: ChildProcess, first: number): void {
  for (const map of ["uid_map", "gid_map"])
    orNothing(() => writeFileSync(`/proc/${first}/${map}`, `0 0 1\n${NOBODY} ${NOBODY} 1\n`));
  // The first byte lets bwrap go on. The second is the number of user namespaces that the program may make.
  (child.stdio[4] as Writable).on("error", () => {}).end("\n0");
}

function giveToNobody(path: string): void {
  lchownSync(path, NOBODY, NOBODY);
  if (lstatSync(path).isDirectory()) for (const name of readdirSync(path)) giveToNobody(join(path, name));
}

/** `first` is the sandbox's first process, whose /proc lists just the program's. */
function usageUnder(first: number): Usage {
  const usage = { bytes: 0, processes: 0, busy: 0 };
  const proc = `/proc/${first}/root/proc`;
  // Until the sandbox is set up, this is still the machine's own list.
  if (orNothing(() => readlinkSync(`${proc}/self`)) !== undefined) return usage;
  for (const pid of (orNothing(() => readdirSync(proc)) ?? []).filter(Number)) {
    const threads = (orNothing(() => readdirSync(`${proc}/${pid}/task`)) ?? []).map(
      (id) => orNothing(() => readFileSync(`${proc}/${pid}/task/${id}/status`, "latin1")) ?? "",
    );
    const living = threads.find((status) => /^RssAnon/m.test(status));
    for (const [, kilobytes] of living?.matchAll(/^(?:RssAnon|RssShmem|VmSwap):\s*(\d+)/gm) ?? [])
      usage.bytes += 1024 * Number(kilobytes);
    usage.processes += living && pid !== "1" ? 1 : 0;
    usage.busy += threads.filter((status) => /^State:\s*R/m.test(status)).length;
  }
  return usage;
}

/** Mounts each readable path, and an empty folder over each hidden one within them. The deeper path wins. */
function mountsOf(readable: string[], { allowed, hidden }: View): string[] {
  const shown = [...SYSTEM, ...SYSTEM_SETTINGS, ...readable, ...allowed].filter((path) => path !== "/");
  const masks = shown.flatMap((path) => {
    const real = realPathOf(path);
    const inside = hidden.filter(
      (folder) => folder !== real && isWithin(folder, real) && !ESSENTIAL.test(folder),
    );
    return inside.map((folder) => path + folder.slice(real.length));
  });
  const isShown = (path: string) => shown.includes(path);
  const mounted: string[] = [];
  return [...new Set([...shown, ...masks])]
    .sort((one, other) => one.length - other.length)
    .flatMap((path) => {
      const above = mounted.findLast((folder) => isWithin(path, folder));
      if (above !== undefined && isShown(above) === isShown(path)) return [];
      mounted.push(path);
      if (!isShown(path)) return ["--size", "4096", "--tmpfs", path];
      const target = SYSTEM.includes(path) && orNothing(() => readlinkSync(path));
      if (target) return ["--symlink", target, path];
      // A mount would close the folders above it to all but their owner.
      return ["--dir", dirname(path), "--ro-bind-try", path, path];
    });
}

const CLOSE_ON_EXEC = 0o2000000;

/** What the user's shell left open for us would reach the program through any sandbox. */
function inheritedDescriptors(): number[] {
  const flagsOf = (name: string) =>
    /^flags:\s*(\d+)/m.exec(readFileSync(`/proc/self/fdinfo/${name}`, "latin1"))?.[1];
  const isInherited = (name: string) =>
    orNothing(() => (Number.parseInt(flagsOf(name) ?? "", 8) & CLOSE_ON_EXEC) === 0);
  return readdirSync("/proc/self/fdinfo").filter(isInherited).map(Number);
}

export function bubblewrap(bwrap: string, view: View): Launcher {
  const isRoot = process.getuid?.() === 0;
  const { flags, prefix } = isRoot ? asRoot() : AS_USER;
  const withheld = inheritedDescriptors();
  const mounts = new Map<string, string[]>();
  return (job) => {
    const { folder, isBuild, readable } = job;
    const key = readable.join("\0");
    if (!mounts.has(key)) mounts.set(key, mountsOf(readable, view));
    if (isRoot && isBuild) giveToNobody(folder);
    const pipes = isRoot ? 2 : 1;
    const { words, script, files } = workingFolder(job, 3 + pipes);
    let first: number | undefined;
    return {
      command: [
        ...[bwrap, "--unshare-all", "--unshare-user", "--die-with-parent", "--hostname", "sandbox"],
        ...["--as-pid-1", "--info-fd", "3", "--cap-drop", "ALL"],
        ...[...cappedDisk("/tmp"), ...(mounts.get(key) ?? []), ...DEVICES, "--proc", "/proc"],

        ...[...flags, ...words, "--remount-ro", "/", "--chdir", DIR, ...prefix],
        ...["/bin/sh", "-c", script, SET_UP, ...job.command(DIR)],
      ],
      cwd: "/",
      env: cleanEnvironment(job, "/tmp"),
      dir: DIR,
      ...{ pipes, files, withheld },
      attach(child) {
        child.stdio[3]?.once("data", (info) => {
          first = Number(/"child-pid": *(\d+)/.exec(String(info))?.[1]);
          if (isRoot) mapUsers(child, first);
        });
      },
      usage: () => usageUnder(first ?? Number.NaN),
    };
  };
}
