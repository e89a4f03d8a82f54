// Decides which cells of a matrix count, and with what weight. A tile is a rectangle of those cells.
import { countWhile } from "../../support/bisect.ts";
import { arrangeForCopies } from "./reflections.ts";
import { reverse, widthsOf } from "./sets.ts";
import type { Family, Layout } from "./walks.ts";

export interface Tile {
  /** The black queens' even columns in each row of the tile, and their odd columns in each of its columns. */
  readonly evens: readonly number[];
  readonly odds: readonly number[];
  /** The weights of a row's cells. Rows with the same weights get the same array. */
  weightsOf(even: number): readonly number[];
  /** Whether it is an even board's whole square, which every symmetry of a matrix maps to itself. */
  readonly isClosed: boolean;
}

/** What decides a family's tile, within its stratum. */
export function rankOfFamily(layout: Layout, { half }: Family): number {
  return layout.kind === "plain" ? 0 : layout.rankOf(half);
}

/** How many of its stratum's sets of odd columns count for a family. */
export function reachOf(layout: Layout, family: Family): number {
  const [, odds] = family.stratum.columns;
  if (layout.kind === "plain") return odds.length;
  return countWhile(odds.length, (at) => layout.rankOf(odds[at]) <= layout.rankOf(family.half));
}

/** All cells that count for a family's row sets. */
export function wholeTile(layout: Layout, family: Family): Tile {
  const { n, kind, rankOf } = layout;
  const [evens, allOdds] = family.stratum.columns;
  if (kind === "plain") {
    const ones = allOdds.map(() => 1);
    return { evens, odds: allOdds, weightsOf: () => ones, isClosed: false };
  }
  const [evenWidth, width] = widthsOf(n);
  const rank = rankOfFamily(layout, family);
  const reached = allOdds.slice(0, reachOf(layout, family));
  // A cell of a lower rank stands for its transpose too.
  const transposes = (set: number) => (rankOf(set) < rank ? 2 : 1);
  if (kind === "even") {
    const odds = arrangeForCopies(reached, width);
    const [single, double] = [odds.map(() => 1), odds.map(transposes)];
    const weightsOf = (even: number) => (rankOf(even) < rank ? double : single);
    return { evens: odds.map((set) => reverse(set, width)), odds, weightsOf, isClosed: true };
  }
  // The mirror keeps an odd board's colours, so of a set and its reversal one is enough.
  const single = reached.map(transposes);
  const double = single.map((weight) => 2 * weight);
  return {
    evens: evens.filter((set) => set <= reverse(set, evenWidth)),
    odds: reached,
    weightsOf: (even) => (even < reverse(even, evenWidth) ? double : single),
    isClosed: false,
  };
}

/** Halves a tile until no part has more than `mostCells`. */
export function cutTile(tile: Tile, mostCells: number): Tile[] {
  const { evens, odds } = tile;
  if (evens.length * odds.length <= mostCells) return [tile];
  const halves = (length: number) => [
    [0, length >> 1],
    [length >> 1, length],
  ];
  const parts: Tile[] =
    evens.length > odds.length
      ? halves(evens.length).map(([from, to]) => ({ ...tile, evens: evens.slice(from, to), isClosed: false }))
      : halves(odds.length).map(([from, to]) => {
          const cut = new Map(
            [...new Set(evens.map(tile.weightsOf))].map((all) => [all, all.slice(from, to)]),
          );
          const weightsOf = (even: number) => cut.get(tile.weightsOf(even)) as number[];
          return { evens, odds: odds.slice(from, to), weightsOf, isClosed: false };
        });
  return parts.flatMap((part) => cutTile(part, mostCells));
}
