import type { Random } from "../../base/support/random.ts";
import { CONSTRAINTS } from "../../problem/board.ts";
import { type Method, type MethodRun, TICK } from "../method.ts";
import { Pace } from "../pace.ts";
import { onFreeSquares } from "./free-squares.ts";
import { cheaper, PermutationBoards, type Scored, scoredStep, swapInto } from "./permutation-boards.ts";
import { limitOption } from "./restarts.ts";

/** The fittest of `size` individuals drawn at random. */
function tournament(population: readonly Scored[], size: number, random: Random): Int32Array {
  let winner = population[random.below(population.length)];
  for (let drawn = 1; drawn < size; drawn++)
    winner = cheaper(winner, population[random.below(population.length)]);
  return winner.queens;
}

/**
 * Partially mapped crossover: the child becomes the father between two cuts. Each of his columns is
 * swapped into place, so the child stays a permutation and keeps most of her other queens.
 */
function cross(child: Int32Array, father: Int32Array, rowOf: Int32Array, random: Random): void {
  const cuts = [random.below(child.length + 1), random.below(child.length + 1)];
  for (let row = 0; row < child.length; row++) rowOf[child[row]] = row;
  for (let row = Math.min(...cuts), end = Math.max(...cuts); row < end; row++)
    swapInto(child, rowOf, row, father[row]);
}

type Options = Record<"population" | "generations" | "tournament" | "crossover" | "mutation", number>;

/** Each generation keeps its fittest board, and replaces the rest by children of tournament winners. */
export const genetic: Method<Options> = {
  name: "genetic",
  summary: "breeds permutations by selection, crossover and mutation",
  revision: 1,
  maxSize: 10_000,
  can: { constraints: CONSTRAINTS, random: true, trace: true },
  options: {
    population: { summary: "boards in a generation", type: "integer", default: 100, min: 2, max: 2000 },
    generations: limitOption("gives up after this many", { default: 5000, min: 0 }),
    tournament: { summary: "boards drawn to pick a parent", type: "integer", default: 3, min: 1, max: 100 },
    crossover: { summary: "chance of a second parent", type: "number", default: 0.7, min: 0, max: 1 },
    mutation: { summary: "chance of a swap of two rows", type: "number", default: 0.6, min: 0, max: 1 },
  },

  run: onFreeSquares(function* ({ board, options, random, counters, traced, free }): MethodRun {
    const { n } = board;
    const pace = new Pace();
    const boards = new PermutationBoards({ board, random, free });
    const rowOf = new Int32Array(n);

    function breed(parents: readonly Scored[]): Int32Array {
      const child = tournament(parents, options.tournament, random).slice();
      if (random.fraction() < options.crossover)
        cross(child, tournament(parents, options.tournament, random), rowOf, random);
      if (random.fraction() < options.mutation) {
        boards.swapTwo(child);
        counters.moves++;
      }
      return child;
    }

    let parents: Scored[] = [];
    for (;;) {
      const population = parents.length > 0 ? [parents.reduce(cheaper)] : [];
      while (population.length < options.population) {
        population.push(boards.score(parents.length > 0 ? breed(parents) : boards.draw()));
        counters.evaluations++;
        if (pace.isDueAfter(12 * n + 16 * options.tournament + 200)) yield TICK;
      }
      const best = population.reduce(cheaper);
      if (traced) yield scoredStep(best, `The fittest of generation ${counters.iterations}.`);
      if (best.cost === 0) yield { type: "solution", queens: best.queens };
      if (best.cost === 0 || counters.iterations === options.generations) return;
      counters.iterations++;
      parents = population;
    }
  }),
};
