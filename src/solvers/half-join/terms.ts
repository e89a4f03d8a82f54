// The symmetry rules, as the weighted joins that make up a unit. docs/counting.md derives them.

import { bitCount } from "../../base/support/bits.ts";
import { countBelow } from "./sets.ts";
import type { Layout, Unit } from "./units.ts";

/** The row sets of a half's left quadrant: a range of those of one size, in order. */
export interface RowSets {
  readonly size: number;
  readonly first: number;
  readonly end: number;
  /** If the rows equal the columns, the outermost queen off the main diagonal must have row < column. */
  readonly mustLean: boolean;
}

export interface Term {
  /** The solutions that each board of this join stands for. Negative for a correction. */
  readonly weight: number;
  readonly top: RowSets;
  readonly bottom: RowSets;
}

function labelsTieIn({ order }: Layout, { left, right }: Unit): boolean {
  return order.rank[left] >> 1 === order.rank[right] >> 1;
}

/** The first term is the largest. */
export function termsOf(layout: Layout, unit: Unit): Term[] {
  const { isSymmetric, order } = layout;
  const { view, left } = unit;
  const { all, bySize, rank } = order;
  const isCross = view.kind === "cross";
  const topSize = bitCount(left);
  const bottomSize = bitCount(left ^ all) - Number(isCross);
  const ranked = (size: number, from: number, to: number, mustLean = false): RowSets => ({
    size,
    first: countBelow(bySize[size], order, from),
    end: countBelow(bySize[size], order, to + 1),
    mustLean,
  });
  const any = (size: number): RowSets => ({ size, first: 0, end: bySize[size].length, mustLean: false });
  if (!isSymmetric) return [{ weight: 1, top: any(topSize), bottom: any(bottomSize) }];

  const own = rank[left];
  const canLean = topSize >= 2;
  if (isCross) {
    const main = { weight: 8, top: ranked(topSize, 0, own, canLean), bottom: any(bottomSize) };
    return canLean ? [main] : [main, { ...main, weight: -4, top: ranked(topSize, own, own) }];
  }

  const complement = own - 1;
  const labelsTie = labelsTieIn(layout, unit);
  const leans = canLean && !labelsTie;
  const top = (from: number) => ranked(topSize, from, own, leans);
  const bottom = (from: number) => ranked(bottomSize, from, leans ? complement : own, leans);
  const term = (weight: number, topFrom: number, bottomFrom: number) => ({
    weight,
    top: top(topFrom),
    bottom: bottom(bottomFrom),
  });
  if (labelsTie) return [term(4, 0, 0), term(-2, complement, complement)];
  if (leans) return [term(8, 0, 0), term(-8, complement, complement)];
  return [term(8, 0, 0), term(-4, complement, 0), term(-4, 0, complement)];
}

/** As `termsOf`, for consecutive units, which mostly share their terms. */
export function rememberTerms(layout: Layout): (unit: Unit) => Term[] {
  let last: { unit: Unit; terms: Term[] } | undefined;
  return (unit) => {
    const isAlike = last?.unit.view === unit.view && last.unit.left === unit.left;
    if (!last || !isAlike || labelsTieIn(layout, last.unit) !== labelsTieIn(layout, unit)) {
      last = { unit, terms: termsOf(layout, unit) };
    }
    return last.terms;
  };
}
