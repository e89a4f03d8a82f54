// Several puzzles, none of which is a rotation or reflection of another.

import { refuseValue, requireChoice, requireWhole } from "../../../base/support/arguments.ts";
import { NQueensError } from "../../../base/support/errors.ts";
import { limits } from "../../../base/support/limits.ts";
import { checkOptions } from "../../../base/support/options.ts";
import { chooseSeed, createRandom } from "../../../base/support/random.ts";
import { counted, groupDigits } from "../../../base/support/text.ts";
import type { StopOptions } from "../../../base/work/deadline.ts";
import { type Progress, progressAt } from "../../../base/work/progress.ts";
import { pumpToEnd } from "../../../base/work/pump.ts";
import type { Pausing } from "../../../methods/pace.ts";
import { DIFFICULTIES, type Difficulty } from "../../deduction/deduction.ts";
import { requirePuzzleSize } from "./puzzle.ts";
import type { Puzzle } from "./puzzle-maker.ts";

const PUZZLE_KINDS = ["puzzle", "regions"] as const;

export interface GeneratePuzzlesOptions extends StopOptions {
  /** Default `puzzle`, which gives some queens. */
  kind?: (typeof PUZZLE_KINDS)[number];
  /** How many to make. Default 1. */
  puzzles?: number;
  /** How many queens each one gives. By default, each queen that it gives is needed. */
  count?: number;
  /** That of the hardest step needed. With a range, such as `easy..hard`, the puzzles rise through it. */
  difficulty?: Difficulty | `${Difficulty}..${Difficulty}`;
  seed?: number;
  onProgress?: (progress: Progress) => void;
}

export interface PuzzleSet {
  puzzles: Puzzle[];
  /** Repeats the set. */
  seed: number;
}

/** Each puzzle's level. A range is shared out evenly, and starts and ends on its own ends. */
function levelsOf(difficulty: unknown, puzzles: number): number[] {
  const ends = String(difficulty).split("..");
  const [low, high = low] = ends.map((name) => DIFFICULTIES.indexOf(name as Difficulty));
  if (low < 0 || high < low || ends.length > 2) {
    const wanted = `one of ${DIFFICULTIES.join(", ")}, or a rising range such as easy..hard`;
    refuseValue(["The difficulty", "difficulty"], wanted, difficulty);
  }
  const rise = (at: number) =>
    puzzles > high - low
      ? Math.floor((at * (high - low + 1)) / puzzles)
      : Math.round((at * (high - low)) / (puzzles - 1 || 1));
  return Array.from({ length: puzzles }, (_, at) => low + rise(at));
}

interface Shortfall {
  level: number | undefined;
  found: number;
  wanted: number;
  /** Whether all that exist were listed. */
  isExact: boolean;
}

function tooFew(n: number, { kind, count }: GeneratePuzzlesOptions, shortfall: Shortfall): NQueensError {
  const { level, found, wanted, isExact } = shortfall;
  const isGraded = level !== undefined;
  const noun = `${isGraded ? `${DIFFICULTIES[level]} ` : ""}${kind === "regions" ? "region " : ""}puzzle`;
  const plainly = kind === "regions" || isGraded ? "" : " in which each given queen is needed";
  const given = count === undefined ? plainly : ` with ${counted(count, "given queen")}`;
  const some = `${found === 0 ? `no ${noun}` : `only ${counted(found, noun)}`}${given}`;
  const once = found === 0 ? "" : `, not ${groupDigits(wanted)}, when rotations and reflections count once`;
  const fact = isExact
    ? `Size ${n} has ${some}${once}.`
    : `Random draws of size ${n} found ${some}${once}, though ${found === 0 ? "some" : "more"} may exist.`;
  const option = isGraded ? "difficulty" : kind === "regions" ? undefined : "count";
  return new NQueensError(
    "invalid-argument",
    `${fact} Try ${option ? `another \`${option}\` or ` : ""}a larger size.`,
    {
      option: found === 0 ? option : "puzzles",
    },
  );
}

/** Seeded puzzles with one solution each, which differ even after rotation and reflection. */
export async function generatePuzzles(n: number, options: GeneratePuzzlesOptions = {}): Promise<PuzzleSet> {
  checkOptions("generatePuzzles", options);
  const { count, difficulty, signal, timeout } = options;
  const kind = requireChoice(["The kind", "kind"], options.kind ?? "puzzle", PUZZLE_KINDS);
  requirePuzzleSize(requireWhole("The size", n, 1, limits.generatedSize[kind]));
  const wanted = requireWhole(["The number of puzzles", "puzzles"], options.puzzles ?? 1, 1, limits.puzzles);
  if (count !== undefined && kind === "regions")
    throw new NQueensError("invalid-argument", "A region puzzle takes no `count`.", { option: "count" });
  if (count !== undefined) requireWhole(["The number of queens", "count"], count, 0, n);
  const levels: (number | undefined)[] =
    difficulty === undefined ? new Array(wanted).fill(undefined) : levelsOf(difficulty, wanted);
  const seed = chooseSeed(options.seed);
  const { QueensMaker, RegionsMaker } = await import("./puzzle-maker.ts");
  const random = createRandom(seed);
  const maker = kind === "regions" ? new RegionsMaker(n, random) : new QueensMaker(n, count, random);
  const { puzzles } = maker;
  function* make(): Pausing {
    for (const level of new Set(levels)) {
      const [first, end] = [levels.indexOf(level), levels.lastIndexOf(level) + 1];
      const isExact = yield* maker.fill(end, level);
      if (puzzles.length < end)
        throw tooFew(n, options, { level, found: puzzles.length - first, wanted: end - first, isExact });
    }
  }
  const startedAt = performance.now();
  const onBreak = () =>
    options.onProgress?.(progressAt(puzzles.length / wanted, (performance.now() - startedAt) / 1000));
  await pumpToEnd("Making the puzzles", make(), { signal, timeout, onBreak });
  return { puzzles, seed };
}
