// On the largest boards, a walk is too much for one piece. Its sets of columns are then cut into bands.
import { countWhile } from "../../base/support/bisect.ts";
import type { Family, Layout, Stratum } from "./walks.ts";

/** The band of a piece's odd columns. On an even board it has two, for its even and odd columns in either order. */
export type Bands = readonly number[];

/** About the most sets in a band. The more queens a colour has, the dearer is each of its cells. */
export function bandWidth({ n, narrowBands }: Layout, { queens: [even, odd] }: Stratum): number {
  if (narrowBands) return narrowBands;
  if (n < 29) return Number.POSITIVE_INFINITY;
  const crowd = Math.max(even + odd, n - even - odd);
  return (n === 29 ? 2 : 1) * (crowd <= 16 ? 1200 : crowd <= 18 ? 750 : crowd <= 20 ? 300 : 100);
}

/** How many of its stratum's sets of odd columns count for a family: those whose rank is at most its own. */
export function reachOf({ kind, rankOf }: Layout, { stratum, half }: Family): number {
  const [, odds] = stratum.columns;
  return kind === "plain" ? odds.length : countWhile(odds.length, (at) => rankOf(odds[at]) <= rankOf(half));
}

function countBands(layout: Layout, family: Family): number {
  return Math.max(1, Math.ceil(reachOf(layout, family) / bandWidth(layout, family.stratum)));
}

/** All choices of bands that a family's pieces have, in their order. */
export function bandsOf(layout: Layout, family: Family): Bands[] {
  const upTo = (length: number) => Array.from({ length }, (_, band) => band);
  return upTo(countBands(layout, family)).flatMap((last) =>
    layout.kind === "even" ? upTo(last + 1).map((first) => [...new Set([first, last])]) : [[last]],
  );
}

/** Sets of one rank stay together, which makes a band closed under every symmetry that keeps labels. */
export function setsInBand(layout: Layout, family: Family, band: number): number[] {
  const { rankOf } = layout;
  const reached = family.stratum.columns[1].slice(0, reachOf(layout, family));
  const bands = countBands(layout, family);
  let lower = 0;
  return reached.filter((set, at) => {
    if (rankOf(set) !== rankOf(reached[lower])) lower = at;
    return Math.floor((bands * lower) / reached.length) === band;
  });
}
