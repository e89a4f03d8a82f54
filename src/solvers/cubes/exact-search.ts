import type { Counters } from "../../methods/method.ts";
import { forEachAttacked, linesOf } from "../../problem/lines.ts";
import type { Problem } from "../../problem/problem.ts";
import { type Symmetry, symmetriesOf } from "../../problem/symmetry.ts";
import { BranchAndBound, type Goal } from "./branch-and-bound.ts";
import type { SearchState, Stage } from "./cube.ts";

/** The cells into which a group of symmetries takes one cell. */
type Orbit = ReadonlySet<number>;

function largestOrbit(cells: readonly number[], group: readonly Symmetry[]): Orbit {
  return cells
    .map((cell) => new Set(group.map((symmetry) => symmetry[cell])))
    .reduce((largest, orbit) => (orbit.size > largest.size ? orbit : largest));
}

/**
 * Searches the whole cube by orbital branching. A placement that uses an orbit has an image that uses
 * the orbit's first cell, so only that cell is tried, and then the orbit is dropped. The same is done
 * below it with the symmetries that are left. `orbits` always lists those that led to the current branch.
 */
function searchByOrbits(cube: Problem, goal: Goal, orbits: Orbit[], counters: Counters): Stage {
  const lines = linesOf(cube);
  const attacks = Array.from(lines.walls, (_, cell) => {
    const attacked = new Set<number>();
    forEachAttacked(lines, cell, (target) => target === cell || attacked.add(target));
    return attacked;
  });
  const search = new BranchAndBound(attacks, goal);

  function* branch(queens: number[], cells: number[], group: Symmetry[]): Stage {
    while (cells.length > 0) {
      const orbit = largestOrbit(cells, group);
      if (orbit.size === 1) break;
      const [queen] = orbit;
      counters.placements++;
      orbits.push(orbit);
      yield* branch(
        [...queens, queen],
        cells.filter((cell) => cell !== queen && !attacks[queen].has(cell)),
        group.filter((symmetry) => symmetry[queen] === queen),
      );
      orbits.pop();
      cells = cells.filter((cell) => !orbit.has(cell));
    }
    yield* search.extend(queens, cells, counters);
  }
  return branch([], [...attacks.keys()], symmetriesOf(cube));
}

/** Improves `state.best` until nothing larger exists. If it ends, that is the proof. */
export function findLargest(cube: Problem, state: SearchState): Stage {
  const goal: Goal = {
    wanted: state.best.length + 1,
    found(queens) {
      state.best = queens;
      goal.wanted = queens.length + 1;
    },
  };
  return searchByOrbits(cube, goal, [], state.counters);
}

/** Counts the largest placements, and leaves one of them in `state.best`. */
export function* countLargest(cube: Problem, state: SearchState): Generator<void, bigint> {
  const orbits: Orbit[] = [];
  // A placement with k queens in an orbit is found through k of its images, so it stands for size/k
  // placements. The fractions are kept exact, as a sum of numerators for each denominator.
  const shares = new Map<number, number>();
  const goal: Goal = {
    wanted: state.best.length,
    found(queens) {
      if (queens.length > goal.wanted) shares.clear();
      state.best = queens;
      goal.wanted = queens.length;
      let [numerator, denominator] = [1, 1];
      for (const orbit of orbits) {
        numerator *= orbit.size;
        denominator *= queens.filter((queen) => orbit.has(queen)).length;
      }
      shares.set(denominator, (shares.get(denominator) ?? 0) + numerator);
    },
  };
  yield* searchByOrbits(cube, goal, orbits, state.counters);
  const common = [...shares.keys()].reduce((product, denominator) => product * BigInt(denominator), 1n);
  let total = 0n;
  for (const [denominator, numerator] of shares) total += (BigInt(numerator) * common) / BigInt(denominator);
  return total / common;
}
