import fc from "fast-check";
import { expect, test } from "vitest";
import { CUCKOO_SETTINGS } from "../../src/methods/local/cuckoo.ts";
import { exp, log } from "../../src/methods/local/portable-math.ts";
import { solve } from "../../src/run/solve.ts";
import { attackingPairs, LOCAL, run, sparselyBlocked, successRate } from "./support.js";

test("hill climbing from 1 3 4 2 is stuck, which is neither solved nor impossible", async () => {
  const start = [0, 2, 3, 1];
  const result = await solve(4, { method: "hill-climbing", start });
  expect(result).toMatchObject({
    outcome: "stuck",
    queens: null,
    counters: { evaluations: 1 + 12, moves: 0 },
  });
  expect(run("hill-climbing", 4, { start, traced: true }).steps.at(-1)).toMatchObject({
    conflicts: 1,
    note: expect.stringMatching(/^Stuck.* one is level/),
  });
});

test("steepest descent succeeds with probability 0.4193 at n = 4 and 0.7168 at n = 5", () => {
  // Three standard errors of 20,000 runs are about 0.01.
  expect(Math.abs(successRate("hill-climbing", 4, 20_000) - 0.4193)).toBeLessThan(0.01);
  expect(Math.abs(successRate("hill-climbing", 5, 20_000) - 0.7168)).toBeLessThan(0.01);
});

test("level moves and restarts rescue hill climbing", () => {
  expect(successRate("hill-climbing", 8, 400)).toBeLessThan(0.2);
  expect(successRate("hill-climbing", 8, 400, { levelMoves: 100 })).toBeGreaterThan(0.9);
  expect(successRate("hill-climbing", 8, 100, { restarts: 1000 })).toBe(1);
});

test.each(LOCAL.slice(1))("%s usually solves small boards with its defaults", (name) => {
  for (const n of [4, 8, 20]) expect(successRate(name, n, 20)).toBeGreaterThanOrEqual(0.9);
});

test("cuckoo search solves 20 of 20 seeds at n = 50, with a queen fixed and a tenth of the squares blocked", () => {
  for (let seed = 0; seed < 20; seed++)
    expect(run("cuckoo", sparselyBlocked(50, seed), { seed }).solutions).toHaveLength(1);
});

test.each(LOCAL)("%s solves a constrained board", (name) => {
  const options = name === "hill-climbing" ? { levelMoves: 100, restarts: 100 } : {};
  expect(run(name, sparselyBlocked(20, 1), { options }).solutions).toHaveLength(1);
});

test("annealing takes harmful moves when hot, and none when cold", () => {
  const rises = (temperature) =>
    run("annealing", 12, { options: { temperature }, traced: true }).steps.some(
      (step, at, steps) => step.conflicts > steps[at - 1]?.conflicts,
    );
  expect([rises(1), rises(0.02)]).toEqual([true, false]);
});

test("min-conflicts moves only attacked queens, each to a least attacked square", () => {
  for (const initial of ["greedy", "random"]) {
    let queens;
    for (const step of run("min-conflicts", 30, { options: { initial }, traced: true }).steps) {
      if (step.type === "move") {
        expect(attackingPairs(queens.with(step.row, -1))).toBeLessThan(attackingPairs(queens));
        expect(step.conflicts).toBe(
          Math.min(...queens.map((_, at) => attackingPairs(queens.with(step.row, at)))),
        );
      }
      queens = step.queens ?? queens.with(step.row, step.column);
    }
  }
});

test("cuckoo fails as printed, without level moves, and with abandonment", () => {
  expect(successRate("cuckoo", 30, 200, CUCKOO_SETTINGS.literal)).toBe(0);
  expect(successRate("cuckoo", 4, 1000, CUCKOO_SETTINGS.literal)).toBeCloseTo(0.1, 1);
  expect(successRate("cuckoo", 10, 10, CUCKOO_SETTINGS.strictNoStop)).toBeLessThan(0.3);
  const abandoning = run("cuckoo", 30, { options: { ...CUCKOO_SETTINGS.abandon025, sweeps: 100 } });
  expect(abandoning).toMatchObject({ solutions: [], counters: { iterations: 3000 } });
});

test("the portable exp and log agree with the engine's", () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  fc.assert(fc.property(between(-100, 100), (x) => Math.abs(exp(x) / Math.exp(x) - 1) < 1e-11));
  fc.assert(fc.property(between(1e-30, 1e30), (x) => Math.abs(log(x) - Math.log(x)) < 1e-11));
  expect(exp(-1000)).toBe(0);
});

// The larger size is past the point where the columns are scrambled, not shuffled.
test.each([
  [40, { squaresTested: 809, placements: 264, evaluations: 982, moves: 3, restarts: 6 }, 1357794291],
  [100_000, { squaresTested: 394_223, evaluations: 9395, moves: 209, restarts: 0 }, 2171855539],
])("a seed of local-search gives a fixed run at n = %i", async (n, counters, digest) => {
  const result = await solve(n, { method: "local-search", seed: 2024 });
  expect(result).toMatchObject({ revision: 1, counters });
  expect(result.queens.reduce((hash, column) => (Math.imul(hash, 31) + column) >>> 0, 7)).toBe(digest);
});

test.each(["ant-colony", "particle-swarm"])("%s heeds a timeout, however short its tries", async (method) => {
  const options = { patience: 1, restarts: 1e9 };
  expect((await solve(3, { method, options, timeout: 0.05 })).outcome).toBe("timeout");
});
