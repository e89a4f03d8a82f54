import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { toBoard } from "../../../src/problem/board.ts";
import { colourSplit } from "../../../src/solvers/colour-split/counter.ts";
import { planPieces } from "../../../src/solvers/colour-split/pieces.ts";
import { tileOf } from "../../../src/solvers/colour-split/tiles.ts";
import { range, spread } from "../../counting/plans.js";
import stored from "./fixtures/pieces-2.json";
import { subtotals } from "./subtotals.js";

const sorted = (sets) => sets.toSorted((a, b) => a - b);

/** What a checkpoint relies on: the number of pieces, what some stand for, and their subtotals. */
function fingerprint({ board, decomposition, isCounted }) {
  const plan = planPieces(toBoard(board), decomposition);
  const pieces = range(40).map((at) => Math.floor(((at + 0.5) / 40) * plan.pieces));
  const hash = createHash("sha256").update(isCounted ? `${subtotals(plan, {}, pieces)}` : "");
  for (const { family, bands, walks } of pieces.map(plan.locate)) {
    hash.update(`${walks.map(({ weight, rowSets }) => `${weight} ${rowSets}`)};${bands};`);
    hash.update(`${sorted(tileOf(plan.layout, family, bands).odds)};`);
  }
  return { board, decomposition, isCounted, pieces: plan.pieces, sha256: hash.digest("hex").slice(0, 16) };
}

test("pieces keep the meaning that their format gave them", () => {
  expect(stored.format).toBe(colourSplit.pieceFormat);
  expect(stored.plans.map(fingerprint)).toEqual(stored.plans);
});

test.each([0, 8, 19, 26, 29])("work rises with every piece, and pieceAt undoes it, at n = %i", (n) => {
  const plan = planPieces(toBoard(n));
  expect([plan.workBefore(0), plan.workBefore(plan.pieces)]).toEqual([0, plan.work]);
  const property = fc.property(fc.integer({ min: 0, max: plan.pieces - 1 }), (piece) => {
    expect(plan.workBefore(piece + 1)).toBeGreaterThan(plan.workBefore(piece));
    expect(plan.pieceAt(plan.workBefore(piece))).toBe(piece);
  });
  fc.assert(property);
});

test.each([28, 29, 30])("no piece is estimated at over three minutes at n = %i", (n) => {
  const plan = planPieces(toBoard(n));
  const seconds = spread(plan, 1000).map((from) => plan.workOf({ from, to: from + 1 }));
  expect(Math.max(...seconds)).toBeLessThan(180);
});

test("a board with a closed row has no pieces", () => {
  const plan = planPieces(toBoard({ n: 6, blocked: range(6).map((column) => [2, column]) }));
  expect([plan.pieces, plan.work]).toEqual([0, 0]);
});
