import fc from "fast-check";
import { expect, test } from "vitest";
import { csvLine } from "../../src/base/support/csv.ts";
import { drawBoard } from "../../src/drawing/board.ts";
import { attackCounts } from "../../src/problem/attack-counts.ts";
import { check } from "../../src/problem/check.ts";
import { checkAll } from "../../src/teaching/verdicts/check-all.ts";

const sharesLine = ([a, b], [c, d]) => a === c || b === d || Math.abs(a - c) === Math.abs(b - d);
const placements = fc
  .integer({ min: 1, max: 9 })
  .chain((n) => fc.tuple(fc.constant(n), fc.array(fc.tuple(fc.nat(n - 1), fc.nat(n - 1)), { minLength: 1 })));

test("check agrees with comparing every two queens", () => {
  fc.assert(
    fc.property(placements, ([size, cells]) => {
      const pairs = cells.flatMap((one, at) =>
        cells.slice(0, at).filter((other) => sharesLine(one, other)),
      ).length;
      const verdict = check(cells, { size });
      expect(verdict.attackingPairs).toBe(pairs);
      expect(verdict.attacks.filter(({ squares }) => sharesLine(...squares))).toHaveLength(pairs);
      expect(verdict.status).toBe(pairs > 0 ? "invalid" : cells.length === size ? "complete" : "incomplete");
    }),
    { numRuns: 1000 },
  );
});

test("attack counts agree with looking at every queen", () => {
  fc.assert(
    fc.property(placements, ([size, cells]) => {
      const lines = [...Array(size).keys()];
      expect(attackCounts(cells, { size })).toEqual(
        lines.map((row) =>
          lines.map((column) => cells.filter((cell) => sharesLine(cell, [row, column])).length),
        ),
      );
    }),
  );
});

test("a crowded line is counted in full, and named in part", () => {
  const verdict = check(new Int32Array(100_000));
  expect(verdict.attackingPairs).toBe((100_000 * 99_999) / 2);
  expect(verdict.attacks).toHaveLength(100);
});

test("a placement is held to its puzzle", () => {
  const board = { n: 4, queens: [[0, 2]], blocked: [[1, 3]], diagonals: [{ kind: "sum", index: 5 }] };
  expect(check([1, 3, 0, 2], { board }).violations).toEqual([
    { kind: "missing-queen", square: [0, 2] },
    { kind: "closed-square", square: [1, 3] },
    { kind: "closed-square", square: [3, 2] },
  ]);
  expect(check([1, 3, 0, 2, 4], { board: 4 }).violations).toEqual([{ kind: "wrong-size", expected: 4 }]);
});

test.each([[[2, 4, 1, 3]], [[0.5]], [[[0, -1]]], ["2413"], [null], [4]])("%j is no placement", (input) => {
  expect(() => check(input)).toThrow(expect.objectContaining({ code: "invalid-argument" }));
});

test("checkAll finds the invalid, the repeated and the missing", () => {
  const verdict = checkAll(4, [
    [1, 3, 0, 2],
    [1, 3, 0, 2],
    [0, 1, 2, 3],
  ]);
  expect(verdict).toMatchObject({
    valid: false,
    expected: 2,
    invalid: 1,
    repeated: 1,
    missingSolutions: [[2, 0, 3, 1]],
  });
  expect(checkAll(3, []).valid).toBe(true);
});

test("users' text stays text in SVG and CSV", () => {
  expect(drawBoard([0], { title: "<script>" })).toContain("<title>&lt;script&gt;</title>");
  expect(csvLine(["=1+1", 'a,"b"', -1, null])).toBe(`'=1+1,"a,""b""",-1,\n`);
});

test("the picture of a million queens stays small", () => {
  expect(drawBoard(Int32Array.from({ length: 1e6 }, (_, row) => (row * 7919) % 1e6)).length).toBeLessThan(
    1e6,
  );
});
