import { LineCounts } from "../../board/line-counts.ts";
import { swap } from "../../board/placement.ts";
import { type Random, shuffle } from "../../support/random.ts";
import { type Method, type MethodRun, TICK } from "../method.ts";
import { Pace } from "../pace.ts";
import { limitOption } from "./restarts.ts";

/** A permutation of the columns, so only diagonals can conflict. Fewer conflicts is fitter. */
type Individual = { queens: Int32Array; conflicts: number };

/** `lines` is scratch space: empty before and after. */
function evaluate(queens: Int32Array, lines: LineCounts): Individual {
  let conflicts = 0;
  for (let row = 0; row < queens.length; row++) {
    conflicts += lines.through(row, queens[row]);
    lines.add(row, queens[row]);
  }
  for (let row = 0; row < queens.length; row++) lines.remove(row, queens[row]);
  return { queens, conflicts };
}

const fitter = (first: Individual, second: Individual) =>
  second.conflicts < first.conflicts ? second : first;

/** The fittest of `size` individuals drawn at random. */
function tournament(population: readonly Individual[], size: number, random: Random): Int32Array {
  let winner = population[random.below(population.length)];
  for (let drawn = 1; drawn < size; drawn++)
    winner = fitter(winner, population[random.below(population.length)]);
  return winner.queens;
}

/**
 * Partially mapped crossover: the child becomes the father between two cuts. Each of his columns is
 * swapped into place, so the child stays a permutation and keeps most of her other queens.
 */
function cross(child: Int32Array, father: Int32Array, rowOf: Int32Array, random: Random): void {
  const cuts = [random.below(child.length + 1), random.below(child.length + 1)];
  for (let row = 0; row < child.length; row++) rowOf[child[row]] = row;
  for (let row = Math.min(...cuts), end = Math.max(...cuts); row < end; row++) {
    const other = rowOf[father[row]];
    rowOf[child[row]] = other;
    swap(child, row, other);
  }
}

type Options = Record<"population" | "generations" | "tournament" | "crossover" | "mutation", number>;

/** Each generation keeps its fittest board, and replaces the rest by children of tournament winners. */
export const genetic: Method<Options> = {
  name: "genetic",
  summary: "breeds permutations by selection, crossover and mutation",
  revision: 1,
  maxSize: 10_000,
  can: { random: true, trace: true },
  options: {
    population: { summary: "boards in a generation", type: "integer", default: 100, min: 2, max: 2000 },
    generations: limitOption("gives up after this many", { default: 5000, min: 0 }),
    tournament: { summary: "boards drawn to pick a parent", type: "integer", default: 3, min: 1, max: 100 },
    crossover: { summary: "chance of a second parent", type: "number", default: 0.7, min: 0, max: 1 },
    mutation: { summary: "chance of a swap of two rows", type: "number", default: 0.6, min: 0, max: 1 },
  },

  *run({ board: { n }, options, random, counters, traced }): MethodRun {
    const pace = new Pace();
    const lines = new LineCounts(n);
    const rowOf = new Int32Array(n);
    const identity = rowOf.map((_, row) => row);

    function breed(parents: readonly Individual[]): Int32Array {
      const child = tournament(parents, options.tournament, random).slice();
      if (random.fraction() < options.crossover)
        cross(child, tournament(parents, options.tournament, random), rowOf, random);
      if (random.fraction() < options.mutation) {
        const row = random.below(n);
        swap(child, row, (row + 1 + random.below(n - 1)) % n);
        counters.moves++;
      }
      return child;
    }

    let parents: Individual[] = [];
    for (;;) {
      const population = parents.length > 0 ? [parents.reduce(fitter)] : [];
      while (population.length < options.population) {
        population.push(
          evaluate(parents.length > 0 ? breed(parents) : shuffle(identity.slice(), random), lines),
        );
        counters.evaluations++;
        if (pace.isDueAfter(12 * n + 16 * options.tournament + 200)) yield TICK;
      }
      const best = population.reduce(fitter);
      if (traced) yield { type: "board", ...best, note: `The fittest of generation ${counters.iterations}.` };
      if (best.conflicts === 0) yield { type: "solution", queens: best.queens };
      if (best.conflicts === 0 || counters.iterations === options.generations) return;
      counters.iterations++;
      parents = population;
    }
  },
};
