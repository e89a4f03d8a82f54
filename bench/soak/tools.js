import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

const BIN = fileURLToPath(new URL("../../bin/nqueens.js", import.meta.url));

// Reading extra certificates would be a large share of each short life.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

const children = new Set();
process.prependListener("exit", () => {
  for (const child of children) child.kill("SIGKILL");
});

/** Starts the CLI. `ended` gives `{ status, signal, stdout, stderr }`. */
export function start(args) {
  const child = spawn(process.execPath, [BIN, ...args.map(String)], { env });
  children.add(child);
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) child[stream].on("data", (text) => (output[stream] += text));
  const ended = new Promise((resolve) => {
    child.on("close", (status, signal) => {
      children.delete(child);
      resolve({ status, signal, ...output });
    });
  });
  return { child, output, ended, isOver: () => !children.has(child) };
}

export function seeded(seed) {
  const generator = mersenne(seed);
  const below = (limit) => uniformInt(generator, 0, limit - 1);
  return { below, pick: (items) => items[below(items.length)] };
}

export function addOne(figures, name) {
  figures[name] = (figures[name] ?? 0) + 1;
}
