import { expect, test } from "vitest";
import { joinCost } from "../../../src/counting/gpu/jobs.ts";
import { joinSeconds } from "../../../src/solvers/colour-split/cost.ts";

/** How much dearer than on the CPU a join of size 28 is taken to be, with so many queens on each side. */
function surcharge(queens, side) {
  const rows = 0x55555555 & (4 ** queens - 1);
  const job = { matrix: { evenRows: [rows], oddRows: 2 * rows }, sides: [side, side] };
  return joinCost(job, 28) / joinSeconds(side, side, queens / 14);
}

test("a sparse colour's hits count towards the length of a submission", () => {
  expect(surcharge(5, { sets: 2002, length: 80_000 })).toBeGreaterThan(5);
  expect(surcharge(9, { sets: 2002, length: 10_000_000 })).toBeLessThan(2);
});
