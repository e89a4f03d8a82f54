import type { Square } from "./board.ts";
import { closedSquares } from "./constraints.ts";
import { type Lines, linesOf, sharedLine } from "./lines.ts";
import {
  type Cell,
  cellAt,
  cellCount,
  hasQueenLines,
  numberOf,
  type Problem,
  problemOf,
  type Shape,
} from "./problem.ts";

/** The number of the cell to which each cell goes. */
export type Symmetry = Int32Array;

/** Past this, the orders of the axes are too many to list, and the reflections alone serve. */
const MAX_PERMUTED_AXES = 5;

function orders(axes: readonly number[]): number[][] {
  if (axes.length === 0) return [[]];
  return axes.flatMap((axis) =>
    orders(axes.filter((other) => other !== axis)).map((rest) => [axis, ...rest]),
  );
}

/** Whether cells that share a line still do. A symmetry is one to one, so the converse follows. */
function keepsLines(lines: Lines, image: Symmetry): boolean {
  const keepsLine = (line: readonly number[]) =>
    lines.families.some(({ lineOf }) => line.every((cell) => lineOf[image[cell]] === lineOf[image[line[0]]]));
  return (
    lines.families.every((family) => family.lines.every(keepsLine)) &&
    lines.walls.every((isWall, cell) => isWall === lines.walls[image[cell]]) &&
    lines.leaps.every(({ next }) =>
      next.every((target, cell) => target < 0 || sharedLine(lines, image[cell], image[target])),
    )
  );
}

/**
 * The rotations and reflections that keep a problem's lines, fixed queens and closed squares, with the identity
 * first. No rule has to declare them. `shifts` adds those of a torus, along its rows or along both axes.
 */
export function symmetriesOf(problem: Problem, shifts: "none" | "sideways" | "all" = "none"): Symmetry[] {
  const { sides, fixed, closed, closedLines } = problem;
  const axes = [...sides.keys()];
  const cells = Array.from({ length: cellCount(problem) }, (_, number) => cellAt(problem, number));
  const mapping = (to: (cell: Cell) => Cell) => Int32Array.from(cells, (cell) => numberOf(problem, to(cell)));
  const lines = hasQueenLines(problem) ? undefined : linesOf(problem);
  const all = (axes.length <= MAX_PERMUTED_AXES ? orders(axes) : [axes])
    .filter((order) => order.every((axis, at) => sides[axis] === sides[at]))
    .flatMap((order) =>
      Array.from({ length: 1 << axes.length }, (_, flips) =>
        mapping((cell) =>
          order.map((axis) => ((flips >> axis) & 1 ? sides[axis] - 1 - cell[axis] : cell[axis])),
        ),
      ),
    )
    .filter((turn) => !lines || keepsLines(lines, turn));
  for (const axis of { none: [], sideways: [1], all: [1, 0] }[shifts]) {
    const shift = mapping((cell) => cell.with(axis, (cell[axis] + 1) % sides[axis]));
    const length = lines && problem.moves.wraps && keepsLines(lines, shift) ? all.length * sides[axis] : 0;
    for (let at = 0; all.length < length; at++) all.push(all[at].map((cell) => shift[cell]));
  }
  if (fixed.length + closed.length + closedLines.length === 0) return all;
  const isClosed = closedSquares({ n: sides[0], blocked: closed, diagonals: closedLines });
  const marks = cells.map(([row, column]) => Number(isClosed(row, column)));
  for (const queen of fixed) marks[numberOf(problem, queen)] += 2;
  return all.filter((image) => marks.every((mark, cell) => mark === marks[image[cell]]));
}

const imagesOf = (symmetries: readonly Symmetry[], cells: ArrayLike<number>) =>
  symmetries.map((image) => Int32Array.from(cells, (cell) => image[cell]).sort());

/** The first of a solution's images. Both are the ascending numbers of their cells. */
export const leastImageUnder = (symmetries: readonly Symmetry[], cells: ArrayLike<number>): Int32Array =>
  imagesOf(symmetries, cells).sort(compareSolutions)[0];

/** How many different images a solution has. With `mustBeLeast`, it is 0 unless the solution is their first. */
export function classSizeUnder(
  symmetries: readonly Symmetry[],
  cells: ArrayLike<number>,
  mustBeLeast = false,
): number {
  const order = imagesOf(symmetries, cells).map((image) => compareSolutions(image, cells));
  if (mustBeLeast && order.some((difference) => difference < 0)) return 0;
  return symmetries.length / order.filter((difference) => difference === 0).length;
}

// The rest is the same for one column per row on the ordinary board, which needs no tables.

type Turn = (square: Square, n: number) => Square;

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
} satisfies Record<string, Turn>;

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

/** `fundamentalClassSize` for the solutions that a method gives on any board. */
export function fundamentalSizeOn(shape: Shape): (queens: ArrayLike<number>) => number {
  if (!shape.rules) return fundamentalClassSize;
  const symmetries = symmetriesOf(problemOf(shape));
  return (cells) => classSizeUnder(symmetries, cells, true);
}

/** The fundamental solution of a solution's class. */
export function leastImage(queens: ArrayLike<number>): number[] {
  const images = Object.values<Turn>(SYMMETRIES).map((symmetry) => {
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
