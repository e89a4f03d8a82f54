import { expect, test } from "vitest";
import { check, generate, solutionsBySquare, solve } from "../../../src/index.ts";
import { allowedSquares } from "../../../src/problem/constraints.ts";
import { take } from "./boards.js";
import { referenceSolutions } from "./reference.ts";

const KINDS = ["puzzle", "completion", "blocked", "diagonals"];

const completions = (board) => take(referenceSolutions(board), 2).length;

function fewestOpenSquares(board) {
  const isAllowed = allowedSquares(board);
  const lines = Array.from({ length: board.n }, (_, line) => line);
  const inRow = (row) => lines.filter((column) => isAllowed(row, column)).length;
  const inColumn = (column) => lines.filter((row) => isAllowed(row, column)).length;
  return Math.min(...lines.map(inRow), ...lines.map(inColumn));
}

test("a puzzle has one completion, and needs each of its queens", async () => {
  for (const n of [1, 4, 5, 6, 7, 8, 10, 12]) {
    for (let seed = 0; seed < 8; seed++) {
      const { board } = await generate("puzzle", n, { seed });
      expect(completions(board)).toBe(1);
      for (const queen of board.queens)
        expect(completions({ ...board, queens: board.queens.filter((other) => other !== queen) })).toBe(2);
    }
  }
});

test.each([1, 2, 5, 8])("a puzzle can have exactly %i queens where that is possible", async (count) => {
  const { board } = await generate("puzzle", count === 1 ? 6 : 8, { seed: 1, count });
  expect([board.queens.length, completions(board)]).toEqual([count, 1]);
});

test("the benchmark's models keep to their rules", async () => {
  for (let seed = 0; seed < 20; seed++) {
    const { board: completion } = await generate("completion", 30, { seed, count: 22 });
    expect(check(completion)).toMatchObject({ placed: 22, attackingPairs: 0 });

    const { board: blocked } = await generate("blocked", 10, { seed, count: 66, keep: 3 });
    expect(new Set(blocked.blocked.map(String)).size).toBe(66);
    expect(fewestOpenSquares(blocked)).toBe(3);

    const { board: diagonals } = await generate("diagonals", 12, { seed, count: 16 });
    expect(new Set(diagonals.diagonals.map(({ kind, index }) => kind + index)).size).toBe(16);
    expect(fewestOpenSquares(diagonals)).toBeGreaterThanOrEqual(4);
  }
});

test.each(KINDS.slice(1))("by default, about half of the %s boards have a solution", async (kind) => {
  let solved = 0;
  for (let seed = 0; seed < 100; seed++)
    if ((await solve((await generate(kind, 14, { seed })).board)).outcome === "solved") solved++;
  expect(solved).toBeGreaterThan(25);
  expect(solved).toBeLessThan(75);
});

test.each(KINDS)("a seed always means the same %s board", async (kind) => {
  const { board, seed } = await generate(kind, 9);
  expect((await generate(kind, 9, { seed })).board).toEqual(board);
  expect(JSON.stringify((await generate(kind, 7, { seed: 1 })).board)).toMatchSnapshot();
});

test.each(KINDS.slice(1))("the smallest %s boards can be made", async (kind) => {
  for (const n of [1, 2, 3, 4]) expect((await generate(kind, n, { seed: 1 })).board.n).toBe(n);
});

test("a few squares of a huge board are blocked without listing them all", async () => {
  expect((await generate("blocked", 1_000_000, { seed: 1, count: 50 })).board.blocked).toHaveLength(50);
});

test.each([
  ["puzzle", 3, {}, "no solution"],
  ["puzzle", 12, { count: 0 }, "the nearest had"],
  ["puzzle", 8, { keep: 2 }, "Only blocked and diagonals"],
  ["completion", 3, { count: 3 }, "the nearest had 2"],
  ["completion", 8, { count: 9 }, "from 0 to 8"],
  ["blocked", 5000, {}, "needs a count"],
  ["diagonals", 8, { count: 29 }, "the nearest had"],
  ["maze", 8, {}, "one of puzzle"],
])("%s %i %j is refused", async (kind, n, options, message) => {
  await expect(generate(kind, n, { seed: 1, ...options })).rejects.toThrow(message);
});

test("generate and solutionsBySquare stop at a timeout, and refuse a misspelt one", async () => {
  const late = { code: "timeout", option: "timeout" };
  await expect(generate("puzzle", 200, { timeout: 0.001 })).rejects.toMatchObject(late);
  await expect(solutionsBySquare(30, { timeout: 0.001 })).rejects.toMatchObject(late);
  await expect(generate("puzzle", 8, { timout: 1 })).rejects.toThrow("Did you mean timeout?");
});
