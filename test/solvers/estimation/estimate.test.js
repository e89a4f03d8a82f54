import { describe, expect, test } from "vitest";
import { estimate } from "../../../src/index.ts";
import { log10Fit } from "../../../src/solvers/estimation/estimate.ts";
import { createGuide } from "../../../src/solvers/estimation/guide.ts";
import { LogMean } from "../../../src/solvers/estimation/log-mean.ts";

import { expectNear, KNOWN, meanOf } from "./helpers.js";

describe("a replica", () => {
  test.each([4, 5, 6, 7, 8, 9, 12])("is unbiased at size %i, even with a handful of particles", (n) => {
    const interval = meanOf(createGuide(n), { seed: n, replicas: 2000, starters: 4 }).interval();
    expectNear(interval, Math.log10(KNOWN[n]));
    expect(interval.high - interval.log10).toBeLessThan(0.04);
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
