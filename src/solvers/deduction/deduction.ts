import type { Grid, Line, Position } from "./grid.ts";
import { both, countShared, either, type SquareSet, without } from "./square-set.ts";

export const DIFFICULTIES = ["easy", "medium", "hard", "expert"] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** The rules from easy to hard, each with its place among the DIFFICULTIES. */
export const LEVELS = { contradiction: 0, single: 0, attack: 1, confined: 2, chain: 2, cases: 3 };

/** How many steps may be tried, those that are dropped or lie within cases included. */
export const DEFAULT_EFFORT = 1000;

/** A queen that is only supposed, and the steps from her to a contradiction. */
export interface Case {
  readonly queen: number;
  readonly steps: readonly Deduction[];
}

export interface Deduction {
  readonly rule: keyof typeof LEVELS;
  /** The position in which it was found. */
  readonly before: Position;
  /** The lines that it argues from. */
  readonly lines: readonly Line[];
  /** All that it rules out, whether or not an earlier step has done so. */
  readonly closes: SquareSet;
  readonly queen?: number;
  /** For `confined`, the lines that hold all free squares of `lines`. */
  readonly within?: readonly Line[];
  readonly cases?: readonly Case[];
}

export const after = (grid: Grid, position: Position, { queen, closes }: Deduction): Position =>
  queen === undefined ? grid.remove(position, closes) : grid.place(position, queen);

export const levelOf = (steps: readonly Deduction[]): number =>
  steps.reduce((level, { rule }) => Math.max(level, LEVELS[rule]), 0);

export const joinLines = (grid: Grid, lines: readonly Line[]): SquareSet =>
  lines.reduce((union, { set }) => either(union, set), grid.none);

/** The squares that must have been ruled out for a step to hold. */
function premiseOf(grid: Grid, { before, lines, cases }: Deduction): SquareSet {
  if (cases) {
    const premises = cases.map(({ queen, steps }) =>
      without(prune(grid, steps).premise, grid.attacked(queen)),
    );
    return premises.reduce(either);
  }
  const counted = grid.goesByCount ? grid.families[before.shortFamily ?? lines[0].family] : [];
  const spent = counted.filter(({ set }) => countShared(set, before.free) === 0);
  return without(joinLines(grid, [...lines, ...spent]), before.free);
}

/** Keeps the steps that are goals, and those that are the only ones to rule out a square that a kept step relies on. */
export function prune(
  grid: Grid,
  steps: readonly Deduction[],
  isGoal = ({ rule }: Deduction) => rule === "contradiction",
): { steps: Deduction[]; premise: SquareSet } {
  const kept = [];
  let premise = grid.none;
  for (const step of steps.toReversed()) {
    if (!isGoal(step) && countShared(both(step.closes, step.before.free), premise) === 0) continue;
    premise = either(without(premise, step.closes), premiseOf(grid, step));
    kept.push(step);
  }
  return { steps: kept.reverse(), premise };
}
