import { expect } from "vitest";
import { createRandom } from "../../../src/base/support/random.ts";
import { LogMean } from "../../../src/solvers/estimation/log-mean.ts";
import { runReplica } from "../../../src/solvers/estimation/replica.ts";

/** OEIS A000170. */
export const KNOWN = {
  4: 2,
  5: 10,
  6: 4,
  7: 40,
  8: 92,
  9: 352,
  12: 14200,
  20: 39029188884,
  27: 2.34907967154e17,
};

export function meanOf(guide, { seed, replicas, starters }) {
  const mean = new LogMean();
  for (let at = 0; at < replicas; at++) mean.add(runReplica(guide, starters, createRandom(seed, at)));
  return mean;
}

/** Twice the 95% margin is about four standard errors. */
export function expectNear({ log10, high }, truth) {
  expect(Math.abs(log10 - truth)).toBeLessThanOrEqual(2 * (high - log10));
}
