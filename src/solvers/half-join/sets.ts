// Sets of the rows or columns on one side of the centre, as bit masks with bit 0 nearest the centre,
// and the order in which the symmetry rules compare them.

import { countWhile } from "../../base/support/bisect.ts";
import { bitCount } from "../../base/support/bits.ts";

export interface SetOrder {
  /** The set of all lines on one side. */
  readonly all: number;
  /** A set and its complement have ranks 2·label and 2·label + 1, the higher going to the smaller set. */
  readonly rank: Uint16Array;
  /** For each size, its sets by rising rank. */
  readonly bySize: readonly (readonly number[])[];
}

/** How far a set's members lie towards the centre or the edge, compared with its complement's. */
function imbalanceOf(set: number, lines: number): number {
  let moment = 0;
  for (let line = 0; line < lines; line++) if ((set >> line) & 1) moment += 2 * line - (lines - 1);
  return Math.abs(moment);
}

/** Labels rise from the least balanced sets to the most, or the other way if `reversed`. */
export function orderSets(lines: number, reversed: boolean): SetOrder {
  const all = 2 ** lines - 1;
  const leaders: { set: number; imbalance: number }[] = [];
  for (let set = 0; set <= all; set++) {
    const surplus = 2 * bitCount(set) - lines || set - (set ^ all);
    if (surplus <= 0) leaders.push({ set, imbalance: imbalanceOf(set, lines) });
  }
  leaders.sort((a, b) => b.imbalance - a.imbalance || a.set - b.set);
  if (reversed) leaders.reverse();

  const rank = new Uint16Array(all + 1);
  const bySize = Array.from({ length: lines + 1 }, (): number[] => []);
  for (const [label, leader] of leaders.entries()) {
    for (const set of new Set([leader.set ^ all, leader.set])) {
      rank[set] = 2 * label + Number(set === leader.set);
      bySize[bitCount(set)].push(set);
    }
  }
  return { all, rank, bySize };
}

/** How many of these sets, which are in order, have a rank below `limit`. */
export function countBelow(sets: readonly number[], { rank }: SetOrder, limit: number): number {
  return countWhile(sets.length, (index) => rank[sets[index]] < limit);
}
