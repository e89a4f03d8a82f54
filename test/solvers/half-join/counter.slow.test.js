import { describe, expect, test } from "vitest";
import { bitCount } from "../../../src/base/support/bits.ts";
import { createRandom, shuffle } from "../../../src/base/support/random.ts";
import { toBoard } from "../../../src/problem/board.ts";
import { planCount } from "../../../src/solvers/half-join/pieces.ts";
import { DECOMPOSITIONS } from "../../../src/solvers/plan.ts";
import { ALL } from "../../counting/known.js";
import { randomSolution, range, spread } from "../../counting/plans.js";
import { backtrack, referenceSubtotal } from "./reference.js";
import { createCounter, subtotals, total } from "./subtotals.js";

describe.each(DECOMPOSITIONS)("the %s decomposition", (decomposition) => {
  test.each([16, 17])("adds up to the known count at n = %i", (n) => {
    expect(total(planCount(toBoard(n), decomposition))).toBe(ALL[n]);
  });

  test.each([11, 12])("agrees with the reference unit by unit at n = %i, for every key width", (n) => {
    const plan = planCount(toBoard(n), decomposition);
    const expected = range(plan.pieces).map((piece) => referenceSubtotal(plan, piece));
    for (const keyBits of [undefined, ...range(11)]) expect(subtotals(plan, { keyBits })).toEqual(expected);
  });

  test.each([16, 17])("agrees with the reference on units of many blocks at n = %i", (n) => {
    const plan = planCount(toBoard(n), decomposition);
    const pieces = spread(plan, 4);
    const expected = pieces.map((piece) => referenceSubtotal(plan, piece));
    for (const keyBits of range(17)) expect(subtotals(plan, { keyBits }, pieces)).toEqual(expected);
  });
});

describe("wide masks", () => {
  test.each([22, 23, 24, 25, 26, 27, 28, 29])("count completions at n = %i as backtracking does", (n) => {
    const random = createRandom(n);
    const queens = shuffle(randomSolution(n, random), random).slice(12);
    const board = toBoard({ n, queens });
    const expected = backtrack(board);
    expect(expected).toBeGreaterThan(0n);
    for (const decomposition of DECOMPOSITIONS) expect(total(planCount(board, decomposition))).toBe(expected);
  });

  test.each([23, 24])("agree with the reference on thin slices at n = %i, ties included", (n) => {
    const depth = 6;
    const plan = planCount(toBoard(n), "primary", depth);
    const counter = createCounter(plan);
    const random = createRandom(n);
    // Few left columns keep the lists short. Among 300 solutions, several have tied labels.
    const isTelling = (piece) => {
      if (bitCount(plan.locate(piece).unit.left) !== 3) return false;
      const solutions = counter.count(piece) / 8n;
      return solutions > 300n && solutions < 3000n;
    };
    const pieces = [];
    while (pieces.length < 2) pieces.push(...[random.below(plan.pieces)].filter(isTelling));
    expect(subtotals(plan, {}, pieces)).toEqual(pieces.map((piece) => referenceSubtotal(plan, piece)));
  });
});
