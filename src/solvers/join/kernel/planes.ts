// Turns a block on its side. A vector has one bit, or lane, for each mask of the block: mask m is
// bit m / 16 of byte m % 16. A line's plane is the lanes that hold it.

import { Block, gather, LANES, LANES_PER_COPY } from "./blocks";
import { MASK_BYTES } from "./layout";

export const VECTOR_BYTES: u32 = 16;
const WORD_BITS = 16;

const masks = memory.data((LANES + LANES_PER_COPY) * MASK_BYTES, 64);
const keys = memory.data((LANES + LANES_PER_COPY) * sizeof<u16>(), 64);
/** A sorted mask's place tells its key, so a kernel may keep a tag in those 16 bits. These are the block's. */
export const TAGS = memory.data(LANES * sizeof<u16>(), 64);
/** For each run of 8 masks, one vector for each of their four words, of which the last is the key. */
const words = memory.data(LANES * MASK_BYTES, 64);
const RUN_BYTES: u32 = 8 * MASK_BYTES;

/** One for each bit of a mask, and room for `makePlanes` to pass the last. */
const planes = memory.data((64 + 8) * VECTOR_BYTES, 64);

export function planeAt(bit: u32): usize {
  return planes + bit * VECTOR_BYTES;
}

/** The lanes of a block's first `count` masks. */
export function firstLanes(count: u32): v128 {
  const byteIndices = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const partBit = 1 << (count / 16);
  const hasPartBit = i8x16.lt_s(byteIndices, i8x16.splat(<i8>(count % 16)));
  return v128.or(i8x16.splat(<i8>(partBit - 1)), v128.and(hasPartBit, i8x16.splat(<i8>partBit)));
}

export function zipLow(a: v128, b: v128): v128 {
  return i16x8.shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

export function zipHigh(a: v128, b: v128): v128 {
  return i16x8.shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

/** Three rounds of zipping turn 8 masks into 4 vectors that each hold one word of them all. */
function separateWords(index: u32): void {
  const run = masks + index * RUN_BYTES;
  const out = words + index * RUN_BYTES;
  const a = v128.load(run);
  const b = v128.load(run, 16);
  const c = v128.load(run, 32);
  const d = v128.load(run, 48);
  const e = zipLow(zipLow(a, c), zipLow(b, d));
  const f = zipHigh(zipLow(a, c), zipLow(b, d));
  const g = zipLow(zipHigh(a, c), zipHigh(b, d));
  const h = zipHigh(zipHigh(a, c), zipHigh(b, d));
  v128.store(out, zipLow(e, g));
  v128.store(out, zipHigh(e, g), 16);
  v128.store(out, zipLow(f, h), 32);
  v128.store(out, v128.load(keys + index * VECTOR_BYTES), 48);
  v128.store(TAGS + index * VECTOR_BYTES, zipHigh(f, h));
}

/** One byte, from bit `shift` up, of a word of 16 masks. */
function bytesAt(runs: usize, shift: i32): v128 {
  const lowByte = i16x8.splat(0xff);
  const first = v128.and(i16x8.shr_u(v128.load(runs), shift), lowByte);
  const second = v128.and(i16x8.shr_u(v128.load(runs, RUN_BYTES), shift), lowByte);
  return i8x16.narrow_i16x8_u(first, second);
}

// One step of transposing 8 × 8 bits (Hacker's Delight, 7-3): `a` trades the bits outside `low` for
// those of `b` inside it. `lower` is what becomes of `a`, and `upper` of `b`.

function differences(a: v128, b: v128, width: i32, low: v128): v128 {
  return v128.and(v128.xor(i64x2.shr_u(a, width), b), low);
}

export function lower(a: v128, b: v128, width: i32, low: v128): v128 {
  return v128.xor(a, i64x2.shl(differences(a, b, width, low), width));
}

export function upper(a: v128, b: v128, width: i32, low: v128): v128 {
  return v128.xor(b, differences(a, b, width, low));
}

/** The last two steps, on four vectors in place. */
function finishPlanes(at: usize): void {
  const pairs = i8x16.splat(0x33);
  const bits = i8x16.splat(0x55);
  const a = v128.load(at);
  const b = v128.load(at, 16);
  const c = v128.load(at, 32);
  const d = v128.load(at, 48);
  const e = lower(a, c, 2, pairs);
  const f = lower(b, d, 2, pairs);
  const g = upper(a, c, 2, pairs);
  const h = upper(b, d, 2, pairs);
  v128.store(at, lower(e, f, 1, bits));
  v128.store(at, upper(e, f, 1, bits), 16);
  v128.store(at, lower(g, h, 1, bits), 32);
  v128.store(at, upper(g, h, 1, bits), 48);
}

/** Makes the planes of 8 bits from `first` up, as far as they lie in its word. */
function makePlanes(first: u32): void {
  const nibbles = i8x16.splat(0x0f);
  const out = planeAt(first);
  for (let index: u32 = 0; index < 4; index++) {
    const runs = words + (first / WORD_BITS) * VECTOR_BYTES + 2 * index * RUN_BYTES;
    const a = bytesAt(runs, first % WORD_BITS);
    const b = bytesAt(runs + 8 * RUN_BYTES, first % WORD_BITS);
    v128.store(out + index * VECTOR_BYTES, lower(a, b, 4, nibbles));
    v128.store(out + index * VECTOR_BYTES, upper(a, b, 4, nibbles), 4 * VECTOR_BYTES);
  }
  finishPlanes(out);
  finishPlanes(out + 4 * VECTOR_BYTES);
}

/** Makes the planes of at least these bits. */
export function transpose(block: Block, bits: u64): void {
  gather(block, masks, keys);
  for (let index: u32 = 0; index < LANES / 8; index++) separateWords(index);
  for (let rest = bits; rest; ) {
    const first = <u32>ctz(rest);
    makePlanes(first);
    rest &= ~((<u64>((0xff << (first % WORD_BITS)) & 0xffff)) << (first & -WORD_BITS));
  }
}
