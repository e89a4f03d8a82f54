// Where single subtotals would be too many to store, neighbours are folded into sums that can still be recounted.
import type { Counter } from "../../solvers/counter.ts";
import type { Subtotal } from "./ledger.ts";

/** A pass is cut into at most this many even blocks, and no sum is folded across two of them. */
export const BLOCKS = 2 ** 19;

/** The half-join's pieces run to billions. */
const MOST_SINGLES = 4_000_000;

/** The pieces in a block of a merged file. */
export function blockWidth({ name }: Counter, pieces: number): number {
  return name === "colour-split" || pieces <= MOST_SINGLES ? 1 : Math.ceil(pieces / BLOCKS);
}

/** Adds a subtotal to the end of a list: to its last sum, if it follows on that within one block. */
export function foldInto(sums: Subtotal[], next: Subtotal, width: number): void {
  const last = sums.at(-1);
  if (last?.to !== next.from || Math.floor(last.from / width) !== Math.floor((next.to - 1) / width))
    sums.push(next);
  else sums[sums.length - 1] = { from: last.from, to: next.to, thirds: last.thirds + next.thirds };
}

/** Folds ascending subtotals. Without a width, all neighbours fold. */
export function fold(subtotals: Iterable<Subtotal>, width = Number.POSITIVE_INFINITY): Subtotal[] {
  const sums: Subtotal[] = [];
  for (const subtotal of subtotals) foldInto(sums, subtotal, width);
  return sums;
}
