import { expect, test } from "vitest";
import { count, countAndReport, solutionsBySquare } from "../../src/index.ts";
import { HALF_TURN, QUARTER_TURN } from "./known.js";

test.each([18, 19, 20])("symmetric counts of size %i equal A032522 and A033148", async (n) => {
  expect(await count(n, { symmetric: "half-turn" })).toBe(HALF_TURN[n]);
  expect(await count(n, { symmetric: "quarter-turn" })).toBe(QUARTER_TURN[n]);
});

test("a count by square agrees with a visit of every solution, and reports its progress", async () => {
  const fractions = [];
  const onProgress = ({ fraction }) => fractions.push(fraction);
  expect(await countAndReport(15, { bySquare: true, onProgress })).toMatchObject(await solutionsBySquare(15));
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
});

test.each([{ bySquare: true }, { symmetric: "half-turn" }])("%j stops at a timeout", (options) =>
  expect(count(26, { ...options, timeout: 0.05 })).rejects.toMatchObject({ code: "timeout" }),
);
