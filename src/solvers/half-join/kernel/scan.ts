// The hot loop: counts the pairs of a probe and a lane that have no line in common.

import { nextSubset } from "../../join/kernel/blocks";
import { probeStarts } from "../../join/kernel/buckets";
import { VECTOR_BYTES } from "../../join/kernel/planes";
import { KEY_TABLE, TABLE_0, TABLE_1, TABLE_2 } from "../../join/kernel/tables";
import { FourProbes, GROUP_BYTES } from "./sort";

const UNREAD = memory.data(VECTOR_BYTES, VECTOR_BYTES);

/** The lanes that hold none of a probe's lines, its key aside. */
function visit(offset0: usize, offset1: usize, offset2: usize): v128 {
  return v128.and(
    v128.and(v128.load(offset0, TABLE_0), v128.load(offset1, TABLE_1)),
    v128.load(offset2, TABLE_2),
  );
}

// A full adder in each lane.

function sum(digit: v128, a: v128, b: v128): v128 {
  return v128.xor(digit, v128.xor(a, b));
}

function carry(digit: v128, a: v128, b: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(digit, v128.xor(a, b)));
}

function countLanes(digit: v128, lanes: v128): u64 {
  const counted = v128.and(digit, lanes);
  return popcnt(i64x2.extract_lane(counted, 0)) + popcnt(i64x2.extract_lane(counted, 1));
}

// Each lane counts its matches in binary, one vector per digit, so that eight visits need one population
// count (Harley and Seal's method). That takes 8% off the count at n = 20, and 16% at n = 22,
// against counting the union of four visits.
function scanBucket(start: usize, end: usize, lanes: v128): u64 {
  let ones = i64x2.splat(0);
  let twos = ones;
  let fours = ones;
  let eights: u64 = 0;
  let group = start;
  do {
    const first = changetype<FourProbes>(group);
    const a = visit(first.a0, first.a1, first.a2);
    const b = visit(first.b0, first.b1, first.b2);
    const c = visit(first.c0, first.c1, first.c2);
    const d = visit(first.d0, first.d1, first.d2);
    const twosOfAB = carry(ones, a, b);
    ones = sum(ones, a, b);
    const twosOfCD = carry(ones, c, d);
    ones = sum(ones, c, d);
    const firstFours = carry(twos, twosOfAB, twosOfCD);
    twos = sum(twos, twosOfAB, twosOfCD);

    // V8 puts all loads first and then runs out of registers, unless a store needs these sums now.
    v128.store(UNREAD, firstFours);

    const second = changetype<FourProbes>(group + offsetof<FourProbes>());
    const e = visit(second.a0, second.a1, second.a2);
    const f = visit(second.b0, second.b1, second.b2);
    const g = visit(second.c0, second.c1, second.c2);
    const h = visit(second.d0, second.d1, second.d2);
    const twosOfEF = carry(ones, e, f);
    ones = sum(ones, e, f);
    const twosOfGH = carry(ones, g, h);
    ones = sum(ones, g, h);
    const secondFours = carry(twos, twosOfEF, twosOfGH);
    twos = sum(twos, twosOfEF, twosOfGH);

    eights += countLanes(carry(fours, firstFours, secondFours), lanes);
    fours = sum(fours, firstFours, secondFours);
    group += GROUP_BYTES;
  } while (group < end);
  return countLanes(ones, lanes) + 2 * countLanes(twos, lanes) + 4 * countLanes(fours, lanes) + 8 * eights;
}

/** Scans the buckets whose keys lie within `free`. They come in the order of the key table. */
export function scanBlock(free: u32): u64 {
  const starts = probeStarts;
  let total: u64 = 0;
  let entry = KEY_TABLE;
  let key: u32 = 0;
  do {
    const lanes = v128.load(entry);
    const start = starts[key];
    const end = starts[key + 1];
    if (start < end && v128.any_true(lanes)) total += inline.always(scanBucket(start, end, lanes));
    entry += VECTOR_BYTES;
    key = nextSubset(key, free);
  } while (key);
  return total;
}
