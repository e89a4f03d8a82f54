import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import {
  compare as compareWithin,
  comparisonReport,
  parseSizes,
  readComparison,
} from "../../src/experiments.ts";
import { solve } from "../../src/index.ts";
import { bestCurve } from "../../src/studies/growth.ts";
import { formatSizes } from "../../src/studies/sizes.ts";

/** On a busy machine, even a small run could meet the default timeout. */
const compare = (options) => compareWithin({ timeout: 600, ...options });

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const faulty = (fault) => `${fixture("faulty.mjs")}:fault=${fault}`;

test("every method gets the same seeds, and solve repeats any run", async () => {
  const seed = 2 ** 32 - 2;
  const { rows } = await compare({
    methods: ["min-conflicts", "hill-climbing:restarts=50"],
    sizes: [8],
    runs: 4,
    seed,
    threads: 2,
  });
  for (const row of rows) expect(row.trials.map((trial) => trial.seed)).toEqual([seed, seed + 1, 0, 1]);
  const again = await solve(8, { method: "hill-climbing", options: { restarts: 50 }, seed: 1 });
  expect(rows[1].trials[3].counters).toEqual(again.counters);
});

test("steepest descent succeeds at its known rates, with the failed runs beside the averages", async () => {
  const comparison = await compare({
    methods: ["hill-climbing"],
    sizes: [4, 5],
    runs: 1500,
    seed: 1,
  });
  for (const [row, known] of [
    [comparison.rows[0], 0.4193],
    [comparison.rows[1], 0.7168],
  ]) {
    expect(row.successInterval.low).toBeLessThan(known);
    expect(row.successInterval.high).toBeGreaterThan(known);
    expect(row.outcomes.solved + row.outcomes.stuck).toBe(1500);
    const moves = (outcome) =>
      row.trials
        .filter((trial) => trial.outcome === outcome)
        .reduce((sum, trial) => sum + trial.counters.moves, 0);
    expect(row.successful.moves.mean).toBeCloseTo(moves("solved") / row.outcomes.solved, 9);
    expect(row.failed.moves.mean).toBeCloseTo(moves("stuck") / row.outcomes.stuck, 9);
  }
  const table = comparisonReport(comparison, { measure: "moves" }).sections[0].blocks.find(
    ({ type }) => type === "table",
  );
  const [first] = comparison.rows;
  expect(table.rows[0].slice(-3)).toEqual([
    first.successful.moves.mean,
    `${first.outcomes.stuck} stuck`,
    first.failed.moves.mean,
  ]);
});

test("all solutions are counted, and the growth is fitted", async () => {
  const { rows, fits } = await compare({ methods: ["bitmask"], sizes: "3..10", runs: 1, goal: "all" });
  expect(rows.map((row) => row.solutions)).toEqual([0, 2, 10, 4, 40, 92, 352, 724]);
  expect(rows[0]).toMatchObject({ successRate: 1, successInterval: null, outcomes: { impossible: 1 } });
  expect(rows[5].successful.squaresTested.median).toBe(15720);
  expect(fits.find((fit) => fit.measure === "squaresTested")).toMatchObject({
    model: "exponential",
    rate: expect.closeTo(4.45, 1),
    sizes: [6, 7, 8, 9, 10],
  });
  expect(fits.find((fit) => fit.against === "solutions")).toMatchObject({
    measure: "seconds",
    model: "power",
  });
});

test("a fit tells a power law from an exponential, and needs three sizes that differ", () => {
  const samples = (law) => [4, 6, 8, 12, 20].map((n) => ({ n, x: n, y: law(n) }));
  expect(bestCurve(samples((n) => 5 * n ** 3))).toMatchObject({
    model: "power",
    rate: expect.closeTo(3),
    factor: expect.closeTo(5),
  });
  expect(bestCurve(samples((n) => 7 * 2 ** n))).toMatchObject({
    model: "exponential",
    rate: expect.closeTo(2),
    factor: expect.closeTo(7),
  });
  expect(bestCurve(samples((n) => n).slice(0, 2))).toBeNull();
  const linearAfterFixedCost = [10, 100, 1e3, 1e4, 1e5, 1e6].map((n) => ({ n, x: n, y: 1000 + n }));
  expect(bestCurve(linearAfterFixedCost)).toMatchObject({ model: "power", rate: expect.closeTo(1, 0) });
  expect(bestCurve(samples(() => 7))).toBeNull();
});

test("a method that times out loses its larger sizes, and the notes say so", async () => {
  const options = { methods: ["brute-force"], sizes: [30, 31, 32, 33], runs: 3, timeout: 0.02 };
  const { rows, notes } = await compare(options);
  expect(rows.map((row) => row.runs)).toEqual([1, 0, 0, 0]);
  expect(rows[0].failed.evaluations.median).toBeGreaterThan(0);
  expect(notes).toEqual([
    expect.stringMatching(/^brute-force was not run at n = 31 to 33: it timed out at n = 30/),
  ]);
  expect((await compare({ ...options, keepGoing: true })).rows.map((row) => row.runs)).toEqual([1, 1, 1, 1]);
});

test("named boards keep their constraints, and a method that cannot take one is skipped", async () => {
  const boards = [
    { name: "__proto__", board: { n: 6, queens: [[0, 0]] } },
    { name: "open", board: { n: 6, queens: [[0, 1]] } },
  ];
  const { rows } = await compare({ methods: ["exact", "kesri"], boards, runs: 1 });
  expect(rows.map((row) => [row.board, row.trials[0]?.outcome])).toEqual([
    ["__proto__", "impossible"],
    ["__proto__", undefined],
    ["open", "solved"],
    ["open", undefined],
  ]);
  expect(rows[1].skipped).toMatch(/kesri cannot honour fixed queens/);
});

test("a stop in the middle of a run keeps the finished rows", async () => {
  const controller = new AbortController();
  const streamed = [];
  const comparison = await compare({
    ...{ methods: ["brute-force"], sizes: [4, 30], runs: 2, timeout: 600, signal: controller.signal },
    onRow(row, soFar) {
      streamed.push([row.n, soFar.rows.length]);
      setTimeout(() => controller.abort(), 50);
    },
  });
  expect(streamed).toEqual([[4, 1]]);
  expect(comparison).toMatchObject({ interrupted: true, rows: [{ n: 4 }] });
});

describe("a user's own method", () => {
  const single = async (method, options) => {
    const { rows, notes } = await compare({ methods: [method], sizes: [4], runs: 1, seed: 5, ...options });
    return { ...rows[0], note: notes[0] };
  };

  test.concurrent.for([
    ["diagonal", {}, "wrong", /was wrong in 1 run, at n = 4 with seed 5: .* no solution/],
    ["denies", {}, "wrong", /ended with 0 solutions, but the board has at least 1/],
    ["half", { goal: "all" }, "wrong", /ended with 1 solution, but the board has 2/],
    ["throws", {}, "error", /failed in 1 run.*oops/],
    ["exits", {}, "error", /exited with status 7/],
    ["hangs", { timeout: 0.05 }, "timeout", /had to be stopped.*no tick/],
  ])("that %s is reported and not counted as solved", async ([fault, options, outcome, note], { expect }) => {
    const row = await single(faulty(fault), options);
    expect(row).toMatchObject({ successRate: 0, outcomes: { [outcome]: 1 }, successful: { seconds: null } });
    expect(row.note).toMatch(note);
  });

  test.concurrent.for([
    ["missing.mjs", /Cannot load the method .*missing.mjs: there is no such file/],
    ["exits-on-load.mjs", /Cannot load the method .*exited with status 7/],
  ])("in %s is a row of errors, and the others still run", async ([name, message], { expect }) => {
    const comparison = await compare({ methods: [fixture(name), "bitmask"], sizes: [4], runs: 2 });
    expect(comparison.rows.map((row) => row.outcomes)).toMatchObject([{ error: 2 }, { solved: 2 }]);
    expect(comparison.notes).toEqual([expect.stringMatching(message)]);
    expect(readComparison(JSON.stringify(comparison))).toEqual(comparison);
  });

  test("gains no time by not ticking", async () => {
    expect((await single(faulty("late"), { timeout: 0.05 })).outcomes.timeout).toBe(1);
  });

  test("may rightly deny a solution", async () => {
    expect((await single(faulty("denies"), { sizes: [3] })).outcomes.impossible).toBe(1);
  });
});

test.each([
  [{ methods: [] }, /methods must be a list of one or more/],
  [{ methods: ["bitmask", "nope"] }, /no method "nope"/],
  [{ methods: ["bitmask", "bitmask"] }, /named twice/],
  [{ methods: ["beam:wide=3"] }, /beam has no option "wide"/],
  [{ methods: [{ *run() {} }] }, /module's path, not an object or a function. Each method runs in a worker/],
  [{ run: 3 }, /compare has no option "run". Did you mean runs/],
  [{ methods: ["annealing"], goal: "all" }, /annealing cannot find every solution/],
  [{ sizes: [4.5] }, /A size must be a whole number/],
  [{ sizes: undefined }, /either sizes or boards/],
  [{ sizes: undefined, boards: [{ name: "a", board: 4, rules: {} }] }, /boards\[0\] has no field "rules"/],
  [{ runs: 0 }, /number of runs/],
  [{ runs: 100_000, sizes: "4..20" }, /up to 1,000,000 runs/],
  [{ timeout: -1 }, /timeout/],
])("%j is refused before any run", async (options, message) => {
  await expect(compare({ methods: ["bitmask"], sizes: [4], ...options })).rejects.toThrow(message);
});

test("a row names its board's rules, and keeps them when it is read back", async () => {
  const rules = { names: ["torus"], place: 3 };
  const boards = [
    { name: "plain", board: 5 },
    { name: "other", board: { n: 5, rules } },
  ];
  const comparison = await compare({ methods: ["backtracking"], boards, runs: 1 });
  expect(comparison.rows.map((row) => row.rules)).toEqual([undefined, rules]);
  expect(readComparison(JSON.stringify(comparison))).toEqual(comparison);
});

test("an error names the option at fault, and progress says how long it has run", async () => {
  const options = { methods: ["bitmask"], sizes: [4], runs: 2 };
  await expect(compare({ ...options, runs: 0 })).rejects.toMatchObject({ option: "runs" });
  const reports = [];
  await compare({ ...options, onProgress: (progress) => reports.push(progress) });
  expect(reports.map(({ fraction }) => fraction)).toEqual([0, 0.5, 1]);
  expect(reports[1]).toMatchObject({
    label: "bitmask, n = 4",
    secondsLeft: expect.closeTo(reports[1].seconds),
  });
});

test("sizes are read as people type them", () => {
  expect(parseSizes("4..6,20")).toEqual([4, 5, 6, 20]);
  expect(parseSizes("8,1,024 1,000,000")).toEqual([8, 1024, 1_000_000]);
  expect(parseSizes("8,100,200")).toEqual([8, 100, 200]);
  expect(() => parseSizes("1,000, 1,500")).toThrow("could group digits or part two sizes");
  expect(parseSizes(" 4 .. 5, 8-9 10..35:10,")).toEqual([4, 5, 8, 9, 10, 20, 30]);
  for (const text of ["", "0", "-3", "4.5", "abc", "8..4", "4..8:0", "4..", "1..99999999"]) {
    expect(() => parseSizes(text), text).toThrow(expect.objectContaining({ name: "NQueensError" }));
  }
  expect(formatSizes([4, 5, 6, 8, 9, 20])).toBe("4 to 6, 8, 9, 20");
});
