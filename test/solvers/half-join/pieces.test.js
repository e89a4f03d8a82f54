import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { toBoard } from "../../../src/problem/board.ts";
import { halfJoin } from "../../../src/solvers/half-join/counter.ts";
import { planCount } from "../../../src/solvers/half-join/pieces.ts";
import stored from "./fixtures/pieces-1.json";
import { createCounter } from "./subtotals.js";

/** What a checkpoint relies on: the number of pieces, what some stand for, and their subtotals. */
function fingerprint({ board, decomposition, isCounted }) {
  const plan = planCount(toBoard(board), decomposition);
  const counter = isCounted && createCounter(plan);
  const hash = createHash("sha256");
  for (let piece = 0; piece < plan.pieces; piece += Math.ceil(plan.pieces / 300)) {
    const { unit, slice } = plan.locate(piece);
    const { kind, reflection } = unit.view;
    const thirds = counter ? 3n * counter.count(piece) : "";
    hash.update(
      `${[kind, reflection, unit.left, unit.right, slice.depth, slice.top, slice.bottom, thirds]};`,
    );
  }
  return { board, decomposition, isCounted, pieces: plan.pieces, sha256: hash.digest("hex").slice(0, 16) };
}

test("pieces keep the meaning that their format gave them", () => {
  expect(stored.format).toBe(halfJoin.pieceFormat);
  expect(stored.plans.map(fingerprint)).toEqual(stored.plans);
});

test.each([0, 8, 19, 26, halfJoin.largestSize])(
  "work rises with every piece, and pieceAt undoes it, at n = %i",
  (n) => {
    const plan = planCount(toBoard(n));
    expect([plan.workBefore(0), plan.workBefore(plan.pieces)]).toEqual([0, plan.work]);
    expect(plan.pieceAt(plan.work)).toBe(plan.pieces);
    const property = fc.property(fc.integer({ min: 0, max: plan.pieces - 1 }), (piece) => {
      expect(plan.workBefore(piece + 1)).toBeGreaterThan(plan.workBefore(piece));
      expect(plan.pieceAt(plan.workBefore(piece))).toBe(piece);
    });
    fc.assert(property);
  },
);

test("no piece is estimated at over a minute", () => {
  for (let n = 22; n <= halfJoin.largestSize; n++) {
    const plan = planCount(toBoard(n));
    for (let step = 0; step < 1000; step++) {
      const piece = plan.pieceAt((step / 1000) * plan.work);
      expect(plan.workBefore(piece + 1) - plan.workBefore(piece)).toBeLessThan(60);
    }
  }
});

test("a board with a closed column has no pieces", () => {
  const plan = planCount(toBoard({ n: 6, blocked: [0, 1, 2, 3, 4, 5].map((row) => [row, 2]) }));
  expect([plan.pieces, plan.work, plan.pieceAt(0)]).toEqual([0, 0, 0]);
});

test("fixed queens lower the estimate", () => {
  const workWith = (...queens) => planCount(toBoard({ n: 20, queens })).work;
  expect(workWith([0, 1], [12, 7])).toBeLessThan(workWith([0, 1]) / 3);
});
