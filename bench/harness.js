// What every benchmark shares: timing whole processes, interleaving contenders, and judging ratios.
import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const BIN = fileURLToPath(new URL("../bin/nqueens.js", import.meta.url));

/** A folder for a benchmark's files, removed at exit. */
export const scratch = mkdtempSync(join(tmpdir(), "nqueens-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** The command line that runs this checkout's CLI. */
export const nqueens = (words) => `"${process.execPath}" "${BIN}" ${words}`;

/** A peer's command line, with each `{name}` replaced by its value. */
export const fill = (template, values) =>
  template.replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);

// Node cannot read a child's CPU time or peak memory, so GNU time does. On macOS it is `gtime`.
const GNU_TIME = ["time", "gtime"].find((name) => spawnSync(name, ["--version"]).status === 0);
let reports = 0;

/**
 * Runs a shell command line to its end. Gives `{ seconds, cpuSeconds, megabytes, status, stdout, timedOut }`.
 * A command is stopped after `timeout` seconds. Any status outside `statuses` is an error.
 */
export async function measure(command, { timeout, statuses = [0] } = {}) {
  if (!GNU_TIME) throw new Error("The benchmarks need GNU time (Debian: time; Homebrew: gnu-time).");
  const report = join(scratch, `time-${reports++}`);
  const limit = timeout ? ["timeout", "--foreground", String(timeout)] : [];
  const start = performance.now();
  const child = spawn(
    GNU_TIME,
    ["-f", "%U %S %M", "-o", report, ...limit, "sh", "-c", timeout ? `exec ${command}` : command],
    {
      stdio: ["ignore", "pipe", "pipe"],
    },
  );
  const [stdout, stderr, status] = await Promise.all([
    child.stdout.toArray().then((chunks) => String(Buffer.concat(chunks))),
    child.stderr.toArray().then((chunks) => String(Buffer.concat(chunks))),
    new Promise((resolve) => child.on("close", resolve)),
  ]);
  const seconds = (performance.now() - start) / 1000;
  const timedOut = Boolean(timeout) && status === 124;
  if (!timedOut && !statuses.includes(status))
    throw new Error(`\`${command}\` exited with ${status}. ${stderr.trim()}`);
  const [user, system, kilobytes] = readFileSync(report, "utf8")
    .trim()
    .split("\n")
    .at(-1)
    .split(" ")
    .map(Number);
  return { seconds, cpuSeconds: user + system, megabytes: kilobytes / 1024, status, stdout, timedOut };
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const rounded = (value) => (Number.isFinite(value) ? Number(value.toPrecision(3)) : "-");

/**
 * Runs `{ name: command }` in turn, `runs` times, reversing the order each round so that drift hits all alike.
 * Gives per name the medians `seconds` and `cpuSeconds`, the peak `megabytes`, and `samples`.
 */
export async function interleaved(commands, { runs, ...options }) {
  const names = Object.keys(commands);
  const samples = new Map(names.map((name) => [name, []]));
  for (let round = 0; round < runs; round++) {
    for (const name of round % 2 ? names.toReversed() : names)
      samples.get(name).push(await measure(commands[name], options));
  }
  return Object.fromEntries(names.map((name) => [name, summarise(samples.get(name))]));
}

/** As `interleaved`, and prints a table. */
export async function paired(title, commands, { runs = 5, ...options } = {}) {
  const results = await interleaved(commands, { runs, ...options });
  printTable(`${title} (median of ${runs})`, results);
  return results;
}

function summarise(samples) {
  const all = (field) => samples.map((sample) => sample[field]);
  return {
    seconds: median(all("seconds")),
    cpuSeconds: median(all("cpuSeconds")),
    megabytes: Math.max(...all("megabytes")),
    range: `${rounded(Math.min(...all("seconds")))} to ${rounded(Math.max(...all("seconds")))}`,
    stdout: samples[0].stdout,
    samples,
  };
}

function printTable(title, results) {
  const [first] = Object.values(results);
  const row = ({ seconds, range, cpuSeconds, megabytes }) => ({
    "wall s": rounded(seconds),
    "wall range": range,
    "wall ratio": rounded(seconds / first.seconds),
    "CPU s": rounded(cpuSeconds),
    "CPU ratio": rounded(cpuSeconds / first.cpuSeconds),
    "peak MB": Math.round(megabytes),
  });
  console.log(`\n${title}`);
  console.table(Object.fromEntries(Object.entries(results).map(([name, result]) => [name, row(result)])));
}

/** Prints whether a measured value meets its target. A miss sets the exit status to 1. */
export function target(
  what,
  value,
  { atMost = Number.POSITIVE_INFINITY, atLeast = Number.NEGATIVE_INFINITY },
) {
  const isMet = value <= atMost && value >= atLeast;
  const bound = Number.isFinite(atMost) ? `at most ${atMost}` : `at least ${atLeast}`;
  console.log(`${isMet ? "met   " : "MISSED"} ${what}: ${rounded(value)} (target: ${bound})`);
  if (!isMet) process.exitCode = 1;
}

export const machine = () =>
  `${availableParallelism()} × ${cpus()[0]?.model.trim()}, Node ${process.versions.node}`;
