// Long counts: the cost of a checkpoint, the evenness of parts, forecasts for n = 22 to 28, and a merge of n = 30.
//   npm run bench -- long-counts [checkpoint] [parts] [forecasts] [merge]
import { join } from "node:path";
import { ALL } from "../test/counting/known.js";
import { writeMadeUpParts } from "./counting/made-up-parts.js";
import { expectOutput, runSections } from "./counting/sections.js";
import { measure, nqueens, rounded, scratch, target } from "./harness.js";

const PARTS = 16;
const ROUNDS = 4;
const DEFAULT_MEMORY_MB = 1024;

const span = ({ estimate, low, high }, format) => `${format(estimate)} (${format(low)} to ${format(high)})`;

await runSections({
  // Both take turns on one core (Linux's taskset), so that any drift in its speed hits them alike.
  async checkpoint() {
    const count = (flags) => measure(`taskset -c 0 ${nqueens(`count 20 --threads 1 ${flags}`)}`);
    const [plain, saved] = await Promise.all([
      count(""),
      count(`--checkpoint "${join(scratch, "20.ckpt")}"`),
    ]);
    expectOutput(saved, ALL[20]);
    console.log(
      `\nn = 20, one thread: ${rounded(plain.cpuSeconds)} CPU s, and ${rounded(saved.cpuSeconds)} with a checkpoint`,
    );
    target("a checkpoint's share of CPU time, in %", 100 * (saved.cpuSeconds / plain.cpuSeconds - 1), {
      atMost: 2,
    });
  },

  // A part's work is the same in every round, and noise only adds to it, so its cost is its least time.
  async parts() {
    const costs = new Array(PARTS).fill(Number.POSITIVE_INFINITY);
    for (let round = 0; round < ROUNDS; round++) {
      for (let at = 0; at < PARTS; at++) {
        const flags = `--part ${at + 1}/${PARTS} --threads 1 --checkpoint "${join(scratch, `${round}-part-${at}`)}"`;
        costs[at] = Math.min(costs[at], (await measure(nqueens(`count 19 ${flags}`))).cpuSeconds);
      }
    }
    expectOutput(await measure(nqueens(`merge "${scratch}"/0-part-*`)), ALL[19]);
    console.log(
      `\nCPU seconds of ${PARTS} parts at n = 19, least of ${ROUNDS}: ${costs.map(rounded).join(" ")}`,
    );
    const mean = costs.reduce((sum, cost) => sum + cost) / PARTS;
    target("the dearest part against the mean", Math.max(...costs) / mean, { atMost: 1.15 });
  },

  // Fewer threads to a part make more lines in its file.
  async merge() {
    for (const [name, piecesPerSave] of [
      ["a save for each stripe", Infinity],
      ["saves as from 64 threads", 8],
    ]) {
      const { files, total } = writeMadeUpParts(join(scratch, `${piecesPerSave}`), piecesPerSave);
      const result = await measure(nqueens(`merge ${files}`));
      expectOutput(result, total);
      target(`seconds to merge n = 30, with ${name}`, result.seconds, { atMost: 60 });
      target("its peak MB", result.megabytes, { atMost: 1024 });
    }
  },

  async forecasts() {
    const rows = {};
    for (let n = 22; n <= 28; n++) {
      const { stdout, megabytes } = await measure(nqueens(`count ${n} --forecast --seed 1 --json`));
      const { solutions, time, threads, samples } = JSON.parse(stdout);
      // A 95% interval reaches 1.96 standard errors each way, or a little more with few samples.
      const error = (solutions.high - solutions.estimate) / (1.96 + 2.5 / samples);
      rows[n] = {
        samples,
        "core-hours": span(time, (seconds) => rounded((seconds * threads) / 3600)),
        "Q(n)": span(solutions, (count) => count.toExponential(2)),
        "errors off": rounded(Math.abs(solutions.estimate - Number(ALL[n])) / error),
        "ns per solution": rounded((time.estimate * threads * 1e9) / solutions.estimate),
        "peak MB per thread": Math.round(megabytes / threads),
      };
    }
    console.log("\nForecasts of 10 s each");
    console.table(rows);
    for (const n of [24, 26])
      target(`standard errors between the sampled and the known Q(${n})`, rows[n]["errors off"], {
        atMost: 3,
      });
    for (const n of [24, 26, 28])
      target(`peak MB per thread at n = ${n}`, rows[n]["peak MB per thread"], { atMost: DEFAULT_MEMORY_MB });
  },
});
