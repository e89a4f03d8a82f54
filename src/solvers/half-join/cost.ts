// Estimates what a unit costs. The constants are fitted to measured lists and times from n = 16 to 25.
// Progress, batches and the key's width follow these estimates; nothing that is stored does.

import { bitCount } from "../../base/support/bits.ts";
import { type RowSets, termsOf } from "./terms.ts";
import type { Family, Layout, View } from "./units.ts";

export interface UnitEstimate {
  /** The lengths of the two half lists. */
  readonly top: number;
  readonly bottom: number;
  readonly seconds: number;
}

const SECONDS_PER_UNIT = 4e-6;
const SECONDS_PER_ROW_SET = 5e-8;
const SECONDS_PER_HALF = 5e-9;
/** The key prunes long lists better, so the scan grows more slowly than the number of pairs. */
const SCAN = { seconds: 7e-11, exponent: 0.79 };

const SCALE_BY_KIND = { even: [1.12, 1.12], centre: [0.43, 0.43], cross: [1.35, 0.62] };

const factorial = (k: number): number => (k < 2 ? 1 : k * factorial(k - 1));

/** The attack-free placements of a half on one row set. Crowding one quadrant leaves fewer. */
function placementsOf(leftQueens: number, rightQueens: number, h: number): number {
  const crowding = (leftQueens - rightQueens) ** 2 / Math.max(1, h);
  return factorial(leftQueens) * factorial(rightQueens) * Math.exp(-0.45 * h - 0.35 * crowding);
}

/** For each quadrant and column, the share of placements that its closed squares leave (Bregman's bound). */
function columnShares({ open }: View, n: number): number[][] {
  const h = n >> 1;
  const odd = n & 1;
  const root = (k: number) => factorial(k) ** (1 / Math.max(1, k));
  return open.map((rows) =>
    Array.from({ length: h }, (_, column) => {
      const openRows = rows.slice(odd).filter((columns) => (columns >> (column + odd)) & 1);
      return root(openRows.length) / root(h);
    }),
  );
}

function shareOf(shares: readonly number[], columns: number): number {
  return shares.reduce((product, share, column) => ((columns >> column) & 1 ? product * share : product), 1);
}

/** Gives the estimate that the units of a family share. */
export function createWorkModel(layout: Layout): (family: Family) => UnitEstimate {
  const { n, isSymmetric, order } = layout;
  const h = n >> 1;
  const sharesByView = new Map<View, number[][]>();

  function openShares({ view, left }: Family, right: number): [top: number, bottom: number] {
    if (isSymmetric) return [1, 1];
    const shares = sharesByView.get(view) ?? columnShares(view, n);
    sharesByView.set(view, shares);
    const [topLeft, topRight, bottomLeft, bottomRight] = shares;
    return [
      shareOf(topLeft, left) * shareOf(topRight, right),
      shareOf(bottomLeft, left ^ order.all) * shareOf(bottomRight, right ^ order.all),
    ];
  }

  return (family) => {
    const { view, left, rights, units } = family;
    const right = rights[(units - 1) >> 1];
    const [main] = termsOf(layout, { view, left, right });
    const [topShare, bottomShare] = openShares(family, right);
    const [topScale, bottomScale] = SCALE_BY_KIND[view.kind];
    const length = ({ end, size }: RowSets, leftQueens: number) =>
      end * placementsOf(leftQueens, h - size, h);
    const top = topScale * topShare * length(main.top, bitCount(left));
    const bottom = bottomScale * bottomShare * length(main.bottom, h - bitCount(left));
    const listing =
      SECONDS_PER_ROW_SET * (main.top.end + main.bottom.end) + SECONDS_PER_HALF * (top + bottom);
    return {
      top,
      bottom,
      seconds: SECONDS_PER_UNIT + listing + SCAN.seconds * (top * bottom) ** SCAN.exponent,
    };
  };
}
