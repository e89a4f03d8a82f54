import { expect, test } from "vitest";
import { check, solve } from "../../src/index.ts";
import { successRate } from "./support.js";

test.each(["kesri", "rakhya"])("%s solves each of its six cases at a million", async (method) => {
  for (const extra of [0, 1, 4, 5, 10, 11]) {
    const { queens } = await solve(1_000_000 + extra, { method });
    expect([queens.length, check(queens).valid]).toEqual([1_000_000 + extra, true]);
  }
});

test("min-conflicts solves a million queens, and a start with all in one column", async () => {
  expect((await solve(1_000_000, { method: "min-conflicts", seed: 1 })).outcome).toBe("solved");
  const fromOneColumn = await solve(500, { method: "min-conflicts", seed: 1, start: new Array(500).fill(0) });
  expect(fromOneColumn).toMatchObject({ outcome: "solved", counters: { restarts: 0 } });
});

test.each([10, 15, 25, 28, 30, 50, 80, 100, 150, 200])(
  "cuckoo solves 20 of 20 seeds at n = %i",
  { timeout: 60_000 },
  (n) => {
    expect(successRate("cuckoo", n, 20)).toBe(1);
  },
);
