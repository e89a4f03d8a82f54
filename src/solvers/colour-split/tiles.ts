// Decides which cells of a matrix count, and with what weight. A tile is a rectangle of those cells.
import type { Random } from "../../base/support/random.ts";
import { type Bands, reachOf, setsInBand } from "./bands.ts";
import { arrangeForCopies } from "./reflections.ts";
import { reverse, widthsOf } from "./sets.ts";
import type { Family, Layout } from "./walks.ts";

/** The indices from `from` up to, but not including, `to`. */
export type Span = readonly [from: number, to: number];

export const halve = ([from, to]: Span): Span[] => [
  [from, (from + to) >> 1],
  [(from + to) >> 1, to],
];

export interface Tile {
  /** The black queens' even columns in each row of the tile, and their odd columns in each of its columns. */
  readonly evens: readonly number[];
  readonly odds: readonly number[];
  /** The weights of a row's cells. Rows with the same weights get the same array. */
  weightsOf(even: number): readonly number[];
  /** The rectangles that count. It is the whole tile, unless that has two bands. */
  readonly areas: readonly (readonly [rows: Span, columns: Span])[];
  /** Whether it is an even board's square, which transposing and reflecting map to itself. */
  readonly isClosed: boolean;
}

/** The row and the column of a random cell that counts. */
export const drawCell = ({ areas }: Tile, random: Random): number[] =>
  areas[random.below(areas.length)].map(([from, to]) => from + random.below(to - from));

function rectangle(evens: Tile["evens"], odds: Tile["odds"], weightsOf: Tile["weightsOf"]): Tile {
  return {
    evens,
    odds,
    weightsOf,
    areas: [
      [
        [0, evens.length],
        [0, odds.length],
      ],
    ],
    isClosed: false,
  };
}

/** All cells that count for a family's row sets in these bands. */
export function tileOf(layout: Layout, family: Family, bands: Bands): Tile {
  const { n, kind, rankOf } = layout;
  const [evenWidth, width] = widthsOf(n);
  const [evens] = family.stratum.columns;
  const banded = bands.map((band) => setsInBand(layout, family, band));
  const odds = banded.flatMap((sets) => (kind === "even" ? arrangeForCopies(sets, width) : sets));
  const ones = odds.map(() => 1);
  if (kind === "plain") return rectangle(evens, odds, () => ones);
  // A cell of a lower rank stands for its transpose too.
  const isLower = (set: number) => rankOf(set) < rankOf(family.half);
  const weights = odds.map((set) => (isLower(set) ? 2 : 1));
  if (kind === "odd") {
    // The mirror keeps an odd board's colours, so of a set and its reversal one is enough.
    const doubled = weights.map((weight) => 2 * weight);
    const unmirrored = evens.filter((set) => set <= reverse(set, evenWidth));
    return rectangle(unmirrored, odds, (even) => (even < reverse(even, evenWidth) ? doubled : weights));
  }
  // Reversing the columns trades the two halves, so this order makes a transposed matrix that of the rows moved by one.
  const square = rectangle(
    odds.map((set) => reverse(set, width)),
    odds,
    (even) => (isLower(even) ? weights : ones),
  );
  const first: Span = [0, banded[0].length];
  const second: Span = [banded[0].length, odds.length];
  return {
    ...square,
    isClosed: true,
    areas:
      bands.length === 1
        ? square.areas
        : [
            [first, second],
            [second, first],
          ],
  };
}

function partOf({ evens, odds, weightsOf }: Tile, [rows, columns]: Tile["areas"][number]): Tile {
  const cut = new Map([...new Set(evens.map(weightsOf))].map((all) => [all, all.slice(...columns)]));
  return rectangle(
    evens.slice(...rows),
    odds.slice(...columns),
    (even) => cut.get(weightsOf(even)) as number[],
  );
}

/** Halves a tile until no part has more than `mostCells`. A tile without cells that count has no parts. */
export function cutTile(tile: Tile, mostCells: number): Tile[] {
  const [height, width] = [tile.evens.length, tile.odds.length];
  if (tile.areas[0].some(([from, to]) => from === to)) return [];
  if (height * width <= mostCells) return [tile];
  const halved: Tile["areas"] =
    height > width
      ? halve([0, height]).map((rows) => [rows, [0, width]])
      : halve([0, width]).map((columns) => [[0, height], columns]);
  return (tile.areas.length > 1 ? tile.areas : halved).flatMap((area) =>
    cutTile(partOf(tile, area), mostCells),
  );
}

/** Gives a piece's tiles. Consecutive pieces mostly have the same cells, and then get the same array. */
export function rememberTiles(layout: Layout, mostCells: number) {
  let last: { key: string; tiles: Tile[] } | undefined;
  return ({ family, bands }: { family: Family; bands: Bands }): Tile[] => {
    const key = [family.stratum.queens, reachOf(layout, family), bands].join();
    if (last?.key !== key) last = { key, tiles: cutTile(tileOf(layout, family, bands), mostCells) };
    return last.tiles;
  };
}
