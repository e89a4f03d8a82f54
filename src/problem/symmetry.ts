import type { Square } from "./board.ts";
import { closedSquares } from "./constraints.ts";
import { type Lines, linesOf, sharedLine } from "./lines.ts";
import {
  type Cell,
  cellAt,
  cellCount,
  columnsOf,
  hasQueenLines,
  numberOf,
  type Problem,
  problemOf,
  type Shape,
  wantedOf,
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
 * first. No rule has to declare them.
 */
export function symmetriesOf(problem: Problem): Symmetry[] {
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
  if (fixed.length + closed.length + closedLines.length === 0) return all;
  const isClosed = closedSquares({ n: sides[0], blocked: closed, diagonals: closedLines });
  const marks = cells.map(([row, column]) => Number(isClosed(row, column)));
  for (const queen of fixed) marks[numberOf(problem, queen)] += 2;
  return all.filter((image) => marks.every((mark, cell) => mark === marks[image[cell]]));
}

/** Whether all squares are alike, so that every shift keeps the rules. */
export const isUniformTorus = ({ rules }: Shape): boolean =>
  rules?.names?.includes("torus") === true && !rules.walls && !rules.regions;

/** How many shifts count among the symmetries of a class, with the one that moves nothing. */
export const shiftsOn = (shape: Shape): number =>
  isUniformTorus(shape) && wantedOf(shape) > 0 ? shape.n * columnsOf(shape) : 1;

/** How many symmetries a class goes by. */
export const groupSizeOn = (shape: Shape): number => symmetriesOf(problemOf(shape)).length * shiftsOn(shape);

/** Where a square of a torus goes under the shift that takes `origin` to square 0. */
export function shifted(shape: Shape, square: number, origin: number): number {
  const [rows, columns] = [shape.n, columnsOf(shape)];
  const row = (Math.floor(square / columns) - Math.floor(origin / columns) + rows) % rows;
  return row * columns + ((square - origin + rows * columns) % columns);
}

/** Gives the first solution of a solution's class, and the class's size. Both list their squares' numbers. */
export function classesOn(shape: Shape): (squares: ArrayLike<number>) => { least: Int32Array; size: number } {
  const [turns, shifts] = [symmetriesOf(problemOf(shape)), shiftsOn(shape)];
  // The first has a queen on square 0, so only the shifts that bring one there need a look.
  const shiftsOf = (image: Int32Array) =>
    shifts > 1
      ? Array.from(image, (origin) => image.map((square) => shifted(shape, square, origin)))
      : [image];
  return (squares) => {
    const images = turns
      .flatMap((turn) => shiftsOf(Int32Array.from(squares, (square) => turn[square])))
      .map((image) => image.sort());
    const least = images.reduce((one, other) => (compareSolutions(one, other) < 0 ? one : other));
    const unchanged = images.filter((image) => compareSolutions(image, least) === 0).length;
    return { least, size: (turns.length * shifts) / unchanged };
  };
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
  const [classOf, hasShifts] = [classesOn(shape), shiftsOn(shape) > 1];
  return (squares) => {
    if (hasShifts && squares[0] > 0) return 0;
    const { least, size } = classOf(squares);
    return compareSolutions(least, squares) === 0 ? size : 0;
  };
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
