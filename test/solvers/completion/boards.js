import { createRandom } from "../../../src/base/support/random.ts";
import { toBoard } from "../../../src/problem/board.ts";

/** Mixes all three constraints, at densities where about half of the boards have a solution. */
export function thresholdBoard(seed, maxSize = 12) {
  const random = createRandom(seed);
  const n = 1 + random.below(maxSize);
  const kinds = 1 + random.below(7);
  const tightness = (0.4 + 0.8 * random.fraction()) / ((kinds & 1) + ((kinds >> 1) & 1) + (kinds >> 2));
  const times = (count, make) => Array.from({ length: Math.floor(count * tightness) }, make);
  const square = () => [random.below(n), random.below(n)];
  const attack = ([r, c], [s, d]) => r === s || c === d || Math.abs(r - s) === Math.abs(c - d);
  const mayAttack = random.below(20) === 0;
  const queens = [];
  for (const queen of kinds & 1 ? times(0.6 * n, square) : [])
    if (mayAttack || !queens.some((other) => attack(queen, other))) queens.push(queen);
  const diagonal = () => ({ kind: random.below(2) ? "sum" : "difference", index: random.below(2 * n - 1) });
  return toBoard({
    n,
    queens,
    blocked: kinds & 2 ? times(n * n * Math.log(1 + n / 8), square) : [],
    diagonals: kinds & 4 ? times(0.8 * n, diagonal) : [],
  });
}

/** Blocks every square that `isOpen` does not name. */
export function boardWhere(n, isOpen) {
  const blocked = [];
  for (let row = 0; row < n; row++)
    for (let column = 0; column < n; column++) if (!isOpen(row, column)) blocked.push([row, column]);
  return toBoard({ n, blocked });
}

export function take(items, limit) {
  const taken = [];
  for (const item of items) if (taken.push(item) === limit) break;
  return taken;
}
