// Counts the solutions that a symmetry leaves unchanged. Each queen brings her images, so the search is shallow.
import { type Lines, sharedLine } from "../../problem/lines.ts";
import type { Symmetry } from "../../problem/symmetry.ts";
import { type OpenProblem, type Remainder, tightSquares } from "./problem.ts";

/** Undefined if the queen or one of her images cannot stand. */
function withImages(lines: Lines, image: Symmetry, from: Remainder, first: number): Remainder | undefined {
  let { free, needed } = from;
  let queen = first;
  do {
    if (needed-- === 0 || !free.includes(queen)) return undefined;
    free = free.filter((square) => !sharedLine(lines, queen, square));
    queen = image[queen];
  } while (queen !== first);
  return { free, needed };
}

function* search(lines: Lines, image: Symmetry, from: Remainder | undefined): Generator<void, number> {
  if (!from || from.needed === 0) return from ? 1 : 0;
  let [count, { free, needed }] = [0, from];
  for (const square of tightSquares(lines, from)) {
    count += yield* search(lines, image, withImages(lines, image, { free, needed }, square));
    free = free.filter((other) => other !== square);
  }
  if (free.length > 60) yield;
  return count;
}

/** Only those whose first queen in reading order stands on `first`. A solution without queens goes to square 0. */
export function* countUnchanged(
  problem: OpenProblem,
  image: Symmetry,
  first: number,
): Generator<void, bigint> {
  const { lines, fixed } = problem;
  const needed = problem.needed + fixed.length;
  if (needed === 0) return BigInt(first === 0);
  let left: Remainder | undefined = { needed, free: [...fixed, ...problem.free].filter((at) => at >= first) };
  const placed = new Set<number>();
  for (const queen of [first, ...fixed]) {
    if (left && !placed.has(queen)) left = withImages(lines, image, left, queen);
    for (let square = queen; !placed.has(square); square = image[square]) placed.add(square);
  }
  return BigInt(yield* search(lines, image, left));
}
