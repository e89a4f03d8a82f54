// Sets of squares as bits. A set is never changed, so positions can share them.
import { bitCount, lowestBit } from "../../base/support/bits.ts";

/** All sets of one board have the same length. */
export type SquareSet = readonly number[];

/** The members are below `size`. A negative one is left out. */
export function setOf(size: number, members: Iterable<number>): SquareSet {
  const set = new Array<number>((size + 31) >> 5).fill(0);
  for (const member of members) if (member >= 0) set[member >> 5] |= 1 << member;
  return set;
}

export const has = (set: SquareSet, member: number): boolean => ((set[member >> 5] >> member) & 1) === 1;

export const both = (one: SquareSet, other: SquareSet): SquareSet => one.map((bits, at) => bits & other[at]);

export const either = (one: SquareSet, other: SquareSet): SquareSet =>
  one.map((bits, at) => bits | other[at]);

export const without = (one: SquareSet, other: SquareSet): SquareSet =>
  one.map((bits, at) => bits & ~other[at]);

export function countShared(one: SquareSet, other: SquareSet): number {
  let count = 0;
  for (let at = 0; at < one.length; at++) if (one[at] & other[at]) count += bitCount(one[at] & other[at]);
  return count;
}

/** In ascending order. */
export function listShared(one: SquareSet, other: SquareSet): number[] {
  const members = [];
  for (let at = 0; at < one.length; at++)
    for (let bits = one[at] & other[at]; bits !== 0; bits &= bits - 1)
      members.push(32 * at + lowestBit(bits));
  return members;
}
