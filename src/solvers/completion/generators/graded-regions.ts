// Steers a region puzzle to a difficulty. Squares change their region, as long as the solution stays the only one,
// and changes that lead away from the goal are undone.
import type { Random } from "../../../base/support/random.ts";
import type { Pausing } from "../../../methods/pace.ts";
import { NONE } from "../../../problem/lines.ts";
import { type Deduction, LEVELS, levelOf } from "../../deduction/deduction.ts";
import { Grid } from "../../deduction/grid.ts";
import { prove } from "../../deduction/reasoner.ts";
import { countShared } from "../../deduction/square-set.ts";
import { drawRegions, type RegionMap } from "../../lines/regions.ts";

const WEIGHTS: Partial<Record<Deduction["rule"], number>> = { attack: 1, confined: 3, chain: 30 };

/** A hard step counts most while many squares are free, since a puzzle is then nearest to needing a harder one. */
const hardnessOf = ({ rule, before: { free } }: Deduction) =>
  (WEIGHTS[rule] ?? 0) * countShared(free, free) ** 2;

const MOVES_PER_GRADING = 4;
const STALLS_PER_ROW = 6;

/** A puzzle may lose this share of its hardness, which lets it leave a local peak. */
const SLACK = 0.15;

/** A smaller region gives its queen away, so none shrinks past this while the puzzle is too easy. */
const SMALL_REGION = 4;

const ARRIVED = Number.NEGATIVE_INFINITY;

/** Above 0 for a puzzle that is too hard, and at most 0 for one that is too easy. Lower is nearer. */
function* distanceOf({ lines, regionOf, queens }: RegionMap, level: number): Pausing<number> {
  const grid = new Grid({ lines, free: [...regionOf.keys()], needed: queens.length, fixed: [] });
  const { steps, end } = yield* prove(grid, { level });
  if (end.needed === 0)
    return levelOf(steps) === level ? ARRIVED : -steps.reduce((sum, step) => sum + hardnessOf(step), 0);
  const shortest = Math.min(...end.due.map(({ set }) => countShared(set, end.free)));
  return level === LEVELS.cases ? ARRIVED : end.needed * regionOf.length + shortest;
}

/** Gives a square to a region beside it, unless that cuts its own in two or lets in a second solution. */
function* moveBorder(map: RegionMap, isTooEasy: boolean, random: Random): Pausing<boolean> {
  const { regionOf } = map;
  const square = random.below(regionOf.length);
  const beside = map.neighbours(square);
  const [from, to] = [regionOf[square], regionOf[beside[random.below(beside.length)]]];
  if (from === to || map.queens.includes(square)) return false;
  const sizeOf = (region: number) => regionOf.filter((other) => other === region).length;
  if (isTooEasy && sizeOf(from) <= Math.min(SMALL_REGION, sizeOf(to) + 1)) return false;
  const before = regionOf.slice();
  map.release(square);
  regionOf[square] = to;
  if (!regionOf.includes(NONE) && !(yield* map.rivalThrough(square))) return true;
  regionOf.set(before);
  return false;
}

/** Undefined if this attempt stops getting nearer. */
export function* drawGradedRegions(n: number, level: number, random: Random): Pausing<RegionMap | undefined> {
  const map = yield* drawRegions(n, random);
  const { regionOf } = map;
  let distance = yield* distanceOf(map, level);
  for (let stalls = 0, nearest = distance; distance !== ARRIVED; stalls++) {
    if (n === 1 || stalls > STALLS_PER_ROW * n) return undefined;
    const before = regionOf.slice();
    for (let tries = 0, moves = 0; tries < 2 * regionOf.length && moves < MOVES_PER_GRADING; tries++)
      if (yield* moveBorder(map, distance <= 0, random)) moves++;
    const next = yield* distanceOf(map, level);
    if (next < nearest) [stalls, nearest] = [0, next];
    if (next <= Math.max(distance, distance * (1 - SLACK))) distance = next;
    else regionOf.set(before);
  }
  return map;
}
