import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toBoard } from "../../../src/board/board.ts";
import { createCounter, MIN_MEMORY } from "../../../src/counting/half-join/counter.ts";
import { createJoiner } from "../../../src/counting/half-join/join.ts";
import { DECOMPOSITIONS, planCount } from "../../../src/counting/half-join/pieces.ts";
import { samplePiece } from "../../../src/counting/half-join/sample-piece.ts";
import { termsOf } from "../../../src/counting/half-join/terms.ts";
import { bitCount } from "../../../src/support/bits.ts";
import { createRandom, shuffle } from "../../../src/support/random.ts";
import { backtrack, referenceSubtotal } from "./reference.js";

/** OEIS A000170. */
const KNOWN = [
  1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104,
];

const range = (length) => Array.from({ length }, (_, index) => index);
const total = (plan, options) => createCounter(plan, options).count(0, plan.pieces);

function subtotals(plan, options, pieces = range(plan.pieces)) {
  const counter = createCounter(plan, options);
  return pieces.map((piece) => counter.count(piece, piece + 1));
}

const spread = (plan, count) => range(count).map((at) => plan.pieceAt(((at + 0.5) / count) * plan.work));

describe.each(DECOMPOSITIONS)("the %s decomposition", (decomposition) => {
  test("adds up to the known counts", () => {
    const counts = KNOWN.map((_, n) => total(planCount(toBoard(n), decomposition)));
    expect(counts).toEqual(KNOWN.map((count) => BigInt(count)));
  });

  test.each(range(13))("agrees with the reference unit by unit at n = %i, for every key width", (n) => {
    const plan = planCount(toBoard(n), decomposition);
    const expected = range(plan.pieces).map((piece) => referenceSubtotal(plan, piece));
    for (const keyBits of [undefined, ...range(n < 11 ? 17 : 11)]) {
      expect(subtotals(plan, { keyBits })).toEqual(expected);
    }
  });

  test.each([16, 17])("agrees with the reference on units of many blocks at n = %i", (n) => {
    const plan = planCount(toBoard(n), decomposition);
    const pieces = spread(plan, 4);
    const expected = pieces.map((piece) => referenceSubtotal(plan, piece));
    for (const keyBits of range(17)) expect(subtotals(plan, { keyBits }, pieces)).toEqual(expected);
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
    expect(() => createCounter(planCount(toBoard(29)), { memory: MIN_MEMORY })).toThrow(/64 MB or more/);
  });

  test("the least limit is kept on a large board", () => {
    const plan = planCount(toBoard(24));
    const counter = createCounter(plan, { memory: MIN_MEMORY });
    expect(counter.sample(plan.pieceAt(plan.work / 2), createRandom(1)).solutions).toBeGreaterThan(0);
    expect(counter.memoryBytes()).toBeLessThanOrEqual(MIN_MEMORY);
  });
});

describe("constrained boards", () => {
  const boards = fc.integer({ min: 1, max: 11 }).chain((n) => {
    const square = fc.tuple(fc.nat(n - 1), fc.nat(n - 1));
    const diagonal = fc.record({ kind: fc.constantFrom("sum", "difference"), index: fc.nat(2 * n - 2) });
    return fc.record({
      n: fc.constant(n),
      queens: fc.array(square, { maxLength: 2 }),
      blocked: fc.array(square, { maxLength: 2 * n }),
      diagonals: fc.array(diagonal, { maxLength: 3 }),
    });
  });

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

describe("wide masks", () => {
  /** A solution, by backtracking with restarts. */
  function randomSolution(n, random) {
    const queens = [];
    while (queens.length < n) {
      const row = queens.length;
      const isFree = (column) => queens.every(([r, c]) => c !== column && Math.abs(c - column) !== row - r);
      const free = range(n).filter(isFree);
      if (free.length > 0) queens.push([row, free[random.below(free.length)]]);
      else queens.length = random.below(row);
    }
    return queens;
  }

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
      const solutions = counter.count(piece, piece + 1) / 8n;
      return solutions > 300n && solutions < 3000n;
    };
    const pieces = [];
    while (pieces.length < 2) pieces.push(...[random.below(plan.pieces)].filter(isTelling));
    expect(subtotals(plan, {}, pieces)).toEqual(pieces.map((piece) => referenceSubtotal(plan, piece)));
  });
});

describe("a sample", () => {
  test("of a short piece is exact", () => {
    const plan = planCount(toBoard(15));
    const counter = createCounter(plan);
    for (const piece of spread(plan, 10)) {
      const { solutions, seconds } = counter.sample(piece, createRandom(1));
      expect(BigInt(solutions)).toBe(counter.count(piece, piece + 1));
      expect(seconds).toBeGreaterThan(0);
    }
  });

  test.each([
    ["blocks", 2 ** 30],
    ["slices and blocks", 2 ** 20],
  ])("of random %s averages out to the subtotal", (_, memory) => {
    const plan = planCount(toBoard(20));
    const piece = plan.pieceAt(plan.work * 0.6);
    const exact = Number(createCounter(plan).count(piece, piece + 1));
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
