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

const WEIGHTS: Partial<Record<Deduction["rule"], number>> = { confined: 1, chain: 3 };

/** A hard step counts most while many squares are free, since a puzzle is then nearest to needing a harder one. */
const hardnessOf = ({ rule, before: { free } }: Deduction) =>
  (WEIGHTS[rule] ?? 0) * countShared(free, free) ** 2;

const MOVES_PER_GRADING = 3;
const STALLS_PER_ROW = 12;

/** A puzzle may lose this share of its hardness, which lets it leave a local peak. */
const SLACK = 0.15;

/** A smaller region gives its queen away, so none shrinks past this while the puzzle is too easy. */
const SMALL_REGION = 6;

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

/** Changes the regions of a map, which keeps its one solution. */
class Borders {
  readonly #map: RegionMap;
  /** For each square, the other squares of each second solution that a move of it has let in. Most come back. */
  readonly #rivals: number[][][];

  constructor(map: RegionMap) {
    this.#map = map;
    this.#rivals = Array.from(map.regionOf, () => []);
  }

  #sizeOf(region: number): number {
    let size = 0;
    for (const other of this.#map.regionOf) if (other === region) size++;
    return size;
  }

  /** Gives a square to a region beside it, unless that cuts its own in two or lets in a second solution. */
  *move(isTooEasy: boolean, random: Random): Pausing<boolean> {
    const map = this.#map;
    const { regionOf } = map;
    const square = random.below(regionOf.length);
    const beside = map.neighbours(square);
    const [from, to] = [regionOf[square], regionOf[beside[random.below(beside.length)]]];
    if (from === to || map.queens.includes(square)) return false;
    if (isTooEasy && this.#sizeOf(from) <= Math.min(SMALL_REGION, this.#sizeOf(to) + 1)) return false;
    const allRegions = 2 ** map.queens.length - 1;
    const fits = (rival: number[]) =>
      rival.reduce((used, other) => used | (1 << regionOf[other]), 1 << to) === allRegions;
    if (this.#rivals[square].some(fits)) return false;
    const before = regionOf.slice();
    map.release(square);
    regionOf[square] = to;
    if (!regionOf.includes(NONE)) {
      const rival = yield* map.rivalThrough(square);
      if (!rival) return true;
      this.#rivals[square].push(rival);
    }
    regionOf.set(before);
    return false;
  }
}

/** Undefined if this attempt stops getting nearer. */
export function* drawGradedRegions(n: number, level: number, random: Random): Pausing<RegionMap | undefined> {
  const map = yield* drawRegions(n, random);
  const { regionOf } = map;
  const borders = new Borders(map);
  let distance = yield* distanceOf(map, level);
  for (let stalls = 0, nearest = distance; distance !== ARRIVED; stalls++) {
    if (n === 1 || stalls > STALLS_PER_ROW * n) return undefined;
    const before = regionOf.slice();
    for (let tries = 0, moves = 0; tries < 2 * regionOf.length && moves < MOVES_PER_GRADING; tries++)
      if (yield* borders.move(distance <= 0, random)) moves++;
    const next = yield* distanceOf(map, level);
    if (next < nearest) [stalls, nearest] = [0, next];
    if (next <= Math.max(distance, distance * (1 - SLACK))) distance = next;
    else regionOf.set(before);
  }
  return map;
}
