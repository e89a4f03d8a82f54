// Cuts a count into pieces, of which symmetry leaves only one of each kind.
import { forEachAttacked, type Lines } from "../board/lines.ts";
import { problemOf, type Shape } from "../board/problem.ts";
import { type Symmetry, symmetriesOf } from "../board/symmetry.ts";
import { liveLines, type OpenProblem, type Remainder } from "./problem.ts";

/** Each of its solutions stands for `weight` of the board's. */
export interface Piece extends Remainder {
  readonly weight: number;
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
export function piecesOf(shape: Shape, problem: OpenProblem, least: number, usesSymmetry = true): Piece[] {
  const { lines, free, needed } = problem;
  const symmetries = usesSymmetry
    ? symmetriesOf(problemOf({ n: shape.n, rules: shape.rules }), "sideways")
    : [];
  const whole: Piece[] = [];
  const open: Branch[] = [{ free, needed, weight: 1, isSymmetric: true }];
  while (open.length > 0 && whole.length + open.length < least) {
    const branch = open.shift() as Branch;
    if (branch.needed < 2) whole.push(branch);
    else open.push(...split(lines, branch, symmetries));
  }
  return [...open, ...whole];
}
