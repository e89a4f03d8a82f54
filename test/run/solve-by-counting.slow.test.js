import { expect, test } from "vitest";
import { solutions, solve } from "../../src/index.ts";
import { take } from "../solvers/completion/boards.js";
import { chiSquared, LIMIT_FOR_92 } from "./uniform.js";

const at = async (board, index) => Array.from((await solve(board, { index })).queens);

test.each([8, 9])("every index of size %i agrees with the list", async (n) => {
  for (const [index, queens] of [...solutions(n)].entries()) expect(await at(n, index)).toEqual(queens);
});

test("an index agrees with the list where the half-join does the counting", async () => {
  expect(await at(14, 250_000)).toEqual(take(solutions(14), 250_001).at(-1));
});

test("an early solution of a board that is too large to count is found", async () => {
  expect(await at(31, 20)).toEqual(take(solutions(31), 21).at(-1));
});

test("a uniform draw by counting passes a chi-squared test", async () => {
  // Size 9 has 28 solutions with a queen in the corner. A fair draw exceeds 55.5 once in a thousand tests.
  expect(await chiSquared({ n: 9, queens: [[0, 0]] }, 28, 560)).toBeLessThan(55.5);
});

test("the chi-squared test passes the uniform draw, and fails the ordinary seeded one", async () => {
  expect(await chiSquared(8, 92, 9200)).toBeLessThan(LIMIT_FOR_92);
  expect(await chiSquared(8, 92, 2000, {})).toBeGreaterThan(LIMIT_FOR_92);
});
