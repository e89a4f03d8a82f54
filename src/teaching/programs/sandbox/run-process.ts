import { spawn } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { abortError, hasCode, messageOf } from "../../../base/support/errors.ts";
import { withDeadline } from "../../../base/work/deadline.ts";
import type { Launch } from "./job.ts";
import { endGroup, endTree, IS_WINDOWS } from "./process-tree.ts";

export interface ProcessOptions {
  /** The file that is its standard input. Node's pipes are sockets, which cannot be opened as /dev/stdin. */
  input: string;
  timeout: number;
  /** The most bytes of standard output. */
  limit: number;
  signal?: AbortSignal;
  /** Holds the process's id while it runs. */
  running: Set<number>;
  /** Asked again and again while it runs: what it takes too much of, if anything. */
  excess?(pid: number): string | undefined;
}

export interface ProcessResult {
  ending: "exit" | "timeout" | "flood" | "excess" | "unstarted";
  /** What it took too much of, or why it did not start. */
  cause?: string;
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
const MILLISECONDS_BETWEEN_LOOKS = 50;

function start(
  { command: [command, ...words], cwd, env, pipes = 0, files = [], withheld = [] }: Launch,
  input: string,
) {
  const opened: number[] = [];
  try {
    for (const path of [input, ...files]) opened.push(openSync(path, "r"));
    const stdio = [opened[0], ...new Array<"pipe">(2 + pipes).fill("pipe"), ...opened.slice(1)];
    // Node cannot close a descriptor for a child, but it can put the input in its place.
    for (const descriptor of withheld) stdio[descriptor] ??= opened[0];
    return spawn(command, words, {
      cwd,
      env,
      stdio: Array.from(stdio, (each) => each ?? "ignore"),
      detached: !IS_WINDOWS,
    });
  } finally {
    for (const file of opened) closeSync(file);
  }
}

/** Runs a command without a shell. However it ends, its children end with it. */
export async function runProcess(launch: Launch, options: ProcessOptions): Promise<ProcessResult> {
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
      const child = start(launch, options.input);
      const { pid, stdout, stderr } = child;
      child.on("error", reject);
      if (pid === undefined) return;
      options.running.add(pid);
      launch.attach?.(child);
      let [bytes, isStopped] = [0, false];
      let lingering: NodeJS.Timeout | undefined;
      const end = () => options.running.has(pid) && endTree(pid);
      const closePipes = () => child.stdio.map((pipe) => pipe?.destroy());
      const onStop = () => {
        isStopped = true;
        end();
      };
      stop?.addEventListener("abort", onStop);
      const watching = setInterval(() => {
        result.cause ??= options.excess?.(pid);
        if (!result.cause) return;
        result.ending = "excess";
        end();
      }, MILLISECONDS_BETWEEN_LOOKS);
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
        clearInterval(watching);
        options.running.delete(pid);
        endGroup(pid);
        // On a busy machine the timer may fire before the pipes were read, which they are by the next turn.
        lingering = setTimeout(() => setImmediate(closePipes), MILLISECONDS_FOR_PIPES);
      });
      child.on("close", () => {
        clearTimeout(lingering);
        if (isStopped && result.ending === "exit") reject(abortError(stop));
        else resolve();
      });
    });

  try {
    await withDeadline("The program", options, run);
  } catch (error) {
    if (hasCode(error, "aborted")) throw error;
    result.ending = hasCode(error, "timeout") ? "timeout" : "unstarted";
    if (result.ending === "unstarted") result.cause = (error as { code?: string }).code ?? messageOf(error);
  }
  return { ...result, output: Buffer.concat(output), errors: errors.toString() };
}
