import { expect, test } from "vitest";
import { estimate } from "../../../src/index.ts";
import { log10Fit } from "../../../src/solvers/estimation/estimate.ts";
import { createGuide } from "../../../src/solvers/estimation/guide.ts";

import { expectNear, KNOWN, meanOf } from "./helpers.js";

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
