import type { ChildProcess } from "node:child_process";

/** One build or one run of a program. */
export interface Job {
  /** The program's files. A build changes them, and a run gets a copy. */
  folder: string;
  isBuild: boolean;
  /** `dir` is its working folder, by the name that it has for the program. */
  command(dir: string): string[];
  env: Record<string, string>;
  /** What it may read beyond the system's own folders. */
  readable: string[];
  /** The folders that lead its PATH. */
  commandFolders: string[];
}

export interface Usage {
  bytes: number;
  processes: number;
  /** Its threads that want a core now. */
  busy: number;
}

/** How a job's process is started. */
export interface Launch {
  command: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The program's working folder, by the name that it has for the program. */
  dir: string;
  /** Finishes the set-up, through this many pipes that follow standard error. */
  pipes?: number;
  attach?(child: ChildProcess): void;
  /** These are opened for it, after the pipes. */
  files?: string[];
  /** Our own descriptors that it must not inherit. */
  withheld?: number[];
  usage?(pid: number): Usage;
}

/** A way to start jobs. `scratch` is the path for a folder of its own, which is removed after the job. */
export type Launcher = (job: Job, scratch: string) => Launch;

/** What the user lets every program read, and what stays hidden even within that or within a toolchain. */
export interface View {
  allowed: string[];
  hidden: string[];
}

export const CAPS = { memory: 2 * 2 ** 30, disk: 512 * 2 ** 20, processes: 64, threads: 512 };

/** So that Python can print ♛ on any system and leaves no cache behind, and no tool colours its messages. */
export const PLAIN_OUTPUT = { PYTHONUTF8: "1", PYTHONDONTWRITEBYTECODE: "1", NO_COLOR: "1" };

/** The whole environment of an isolated program. */
export const cleanEnvironment = ({ env, commandFolders }: Job, home: string) => ({
  ...PLAIN_OUTPUT,
  PATH: [...new Set([...commandFolders, "/usr/local/bin", "/usr/bin", "/bin"])].join(":"),
  ...{ HOME: home, TMPDIR: home, USER: "student" },
  ...env,
});

/** Starts each message of the shell that sets a job up, which tells them from the program's own. */
export const SET_UP = "nqueens-sandbox";

/** The last steps of `sh` before the program. It counts in blocks of 512 bytes, and a locale would slow the earlier ones. */
export const LAST_STEPS = `ulimit -c 0; ulimit -f ${CAPS.disk / 512}; export LANG=C.UTF-8`;
