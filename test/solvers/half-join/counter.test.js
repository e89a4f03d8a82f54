import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom } from "../../../src/base/support/random.ts";
import { MIN_MEMORY } from "../../../src/counting/resources.ts";
import { toBoard } from "../../../src/problem/board.ts";
import { createJoiner } from "../../../src/solvers/half-join/join.ts";
import { planCount } from "../../../src/solvers/half-join/pieces.ts";
import { samplePiece } from "../../../src/solvers/half-join/sample-piece.ts";
import { termsOf } from "../../../src/solvers/half-join/terms.ts";
import { DECOMPOSITIONS } from "../../../src/solvers/plan.ts";
import { ALL } from "../../counting/known.js";
import { constrainedBoards as boards, range, spread } from "../../counting/plans.js";
import { backtrack, referenceSubtotal } from "./reference.js";
import { createCounter, subtotals, total } from "./subtotals.js";

describe.each(DECOMPOSITIONS)("the %s decomposition", (decomposition) => {
  test("adds up to the known counts", () => {
    const counts = range(16).map((n) => total(planCount(toBoard(n), decomposition)));
    expect(counts).toEqual(range(16).map((n) => ALL[n]));
  });

  test.each(range(11))("agrees with the reference unit by unit at n = %i, for every key width", (n) => {
    const plan = planCount(toBoard(n), decomposition);
    const expected = range(plan.pieces).map((piece) => referenceSubtotal(plan, piece));
    for (const keyBits of [undefined, ...range(17)]) {
      expect(subtotals(plan, { keyBits })).toEqual(expected);
    }
  });

  test.each([9, 10])("agrees with the reference slice by slice at n = %i", (n) => {
    const plan = planCount(toBoard(n), decomposition, 3);
    expect(subtotals(plan)).toEqual(range(plan.pieces).map((piece) => referenceSubtotal(plan, piece)));
  });
});

describe("under a tiny memory limit", () => {
  test.each([13, 14])("slices add up to their unit at n = %i", (n) => {
    const units = subtotals(planCount(toBoard(n)));
    const slices = subtotals(planCount(toBoard(n), "primary", 2), { memory: 20_000 });
    const sums = units.map((_, unit) => slices.slice(9 * unit, 9 * unit + 9).reduce((a, b) => a + b));
    expect(sums).toEqual(units);
  });

  test("a unit that does not fit is cut further, with the same subtotal", () => {
    const plan = planCount(toBoard(18));
    const memory = 60_000;
    const pieces = spread(plan, 20);
    const joiner = createJoiner(plan.layout, memory);
    const fits = (piece) => joiner.begin(piece) && joiner.prepare(termsOf(plan.layout, piece.unit)[0]) >= 0;
    expect(pieces.map(plan.locate).filter(fits).length).toBeLessThan(10);
    expect(subtotals(plan, { memory }, pieces)).toEqual(subtotals(plan, {}, pieces));
  });

  test("a limit that nothing fits is an error, not a count", () => {
    expect(() => total(planCount(toBoard(12)), { memory: 600 })).toThrow(/memory limit is too low/);
  });

  test("the least limit is kept on a large board", () => {
    const plan = planCount(toBoard(24));
    const counter = createCounter(plan, { memory: MIN_MEMORY });
    expect(counter.sample(plan.pieceAt(plan.work / 2), createRandom(1)).solutions).toBeGreaterThan(0);
    expect(counter.memoryBytes()).toBeLessThanOrEqual(MIN_MEMORY);
  });
});

describe("constrained boards", () => {
  test("count as backtracking does", () => {
    const options = fc.tuple(
      fc.constantFrom(...DECOMPOSITIONS),
      fc.nat(2),
      fc.option(fc.nat(8), { nil: undefined }),
    );
    const property = fc.property(
      boards.map((board) => toBoard(board)),
      options,
      (board, [decomposition, depth, keyBits]) => {
        const plan = planCount(board, decomposition, board.n < 5 ? 0 : depth);
        expect(total(plan, { keyBits })).toBe(backtrack(board));
      },
    );
    fc.assert(property, { numRuns: 400 });
  });

  test("agree with the reference unit by unit", () => {
    const property = fc.property(boards, fc.constantFrom(...DECOMPOSITIONS), (board, decomposition) => {
      const plan = planCount(toBoard(board), decomposition);
      expect(subtotals(plan)).toEqual(range(plan.pieces).map((piece) => referenceSubtotal(plan, piece)));
    });
    fc.assert(property, { numRuns: 40 });
  });
});

describe("a sample", () => {
  test("of a short piece is exact", () => {
    const plan = planCount(toBoard(15));
    const counter = createCounter(plan);
    for (const piece of spread(plan, 10)) {
      const { solutions, seconds } = counter.sample(piece, createRandom(1));
      expect(BigInt(solutions)).toBe(counter.count(piece));
      expect(seconds).toBeGreaterThan(0);
    }
  });

  test.each([
    ["blocks", 2 ** 30],
    ["slices and blocks", 2 ** 20],
  ])("of random %s averages out to the subtotal", (_, memory) => {
    const plan = planCount(toBoard(20));
    const piece = plan.pieceAt(plan.work * 0.6);
    const exact = Number(createCounter(plan).count(piece));
    const joiner = createJoiner(plan.layout, memory);
    const random = createRandom(7);
    const samples = range(100).map(
      () => samplePiece(joiner, plan.layout, plan.locate(piece), random, 1e-4).solutions,
    );
    const mean = samples.reduce((a, b) => a + b) / samples.length;
    const variance = samples.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (samples.length - 1);
    expect(variance).toBeGreaterThan(0);
    expect(Math.abs(mean - exact)).toBeLessThan(4 * Math.sqrt(variance / samples.length));
  });
});
