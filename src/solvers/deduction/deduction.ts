import type { Grid, Line, Position } from "./grid.ts";
import { both, countShared, either, listShared, type SquareSet, without } from "./square-set.ts";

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

/** The squares of a step's lines that may as well be free, since it would still rule out all that are `wanted`. */
function harmlessIn(grid: Grid, { rule, lines, within = [] }: Deduction, wanted: SquareSet): SquareSet {
  if (rule !== "attack") return joinLines(grid, within);
  return grid.attackingAll(listShared(wanted, wanted), lines[0].set);
}

/** The squares that must have been ruled out for a step to rule out those that are `wanted`. */
function premiseOf(grid: Grid, step: Deduction, wanted: SquareSet): SquareSet {
  const { before, lines, cases } = step;
  if (cases) {
    const premises = cases.map(({ queen, steps }) =>
      without(prune(grid, steps).premise, grid.attacked(queen)),
    );
    return premises.reduce(either);
  }
  const counted = grid.goesByCount ? grid.families[before.shortFamily ?? lines[0].family] : [];
  const spent = counted.filter(({ set }) => countShared(set, before.free) === 0);
  const own = without(joinLines(grid, lines), harmlessIn(grid, step, wanted));
  return without(either(own, joinLines(grid, spent)), before.free);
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
    const wanted = both(step.closes, premise);
    if (!isGoal(step) && countShared(wanted, step.before.free) === 0) continue;
    premise = either(without(premise, wanted), premiseOf(grid, step, wanted));
    kept.push(step);
  }
  return { steps: kept.reverse(), premise };
}
