// Pieces that the GPU must count as the CPU does. Node imports this file, and Chromium gets it as a bundle.

import { createRandom, shuffle } from "../../../src/base/support/random.ts";
import { createCellChecks } from "../../../src/counting/gpu/cell-checks.ts";
import { openGpuCounter } from "../../../src/counting/gpu/counter.ts";
import { Dispatcher } from "../../../src/counting/gpu/dispatcher.ts";
import { Slot } from "../../../src/counting/gpu/slot.ts";
import { toBoard } from "../../../src/problem/board.ts";
import { planPieces } from "../../../src/solvers/colour-split/pieces.ts";
import { DECOMPOSITIONS } from "../../../src/solvers/plan.ts";
import { subtotals } from "../../solvers/colour-split/subtotals.js";
import { randomSolution, range, spread } from "../plans.js";

export { openGpu } from "../../../src/counting/gpu/device.ts";

const whole = (plan) => ({ plan, pieces: range(plan.pieces) });
const some = (plan, count) => ({ plan, pieces: spread(plan, count) });

function constrained(n, seed) {
  const random = createRandom(seed, n);
  const square = () => [random.below(n), random.below(n)];
  const queen = square();
  const blocked = range(n)
    .map(square)
    .filter(([row]) => row !== queen[0]);
  const diagonals = [{ kind: "sum", index: (queen[0] + queen[1] + 3) % (2 * n - 1) }];
  return toBoard({ n, queens: [queen], blocked, diagonals });
}

function completion(n, emptyRows) {
  const random = createRandom(n);
  return toBoard({ n, queens: shuffle(randomSolution(n, random), random).slice(emptyRows) });
}

/** Each case gives a plan and some of its pieces. `mostWords` shrinks the buffers. */
export const CASES = {
  ...Object.fromEntries(
    DECOMPOSITIONS.flatMap((order) => [
      ...range(14).map((n) => [`size ${n}, ${order}`, () => whole(planPieces(toBoard(n, 0), order))]),
      ...[9, 10, 11].map((n) => [
        `size ${n}, constrained, ${order}`,
        () => whole(planPieces(constrained(n, 1), order)),
      ]),
    ]),
  ),
  "size 9, in bands": () => whole(planPieces(toBoard(9), "primary", 4)),
  "size 16, in bands with copied columns": () => some(planPieces(toBoard(16), "primary", 20), 3),
  "size 18, with many blocks": () => some(planPieces(toBoard(18)), 1),
  "size 29, a completion": () => whole(planPieces(completion(29, 8))),
  "size 30, a completion": () => whole(planPieces(completion(30, 8))),
  "size 12, with room for one pair of twins": () => ({
    ...some(planPieces(toBoard(12)), 3),
    mostWords: { matrices: 800 },
  }),
  "size 12, with no room for twins": () => ({
    ...some(planPieces(toBoard(12)), 3),
    mostWords: { matrices: 400 },
  }),
  "size 12, with cut matrices": () => ({ ...some(planPieces(toBoard(12)), 1), mostWords: { matrices: 110 } }),
  "size 11, with cut matrices": () => ({ ...some(planPieces(toBoard(11)), 2), mostWords: { matrices: 35 } }),
  "size 14, with cut lists": () => ({
    ...some(planPieces(toBoard(14)), 1),
    mostWords: { lists: 700, buckets: 64 },
  }),
};

/** Without `checkCells`, the CPU recounts a cell of every product. */
export function counterOn(gpu, plan, mostWords = {}, checkCells = undefined) {
  const slot = new Slot(new Dispatcher(gpu), 2 ** 28);
  Object.assign(slot.buffers.mostWords, mostWords);
  return openGpuCounter(slot, plan.layout, checkCells ?? createCellChecks(slot.dispatcher, Infinity));
}

/** Both engines' subtotals. */
export async function countOnBoth(gpu, { plan, pieces, mostWords }) {
  const onGpu = await counterOn(gpu, plan, mostWords).count(pieces.map(plan.locate));
  return { onGpu, onCpu: subtotals(plan, {}, pieces) };
}
