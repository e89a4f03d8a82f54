// Draws one puzzle after another, none of which is a rotation or reflection of an earlier one.
import { type Random, shuffle } from "../../../base/support/random.ts";
import { TICK } from "../../../methods/method.ts";
import type { Pausing } from "../../../methods/pace.ts";
import { type Board, compareSquares, type Square } from "../../../problem/board.ts";
import type { WithoutWalls } from "../../../problem/problem.ts";
import { cellsOf } from "../../../problem/rules.ts";
import { SYMMETRIES } from "../../../problem/symmetry.ts";
import { DIFFICULTIES, type Difficulty, LEVELS, levelOf } from "../../deduction/deduction.ts";
import { Grid } from "../../deduction/grid.ts";
import { prove } from "../../deduction/reasoner.ts";
import { type OpenProblem, openProblemOf } from "../../lines/problem.ts";
import { drawRegions, lettersOf } from "../../lines/regions.ts";
import { drawGradedRegions } from "./graded-regions.ts";
import { attemptsFor, hasOneCompletion, randomSolution, thinOut } from "./puzzle.ts";
import { listPuzzles, MAX_LISTED_PUZZLE_SIZE } from "./small-puzzles.ts";

export interface Puzzle {
  board: Board & WithoutWalls;
  /** The only one: the column of each row's queen. */
  solution: number[];
  /** Only if one was asked for. */
  difficulty?: Difficulty;
}

export interface Maker {
  readonly puzzles: Puzzle[];
  /** Adds puzzles of one level, or of any, until there are `wanted` in all. True if no further one exists. */
  fill(wanted: number, level: number | undefined): Pausing<boolean>;
}

const IMAGES = Object.values(SYMMETRIES);

const imageOf = (squares: readonly Square[], n: number, image: number) =>
  squares.map((square) => IMAGES[image](square, n)).sort(compareSquares);

/** The same for all rotations and reflections of these squares, and for no others. */
const classOf = (squares: readonly Square[], n: number) =>
  IMAGES.map((_, image) => imageOf(squares, n, image).join(" ")).sort()[0];

const puzzleOf = (
  board: Puzzle["board"],
  solution: readonly Square[],
  level: number | undefined,
): Puzzle => ({
  board,
  solution: solution.map(([, column]) => column),
  ...(level !== undefined && { difficulty: DIFFICULTIES[level] }),
});

/** Each set of a solution's queens is graded, and the next size has four times as many. */
const MAX_GRADED_LIST_SIZE = 9;

export class QueensMaker implements Maker {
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

  *fill(wanted: number, level: number | undefined): Pausing<boolean> {
    const canList = this.#n <= (level === undefined ? MAX_LISTED_PUZZLE_SIZE : MAX_GRADED_LIST_SIZE);
    yield* this.#draw(wanted, level, false);
    if (this.puzzles.length < wanted && this.#n <= MAX_LISTED_PUZZLE_SIZE)
      yield* canList ? this.#pick(wanted, level) : this.#draw(wanted, level, true);
    return canList;
  }

  #boardOf(queens: Square[]): Puzzle["board"] {
    return { n: this.#n, queens, blocked: [], diagonals: [] };
  }

  /** The level of the hardest step needed, or Infinity if the rules up to `most`, short of cases, are not enough. */
  *#gradeOf(queens: Square[], most: number): Pausing<number> {
    const grid = new Grid(openProblemOf(this.#boardOf(queens)) as OpenProblem);
    const { steps, end } = yield* prove(grid, { level: most });
    yield TICK;
    return end.needed === 0 ? levelOf(steps) : Number.POSITIVE_INFINITY;
  }

  /** Whether the queens have one completion, which the rules up to this level find. */
  *#isSolvable(queens: Square[], level: number = LEVELS.cases): Pausing<boolean> {
    if (level === LEVELS.cases) return yield* hasOneCompletion(this.#n, queens);
    return (yield* this.#gradeOf(queens, level)) <= level;
  }

  /** For queens that have one completion. */
  *#isAt(queens: Square[], level: number | undefined): Pausing<boolean> {
    return level === undefined || Math.min(yield* this.#gradeOf(queens, level), LEVELS.cases) === level;
  }

  /** Draws puzzles as `generate` does, until the draws keep missing. */
  *#draw(wanted: number, level: number | undefined, mayRepeatAnswers: boolean): Pausing {
    const [n, count, random] = [this.#n, this.#count, this.#random];
    for (let misses = 0; this.puzzles.length < wanted && misses < attemptsFor(n); ) {
      const solution = yield* randomSolution(n, random);
      const queens =
        (mayRepeatAnswers || !this.#solutionClasses.has(classOf(solution, n))) &&
        (yield* thinOut(solution, count ?? 0, random, (fewer) => this.#isSolvable(fewer, level)));
      const fits = queens && queens.length === (count ?? queens.length) && (yield* this.#isAt(queens, level));
      misses = fits && this.#add(queens, solution, level) ? 0 : misses + 1;
      yield TICK;
    }
  }

  /** As `#draw` would give it: without a count, no queen can go if the puzzle is to stay at its level. */
  *#isGradedPuzzle(queens: Square[], level: number): Pausing<boolean> {
    if (!(yield* this.#isAt(queens, level))) return false;
    for (const queen of this.#count === undefined ? queens : []) {
      const others = queens.filter((other) => other !== queen);
      if (yield* this.#isSolvable(others, level)) return false;
    }
    return true;
  }

  /** Takes the rest from a list of all puzzles, one from each solution in turn, so that answers repeat least. */
  *#pick(wanted: number, level: number | undefined): Pausing {
    const [n, random] = [this.#n, this.#random];
    const isMinimal = level === undefined || level === LEVELS.cases;
    let families = shuffle(yield* listPuzzles(n, this.#count ?? (isMinimal ? "needed" : "any")), random);
    const uses = families.map(({ solution }) => Number(this.#solutionClasses.has(classOf(solution, n))));
    families = [0, 1].flatMap((used) => families.filter((_, at) => uses[at] === used));
    for (; families.length > 0; families = families.filter(({ rowSets }) => rowSets.length > 0)) {
      for (const { solution, rowSets } of families) {
        if (this.puzzles.length === wanted) return;
        for (let isAdded = false; !isAdded && rowSets.length > 0; ) {
          const [rows] = rowSets.splice(random.below(rowSets.length), 1);
          const queens = solution.filter(([row]) => (rows >> row) & 1);
          if (level !== undefined && !(yield* this.#isGradedPuzzle(queens, level))) continue;
          const image = random.below(IMAGES.length);
          isAdded = this.#add(imageOf(queens, n, image), imageOf(solution, n, image), level);
        }
        yield TICK;
      }
    }
  }

  #add(queens: Square[], solution: Square[], level: number | undefined): boolean {
    const n = this.#n;
    if (this.#puzzleClasses.size === this.#puzzleClasses.add(classOf(queens, n)).size) return false;
    this.#solutionClasses.add(classOf(solution, n));
    this.puzzles.push(puzzleOf(this.#boardOf(queens), solution, level));
    return true;
  }
}

/** An attempt at a level grades many puzzles, and is worth this many plain draws. */
const DRAWS_PER_CLIMB = 10;

export class RegionsMaker implements Maker {
  readonly puzzles: Puzzle[] = [];
  readonly #n: number;
  readonly #random: Random;
  readonly #classes = new Set<string>();

  constructor(n: number, random: Random) {
    this.#n = n;
    this.#random = random;
  }

  *fill(wanted: number, level: number | undefined): Pausing<boolean> {
    const [n, random] = [this.#n, this.#random];
    const attempts = attemptsFor(n) / (level === undefined ? 1 : DRAWS_PER_CLIMB);
    for (let misses = 0; this.puzzles.length < wanted && misses < attempts; ) {
      const map = yield* level === undefined ? drawRegions(n, random) : drawGradedRegions(n, level, random);
      const isNew = map && this.#classes.size < this.#classes.add(this.#classOf(map.regionOf)).size;
      if (isNew) this.puzzles.push(puzzleOf(map.board, cellsOf({ n }, map.queens), level));
      misses = isNew ? 0 : misses + 1;
      yield TICK;
    }
    return false;
  }

  #classOf(regionOf: Int32Array): string {
    const n = this.#n;
    const squares = cellsOf({ n }, [...regionOf.keys()]);
    const images = IMAGES.map((image) => squares.map((square) => image(square, n)));
    return images
      .map((image) => lettersOf(image.map(([row, column]) => regionOf[row * n + column])).join(""))
      .sort()[0];
  }
}
