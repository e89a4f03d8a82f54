import { gcd } from "../../base/support/bits.ts";
import type { Random } from "../../base/support/random.ts";
import { type Cell, type Problem, upperBoundOf } from "../../problem/problem.ts";

/**
 * The cells x, within `side` of the origin, for which weights · x ≡ residue (mod modulus). A step along a
 * line changes that sum by weights · direction. If this is always coprime to the modulus, the sum takes
 * `modulus` steps to come back, so with side ≤ modulus no line holds two of the cells.
 */
interface Lattice {
  side: number;
  modulus: number;
  /** The last weight is 1. */
  weights: number[];
  residue: number;
  queens: number;
}

const RANDOM_WEIGHTS = 64;

/**
 * With the weights …, 4, 2, 1, a step changes the sum by 1 to 2^dimensions − 1, so any modulus without a
 * prime factor that small will do: 5, 7, 11, … on a square, and 11, 13, 17, … in a cube.
 */
function isLatticeSize(n: number, dimensions: number): boolean {
  for (let factor = 2; factor < 1 << dimensions; factor++) if (n % factor === 0) return false;
  return true;
}

function keepsPeace(weights: readonly number[], modulus: number, lines: readonly Cell[]): boolean {
  const change = (direction: Cell) => direction.reduce((sum, step, axis) => sum + step * weights[axis], 0);
  return lines.every((direction) => gcd(Math.abs(change(direction)), modulus) === 1);
}

/** The residue that the most cells have. */
function fullestLattice(side: number, modulus: number, weights: number[]): Lattice {
  if (side === modulus)
    return { side, modulus, weights, residue: 0, queens: upperBoundOf({ sides: weights.map(() => side) }) };
  let counts = new Float64Array(modulus).fill(1, 0, 1);
  for (const weight of weights) {
    const next = new Float64Array(modulus);
    for (let coordinate = 0; coordinate < side; coordinate++) {
      const shift = (weight * coordinate) % modulus;
      for (let residue = 0; residue < modulus; residue++)
        next[(residue + shift) % modulus] += counts[residue];
    }
    counts = next;
  }
  const queens = Math.max(...counts);
  return { side, modulus, weights, residue: counts.indexOf(queens), queens };
}

function indicesOf({ sides }: Problem, { side, modulus, weights, residue }: Lattice): number[] {
  const { 0: n, length: dimensions } = sides;
  const indices: number[] = [];
  function fill(axis: number, index: number, sum: number): void {
    if (axis < dimensions - 1) {
      for (let coordinate = 0; coordinate < side; coordinate++)
        fill(axis + 1, (index + coordinate) * n, (sum + weights[axis] * coordinate) % modulus);
      return;
    }
    const last = (residue - sum + modulus) % modulus;
    if (last < side) indices.push(index + last);
  }
  fill(0, 0, 0);
  return indices;
}

/**
 * The indices of a peaceful placement, found without search: a full lattice where n allows one.
 * Otherwise it is the better of the next smaller lattice, and a window on the next larger.
 */
export function latticePlacement(cube: Problem, random: Random): number[] {
  const { 0: n, length: dimensions } = cube.sides;
  const doubling = Array.from({ length: dimensions }, (_, axis) => 1 << (dimensions - 1 - axis));
  let [smaller, larger] = [n, n];
  while (!isLatticeSize(smaller, dimensions)) smaller--;
  while (!isLatticeSize(larger, dimensions)) larger++;
  const lattices = [fullestLattice(smaller, smaller, doubling), fullestLattice(n, larger, doubling)];

  // Other weights win a few queens, which matters only on small boards.
  const lines = cube.moves.slides.map(([, step]) => step);
  for (let draw = 0; draw < RANDOM_WEIGHTS && n < larger && larger < 100; draw++) {
    const weights = doubling.map((weight) => (weight === 1 ? 1 : random.below(larger)));
    if (keepsPeace(weights, larger, lines)) lattices.push(fullestLattice(n, larger, weights));
  }
  return indicesOf(
    cube,
    lattices.reduce((best, lattice) => (lattice.queens > best.queens ? lattice : best)),
  );
}
