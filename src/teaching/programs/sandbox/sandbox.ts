// Where programs are built and run: scratch space, isolation and caps.
import { mkdirSync, mkdtempSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { constants, homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileError } from "../../../base/platform/files/file-errors.ts";
import { refuseValue } from "../../../base/support/arguments.ts";
import { NQueensError } from "../../../base/support/errors.ts";
import { formatMemory } from "../../../base/support/text.ts";
import { parseMemory } from "../../../counting/resources.ts";
import { bubblewrap } from "./bubblewrap.ts";
import { CAPS, type Job, type Launcher, SET_UP, type View } from "./job.ts";
import { bytesOf, filesUnder, findCommand, isWithin, realPathOf, removeFolder } from "./paths.ts";
import { endStrays, endTree } from "./process-tree.ts";
import { type ProcessResult, runProcess } from "./run-process.ts";
import { seatbelt } from "./seatbelt.ts";
import { Toolchain, Tools } from "./toolchain.ts";
import { unconfined } from "./unconfined.ts";

export interface SandboxOptions {
  /** With false, programs have all the rights of the user, and no caps. */
  sandbox?: boolean;
  /** Files and folders that every program may read. */
  allow?: string | readonly string[];
  /** The most memory for a run or a build: bytes, or text such as "8GB". It is 2 GB unless given. */
  memory?: number | string;
}

export interface JobLimits {
  /** The text of standard input. */
  input?: string;
  timeout: number;
  /** The most bytes of standard output. */
  limit: number;
}

export interface JobResult extends ProcessResult {
  /** Its working folder, as its messages name it. */
  dir: string;
  /** Whether another job kept many threads busy meanwhile. */
  wasCrowded: boolean;
}

const TOOLS: Partial<Record<NodeJS.Platform, [command: string, (path: string, view: View) => Launcher]>> = {
  linux: ["bwrap", bubblewrap],
  darwin: ["sandbox-exec", seatbelt],
};

const REMEDIES: Partial<Record<NodeJS.Platform, string>> = {
  linux: "Install bubblewrap 0.8 or later (sudo apt install bubblewrap) and let it make user namespaces",
};

const noSandbox = (why: string) =>
  new NQueensError(
    "environment",
    `Programs cannot be isolated here (${why}). ${REMEDIES[process.platform] ?? "Use Linux or WSL with bubblewrap (sudo apt install bubblewrap)"}, or give \`sandbox: false\` if you trust them.`,
    { option: "sandbox" },
  );

function allowedPaths(allow: SandboxOptions["allow"] = []): string[] {
  return [allow].flat().flatMap((path) => {
    if (typeof path !== "string" || path === "" || realPathOf(path) === "/")
      return refuseValue(["What `allow` names", "allow"], "a file, or a folder below the root", path);
    try {
      statSync(path);
    } catch (error) {
      throw fileError("read", path, error);
    }
    return [resolve(path), realPathOf(path)];
  });
}

const SET_UP_FAILED = new RegExp(
  `^(?:${SET_UP}|bwrap|sandbox-exec|setpriv): (?:(?:line )?\\d+: )?(?:exec: )?(.*)`,
);
const FATAL = [
  "SIGILL",
  "SIGTRAP",
  "SIGABRT",
  "SIGBUS",
  "SIGFPE",
  "SIGKILL",
  "SIGSEGV",
  "SIGTERM",
  "SIGXFSZ",
] as const;
/** More busy threads than a runtime's own helpers explain. */
const CROWD = 4;

/** A sandbox reports a signal as a status, and its own failure on standard error. */
function unwrapped(result: ProcessResult): ProcessResult {
  const cause = result.status && result.output.length === 0 && SET_UP_FAILED.exec(result.errors)?.[1];
  if (cause) return { ...result, ending: "unstarted", cause };
  const signal = FATAL.find((name) => result.status === 128 + constants.signals[name]);
  // Its shell names a true signal, so a silent status is the program's own.
  return signal && result.errors !== "" ? { ...result, status: null, signal } : result;
}

/** The caller must `close` it. */
export class Sandbox {
  readonly isolated: boolean;
  readonly memory: number;
  readonly #allowed: string[];
  readonly #signal: AbortSignal;
  readonly #root: string;
  readonly #running = new Set<number>();
  #launch = unconfined;
  #tools = new Tools([]);
  #folders = 0;
  #crowdings = 0;

  constructor({ sandbox = true, allow, memory = CAPS.memory }: SandboxOptions, signal: AbortSignal) {
    if (typeof sandbox !== "boolean") refuseValue(["`sandbox`", "sandbox"], "true or false", sandbox);
    this.isolated = sandbox;
    this.memory = parseMemory(memory);
    this.#allowed = allowedPaths(allow);
    this.#signal = signal;
    try {
      this.#root = realpathSync(mkdtempSync(join(tmpdir(), "nqueens-")));
    } catch (error) {
      throw fileError("write", tmpdir(), error);
    }
  }

  /** Comes before any job. Refuses if isolation is wanted and does not work. `classFolders` hold the submissions. */
  async prepare(classFolders: string[]): Promise<void> {
    const own = [homedir(), process.cwd()].map(realPathOf);
    const isAllowed = (folder: string) => this.#allowed.some((path) => isWithin(folder, path));
    const hidden = [
      ...classFolders.map(realPathOf),
      this.#root,
      ...own.filter((folder) => !isAllowed(folder)),
    ];
    this.#tools = new Tools([...own, ...hidden]);
    if (!this.isolated) return;
    const [name, launcherOf] = TOOLS[process.platform] ?? [];
    const path = name && findCommand(name);
    if (!path || !launcherOf)
      throw noSandbox(name ? `${name} is not on the PATH` : "this system has no tool");
    this.#launch = launcherOf(path, { allowed: this.#allowed, hidden: [...new Set(hidden)] });
    const trial = { folder: this.newFolder(), isBuild: false, env: {}, readable: [], commandFolders: [] };
    const { status, cause, errors } = await this.run(
      { ...trial, command: () => ["true"] },
      { timeout: 60, limit: 0 },
    );
    if (status !== 0) throw noSandbox(cause ?? (errors.split("\n")[0] || `${name} does not work`));
  }

  #newPath(): string {
    return join(this.#root, String(++this.#folders));
  }

  newFolder(): string {
    const folder = this.#newPath();
    mkdirSync(folder);
    return folder;
  }

  newToolchain(): Toolchain {
    return new Toolchain(this.#tools);
  }

  async run(job: Job, { input: text, timeout, limit }: JobLimits): Promise<JobResult> {
    const scratch = this.#newPath();
    // A program can open its standard input again for writing, so no two runs share the file.
    const input = `${scratch}.input`;
    try {
      writeFileSync(input, text ?? "");
      const launch = this.#launch(job, scratch);
      let crowdingsKnown = this.#crowdings;
      const isOnHost = launch.cwd === launch.dir;
      const onDisk = [...(isOnHost ? [scratch] : []), ...(job.isBuild ? [job.folder] : [])];
      const excessOfDisk = () =>
        this.isolated && onDisk.some((folder) => bytesOf(filesUnder(folder)) > CAPS.disk)
          ? `${formatMemory(CAPS.disk)} of disk`
          : undefined;
      const excess = (pid: number) => {
        const usage = launch.usage?.(pid);
        if (!usage) return undefined;
        if (usage.busy > CROWD) [this.#crowdings, crowdingsKnown] = [this.#crowdings + 1, crowdingsKnown + 1];
        if (usage.bytes > this.memory) return `${formatMemory(this.memory)} of memory`;
        if (usage.processes > CAPS.processes) return `${CAPS.processes} processes`;
        return excessOfDisk();
      };
      const options = { input, timeout, limit, excess, signal: this.#signal, running: this.#running };
      const result = await runProcess(launch, options);
      if (isOnHost) endStrays(launch.dir);
      const cause = result.ending === "exit" && excessOfDisk();
      if (cause) Object.assign(result, { ending: "excess", cause });
      const wasCrowded = this.#crowdings > crowdingsKnown;
      return { ...(this.isolated ? unwrapped(result) : result), dir: launch.dir, wasCrowded };
    } finally {
      for (const path of [input, scratch]) removeFolder(path);
    }
  }

  /** Leaves no process and no file behind. */
  close(): void {
    for (const pid of this.#running) endTree(pid);
    endStrays(this.#root);
    removeFolder(this.#root);
  }
}
