// Lists every puzzle of a small size, for a set that random draws cannot fill.

import { bitCount } from "../../../base/support/bits.ts";
import { TICK } from "../../../methods/method.ts";
import type { Pausing } from "../../../methods/pace.ts";
import { type Square, toBoard } from "../../../problem/board.ts";
import { fundamentalClassSize } from "../../../problem/symmetry.ts";
import { prepareCount } from "../count.ts";
import { placeSquares } from "../open-squares.ts";
import { Search } from "../search.ts";

/** The next size has five times as many solutions, and each is compared with all the others. */
export const MAX_LISTED_PUZZLE_SIZE = 12;

/** A solution, and each set of its rows whose queens make a puzzle, as a bit mask. */
export interface PuzzleFamily {
  solution: Square[];
  rowSets: number[];
}

function* allSolutions(n: number): Pausing<Int32Array[]> {
  const open = prepareCount(toBoard(n));
  const solutions: Int32Array[] = [];
  if (typeof open === "string") return solutions;
  const search = new Search(open, { keepSolutions: true });
  for (const tick of search.ticks()) {
    const found = search.latestSolutions();
    for (let at = 0; at < found.length; at += n)
      solutions.push(placeSquares(open, found.subarray(at, at + n), new Int32Array(n)));
    yield tick;
  }
  return solutions;
}

/** For each set of rows, 1 if another solution has the same queens there. */
function sharedRowSets(solution: Int32Array, solutions: readonly Int32Array[]): Uint8Array {
  const n = solution.length;
  const isShared = new Uint8Array(1 << n);
  for (const other of solutions) {
    let rows = 0;
    for (let row = 0; row < n; row++) rows |= Number(other[row] === solution[row]) << row;
    if (other !== solution) isShared[rows] = 1;
  }
  for (let rows = isShared.length - 1; rows > 0; rows--)
    for (let row = 0; row < n && isShared[rows]; row++) isShared[rows & ~(1 << row)] = 1;
  return isShared;
}

/** The puzzles of each fundamental solution that have `count` queens, only needed ones, or any number. */
export function* listPuzzles(n: number, count: number | "needed" | "any"): Pausing<PuzzleFamily[]> {
  const solutions = yield* allSolutions(n);
  const families: PuzzleFamily[] = [];
  for (const solution of solutions.filter(fundamentalClassSize)) {
    const isShared = sharedRowSets(solution, solutions);
    const needsEach = (rows: number) =>
      solution.every((_, row) => !((rows >> row) & 1) || isShared[rows ^ (1 << row)]);
    const rowSets = [...isShared.keys()].filter(
      (rows) =>
        !isShared[rows] &&
        (count === "needed" ? needsEach(rows) : count === "any" || bitCount(rows) === count),
    );
    families.push({ solution: Array.from(solution, (column, row) => [row, column]), rowSets });
    yield TICK;
  }
  return families;
}
