// Sorts both lists into buckets by key. One list keeps its masks, which will fill the lanes of blocks.
// The other becomes the probes that visit those blocks.

import { FIELD_BITS, KEY_SHIFT, keyBits, MASK_BYTES, offsetBits, paddingOffset } from "./masks";
import { take } from "./memory";
import { Half } from "./slice";

/** A probe is a mask without its key: the byte offset of one entry in each of the three tables. */
@unmanaged
export class FourProbes {
  a0: u16;
  a1: u16;
  a2: u16;
  b0: u16;
  b1: u16;
  b2: u16;
  c0: u16;
  c1: u16;
  c2: u16;
  d0: u16;
  d1: u16;
  d2: u16;
}

export const PROBE_BYTES: u32 = 3 * sizeof<u16>();
/** Probes are scanned in groups, and each bucket is padded to whole groups. */
const GROUP_SIZE: u32 = 8;
export const GROUP_BYTES: u32 = GROUP_SIZE * PROBE_BYTES;

/** A number for each key. */
@unmanaged
export class ByKey {
  @inline
  @operator("[]")
  get(key: u32): u32 {
    return load<u32>(changetype<usize>(this) + key * sizeof<u32>());
  }

  @inline
  @operator("[]=")
  set(key: u32, value: u32): void {
    store<u32>(changetype<usize>(this) + key * sizeof<u32>(), value);
  }
}

/** Where each bucket of probes starts. It ends where the next one starts. */
export let probeStarts = changetype<ByKey>(0);
/** Where each bucket of masks starts, and how many it has. */
export let maskStarts = changetype<ByKey>(0);
export let maskCounts = changetype<ByKey>(0);

export function takeByKey(): ByKey {
  return changetype<ByKey>(take(((1 << keyBits) + 1) * sizeof<u32>()));
}

// The three loops over a list take four masks a turn, since V8 does not unroll them.
const TURN_BYTES: u32 = 4 * MASK_BYTES;
const KEY_OFFSET: u32 = KEY_SHIFT / 8;

function tally(counts: ByKey, key: u32): void {
  counts[key] = counts[key] + 1;
}

export function countKeys(half: Half, counts: ByKey): void {
  memory.fill(changetype<usize>(counts), 0, sizeof<u32>() << keyBits);
  let at = half.list;
  const end = at + half.length * MASK_BYTES;
  for (const last = end - TURN_BYTES; at <= last; at += TURN_BYTES) {
    tally(counts, load<u16>(at, KEY_OFFSET));
    tally(counts, load<u16>(at, KEY_OFFSET + MASK_BYTES));
    tally(counts, load<u16>(at, KEY_OFFSET + 2 * MASK_BYTES));
    tally(counts, load<u16>(at, KEY_OFFSET + 3 * MASK_BYTES));
  }
  for (; at < end; at += MASK_BYTES) tally(counts, load<u16>(at, KEY_OFFSET));
}

/** A bucket is filled from its end, which leaves its cursor at its start. */
function placeFor(mask: u64, cursors: ByKey, bytes: u32): usize {
  const key = <u32>(mask >> KEY_SHIFT);
  const place = cursors[key] - bytes;
  cursors[key] = place;
  return place;
}

function placeMask(mask: u64, cursors: ByKey): void {
  store<u64>(placeFor(mask, cursors, MASK_BYTES), mask);
}

export function placeMasks(half: Half, cursors: ByKey): void {
  let at = half.list;
  const end = at + half.length * MASK_BYTES;
  for (const last = end - TURN_BYTES; at <= last; at += TURN_BYTES) {
    placeMask(load<u64>(at), cursors);
    placeMask(load<u64>(at, MASK_BYTES), cursors);
    placeMask(load<u64>(at, 2 * MASK_BYTES), cursors);
    placeMask(load<u64>(at, 3 * MASK_BYTES), cursors);
  }
  for (; at < end; at += MASK_BYTES) placeMask(load<u64>(at), cursors);
}

function placeProbe(mask: u64, cursors: ByKey, offsets: u64): void {
  const place = placeFor(mask, cursors, PROBE_BYTES);
  store<u32>(place, <u32>(mask & offsets));
  store<u16>(place, <u16>((mask & offsets) >> (2 * FIELD_BITS)), sizeof<u32>());
}

export function placeProbes(half: Half, cursors: ByKey, offsets: u64): void {
  let at = half.list;
  const end = at + half.length * MASK_BYTES;
  for (const last = end - TURN_BYTES; at <= last; at += TURN_BYTES) {
    placeProbe(load<u64>(at), cursors, offsets);
    placeProbe(load<u64>(at, MASK_BYTES), cursors, offsets);
    placeProbe(load<u64>(at, 2 * MASK_BYTES), cursors, offsets);
    placeProbe(load<u64>(at, 3 * MASK_BYTES), cursors, offsets);
  }
  for (; at < end; at += MASK_BYTES) placeProbe(load<u64>(at), cursors, offsets);
}

/** False if the buckets do not fit. */
export function sortMasks(half: Half): bool {
  const starts = takeByKey();
  const counts = takeByKey();
  let end = <u32>take(half.length * MASK_BYTES);
  if (!starts || !counts || !end) return false;
  countKeys(half, counts);
  for (let key: u32 = 0, keys: u32 = 1 << keyBits; key < keys; key++) {
    end += counts[key] * MASK_BYTES;
    starts[key] = end;
  }
  placeMasks(half, starts);
  maskStarts = starts;
  maskCounts = counts;
  return true;
}

/** Fills a group with probes that match nothing. */
function padGroup(group: usize, offset: i16): void {
  v128.store(group, i16x8(offset, 0, 0, offset, 0, 0, offset, 0));
  v128.store(group, i16x8(0, offset, 0, 0, offset, 0, 0, offset), 16);
  v128.store(group, i16x8(0, 0, offset, 0, 0, offset, 0, 0), 32);
}

/** False if the buckets do not fit. */
export function sortProbes(half: Half): bool {
  const starts = takeByKey();
  const keys: u32 = 1 << keyBits;
  let start = <u32>take(half.length * PROBE_BYTES + min(half.length, keys) * GROUP_BYTES);
  if (!starts || !start) return false;
  countKeys(half, starts);
  const padding = <i16>paddingOffset();
  for (let key: u32 = 0; key < keys; key++) {
    const count = starts[key];
    starts[key] = start + count * PROBE_BYTES;
    padGroup(start + (count / GROUP_SIZE) * GROUP_BYTES, padding);
    start += ((count + GROUP_SIZE - 1) / GROUP_SIZE) * GROUP_BYTES;
  }
  starts[keys] = start;
  placeProbes(half, starts, offsetBits());
  probeStarts = starts;
  return true;
}
