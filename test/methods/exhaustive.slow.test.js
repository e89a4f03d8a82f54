import { describe, expect, test } from "vitest";
import { buchade, chiemeke, firstSolutions } from "../support/fixtures/papers.js";
import { records, run } from "./support.js";

describe("the papers' verified values", () => {
  const { columns, rows } = buchade.verified.enumeration;

  test.each(records(columns, rows))("full and constrained enumeration at n = $n", (row) => {
    for (const name of row.n <= 11 ? ["backtracking", "bitmask"] : ["bitmask"]) {
      const tally = (board) => {
        const { solutions, counters } = run(name, board, { goal: "all" });
        return [solutions.length, counters.placements, counters.squaresTested];
      };
      expect(tally(row.n)).toEqual([row.solutions, row.safeNodes - 1, row.squaresTested]);
      if (row.n === 1) continue;
      expect(tally({ n: row.n, queens: [[0, 1]] })).toEqual([
        row.constrainedSolutions,
        row.constrainedSafeNodes,
        row.constrainedSquaresTested,
      ]);
    }
  });

  test("solutions by the first queen's column", () => {
    for (const [size, counts] of Object.entries(buchade.verified.solutionsByFirstColumn)) {
      const board = (column) => ({ n: Number(size), queens: [[0, column]] });
      expect(counts.map((_, at) => run("bitmask", board(at), { goal: "all" }).solutions.length)).toEqual(
        counts,
      );
    }
  });

  // Larger sizes take up to billions of placements; `npm run bench -- methods --long` checks the hardest, 34.
  test.for(firstSolutions.filter(({ n }) => n <= 32))(
    "the first solution of n = $n, and its cost",
    ({ n, solution, ...work }) => {
      for (const name of n <= 25 ? ["backtracking", "bitmask"] : ["bitmask"]) {
        const { solutions, counters } = run(name, n);
        expect([solutions[0] ?? null, counters]).toMatchObject([solution, work]);
      }
    },
  );

  test("the turning points", () => {
    const cost = (n) => run("bitmask", n).counters.squaresTested;
    const sizes = firstSolutions.map(({ n }) => n).filter((n) => n >= 6 && n <= 29);
    expect(sizes.filter((n) => cost(n) < cost(n - 2))).toEqual(chiemeke.verified.dipsInSquaresTestedTo35);
  });
});

test("dynamic programming counts n = 12", () => {
  expect(new Set(run("dynamic-programming", 12, { goal: "all" }).solutions.map(String)).size).toBe(14_200);
});
