// While a block is scanned, each set of the probes has a tally: for each lane, how many of the set's probes
// fit it. A tally is written in binary, one vector for each digit, so a visit costs the same whatever it hits.
// Afterwards the tallies are turned on their side, and added to the lanes' drafts 16 cells at a time.

import { lower, upper, VECTOR_BYTES } from "../../join/kernel/planes";
import { MAX_TALLIES } from "../agreed";
import { draftOfLane } from "./drafts";
import { copyTransposed } from "./shuffles";

/** A tally's two low digits lie side by side, and so do its high ones, which spares the scan a cache miss. */
export const TALLY_BYTES: u32 = 2 * VECTOR_BYTES;
export const ONES = memory.data(MAX_TALLIES * TALLY_BYTES + 1088, 64);
export const TWOS = ONES + VECTOR_BYTES;
export const FOURS = memory.data(MAX_TALLIES * TALLY_BYTES, 64);
export const EIGHTS = FOURS + VECTOR_BYTES;

/** So many tallies are turned at a time. They make 64 strips: strip s counts lanes s and s + 64, a nibble each. */
const STRIP_LENGTH: u32 = 1024;
/** The odd cache line keeps the strips from crowding into a few sets of the cache. */
const STRIP_BYTES: u32 = STRIP_LENGTH + 64;
const strips = memory.data(64 * STRIP_BYTES, 64);
/** Eight pairs of tallies on their way there. */
const PAIR_BYTES: u32 = 8 * VECTOR_BYTES;
const pairs = memory.data(8 * PAIR_BYTES, 64);

/** V8 builds a constant vector anew at each use, but keeps one that it has loaded. */
const PATTERNS = memory.data<u8>([0x55, 0x33, 0x0f]);

const SAMPLED_TALLIES: u32 = 8;

/** About how many lanes have this digit set, over all tallies. */
export function sampleDigit(digit: usize, tallies: u32): u32 {
  let lanes: u64 = 0;
  for (let sample: u32 = 0; sample < SAMPLED_TALLIES; sample++) {
    const at = digit + (((2 * sample + 1) * tallies) / (2 * SAMPLED_TALLIES)) * TALLY_BYTES;
    lanes += popcnt(load<u64>(at)) + popcnt(load<u64>(at, 8));
  }
  return (<u32>lanes * tallies) / SAMPLED_TALLIES;
}

function storeZipped(out: usize, a: v128, b: v128): void {
  v128.store(out, i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
  v128.store(out, i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31), 16);
}

function takeVector(at: usize): v128 {
  const vector = v128.load(at);
  v128.store(at, i64x2.splat(0));
  return vector;
}

/** Joins the low and the high digits of half the lanes into nibbles, for two tallies. */
function storeNibbles(out: usize, low: v128, high: v128, nextLow: v128, nextHigh: v128, twoBits: v128): void {
  inline.always(storeZipped(out, lower(low, high, 2, twoBits), lower(nextLow, nextHigh, 2, twoBits)));
  inline.always(storeZipped(out + 64, upper(low, high, 2, twoBits), upper(nextLow, nextHigh, 2, twoBits)));
}

/** The same, where the high digits are 0. */
function storeLowNibbles(out: usize, low: v128, nextLow: v128, twoBits: v128): void {
  inline.always(storeZipped(out, v128.and(low, twoBits), v128.and(nextLow, twoBits)));
  const shifted = v128.and(i64x2.shr_u(low, 2), twoBits);
  inline.always(storeZipped(out + 64, shifted, v128.and(i64x2.shr_u(nextLow, 2), twoBits)));
}

/** Rewrites 16 tallies as pairs, and clears them. A pair's word s is strip s of its two tallies. */
function pairTallies(first: usize, hasHighDigits: bool, bits: v128, twoBits: v128): void {
  let at = first;
  let out = pairs;
  do {
    const ones = takeVector(ONES + at);
    const twos = takeVector(TWOS + at);
    const nextOnes = takeVector(ONES + TALLY_BYTES + at);
    const nextTwos = takeVector(TWOS + TALLY_BYTES + at);
    const even = lower(ones, twos, 1, bits);
    const odd = upper(ones, twos, 1, bits);
    const nextEven = lower(nextOnes, nextTwos, 1, bits);
    const nextOdd = upper(nextOnes, nextTwos, 1, bits);
    if (hasHighDigits) {
      const a = takeVector(FOURS + at);
      const b = takeVector(EIGHTS + at);
      const c = takeVector(FOURS + TALLY_BYTES + at);
      const d = takeVector(EIGHTS + TALLY_BYTES + at);
      inline.always(storeNibbles(out, even, lower(a, b, 1, bits), nextEven, lower(c, d, 1, bits), twoBits));
      inline.always(
        storeNibbles(out + 32, odd, upper(a, b, 1, bits), nextOdd, upper(c, d, 1, bits), twoBits),
      );
    } else {
      inline.always(storeLowNibbles(out, even, nextEven, twoBits));
      inline.always(storeLowNibbles(out + 32, odd, nextOdd, twoBits));
    }
    at += 2 * TALLY_BYTES;
    out += PAIR_BYTES;
  } while (out < pairs + 8 * PAIR_BYTES);
}

export function turnTallies(first: u32, count: u32, digits: i32): void {
  const bits = v128.load8_splat(PATTERNS);
  const twoBits = v128.load8_splat(PATTERNS, 1);
  for (let done: u32 = 0; done < count; done += 16) {
    if (digits > 2) inline.always(pairTallies((first + done) * TALLY_BYTES, true, bits, twoBits));
    else inline.always(pairTallies((first + done) * TALLY_BYTES, false, bits, twoBits));
    let source = pairs;
    let out = strips + done;
    do {
      inline.always(copyTransposed(source, PAIR_BYTES, out, STRIP_BYTES));
      source += VECTOR_BYTES;
      out += 8 * STRIP_BYTES;
    } while (source < pairs + PAIR_BYTES);
  }
}

function addNibbles(strip: usize, low: usize, high: usize, nibble: v128): void {
  const counts = v128.load(strip);
  v128.store(low, i8x16.add(v128.load(low), v128.and(counts, nibble)));
  v128.store(high, i8x16.add(v128.load(high), v128.and(i16x8.shr_u(counts, 4), nibble)));
}

export function addStrips(first: u32, count: u32): void {
  const nibble = v128.load8_splat(PATTERNS, 2);
  for (let lane: u32 = 0; lane < 64; lane++) {
    let low = draftOfLane(lane) + first;
    let high = draftOfLane(lane + 64) + first;
    let strip = strips + lane * STRIP_BYTES;
    const end = strip + count;
    for (; strip + 48 < end; strip += 64, low += 64, high += 64) {
      inline.always(addNibbles(strip, low, high, nibble));
      inline.always(addNibbles(strip + 16, low + 16, high + 16, nibble));
      inline.always(addNibbles(strip + 32, low + 32, high + 32, nibble));
      inline.always(addNibbles(strip + 48, low + 48, high + 48, nibble));
    }
    for (; strip < end; strip += 16, low += 16, high += 16)
      inline.always(addNibbles(strip, low, high, nibble));
  }
}

/** Adds the tallies to the lanes' drafts, and clears them. */
export function flushTallies(count: u32, digits: i32): void {
  for (let first: u32 = 0; first < count; first += STRIP_LENGTH) {
    const length = min(STRIP_LENGTH, count - first);
    turnTallies(first, length, digits);
    addStrips(first, length);
  }
}
