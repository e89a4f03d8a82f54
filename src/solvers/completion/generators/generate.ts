import { requireChoice, requireWhole } from "../../../base/support/arguments.ts";
import { NQueensError } from "../../../base/support/errors.ts";
import { limits } from "../../../base/support/limits.ts";
import { checkOptions } from "../../../base/support/options.ts";
import { chooseSeed, createRandom, type Random } from "../../../base/support/random.ts";
import { groupDigits } from "../../../base/support/text.ts";
import type { StopOptions } from "../../../base/work/deadline.ts";
import { pumpToEnd } from "../../../base/work/pump.ts";
import { TICK } from "../../../methods/method.ts";
import type { Pausing } from "../../../methods/pace.ts";
import type { Board, Constraint, Diagonal, Square } from "../../../problem/board.ts";
import type { WithoutWalls } from "../../../problem/problem.ts";
import { attemptsFor, drawPuzzle, requirePuzzleSize } from "./puzzle.ts";
import { type GeneratePuzzlesOptions, generatePuzzles } from "./puzzle-set.ts";
import { drawBlocked, drawDiagonals, drawQueens } from "./random-boards.ts";

const GENERATOR_KINDS = ["puzzle", "completion", "blocked", "diagonals", "regions"] as const;

export type GeneratorKind = (typeof GENERATOR_KINDS)[number];

export interface GenerateOptions extends StopOptions, Pick<GeneratePuzzlesOptions, "difficulty"> {
  seed?: number;
  /** How many queens, blocked squares or excluded diagonals. */
  count?: number;
  /** For `blocked` and `diagonals`: the fewest free squares that a row or column may be left with. */
  keep?: number;
}

export interface GeneratedBoard {
  board: Board & WithoutWalls;
  /** Repeats the board. */
  seed: number;
}

interface Model {
  readonly list: Constraint;
  /** What `count` counts. */
  readonly items: string;
  /** Only for models that close squares. */
  readonly defaultKeep?: number;
  maxCount(n: number, keep: number): number;
  /** For the random models, a fit to where about half of the boards have a solution. */
  defaultCount(n: number): number;
  draw(n: number, count: number, random: Random, keep: number): Pausing<Square[] | Diagonal[]>;
}

const MAX_BLOCKED = 1_000_000;

const MODELS: Record<Exclude<GeneratorKind, "regions">, Model> = {
  puzzle: {
    items: "queens",
    maxCount: (n) => n,
    defaultCount: () => 0,
    list: "queens",
    draw: drawPuzzle,
  },
  completion: {
    items: "queens",
    maxCount: (n) => n,
    defaultCount: (n) => Math.max(1, n - Math.round(3.6 * n ** 0.42 - 3)),
    list: "queens",
    draw: drawQueens,
  },
  blocked: {
    items: "blocked squares",
    defaultKeep: 2,
    maxCount: (n, keep) => Math.min(n * (n - keep), MAX_BLOCKED),
    defaultCount: (n) => Math.max(1, Math.round(n * (n - (7.8 * n) / (n + 5)))),
    list: "blocked",
    draw: drawBlocked,
  },
  diagonals: {
    items: "excluded diagonals",
    defaultKeep: 4,
    maxCount: (n) => 4 * n - 2,
    defaultCount: (n) => Math.max(1, Math.round(1.15 * n - 5)),
    list: "diagonals",
    draw: drawDiagonals,
  },
};

function* drawExactly(
  model: Model,
  n: number,
  count: number,
  random: Random,
  keep: number,
): Pausing<Square[] | Diagonal[]> {
  let nearest = Number.POSITIVE_INFINITY;
  for (let attempt = 0; attempt < attemptsFor(n); attempt++) {
    const drawn = yield* model.draw(n, count, random, keep);
    const reached = drawn.length;
    if (reached === count) return drawn;
    if (Math.abs(reached - count) < Math.abs(nearest - count)) nearest = reached;
    yield TICK;
  }
  const found = `None of ${attemptsFor(n)} draws of size ${groupDigits(n)} came to ${groupDigits(count)} ${model.items}`;
  throw new NQueensError("invalid-argument", `${found}; the nearest had ${groupDigits(nearest)}.`, {
    option: "count",
  });
}

function chooseKeep(kind: keyof typeof MODELS, n: number, keep: number | undefined): number {
  const { defaultKeep } = MODELS[kind];
  if (keep === undefined) return Math.min(defaultKeep ?? 0, Math.ceil(n / 2));
  if (defaultKeep !== undefined) return requireWhole(["The number of squares to keep", "keep"], keep, 0, n);
  throw new NQueensError(
    "invalid-argument",
    `Only blocked and diagonals have squares to keep, not ${kind}.`,
    { option: "keep" },
  );
}

/** A set of one. */
async function generateOne(kind: GeneratorKind, n: number, { keep, ...options }: GenerateOptions) {
  if (kind !== "puzzle" && kind !== "regions")
    throw new NQueensError("unsupported", `Only puzzle and regions have a \`difficulty\`, not ${kind}.`, {
      option: "difficulty",
    });
  if (keep !== undefined)
    throw new NQueensError("invalid-argument", "A puzzle has no squares to `keep`.", { option: "keep" });
  const { puzzles, seed } = await generatePuzzles(n, { ...options, kind });
  return { board: puzzles[0].board, seed };
}

/** A seeded random board: a puzzle with exactly one completion, or a benchmark board that may have none. */
export async function generate(
  kind: GeneratorKind,
  n: number,
  options: GenerateOptions = {},
): Promise<GeneratedBoard> {
  checkOptions("generate", options);
  requireChoice("The kind", kind, GENERATOR_KINDS);
  requireWhole("The size", n, 1, limits.generatedSize[kind]);
  if (kind === "regions" || options.difficulty !== undefined) return generateOne(kind, n, options);
  if (kind === "puzzle") requirePuzzleSize(n);
  const model = MODELS[kind];
  const keep = chooseKeep(kind, n, options.keep);
  const seed = chooseSeed(options.seed);
  const random = createRandom(seed);
  const { count } = options;
  if (count !== undefined)
    requireWhole([`The number of ${model.items}`, "count"], count, 0, model.maxCount(n, keep));
  else if (model.defaultCount(n) > MAX_BLOCKED) {
    const limit = `At most ${groupDigits(MAX_BLOCKED)} squares can be blocked`;
    throw new NQueensError("too-large", `${limit}, so size ${groupDigits(n)} needs a count.`, {
      option: "count",
    });
  }
  const work =
    count === undefined
      ? model.draw(n, model.defaultCount(n), random, keep)
      : drawExactly(model, n, count, random, keep);
  const drawn = await pumpToEnd("Making the board", work, options);
  return { board: { n, queens: [], blocked: [], diagonals: [], [model.list]: drawn }, seed };
}
