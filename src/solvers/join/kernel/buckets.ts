// Lays out buckets for two lists of masks, one for each key. One list will fill the lanes of blocks.
// The other becomes the probes that visit those blocks. Each kernel then puts its entries in their places.

import { KEY_SHIFT, keyBits, MASK_BYTES } from "./layout";
import { rewindWork, take } from "./memory";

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
/** Where each bucket of lanes starts, and how many it has. */
export let laneStarts = changetype<ByKey>(0);
export let laneCounts = changetype<ByKey>(0);
/** Where the first of those buckets starts. */
export let sortedLanes: usize = 0;

export function takeByKey(): ByKey {
  return changetype<ByKey>(take(((1 << keyBits) + 1) * sizeof<u32>()));
}

/** Loops over a list take four masks a turn, since V8 does not unroll them. */
export const TURN_BYTES: u32 = 4 * MASK_BYTES;
const KEY_OFFSET: u32 = KEY_SHIFT / 8;

function tally(counts: ByKey, key: u32): void {
  counts[key] = counts[key] + 1;
}

export function countKeys(list: usize, length: u32, counts: ByKey): void {
  memory.fill(changetype<usize>(counts), 0, sizeof<u32>() << keyBits);
  let at = list;
  const end = at + length * MASK_BYTES;
  for (const last = end - TURN_BYTES; at <= last; at += TURN_BYTES) {
    tally(counts, load<u16>(at, KEY_OFFSET));
    tally(counts, load<u16>(at, KEY_OFFSET + MASK_BYTES));
    tally(counts, load<u16>(at, KEY_OFFSET + 2 * MASK_BYTES));
    tally(counts, load<u16>(at, KEY_OFFSET + 3 * MASK_BYTES));
  }
  for (; at < end; at += MASK_BYTES) tally(counts, load<u16>(at, KEY_OFFSET));
}

/** A bucket is filled from its end, which leaves its cursor at its start. */
export function placeFor(mask: u64, cursors: ByKey, bytes: u32): usize {
  const key = <u32>(mask >> KEY_SHIFT);
  const place = cursors[key] - bytes;
  cursors[key] = place;
  return place;
}

/** Makes `laneStarts` the cursors for `placeFor`. False if the buckets do not fit. */
export function layOutLanes(list: usize, length: u32): bool {
  const starts = takeByKey();
  const counts = takeByKey();
  sortedLanes = take(length * MASK_BYTES);
  if (!starts || !counts || !sortedLanes) return false;
  countKeys(list, length, counts);
  for (let key: u32 = 0, keys: u32 = 1 << keyBits, end = <u32>sortedLanes; key < keys; key++) {
    end += counts[key] * MASK_BYTES;
    starts[key] = end;
  }
  laneStarts = starts;
  laneCounts = counts;
  return true;
}

/** Moves the sorted lanes over the list that they came from, and gives back their room. Nothing may be taken in between. */
export function moveLanesTo(list: usize, length: u32): void {
  const starts = laneStarts;
  const distance = <u32>(sortedLanes - list);
  for (let key: u32 = 0, keys: u32 = 1 << keyBits; key < keys; key++) starts[key] = starts[key] - distance;
  memory.copy(list, sortedLanes, length * MASK_BYTES);
  rewindWork(sortedLanes);
  sortedLanes = list;
}

const MAX_GROUP_BYTES: u32 = 48;
const padding = memory.data(MAX_GROUP_BYTES, 16);

/**
 * Makes `probeStarts` the cursors for `placeFor`. Probes are scanned in groups of `groupSize`, a power of two,
 * so each bucket is padded with probes whose first field is `nothing`. False if the buckets do not fit.
 */
export function layOutProbes(list: usize, length: u32, probeBytes: u32, groupSize: u32, nothing: u32): bool {
  const starts = takeByKey();
  const keys: u32 = 1 << keyBits;
  let start = <u32>take(length * probeBytes + min(length, keys) * groupSize * probeBytes);
  if (!starts || !start) return false;
  countKeys(list, length, starts);
  memory.fill(padding, 0, MAX_GROUP_BYTES);
  for (let probe: u32 = 0; probe < groupSize; probe++) store<u16>(padding + probe * probeBytes, nothing);
  const first = v128.load(padding);
  const second = v128.load(padding, 16);
  const third = v128.load(padding, 32);
  for (let key: u32 = 0; key < keys; key++) {
    const count = starts[key];
    starts[key] = start + count * probeBytes;
    const lastGroup = start + (count & -groupSize) * probeBytes;
    v128.store(lastGroup, first);
    v128.store(lastGroup, second, 16);
    v128.store(lastGroup, third, 32);
    start += ((count + groupSize - 1) & -groupSize) * probeBytes;
  }
  starts[keys] = start;
  probeStarts = starts;
  return true;
}
