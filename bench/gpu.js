// npm run bench -- gpu [--sizes 24,28] [--against "COMMAND {n}"] [--against-size 20] [--work] [--runs K] [--seed S]
// On a card: checks counts, and prints a forecast of each size with each stage's share. `--against` times another
// program's count beside ours. On a software adapter, or with `--work`, it prints counted work instead, which does
// not depend on the adapter.
import { execSync } from "node:child_process";
import { parseArgs } from "node:util";
import { mean, sampleStandardDeviation } from "simple-statistics";
import { connect, toBoard } from "../dist/gpu-bench.js";
import { countAndReport } from "../dist/index.js";
import { formatDuration } from "../dist/text.js";
import { ALL } from "../test/counting/known.js";
import { hostSeconds } from "./gpu/host.js";
import { countWork } from "./gpu/work.js";
import { fill, median, nqueens, rounded, target } from "./harness.js";

const text = { type: "string" };
const { values: flags } = parseArgs({
  options: {
    sizes: text,
    against: text,
    "against-size": text,
    runs: text,
    seed: text,
    work: { type: "boolean" },
  },
});
const seed = Number(flags.seed ?? 1);
const sizesOr = (sizes) => flags.sizes?.split(",").map(Number) ?? sizes;

const SECONDS_PER_SIZE = 12;
/** A larger size is not counted whole once one has taken this long. */
const LONG_COUNT_SECONDS = 4;
/** Ours and the other command, interleaved so that a card that warms up slows both alike. */
const TURNS = [0, 1, 1, 0, 0, 1];

async function withGpu(n, use) {
  const task = { board: toBoard(n), counter: "colour-split", pass: "main" };
  const { adapter, call, close } = await connect(task, { memory: 2 ** 30 });
  const sample = (draw) => call((api) => api.sample(seed, draw));
  try {
    return await use({ n, adapter, sample, profile: () => call((api) => api.profile()) });
  } finally {
    close();
  }
}

async function checkCounts(sizes, isTimed) {
  for (const n of sizes) {
    const { count, seconds } = await countAndReport(n, { engine: "gpu" });
    if (count !== ALL[n]) throw new Error(`The GPU counts ${count} solutions of size ${n}, not ${ALL[n]}.`);
    console.log(`The count of size ${n} is right${isTimed ? `, and took ${formatDuration(seconds)}` : ""}.`);
    if (seconds > LONG_COUNT_SECONDS) return;
  }
}

async function forecastSize({ n, sample, profile }) {
  // The first sample also finds the size of a submission, and grows the buffers.
  await sample(0);
  const before = await profile();
  const startedAt = performance.now();
  const elapsed = () => (performance.now() - startedAt) / 1000;
  const samples = [];
  while (samples.length < Number(flags.runs ?? 2) || (!flags.runs && elapsed() < SECONDS_PER_SIZE))
    samples.push(await sample(1 + samples.length));
  const after = await profile();
  const shareOf = (stage) => Math.round((100 * (after.seconds[stage] - before.seconds[stage])) / elapsed());
  const times = samples.map(({ seconds }) => seconds);
  return {
    n,
    samples: samples.length,
    "whole count": formatDuration(mean(times)),
    "standard error": formatDuration(sampleStandardDeviation(times) / Math.sqrt(times.length)),
    solutions: mean(samples.map(({ solutions }) => solutions)).toPrecision(3),
    ...Object.fromEntries(Object.keys(after.seconds).map((stage) => [`${stage} %`, shareOf(stage)])),
    "longest submission, ms": Math.round(1000 * after.longestSeconds),
  };
}

/** Wall time is all that matters here, so the machine with the card needs no GNU time, as `paired` would. */
function timeAgainst(template, n) {
  const commands = [nqueens(`count ${n} --engine gpu`), fill(template, { n })];
  const seconds = [[], []];
  for (const turn of TURNS) {
    const since = performance.now();
    execSync(commands[turn], { stdio: ["ignore", "ignore", "inherit"] });
    seconds[turn].push((performance.now() - since) / 1000);
  }
  const [ours, theirs] = seconds.map(median);
  console.log(
    `Size ${n} takes nqueens ${rounded(ours)} s, and the other command ${rounded(theirs)} s: ${rounded(theirs / ours)} times as long.`,
  );
}

const { name, isSoftware } = await withGpu(8, ({ adapter }) => adapter);
console.log(`Adapter: ${name}${isSoftware ? " (software, so nothing is timed on it)" : ""}`);
await checkCounts(isSoftware ? [8, 9] : [8, 13, 18, 19, 20, 21, 22], !isSoftware);
const countsWork = isSoftware || Boolean(flags.work);
const rows = [];
for (const n of sizesOr(countsWork ? [24, 28] : [24, 25, 26, 27, 28, 29, 30])) {
  console.error(`Sampling size ${n}.`);
  rows.push(await (countsWork ? countWork(n, seed, flags.runs) : withGpu(n, forecastSize)));
}
console.table(rows);
if (flags.against && !isSoftware) timeAgainst(flags.against, Number(flags["against-size"] ?? 20));
target("the host's CPU seconds for the whole of size 22", await hostSeconds(22), { atMost: 2 });
