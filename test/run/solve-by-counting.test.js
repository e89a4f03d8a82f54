import { expect, test } from "vitest";
import { narrowTo } from "../../src/counting/by-index.ts";
import { check, solve } from "../../src/index.ts";
import { toBoard } from "../../src/problem/board.ts";
import { thresholdBoard } from "../solvers/completion/boards.js";
import { referenceSolutions } from "../solvers/completion/reference.ts";
import { chiSquared, LIMIT_FOR_92 } from "./uniform.js";

const at = async (board, index) => Array.from((await solve(board, { index, threads: 1 })).queens);

test("an index gives the solution at that place in the list", async () => {
  for (const n of [1, 4, 5, 6, 7])
    for (const [index, queens] of [...referenceSolutions(toBoard(n))].entries())
      expect(await at(n, index)).toEqual(queens);
});

test("an index keeps fixed queens, blocked squares and excluded diagonals", async () => {
  let solvable = 0;
  for (let seed = 0; seed < 40; seed++) {
    const board = thresholdBoard(seed, 9);
    const all = [...referenceSolutions(board)];
    if (all.length === 0) expect((await solve(board, { index: 3 })).outcome).toBe("impossible");
    else solvable++;
    for (const index of all.length > 0 ? [all.length >> 1, all.length - 1] : [])
      expect(await at(board, BigInt(index))).toEqual(all[index]);
  }
  expect(solvable).toBeGreaterThan(10);
});

test("the search for an index takes a few counts for each row", async () => {
  const all = [...referenceSolutions(toBoard(9))];
  let counts = 0;
  const count = async (board) => {
    counts++;
    return BigInt([...referenceSolutions(board)].length);
  };
  const board = await narrowTo(toBoard(9), { index: 250n, total: BigInt(all.length) }, count);
  expect(referenceSolutions(board).next().value).toEqual(all[250]);
  expect(counts).toBeLessThan(15);
});

test.each([
  [{ index: 92 }, "no solution number 93: the board has 92 solutions"],
  [{ index: 10n ** 30n }, "the board has 92 solutions"],
  [{ index: -1 }, "of 0 or more"],
  [{ index: 1.5 }, "whole number"],
  [{ index: 2 ** 53 }, "bigint"],
  [{ index: 0, first: true }, "`first` cannot be used with `index`"],
  [{ index: 0, uniform: true }, "`uniform` cannot be used with `index`"],
  [{ uniform: true, method: "annealing" }, "`method` cannot be used with `uniform`"],
  [{ uniform: true, dimensions: 3 }, "`dimensions` cannot be used with `uniform`"],
])("%o is refused", (options, message) => expect(solve(8, options)).rejects.toThrow(message));

test("a uniform draw passes a chi-squared test at size 8", async () => {
  expect(await chiSquared(8, 92, 1840)).toBeLessThan(LIMIT_FOR_92);
});

test("a seed repeats a uniform draw, now and in later releases", async () => {
  const draw = async (board) => (await solve(board, { uniform: true, seed: 1 })).queens.join(" ");
  expect([await draw(10), await draw({ n: 10, queens: [[0, 3]] })]).toMatchInlineSnapshot(`
    [
      "4 6 8 2 7 1 3 5 0 9",
      "3 6 4 9 1 5 7 2 0 8",
    ]
  `);
  const { seed, queens } = await solve(12, { uniform: true });
  expect(check(queens).valid).toBe(true);
  expect((await solve(12, { uniform: true, seed })).queens).toEqual(queens);
});

test("a board without solutions, a size past the limit and a timeout each say so", async () => {
  expect((await solve(3, { uniform: true })).outcome).toBe("impossible");
  const closed = await solve({ n: 5, queens: [[0, 0]], blocked: [[0, 0]] }, { uniform: true });
  expect(closed).toMatchObject({ outcome: "impossible", reason: { kind: "closed-square" } });
  await expect(solve(31, { uniform: true })).rejects.toMatchObject({ code: "too-large" });
  for (const options of [{ uniform: true, seed: 1 }, { index: 10n ** 15n }])
    expect((await solve(26, { ...options, timeout: 0.02, threads: 1 })).outcome).toBe("timeout");
});
