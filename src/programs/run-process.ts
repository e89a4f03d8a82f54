import { spawn } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { abortError, hasCode, messageOf } from "../support/errors.ts";
import { withDeadline } from "../work/deadline.ts";
import { endGroup, endTree, IS_WINDOWS } from "./process-tree.ts";

export interface ProcessOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The file that is its standard input. Node's pipes are sockets, which cannot be opened as /dev/stdin. */
  input?: string;
  timeout: number;
  /** The most bytes of standard output. */
  limit: number;
  signal?: AbortSignal;
  /** Holds the process's id while it runs. */
  running: Set<number>;
}

export interface ProcessResult {
  /** With `unstarted`, `errors` says why. */
  ending: "exit" | "timeout" | "flood" | "unstarted";
  status: number | null;
  signal: NodeJS.Signals | null;
  seconds: number;
  output: Buffer;
  /** The end of standard error. */
  errors: string;
}

/** Java's trace of a stack overflow must fit, since its cause comes first. */
const KEPT_ERROR_BYTES = 128 * 1024;
/** A stray child may hold the pipes open after the program has ended. */
const MILLISECONDS_FOR_PIPES = 250;

function start([command, ...words]: readonly string[], { cwd, env, input }: ProcessOptions) {
  const file = input === undefined ? "ignore" : openSync(input, "r");
  try {
    return spawn(command, words, { cwd, env, stdio: [file, "pipe", "pipe"], detached: !IS_WINDOWS });
  } finally {
    if (file !== "ignore") closeSync(file);
  }
}

/** Runs a command without a shell. However it ends, its children end with it. */
export async function runProcess(
  command: readonly string[],
  options: ProcessOptions,
): Promise<ProcessResult> {
  const result: Omit<ProcessResult, "output" | "errors"> = {
    ending: "exit",
    status: null,
    signal: null,
    seconds: 0,
  };
  const output: Buffer[] = [];
  let errors = Buffer.alloc(0);

  const run = (stop: AbortSignal | undefined) =>
    new Promise<void>((resolve, reject) => {
      const startedAt = performance.now();
      const child = start(command, options);
      const { pid, stdout, stderr } = child;
      child.on("error", reject);
      if (pid === undefined) return;
      options.running.add(pid);
      let [bytes, isStopped] = [0, false];
      let lingering: NodeJS.Timeout | undefined;
      const end = () => options.running.has(pid) && endTree(pid);
      const closePipes = () => [stdout, stderr].map((pipe) => pipe?.destroy());
      const onStop = () => {
        isStopped = true;
        end();
      };
      stop?.addEventListener("abort", onStop);
      stdout?.on("data", (chunk: Buffer) => {
        output.push(chunk);
        bytes += chunk.length;
        if (bytes <= options.limit) return;
        result.ending = "flood";
        end();
        closePipes();
      });
      stderr?.on("data", (chunk: Buffer) => {
        errors = Buffer.concat([errors, chunk]).subarray(-KEPT_ERROR_BYTES);
      });
      child.on("exit", (status, signal) => {
        Object.assign(result, { status, signal, seconds: (performance.now() - startedAt) / 1000 });
        stop?.removeEventListener("abort", onStop);
        options.running.delete(pid);
        endGroup(pid);
        // On a busy machine the timer may fire before the pipes were read, which they are by the next turn.
        lingering = setTimeout(() => setImmediate(closePipes), MILLISECONDS_FOR_PIPES);
      });
      child.on("close", () => {
        clearTimeout(lingering);
        if (isStopped && result.ending !== "flood") reject(abortError(stop));
        else resolve();
      });
    });

  try {
    await withDeadline("The program", options, run);
  } catch (error) {
    if (hasCode(error, "aborted")) throw error;
    result.ending = hasCode(error, "timeout") ? "timeout" : "unstarted";
    if (result.ending === "unstarted")
      errors = Buffer.from((error as { code?: string }).code ?? messageOf(error));
  }
  return { ...result, output: Buffer.concat(output), errors: errors.toString() };
}
