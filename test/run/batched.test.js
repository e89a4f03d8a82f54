import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom } from "../../src/base/support/random.ts";
import { solutions } from "../../src/index.ts";
import { fillInRandomOrder } from "../../src/methods/local/random-order.ts";
import { toBoard } from "../../src/problem/board.ts";
import { runMethod } from "../../src/run/open-method.ts";

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11])(
  "batched lists what backtracking does at n = %i",
  async (n) => {
    expect([...solutions(n, { method: "batched" })]).toEqual([...solutions(n, { method: "backtracking" })]);
    const placements = async (method) =>
      (await runMethod(toBoard(n), { method, goal: "all" })).counters.placements;
    expect(await placements("batched")).toBe(await placements("backtracking"));
  },
);

test.each([20, 25, 29])("batched starts its list where bitmask does at n = %i", (n) => {
  const [first, second] = solutions(n, { method: "batched" });
  const [expectedFirst, expectedSecond] = solutions(n, { method: "bitmask" });
  expect([first, second]).toEqual([expectedFirst, expectedSecond]);
});

test("a random order holds every number once", () => {
  const lengths = fc.oneof(
    fc.constantFrom(1, 65_536, 65_537, 131_072, 600_000),
    fc.integer({ min: 1, max: 300_000 }),
  );
  const property = fc.property(lengths, fc.nat(), (length, seed) => {
    const order = new Int32Array(length);
    Array.from(fillInRandomOrder(order, createRandom(seed)));
    expect(order.sort().every((value, at) => value === at)).toBe(true);
  });
  fc.assert(property, { numRuns: 20 });
});
