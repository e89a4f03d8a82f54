import { expect, test } from "vitest";
import { solve } from "../../src/run/solve.ts";
import { successRate } from "./support.js";

test("min-conflicts solves a million queens, and a start with all in one column", async () => {
  expect((await solve(1_000_000, { method: "min-conflicts", seed: 1 })).outcome).toBe("solved");
  const fromOneColumn = await solve(500, { method: "min-conflicts", seed: 1, start: new Array(500).fill(0) });
  expect(fromOneColumn).toMatchObject({ outcome: "solved", counters: { restarts: 0 } });
});

test.each([10, 15, 25, 28, 30, 50, 80, 100, 150, 200])("cuckoo solves 20 of 20 seeds at n = %i", (n) => {
  expect(successRate("cuckoo", n, 20)).toBe(1);
});
