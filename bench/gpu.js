// npm run bench -- gpu [--sizes 20,21] [--against "COMMAND {n}"] [--against-size 20] [--work] [--runs K] [--seed S]
// On a card: checks counts, and prints the time per solution and each stage's share, from random pieces.
// `--against` times another program's count beside ours. On a software adapter, or with `--work`, it prints
// counted work instead, which does not depend on the adapter.
import { execSync } from "node:child_process";
import { parseArgs } from "node:util";
import { connect, planCount, toBoard } from "../dist/gpu-bench.js";
import { count } from "../dist/index.js";
import { formatDuration } from "../dist/text.js";
import { ALL } from "../test/counting/known.js";
import { hostMicroseconds } from "./gpu/host.js";
import { fill, median, nqueens, rounded } from "./harness.js";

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

const SECONDS_PER_SIZE = 10;
const LISTED_PIECES = 40;
const MOST_RUNS = 1000;
/** Two runs are under way at a time, and should take about as long as the calls of a count. */
const RUN_SECONDS = 0.2;
/** In seconds of one core: the shortest run of pieces, and the share of a join that software can bear. */
const WORK = { run: 0.5, thinned: 0.002 };
/** Ours and the other command, interleaved so that a card that warms up slows both alike. */
const TURNS = [0, 1, 1, 0, 0, 1];

async function withGpu(n, countsWork, use) {
  const plan = planCount(toBoard(n));
  const gpu = await connect(
    { board: plan.board, counter: "half-join", pass: "main" },
    { memory: 2 ** 30, countsWork },
  );
  const defaults = { seed, seconds: Infinity, work: 0, stride: 1 };
  const profile = (request) => gpu.call((api) => api.profile({ ...defaults, ...request }));
  try {
    return await use({
      call: gpu.call,
      profile,
      plan,
      adapter: gpu.adapter,
      typical: plan.work / plan.pieces,
    });
  } finally {
    gpu.close();
  }
}

async function checkCounts(sizes) {
  for (const n of sizes) {
    const found = await count(n, { engine: "gpu" });
    if (found !== ALL[n]) throw new Error(`The GPU counts ${found} solutions of size ${n}, not ${ALL[n]}.`);
  }
  console.log(`The counts of sizes ${sizes.join(", ")} are right.`);
}

async function timeSize({ profile, plan }) {
  // The first runs also find the size of a submission, and grow the buffers.
  let work = WORK.run;
  while ((await profile({ runs: 2, work })).seconds < RUN_SECONDS && work < plan.work / 4) work *= 2;
  const length = flags.runs ? { runs: Number(flags.runs) } : { runs: MOST_RUNS, seconds: SECONDS_PER_SIZE };
  const { whole, share, pieces, hostSeconds, seconds, stageSeconds, longestSeconds } = await profile({
    ...length,
    work,
  });
  const { n } = plan.board;
  const stages = Object.entries(stageSeconds).map(([stage, own]) => [
    `${stage} %`,
    Math.round((100 * own) / seconds),
  ]);
  return {
    n,
    pieces,
    "ps per solution": rounded((1e12 * seconds) / share / Number(ALL[n] ?? whole.solutions)),
    "whole count": formatDuration(seconds / share),
    ...Object.fromEntries(stages),
    "host %": Math.round((100 * hostSeconds) / seconds),
    "longest submission, ms": Math.round(1000 * longestSeconds),
  };
}

/** The ratio of one count to the next keeps rising, so this is a low guess of one that is not known. */
const solutionsOf = (n) => Number(ALL[n] ?? ALL[n - 1] ** 2n / ALL[n - 2]);

async function countWork({ call, profile, plan, typical }) {
  const { n } = plan.board;
  const listing = (await call((api) => api.profileListing(seed, LISTED_PIECES))).map(
    (steps) => steps / solutionsOf(n),
  );
  const mean = listing.reduce((sum, each) => sum + each) / listing.length;
  const error = Math.hypot(...listing.map((each) => each - mean)) / listing.length;
  const row = { n, "listing steps": rounded(mean), "standard error": rounded(error) };
  // A join needs whole lists, which take software minutes a piece from size 27.
  if (n > 26 && adapter.isSoftware) return row;
  const runs = Number(flags.runs ?? { 22: 4, 24: 2 }[n] ?? 3);
  const { whole } = await profile({ runs, stride: Math.ceil(typical / WORK.thinned) });
  // Steps and solutions come from the same blocks, so the luck of the draw mostly cancels.
  const per = (field) => rounded(whole[field] / whole.solutions);
  return { ...row, "joined pieces": runs, "join steps": per("joinSteps"), visits: per("visits") };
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

const adapter = await withGpu(8, false, (gpu) => gpu.adapter);
console.log(`Adapter: ${adapter.name}${adapter.isSoftware ? " (software, so nothing is timed on it)" : ""}`);
await checkCounts(adapter.isSoftware ? [8, 9] : [8, 13, 16, 17, 18, 19, 20]);
const rows = [];
if (adapter.isSoftware || flags.work) {
  for (const n of sizesOr([22, 24, 26, 27, 28])) {
    console.error(`Counting the work at size ${n}.`);
    rows.push(await withGpu(n, true, countWork));
  }
  console.log("Counted work per solution:");
} else {
  for (const n of sizesOr([20, 21, 22, 23, 24, 25, 26, 27, 28])) {
    console.error(`Timing size ${n}.`);
    rows.push(await withGpu(n, false, timeSize));
  }
}
console.table(rows);
console.log(`The host takes ${rounded(await hostMicroseconds(22))} µs of CPU time per piece at size 22.`);
if (flags.against && !adapter.isSoftware) timeAgainst(flags.against, Number(flags["against-size"] ?? 20));
