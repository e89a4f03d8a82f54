import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { log10Fit } from "../../src/estimation/estimate.ts";
import { createGuide } from "../../src/estimation/guide.ts";
import { LogMean } from "../../src/estimation/log-mean.ts";
import { runReplica } from "../../src/estimation/replica.ts";
import { estimate } from "../../src/index.ts";
import { createRandom } from "../../src/support/random.ts";
import { nqueens, startNqueens } from "../support/cli.js";

/** OEIS A000170. */
const KNOWN = { 4: 2, 5: 10, 6: 4, 7: 40, 8: 92, 9: 352, 12: 14200, 20: 39029188884, 27: 2.34907967154e17 };

function meanOf(guide, { seed, replicas, starters }) {
  const mean = new LogMean();
  for (let at = 0; at < replicas; at++) mean.add(runReplica(guide, starters, createRandom(seed, at)));
  return mean;
}

/** Twice the 95% margin is about four standard errors. */
function expectNear({ log10, high }, truth) {
  expect(Math.abs(log10 - truth)).toBeLessThanOrEqual(2 * (high - log10));
}

describe("a replica", () => {
  test.each([4, 5, 6, 7, 8, 9, 12])("is unbiased at size %i, even with a handful of particles", (n) => {
    const interval = meanOf(createGuide(n), { seed: n, replicas: 2000, starters: 4 }).interval();
    expectNear(interval, Math.log10(KNOWN[n]));
    expect(interval.high - interval.log10).toBeLessThan(0.04);
  });

  test("intervals from the fewest replicas cover the true count 270 times in 300", () => {
    let covered = 0;
    for (const n of [12, 20, 27]) {
      const guide = createGuide(n);
      const truth = Math.log10(KNOWN[n]);
      for (let seed = 0; seed < 100; seed++) {
        const { low, high } = meanOf(guide, { seed, replicas: 10, starters: 100 }).interval();
        if (low <= truth && truth <= high) covered++;
      }
    }
    expect(covered).toBeGreaterThanOrEqual(270);
    expect(covered).toBeLessThan(298);
  });
});

test("a mean of logarithms gives Student's interval for numbers beyond floating point, zeros included", () => {
  const mean = new LogMean();
  for (const factor of [0, 1, 2, 5]) mean.add(Math.log(factor) + 1000 * Math.LN10);
  const { log10, low, high } = mean.interval();
  const margin = (3.182446 * Math.sqrt(14 / 3 / 4)) / 2 / Math.LN10;
  expect(log10).toBeCloseTo(1000 + Math.log10(2), 9);
  expect([log10 - low, high - log10]).toEqual([expect.closeTo(margin, 5), expect.closeTo(margin, 5)]);
});

test("the fit is its formula, and within 1% of Q(27)", () => {
  let logFactorial = 0;
  for (let n = 1; n <= 200; n++) {
    logFactorial += Math.log10(n);
    expect(log10Fit(n)).toBeCloseTo(Math.log10(2.54) + logFactorial - 0.944001 * n * Math.LOG10E, 8);
  }
  expect(10 ** log10Fit(27) / KNOWN[27]).toBeCloseTo(1, 1.7);
});

describe("estimate", () => {
  test("sizes 0 to 3 are exact, at once, and the logarithm of 0 is null", async () => {
    for (const [n, log10] of [0, 0, null, null].entries()) {
      const result = await estimate(n, { seconds: 1000 });
      expect(result).toMatchObject({ n, kind: "sampled", log10, low: log10, high: log10 });
    }
  });

  test("a timed run repeats from its seed and samples, on any number of threads", async () => {
    const { seconds, ...first } = await estimate(15, { seconds: 0.3, threads: 2 });
    for (const threads of [1, 3]) {
      expect(await estimate(15, { seed: first.seed, samples: first.samples, threads })).toMatchObject(first);
    }
    const other = await estimate(15, { seed: first.seed + 1, samples: first.samples });
    expect(other.log10).not.toBe(first.log10);
  });

  test("agrees with Zhang and Ma's published estimates", async () => {
    for (const [n, published] of [
      [30, 3.3731e20],
      [50, 2.456e44],
      [100, 2.392e117],
    ]) {
      expectNear(await estimate(n, { samples: 5000, seed: 1 }), Math.log10(published));
    }
  });

  test("samples size 1,000 to within a factor of two, and only fits beyond", async () => {
    const result = await estimate(1000, { samples: 1, seed: 1 });
    expect(result).toMatchObject({ kind: "sampled", replicas: 10, samples: 200 });
    expect(result.high - result.log10).toBeLessThan(Math.log10(2));
    expectNear(result, result.fitLog10);
    const fit = { kind: "fit", log10: log10Fit(1001), low: null, high: null, seed: null };
    expect(await estimate(1001)).toMatchObject(fit);
  });

  test("reports progress up to the result", async () => {
    const reports = [];
    const result = await estimate(20, { samples: 5000, onProgress: (report) => reports.push(report) });
    const fractions = reports.map(({ fraction }) => fraction);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(reports.at(-1)).toMatchObject({ fraction: 1, estimate: { log10: result.log10 } });
  });

  test("stops on its signal", async () => {
    const controller = new AbortController();
    const running = estimate(50, {
      seconds: 1000,
      signal: controller.signal,
      onProgress: () => controller.abort(),
    });
    await expect(running).rejects.toMatchObject({ code: "aborted" });
    await expect(estimate(5000, { signal: controller.signal })).rejects.toMatchObject({ code: "aborted" });
  });

  test.each([
    [-1],
    [1.5],
    ["8"],
    [8, { seconds: 0 }],
    [8, { samples: 0 }],
    [8, { seed: -1 }],
    [8, { threads: 0 }],
  ])("refuses %j %j", (n, options) =>
    expect(estimate(n, options)).rejects.toMatchObject({ code: "invalid-argument" }),
  );
});

describe("nqueens estimate", () => {
  test("prints the interval, the seed and the labelled fit", () => {
    const { status, stdout } = nqueens("estimate 27 --samples 2000 --seed 5");
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /^Q\(27\) ≈ 2\.\d{3}e17\n95% interval: .*\n.*2,000 samples.*seed 5\)\n.* fit: 2\.3\de17/,
    );
  });

  test("prints JSON with null for what has no value", () => {
    expect(JSON.parse(nqueens("estimate 3 --json").stdout)).toMatchObject({ n: 3, log10: null, low: null });
    expect(JSON.parse(nqueens("estimate 1000000 --json").stdout)).toMatchObject({ kind: "fit", high: null });
  });

  test("Ctrl-C prints the estimate so far, which its seed and samples repeat", async () => {
    let result = { stdout: "" };
    // Nothing shows when the first ten replicas are done, so a slow machine is given longer.
    for (let wait = 500; !result.stdout; wait *= 2) {
      const { child, ended } = startNqueens("estimate 12 --seconds 1000 --threads 1 --json");
      await sleep(wait);
      child.kill("SIGINT");
      result = await ended;
    }
    expect(result.status).toBe(130);
    const { seed, samples, log10 } = JSON.parse(result.stdout);
    expect((await estimate(12, { seed, samples })).log10).toBe(log10);
  });

  test("names a bad size", () => {
    expect(nqueens("estimate eight")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"eight"'),
    });
  });
});
