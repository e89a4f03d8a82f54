import fc from "fast-check";
import { expect, test } from "vitest";
import { construction } from "../../src/methods/constructions/construction.ts";
import { EXHAUSTIVE, run } from "./support.js";

test.each(["backtracking", "bitmask"])("%s gives the numbers that benchmarks call nodes", (name) => {
  const measures = (n) => {
    const { counters, solutions } = run(name, n, { goal: "all" });
    const { placements, squaresTested } = counters;
    const toFirst = run(name, n).counters.squaresTested;
    return [placements + 1, placements, placements + 1 - solutions.length, squaresTested, toFirst];
  };
  expect(measures(4)).toEqual([17, 16, 15, 60, 26]);
  expect(measures(8)).toEqual([2057, 2056, 1965, 15720, 876]);
});

test.each(["backtracking", "bitmask"])(
  "%s takes the textbook's steps to the first 4 × 4 solution",
  (name) => {
    const signs = { place: "+", remove: "-" };
    const steps = run(name, 4, { traced: true }).steps.filter(({ type }) => type in signs);
    expect(steps.map(({ type, row, column }) => `${signs[type]}(${row + 1},${column + 1})`).join(" ")).toBe(
      "+(1,1) +(2,3) -(2,3) +(2,4) +(3,2) -(3,2) -(2,4) -(1,1) +(1,2) +(2,4) +(3,1) +(4,3)",
    );
  },
);

test("brute force scores n^n boards, and permutations n!", () => {
  expect(run("brute-force", 6, { goal: "all" }).counters.evaluations).toBe(6 ** 6);
  expect(run("permutations", 8, { goal: "all" }).counters.evaluations).toBe(40_320);
  expect(run("permutations", { n: 8, queens: [[3, 2]] }, { goal: "all" }).counters.evaluations).toBe(5040);
});

test("bitmask matches backtracking's solutions and counters on boards of one word and of two", () => {
  const nearlyFull = fc.constantFrom(31, 32, 33, 35, 63, 64).chain((n) => {
    const [full] = run(construction.name, n).solutions;
    return fc.uniqueArray(fc.nat(n - 1), { maxLength: 12, size: "max" }).map((free) => ({
      n,
      queens: full.map((column, row) => [row, column]).filter(([row]) => !free.includes(row)),
    }));
  });
  fc.assert(
    fc.property(nearlyFull, fc.constantFrom("one", "all"), (board, goal) => {
      const result = run("bitmask", board, { goal });
      expect(result.solutions.length).toBeGreaterThan(0);
      expect(result).toEqual(run("backtracking", board, { goal }));
    }),
  );
});

test.each([32, 33, 47, 64])("bitmask follows backtracking step by step at n = %i", (n) => {
  // Only three squares of each row are open, so the whole search is small, yet it crosses both words.
  const [full] = run(construction.name, n).solutions;
  const isOpen = (row, column) =>
    [0, row < 7 ? 5 : 0, row < 7 ? 29 : 0].includes((column - full[row] + n) % n);
  const blocked = full.flatMap((_, row) =>
    full.map((column) => [row, column]).filter(([, c]) => !isOpen(row, c)),
  );
  const [fast, plain] = ["bitmask", "backtracking"].map((name) =>
    run(name, { n, blocked }, { goal: "all", traced: true }),
  );
  expect(fast).toEqual({ ...plain, steps: plain.steps.filter(({ type }) => type !== "reject") });
});

test.each(EXHAUSTIVE)("%s says why fixed queens cannot stand", (name) => {
  const queens = [
    [0, 1],
    [2, 3],
  ];
  expect(run(name, { n: 5, queens }).reason).toMatchObject({ kind: "attack", squares: queens });
  expect(run(name, { n: 5, queens: [[0, 1]], blocked: [[0, 1]] }).reason).toMatchObject({
    kind: "closed-square",
  });
});

test("forward checking fills the tightest row first, and solves sizes beyond backtracking's reach", () => {
  const blocked = [0, 1, 2].map((column) => [3, column]);
  expect(run("forward-checking", { n: 6, blocked }, { traced: true }).steps[0]).toMatchObject({
    row: 3,
    column: 3,
  });
  expect(run("forward-checking", 50).solutions).toHaveLength(1);
});
