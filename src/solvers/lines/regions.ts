// Makes region puzzles. Each region starts as one queen of a solution, and grows for as long as that solution
// stays the only one.

import { type Random, shuffle } from "../../base/support/random.ts";
import { TICK } from "../../methods/method.ts";
import type { Pausing } from "../../methods/pace.ts";
import type { Board } from "../../problem/board.ts";
import { type Lines, linesOf, NONE, regionFamily, sharedLine } from "../../problem/lines.ts";
import { problemOf, type WithoutWalls } from "../../problem/problem.ts";
import { byRows } from "../../problem/rules.ts";
import { Search } from "./search.ts";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Letters in reading order, which tell nothing about the queens. */
export function lettersOf<Region>(regionOf: readonly Region[]): string[] {
  const order = [...new Set(regionOf)];
  return regionOf.map((region) => LETTERS[order.indexOf(region)]);
}

export class RegionMap {
  /** For each square, its region or NONE. Region k holds the queen of row k. */
  readonly regionOf: Int32Array;
  readonly #n: number;
  readonly queens: readonly number[];
  readonly #plain: Lines;

  constructor(n: number, queens: readonly number[]) {
    this.#n = n;
    this.queens = queens;
    this.#plain = linesOf(problemOf({ n, rules: { regions: new Array(n).fill(LETTERS.slice(0, n)) } }));
    this.regionOf = new Int32Array(n * n).fill(NONE);
    for (const [region, queen] of queens.entries()) this.regionOf[queen] = region;
  }

  get lines(): Lines {
    const plain = this.#plain;
    return { ...plain, families: [...plain.families.slice(0, -1), regionFamily(this.regionOf)] };
  }

  get board(): Board & WithoutWalls {
    const n = this.#n;
    const regions = byRows({ n }, lettersOf([...this.regionOf])).map((row) => row.join(""));
    return { n, queens: [], blocked: [], diagonals: [], rules: { regions } };
  }

  neighbours(square: number): number[] {
    const n = this.#n;
    const beside = [square % n > 0 ? square - 1 : -1, square % n < n - 1 ? square + 1 : -1];
    return [...beside, square - n, square + n].filter((other) => other >= 0 && other < n * n);
  }

  /** Each square without a region, with each region that it could join. */
  openings(): [square: number, region: number][] {
    const { regionOf } = this;
    return [...regionOf.keys()]
      .filter((square) => regionOf[square] === NONE)
      .flatMap((square) =>
        this.neighbours(square).map((other): [number, number] => [square, regionOf[other]]),
      )
      .filter(([, region]) => region !== NONE);
  }

  /** Takes a square from its region, together with any squares that this cuts off from the region's queen. */
  release(square: number): void {
    const { regionOf } = this;
    const region = regionOf[square];
    regionOf[square] = NONE;
    const joined = new Set([this.queens[region]]);
    for (const member of joined)
      for (const other of this.neighbours(member)) if (regionOf[other] === region) joined.add(other);
    for (const other of regionOf.keys())
      if (regionOf[other] === region && !joined.has(other)) regionOf[other] = NONE;
  }

  /** The other squares of a solution with a queen on this one, among the squares that have a region. */
  *rivalThrough(square: number): Pausing<number[] | undefined> {
    const n = this.#n;
    const { regionOf, lines } = this;
    const free = [...regionOf.keys()].filter(
      (other) => regionOf[other] !== NONE && !sharedLine(lines, square, other),
    );
    const problem = { lines, free, needed: n - 1, fixed: [] };
    const search = new Search(problem);
    try {
      for (const { solutions } of search.walk(problem, { keep: 1 })) {
        if (solutions.length > 0) return [...solutions[0]];
        yield TICK;
      }
      return undefined;
    } finally {
      search.close();
    }
  }
}

function drawQueens(n: number, random: Random): number[] {
  const columns = Array.from({ length: n }, (_, column) => column);
  do shuffle(columns, random);
  while (columns.some((column, row) => Math.abs(column - columns[row - 1]) === 1));
  return columns.map((column, row) => row * n + column);
}

/**
 * Gives each square a region, or gives up. Even regions leave a large board many solutions, so each step draws
 * `draws` openings and takes that of the most favoured region. A lone queen's region comes before all others.
 */
function* growRegions(n: number, draws: number, random: Random): Pausing<RegionMap | undefined> {
  const queens = drawQueens(n, random);
  const map = new RegionMap(n, queens);
  const { regionOf } = map;
  const ranks = shuffle([...queens.keys()], random);
  const isLone = (region: number) => regionOf.indexOf(region) === regionOf.lastIndexOf(region);
  // While regions only grow, a choice that gave a second solution once would do so again.
  const refused = new Set<number>();
  let forcesLeft = n;
  for (let openings = map.openings(); openings.length > 0; openings = map.openings()) {
    const untried = openings.filter(([square, region]) => !refused.has(square * n + region));
    const isForced = untried.length === 0;
    if (isForced && forcesLeft-- === 0) return undefined;
    const choices = isForced ? openings : untried;
    const [square, region] =
      untried.find((opening) => isLone(opening[1]) && random.below(2) === 0) ??
      Array.from({ length: draws }, () => choices[random.below(choices.length)]).reduce((best, other) =>
        ranks[other[1]] > ranks[best[1]] ? other : best,
      );
    regionOf[square] = region;
    // A square that no region can take is given to one by force, and the rival solutions lose a square each.
    while (regionOf[square] !== NONE) {
      const rival = yield* map.rivalThrough(square);
      if (!rival) break;
      const strays = isForced ? rival.filter((other) => !queens.includes(other)) : [square];
      map.release(strays[random.below(strays.length)]);
      if (isForced) refused.clear();
      else refused.add(square * n + region);
    }
    yield TICK;
  }
  return map;
}

/** A puzzle of n connected regions with exactly one solution. Sizes 2 and 3 have none. */
export function* drawRegions(n: number, random: Random): Pausing<RegionMap> {
  let map: RegionMap | undefined;
  for (let draws = Math.ceil((n * n) / 64); !map; draws *= 2)
    map = yield* growRegions(n, Math.min(draws, n * n), random);
  return map;
}
