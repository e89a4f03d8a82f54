// Cuts a count into pieces, of which symmetry leaves only one of each kind.
import { columnsOf, forEachAttacked, type Lines, type Shape, sharedLine } from "../board/lines.ts";
import { liveLines, type Problem, type Remainder } from "./problem.ts";

/** Each of its solutions stands for `weight` of the board's. */
export interface Piece extends Remainder {
  readonly weight: number;
}

/** The square to which each square goes. */
type Symmetry = Int32Array;

/** Whether squares that share a line still do. A symmetry is one to one, so the converse follows. */
function keepsLines(lines: Lines, image: Symmetry): boolean {
  return (
    lines.families.every((family) =>
      family.lines.every((line) =>
        lines.families.some(({ lineOf }) =>
          line.every((square) => lineOf[image[square]] === lineOf[image[line[0]]]),
        ),
      ),
    ) &&
    lines.walls.every((isWall, square) => isWall === lines.walls[image[square]]) &&
    lines.leaps.every(({ next }) =>
      next.every((target, square) => target < 0 || sharedLine(lines, image[square], image[target])),
    )
  );
}

/** The turns, the reflections and the sideways shifts that keep the lines. No rule has to declare them. */
function symmetriesOf(shape: Shape, lines: Lines): Symmetry[] {
  const [rows, columns] = [shape.n, columnsOf(shape)];
  const mapping = (to: (row: number, column: number) => number) =>
    Int32Array.from(lines.walls, (_, square) => to(Math.floor(square / columns), square % columns));
  // The three bits of `kind` mirror, flip and transpose.
  const turns = Array.from({ length: rows === columns ? 8 : 4 }, (_, kind) =>
    mapping((row, column) => {
      const [down, across] = [kind & 2 ? rows - 1 - row : row, kind & 1 ? columns - 1 - column : column];
      return kind & 4 ? across * columns + down : down * columns + across;
    }),
  ).filter((turn) => keepsLines(lines, turn));
  const shift = mapping((row, column) => row * columns + ((column + 1) % columns));
  const all = [...turns];
  if (keepsLines(lines, shift))
    for (let at = 0; all.length < turns.length * columns; at++)
      all.push(all[at].map((square) => shift[square]));
  return all;
}

function keeping(squares: readonly number[], symmetries: readonly Symmetry[]): Symmetry[] {
  const members = new Set(symmetries.length > 0 ? squares : []);
  return symmetries.filter((image) => squares.every((square) => members.has(image[square])));
}

/** Sorts a line's squares into sets that the symmetries take into each other. */
function orbitsOf(line: readonly number[], symmetries: readonly Symmetry[]): number[][] {
  const [left, within] = [new Set(line), keeping(line, symmetries)];
  return Array.from(left, (first) => {
    const orbit = new Set([first]);
    for (const square of orbit) for (const image of within) orbit.add(image[square]);
    for (const square of orbit) left.delete(square);
    return [...orbit];
  });
}

interface Branch extends Piece {
  /** False once no symmetry is left. */
  readonly isSymmetric: boolean;
}

/** Branches on the line whose squares symmetry thins out the most, and among those on the shortest. */
function split(
  lines: Lines,
  { free, needed, weight, isSymmetric }: Branch,
  all: readonly Symmetry[],
): Branch[] {
  const symmetries = isSymmetric ? keeping(free, all) : [];
  const families = lines.families.map((family) => liveLines(family, free));
  const fewest = Math.min(...families.map(({ length }) => length));
  if (fewest < needed) return [];
  const choices = families
    .filter(({ length }) => length === fewest)
    .flat()
    .map((line) => ({ line, orbits: orbitsOf(line, symmetries), kept: keeping(line, symmetries).length }));
  const { line, orbits } = choices.reduce((best, choice) => {
    const gain = choice.line.length / choice.orbits.length - best.line.length / best.orbits.length;
    return (choice.kept - best.kept || gain || best.line.length - choice.line.length) > 0 ? choice : best;
  });
  const without = (closed: Set<number>) => ({
    free: free.filter((square) => !closed.has(square)),
    isSymmetric: symmetries.length > 1,
  });
  const branches = orbits.map(([queen, ...others]) => {
    const attacked = new Set<number>();
    forEachAttacked(lines, queen, (square) => attacked.add(square));
    return { ...without(attacked), needed: needed - 1, weight: weight * (others.length + 1) };
  });
  return fewest > needed ? [...branches, { ...without(new Set(line)), needed, weight }] : branches;
}

/** There are `least` or more, if the board allows. */
export function piecesOf(shape: Shape, problem: Problem, least: number, usesSymmetry = true): Piece[] {
  const { lines, free, needed } = problem;
  const symmetries = usesSymmetry ? symmetriesOf(shape, lines) : [];
  const whole: Piece[] = [];
  const open: Branch[] = [{ free, needed, weight: 1, isSymmetric: true }];
  while (open.length > 0 && whole.length + open.length < least) {
    const branch = open.shift() as Branch;
    if (branch.needed < 2) whole.push(branch);
    else open.push(...split(lines, branch, symmetries));
  }
  return [...open, ...whole];
}
