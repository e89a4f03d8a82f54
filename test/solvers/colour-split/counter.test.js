import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom } from "../../../src/base/support/random.ts";
import { MIN_MEMORY } from "../../../src/counting/resources.ts";
import { toBoard } from "../../../src/problem/board.ts";
import { openCounter } from "../../../src/solvers/colour-split/counter.ts";
import { WHOLE } from "../../../src/solvers/colour-split/fill.ts";
import { startKernel } from "../../../src/solvers/colour-split/kernel.ts";
import { Matrices } from "../../../src/solvers/colour-split/matrices.ts";
import { planPieces } from "../../../src/solvers/colour-split/pieces.ts";
import { tileOf } from "../../../src/solvers/colour-split/tiles.ts";
import { DECOMPOSITIONS } from "../../../src/solvers/plan.ts";
import { ALL } from "../../counting/known.js";
import { constrainedBoards, range, spread, sum } from "../../counting/plans.js";
import { referenceSubtotals } from "./reference.js";
import { subtotals } from "./subtotals.js";

const optional = (values) => fc.option(values, { nil: undefined });
const tunings = fc.record({
  keyBits: optional(fc.nat(12)),
  digits: optional(fc.constantFrom(0, 2, 3, 4)),
  longestList: optional(fc.integer({ min: 20, max: 2000 })),
  mostCells: optional(fc.integer({ min: 30, max: 3000 })),
  fullCell: optional(fc.constantFrom(4, 16)),
});

describe.each(DECOMPOSITIONS)("the %s decomposition", (decomposition) => {
  test("adds up to the known counts", () => {
    const counts = range(17).map((n) => sum(subtotals(planPieces(toBoard(n), decomposition))));
    expect(counts).toEqual(ALL.slice(0, 17));
  });

  test.each(range(12))("agrees with the reference piece by piece at n = %i", (n) => {
    const plan = planPieces(toBoard(n), decomposition);
    const expected = referenceSubtotals(toBoard(n), decomposition);
    for (const options of [{}, { memory: MIN_MEMORY }, { mostCells: 1, longestList: 1 }, { fullCell: 1 }])
      expect(subtotals(plan, options)).toEqual(expected);
  });

  test.each([9, 10, 11])("agrees with the reference band by band at n = %i", (n) => {
    const plan = planPieces(toBoard(n), decomposition, 4);
    const expected = referenceSubtotals(toBoard(n), decomposition, 4);
    expect(plan.pieces).toBeGreaterThan(planPieces(toBoard(n), decomposition).pieces);
    for (const options of [{}, { mostCells: 10 }]) expect(subtotals(plan, options)).toEqual(expected);
  });

  test("bands add up to the known count where each has copied columns", () => {
    expect(sum(subtotals(planPieces(toBoard(16), decomposition, 20)))).toBe(ALL[16]);
  });

  test("agrees with the reference piece by piece on constrained boards", () => {
    const property = fc.property(
      constrainedBoards,
      optional(fc.constant(3)),
      tunings,
      (input, bandWidth, tuning) => {
        const board = toBoard(input);
        expect(subtotals(planPieces(board, decomposition, bandWidth), tuning)).toEqual(
          referenceSubtotals(board, decomposition, bandWidth),
        );
      },
    );
    fc.assert(property, { numRuns: 60 });
  });
});

test("no key, digits, cut or full cell changes a subtotal", () => {
  const plans = [15, 16, 17].map((n) => planPieces(toBoard(n)));
  const property = fc.property(fc.constantFrom(...plans), fc.nat(19), tunings, (plan, place, tuning) => {
    const pieces = [spread(plan, 20)[place]];
    expect(subtotals(plan, tuning, pieces)).toEqual(subtotals(plan, {}, pieces));
  });
  fc.assert(property, { numRuns: 40 });
});

test("solutions by their black queens are those of Shaik and Kullmann's OKlibrary", () => {
  const plan = planPieces(toBoard(16));
  const byQueens = [0n, 0n, 0n, 0n, 0n];
  for (const [piece, solutions] of subtotals(plan).entries())
    byQueens[plan.locate(piece).family.stratum.queens[0]] += solutions;
  // A stratum below the middle stands for its complement too.
  expect(byQueens).toEqual([0n, 0n, 2n * 76n, 2n * 1_143_066n, 12_486_228n]);
});

test.each([
  [18, undefined, {}],
  [18, 50, {}],
  [19, undefined, { longestList: 500, mostCells: 5000 }],
])("samples of a piece average out to its subtotal at n = %i", (n, bandWidth, tuning) => {
  const plan = planPieces(toBoard(n), "primary", bandWidth);
  const counter = openCounter(plan, MIN_MEMORY, { ...tuning, sampledSeconds: 2e-5 });
  const piece = plan.pieceAt(plan.work * 0.6);
  const random = createRandom(7);
  const samples = range(1000).map(() => counter.sample(piece, random).solutions);
  const mean = samples.reduce((a, b) => a + b) / samples.length;
  const error = Math.sqrt(samples.reduce((total, value) => total + (value - mean) ** 2, 0)) / samples.length;
  const exact = Number(counter.count(piece));
  expect(error).toBeLessThan(exact / 5);
  expect(Math.abs(mean - exact)).toBeLessThan(4 * error);
});

test.each([0, 4])("a cell that overflows with %i digits stays full, and is counted again", (digits) => {
  const plan = planPieces(toBoard(10));
  const piece = subtotals(plan).findLastIndex((solutions) => solutions > 0n);
  const { family, bands, walks } = plan.locate(piece);
  const workspace = startKernel(plan.layout, MIN_MEMORY);
  const matrices = new Matrices(plan.layout, workspace, tileOf(plan.layout, family, bands), { digits });
  // The innermost job is the join, which adds to the cells. So each would wrap round to 0.
  const repeated = {
    partsOf: () => 1,
    choose(_, work) {
      for (let turn = work.name === "joinBlocks" ? 2 ** 16 : 1; turn > 0; turn--) work(0);
    },
  };
  const productWith = (share, rows) => {
    matrices.fill(0, [rows[0]], share);
    matrices.fill(1, [rows[1]], WHOLE);
    return matrices.multiply(rows);
  };
  const rows = walks[0].rowSets
    .map((black) => [black, black ^ 1023])
    .find((each) => productWith(WHOLE, each) > 0n);
  expect(productWith(repeated, rows)).toBe(productWith(WHOLE, rows));
});
