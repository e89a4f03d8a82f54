// Several puzzles, none of which is a rotation or reflection of another.

import { requireWhole } from "../../../base/support/arguments.ts";
import { NQueensError } from "../../../base/support/errors.ts";
import { limits } from "../../../base/support/limits.ts";
import { checkOptions } from "../../../base/support/options.ts";
import { chooseSeed, createRandom, type Random, shuffle } from "../../../base/support/random.ts";
import { counted, groupDigits } from "../../../base/support/text.ts";
import type { StopOptions } from "../../../base/work/deadline.ts";
import { type Progress, progressAt } from "../../../base/work/progress.ts";
import { pumpToEnd } from "../../../base/work/pump.ts";
import { TICK } from "../../../methods/method.ts";
import type { Pausing } from "../../../methods/pace.ts";
import { type Board, compareSquares, type Square } from "../../../problem/board.ts";
import type { WithoutWalls } from "../../../problem/problem.ts";
import { SYMMETRIES } from "../../../problem/symmetry.ts";
import { attemptsFor } from "./generate.ts";
import { randomSolution, requirePuzzleSize, thinOut } from "./puzzle.ts";
import { listPuzzles, MAX_LISTED_PUZZLE_SIZE } from "./small-puzzles.ts";

export interface GeneratePuzzlesOptions extends StopOptions {
  /** How many to make. Default 1. */
  puzzles?: number;
  /** How many queens each one gives. By default, each queen that it gives is needed. */
  count?: number;
  seed?: number;
  onProgress?: (progress: Progress) => void;
}

export interface Puzzle {
  board: Board & WithoutWalls;
  /** The only one: the column of each row's queen. */
  solution: number[];
}

export interface PuzzleSet {
  puzzles: Puzzle[];
  /** Repeats the set. */
  seed: number;
}

const IMAGES = Object.values(SYMMETRIES);

const imageOf = (squares: readonly Square[], n: number, image: number) =>
  squares.map((square) => IMAGES[image](square, n)).sort(compareSquares);

/** The same for all rotations and reflections of these squares, and for no others. */
const classOf = (squares: readonly Square[], n: number) =>
  IMAGES.map((_, image) => imageOf(squares, n, image).join(" ")).sort()[0];

class PuzzleMaker {
  readonly puzzles: Puzzle[] = [];
  readonly #n: number;
  readonly #count: number | undefined;
  readonly #random: Random;
  readonly #puzzleClasses = new Set<string>();
  readonly #solutionClasses = new Set<string>();

  constructor(n: number, count: number | undefined, random: Random) {
    this.#n = n;
    this.#count = count;
    this.#random = random;
  }

  /** Draws puzzles as `generate` does, each with a new class of solution, until the draws keep missing. */
  *draw(wanted: number): Pausing {
    for (let misses = 0; this.puzzles.length < wanted && misses < attemptsFor(this.#n); ) {
      const solution = yield* randomSolution(this.#n, this.#random);
      const isNew = !this.#solutionClasses.has(classOf(solution, this.#n));
      const queens = isNew ? yield* thinOut(solution, this.#count ?? 0, this.#random) : undefined;
      const fits = queens && queens.length === (this.#count ?? queens.length);
      misses = fits && this.#add(queens, solution) ? 0 : misses + 1;
      yield TICK;
    }
  }

  /** Takes the rest from a list of all puzzles, one from each solution in turn, so that answers repeat least. */
  *pick(wanted: number): Pausing {
    const [n, random] = [this.#n, this.#random];
    let families = shuffle(yield* listPuzzles(n, this.#count), random);
    const uses = families.map(({ solution }) => Number(this.#solutionClasses.has(classOf(solution, n))));
    families = [0, 1].flatMap((used) => families.filter((_, at) => uses[at] === used));
    for (; families.length > 0; families = families.filter(({ rowSets }) => rowSets.length > 0)) {
      for (const { solution, rowSets } of families) {
        if (this.puzzles.length === wanted) return;
        for (let isAdded = false; !isAdded && rowSets.length > 0; ) {
          const [rows] = rowSets.splice(random.below(rowSets.length), 1);
          const queens = solution.filter(([row]) => (rows >> row) & 1);
          const image = random.below(IMAGES.length);
          isAdded = this.#add(imageOf(queens, n, image), imageOf(solution, n, image));
        }
        yield TICK;
      }
    }
  }

  #add(queens: Square[], solution: Square[]): boolean {
    const n = this.#n;
    if (this.#puzzleClasses.size === this.#puzzleClasses.add(classOf(queens, n)).size) return false;
    this.#solutionClasses.add(classOf(solution, n));
    const board = { n, queens, blocked: [], diagonals: [] };
    this.puzzles.push({ board, solution: solution.map(([, column]) => column) });
    return true;
  }
}

function tooFew(n: number, count: number | undefined, found: number, wanted: number): NQueensError {
  const kind =
    count === undefined ? "in which each given queen is needed" : `with ${counted(count, "given queen")}`;
  const some = `${found === 0 ? "no puzzle" : `only ${counted(found, "puzzle")}`} ${kind}`;
  const once = found === 0 ? "" : `, not ${groupDigits(wanted)}, when rotations and reflections count once`;
  const fact =
    n <= MAX_LISTED_PUZZLE_SIZE
      ? `Size ${n} has ${some}${once}.`
      : `Random draws of size ${n} found ${some}${once}, though more may exist.`;
  return new NQueensError("invalid-argument", `${fact} Try another \`count\` or a larger size.`, {
    option: found === 0 ? "count" : "puzzles",
  });
}

/** Seeded puzzles with one completion each, which differ even after rotation and reflection. */
export async function generatePuzzles(n: number, options: GeneratePuzzlesOptions = {}): Promise<PuzzleSet> {
  checkOptions("generatePuzzles", options);
  requirePuzzleSize(n);
  const { count, signal, timeout } = options;
  const wanted = requireWhole(["The number of puzzles", "puzzles"], options.puzzles ?? 1, 1, limits.puzzles);
  if (count !== undefined) requireWhole(["The number of queens", "count"], count, 0, n);
  const seed = chooseSeed(options.seed);
  const maker = new PuzzleMaker(n, count, createRandom(seed));
  const { puzzles } = maker;
  function* make(): Pausing {
    yield* maker.draw(wanted);
    if (puzzles.length < wanted && n <= MAX_LISTED_PUZZLE_SIZE) yield* maker.pick(wanted);
  }
  const startedAt = performance.now();
  const onBreak = () =>
    options.onProgress?.(progressAt(puzzles.length / wanted, (performance.now() - startedAt) / 1000));
  await pumpToEnd("Making the puzzles", make(), { signal, timeout, onBreak });
  if (puzzles.length < wanted) throw tooFew(n, count, puzzles.length, wanted);
  return { puzzles, seed };
}
