// What the tests of both counters share.
import fc from "fast-check";

export const range = (length) => Array.from({ length }, (_, index) => index);
export const sum = (values) => values.reduce((a, b) => a + b, 0n);

/** So many pieces, spread evenly over a plan's work. */
export const spread = (plan, count) =>
  range(count).map((at) => plan.pieceAt(((at + 0.5) / count) * plan.work));

export const constrainedBoards = fc.integer({ min: 1, max: 11 }).chain((n) => {
  const square = fc.tuple(fc.nat(n - 1), fc.nat(n - 1));
  const diagonal = fc.record({ kind: fc.constantFrom("sum", "difference"), index: fc.nat(2 * n - 2) });
  return fc.record({
    n: fc.constant(n),
    queens: fc.array(square, { maxLength: 2 }),
    blocked: fc.array(square, { maxLength: 2 * n }),
    diagonals: fc.array(diagonal, { maxLength: 3 }),
  });
});

/** A solution, by backtracking with restarts. */
export function randomSolution(n, random) {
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
