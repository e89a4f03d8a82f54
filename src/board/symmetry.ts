import type { Square } from "./board.ts";

export type Symmetry = (square: Square, n: number) => Square;

/** The eight rotations and reflections of a square board. Turns are clockwise. */
export const SYMMETRIES = {
  identity: ([row, column]) => [row, column],
  quarterTurn: ([row, column], n) => [column, n - 1 - row],
  halfTurn: ([row, column], n) => [n - 1 - row, n - 1 - column],
  threeQuarterTurn: ([row, column], n) => [n - 1 - column, row],
  mirror: ([row, column], n) => [row, n - 1 - column],
  flip: ([row, column], n) => [n - 1 - row, column],
  transpose: ([row, column]) => [column, row],
  antiTranspose: ([row, column], n) => [n - 1 - column, n - 1 - row],
} satisfies Record<string, Symmetry>;

/** Compares a solution with its seven other images. Gives 0 at an earlier one if `mustBeLeast`, else the class's size. */
function compareImages(queens: ArrayLike<number>, mustBeLeast: boolean): number {
  const last = queens.length - 1;
  const rows = new Array<number>(queens.length);
  for (let row = 0; row <= last; row++) rows[queens[row]] = row;
  let unchanged = 1;
  // The three bits of `image` transpose, flip and mirror.
  for (let image = 1; image < 8; image++) {
    const source = image & 1 ? rows : queens;
    let difference = 0;
    for (let row = 0; row <= last && difference === 0; row++) {
      const column = source[image & 2 ? last - row : row];
      difference = (image & 4 ? last - column : column) - queens[row];
    }
    if (difference < 0 && mustBeLeast) return 0;
    if (difference === 0) unchanged++;
  }
  return 8 / unchanged;
}

/** The number of solutions among a solution's rotations and reflections: 1, 2, 4 or 8. */
export const symmetryClassSize = (queens: ArrayLike<number>): number => compareImages(queens, false);

/** As `symmetryClassSize` for a fundamental solution, and 0 for any other. */
export const fundamentalClassSize = (queens: ArrayLike<number>): number => compareImages(queens, true);

/** The fundamental solution of a solution's class. */
export function leastImage(queens: ArrayLike<number>): number[] {
  const images = Object.values<Symmetry>(SYMMETRIES).map((symmetry) => {
    const image = new Array<number>(queens.length);
    for (let row = 0; row < queens.length; row++) {
      const square = symmetry([row, queens[row]], queens.length);
      image[square[0]] = square[1];
    }
    return image;
  });
  return images.sort(compareSolutions)[0];
}

/** Below 0 if the first of two lists of columns comes earlier in lexicographic order, and 0 if they are equal. */
export function compareSolutions(first: ArrayLike<number>, second: ArrayLike<number>): number {
  let row = 0;
  while (row < first.length && first[row] === second[row]) row++;
  return row < first.length ? first[row] - second[row] : 0;
}
