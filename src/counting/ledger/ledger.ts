import { countWhile } from "../../base/support/bisect.ts";
import { NQueensError } from "../../base/support/errors.ts";

/** The pieces numbered `from` up to, but not including, `to`. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** What a range of pieces adds to the count, in thirds of a solution. */
export interface Subtotal extends Range {
  readonly thirds: bigint;
}

export function sizeOf(ranges: readonly Range[]): number {
  return ranges.reduce((size, { from, to }) => size + to - from, 0);
}

export function describeRange({ from, to }: Range): string {
  return to - from === 1 ? `piece ${from}` : `pieces ${from} to ${to - 1}`;
}

/** Among ascending, disjoint ranges, the index of the first that holds `piece` or a later one. */
export function firstReaching(ranges: readonly Range[], piece: number): number {
  return countWhile(ranges.length, (at) => ranges[at].to <= piece);
}

export const holds = (ranges: readonly Range[], piece: number) =>
  ranges[firstReaching(ranges, piece)]?.from <= piece;

export const byStart = (a: Range, b: Range) => a.from - b.from;

/** The subtotals of finished pieces. Neighbours fold into one sum, so its size follows the gaps, not the work. */
export class Ledger {
  readonly #entries: Subtotal[] = [];

  /** Ascending, with a gap between each two. */
  get entries(): readonly Subtotal[] {
    return this.#entries;
  }

  get thirds(): bigint {
    return this.#entries.reduce((sum, entry) => sum + entry.thirds, 0n);
  }

  /** Refuses a range with a piece that is already recorded, since it would count twice. */
  add({ from, to, thirds }: Subtotal): void {
    const entries = this.#entries;
    const at = firstReaching(entries, from);
    if (entries[at]?.from < to) {
      const twice = { from: Math.max(from, entries[at].from), to: Math.min(to, entries[at].to) };
      throw new NQueensError("self-check", `The ledger already holds ${describeRange(twice)}.`);
    }
    const before = at > 0 && entries[at - 1].to === from ? entries[at - 1] : undefined;
    const after = entries[at]?.from === to ? entries[at] : undefined;
    entries.splice(before ? at - 1 : at, (before ? 1 : 0) + (after ? 1 : 0), {
      from: before?.from ?? from,
      to: after?.to ?? to,
      thirds: (before?.thirds ?? 0n) + thirds + (after?.thirds ?? 0n),
    });
  }

  /** What is not yet recorded of the `wanted` ranges. */
  gaps(wanted: readonly Range[]): Range[] {
    const entries = this.#entries;
    const gaps: Range[] = [];
    for (let { from, to } of wanted) {
      for (let at = firstReaching(entries, from); entries[at]?.from < to; at++) {
        if (entries[at].from > from) gaps.push({ from, to: entries[at].from });
        from = entries[at].to;
      }
      if (from < to) gaps.push({ from, to });
    }
    return gaps;
  }
}
