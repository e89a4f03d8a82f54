// Pieces that the GPU must count as the CPU does. Node imports this file, and Chromium gets it as a bundle.

import { bitCount } from "../../../src/base/support/bits.ts";
import { createRandom } from "../../../src/base/support/random.ts";
import { GpuCounter } from "../../../src/counting/gpu/counter.ts";
import { Dispatcher } from "../../../src/counting/gpu/dispatcher.ts";
import { toBoard } from "../../../src/problem/board.ts";
import { planCount } from "../../../src/solvers/half-join/pieces.ts";
import { cut, WHOLE_UNIT } from "../../../src/solvers/half-join/slices.ts";
import { termsOf } from "../../../src/solvers/half-join/terms.ts";
import { createCounter, subtotals } from "../../solvers/half-join/subtotals.js";
import { range, spread } from "../plans.js";

export { openGpu } from "../../../src/counting/gpu/device.ts";

const whole = (plan) => ({ plan, pieces: range(plan.pieces).map(plan.locate) });
const some = (plan, count) => ({ plan, pieces: spread(plan, count).map(plan.locate) });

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

/** Deep slices of a unit whose quadrants are as even as can be, and which has only a few row sets. */
function thinSlices(n, depth) {
  const plan = planCount(toBoard(n), "transposed", 0);
  const { view, left, rights, units } = plan.layout.families.findLast((family) => {
    const [{ top, bottom }] = termsOf(plan.layout, { ...family, right: family.rights[0] });
    return family.view.kind !== "cross" && bitCount(family.left) === n >> 2 && top.end * bottom.end >= 30;
  });
  const random = createRandom(n);
  const pieces = range(5).map((at) => ({
    unit: { view, left, right: rights[Math.max(0, units - 1 - at)] },
    slice: range(depth).reduce((slice) => cut(slice)[random.below(3)], WHOLE_UNIT),
    estimate: { top: 2 ** (12 + depth), bottom: 2 ** (12 + depth) },
  }));
  return { plan, pieces };
}

/** Every piece of a well-filled board that has a solution, and a few that have none. */
function wellFilled(solution) {
  const queens = solution.map((column, row) => [row, column]).filter(([row]) => row % 5 > 1);
  const plan = planCount(toBoard({ n: solution.length, queens }), "primary", 0);
  const found = subtotals(plan);
  return { plan, pieces: whole(plan).pieces.filter((_, at) => found[at] > 0n || at % 50 === 0) };
}

/** Each case gives a plan and some of its pieces. `mostListWords` makes the GPU cut them. */
export const CASES = {
  ...Object.fromEntries(range(14).map((n) => [`size ${n}`, () => whole(planCount(toBoard(n, 0)))])),
  "size 9, transposed": () => whole(planCount(toBoard(9), "transposed")),
  "size 10, transposed": () => whole(planCount(toBoard(10), "transposed")),
  "size 8, in slices": () => whole(planCount(toBoard(8), "primary", 2)),
  "size 9, constrained": () => whole(planCount(constrained(9, 1))),
  "size 10, constrained and transposed": () => whole(planCount(constrained(10, 2), "transposed")),
  "size 15, constrained": () => some(planCount(constrained(15, 3)), 24),
  "size 14, cut to fit": () => ({ ...some(planCount(toBoard(14)), 3), mostListWords: 150 }),
  "size 21, with many blocks": () => some(planCount(toBoard(21)), 1),
};

export const LARGE_CASES = {
  "thin slices": (n) => thinSlices(n, (n >> 1) - 8),
  "a well-filled board": (_, solution) => wellFilled(solution),
};

/** Both engines' subtotals, and how often the GPU cut a piece. */
export async function countOnBoth(gpu, { plan, pieces, mostListWords }) {
  const counter = new GpuCounter(new Dispatcher(gpu), 2 ** 28, mostListWords);
  const onGpu = await counter.count(plan.layout, pieces);
  const cpu = createCounter({ ...plan, locate: (at) => pieces[at] });
  return { onGpu, onCpu: pieces.map((_, at) => cpu.count(at)), cuts: counter.work.cuts };
}
