import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { asksForJson, parseJsonLines } from "./json.js";
import { PATIENCE } from "./patience.js";

export const BIN = fileURLToPath(new URL("../../bin/nqueens.js", import.meta.url));

const words = (args) => (typeof args === "string" ? args.split(" ") : args);

/** Runs the built CLI to its end. `args` is a list, or a string of words. Any JSON must be strict. */
export function nqueens(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...words(args)], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: PATIENCE,
    ...options,
  });
  if (asksForJson(words(args).join(" "))) parseJsonLines(stdout ?? "");
  return { status, stdout, stderr };
}

/** Starts the built CLI, and kills it when the test ends. `output` fills as the child writes. */
export function startNqueens(args, { bin = BIN, ...options } = {}) {
  const child = spawn(process.execPath, [bin, ...words(args)], options);
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream]?.on("data", (chunk) => {
      output[stream] += chunk;
    });
  }
  const ended = new Promise((resolve) => {
    child.on("close", (status, signal) => resolve({ status, signal, ...output }));
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  return { child, output, ended };
}

/** An empty folder that is removed when the test ends. A concurrent test passes its context. */
export function scratchFolder(context = { onTestFinished }) {
  const folder = mkdtempSync(join(tmpdir(), "nqueens-"));
  context.onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
