// The colour split against other counters, on one thread and on two. {n} stands for the size.
//   npm run bench -- kernel [--sizes 20,21,22] [--forecasts 24,26,27,28] [--seconds 60] [--chart FILE.svg]
//                           [--baseline "./sketch {n} {seconds}"] [--kluev "./kluev{n} 1"] [--threads]
// --baseline is the untuned colour split that the targets are set against. It prints JSON with `seconds`, and it
// forecasts if it is given some. --threads adds the speed-up of two threads, and the cost of a low memory limit.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { ALL } from "../test/counting/known.js";
import { fill, measure, nqueens, paired, rounded, target } from "./harness.js";
import { drawTimes } from "./kernel/chart.js";

const { values } = parseArgs({
  options: {
    sizes: { type: "string", default: "20,21,22" },
    forecasts: { type: "string", default: "24,26,27,28" },
    seconds: { type: "string", default: "60" },
    kluev: { type: "string" },
    baseline: { type: "string" },
    chart: { type: "string" },
    threads: { type: "boolean" },
  },
});

/** The most CPU time, as a share of the baseline's. */
const SHARES = { 20: 0.6, 21: 0.55, 22: 0.55, 24: 0.5, 26: 0.45, 27: 0.4, 28: 0.3 };

const sizesIn = (list) => list.split(",").filter(Boolean).map(Number);

async function cpuSecondsAt(n) {
  // In the middle, the product runs next in time to both of the others.
  const templates = {
    baseline: values.baseline,
    nqueens: nqueens("count {n} --threads 1"),
    Kluev: values.kluev,
  };
  const named = Object.entries(templates).filter(([, template]) => template);
  const commands = Object.fromEntries(
    named.map(([name, template]) => [name, fill(template, { n, seconds: "" })]),
  );
  const results = Object.entries(await paired(`n = ${n}`, commands, { runs: n <= 18 ? 5 : 1 }));
  for (const [name, { stdout }] of results) {
    if (!new RegExp(`\\b${ALL[n]}\\b`).test(stdout)) throw new Error(`${name} did not print ${ALL[n]}.`);
  }
  return Object.fromEntries(results.map(([name, { cpuSeconds }]) => [name, cpuSeconds]));
}

const forecastOf = async (n, flags) =>
  JSON.parse((await measure(nqueens(`count ${n} --forecast --seed 1 --json ${flags}`))).stdout);

async function judgeForecast(n) {
  const { time, solutions, samples } = await forecastOf(n, `--threads 1 --seconds ${values.seconds}`);
  const interval = ({ estimate, low, high }) => `${rounded(estimate)} (${rounded(low)} to ${rounded(high)})`;
  console.log(`\nn = ${n}, from ${samples} samples: ${interval(time)} s, ${interval(solutions)} solutions`);
  const margin = (solutions.high - solutions.estimate) / 2;
  if (ALL[n])
    target(
      "standard errors off the published count",
      Math.abs(solutions.estimate - Number(ALL[n])) / margin,
      { atMost: 2 },
    );
  if (!values.baseline) return;
  const { seconds } = JSON.parse(
    (await measure(fill(values.baseline, { n, seconds: values.seconds }))).stdout,
  );
  target("forecast against the baseline's", time.estimate / seconds, { atMost: SHARES[n] ?? 1 });
}

async function judgeThreads() {
  const { one, two } = await paired(
    "n = 22",
    { one: nqueens("count 22 --threads 1"), two: nqueens("count 22 --threads 2") },
    { runs: 1 },
  );
  target("speed-up of two threads at n = 22", one.seconds / two.seconds, { atLeast: 1.85 });
  // One seed gives the same samples each time.
  const secondsWith = async (flags) => (await forecastOf(28, `--samples 100 ${flags}`)).time.estimate;
  const [single, double, tight] = [
    await secondsWith("--threads 1"),
    await secondsWith("--threads 2"),
    await secondsWith("--threads 1 --memory 256MB"),
  ];
  target("speed-up of two threads on samples of n = 28", single / double, { atLeast: 1.85 });
  target("time with 256 MB at n = 28", tight / single, { atMost: 1.1 });
}

const times = {};
for (const n of sizesIn(values.sizes)) {
  const seconds = await cpuSecondsAt(n);
  times[n] = seconds;
  if (seconds.baseline)
    target("CPU time against the baseline", seconds.nqueens / seconds.baseline, { atMost: SHARES[n] ?? 1 });
  if (seconds.Kluev)
    target("speed-up over Kluev", seconds.Kluev / seconds.nqueens, { atLeast: n < 20 ? 6 : 25 });
}
if (values.chart) writeFileSync(values.chart, drawTimes(times));
for (const n of sizesIn(values.forecasts)) await judgeForecast(n);
if (values.threads) await judgeThreads();
