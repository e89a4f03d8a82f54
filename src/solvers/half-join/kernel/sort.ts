// Puts the masks of both halves into their buckets.

import {
  ByKey,
  laneStarts,
  layOutLanes,
  layOutProbes,
  placeFor,
  probeStarts,
  TURN_BYTES,
} from "../../join/kernel/buckets";
import { bitsOfAllTables, MASK_BYTES } from "../../join/kernel/layout";
import { offsetOfNothing } from "../../join/kernel/tables";
import { FIELD_BITS } from "./masks";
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

const PROBE_BYTES: u32 = 3 * sizeof<u16>();
const GROUP_SIZE: u32 = 8;
export const GROUP_BYTES: u32 = GROUP_SIZE * PROBE_BYTES;

function placeLane(mask: u64, cursors: ByKey): void {
  store<u64>(placeFor(mask, cursors, MASK_BYTES), mask);
}

export function placeLanes(half: Half, cursors: ByKey): void {
  let at = half.list;
  const end = at + half.length * MASK_BYTES;
  for (const last = end - TURN_BYTES; at <= last; at += TURN_BYTES) {
    placeLane(load<u64>(at), cursors);
    placeLane(load<u64>(at, MASK_BYTES), cursors);
    placeLane(load<u64>(at, 2 * MASK_BYTES), cursors);
    placeLane(load<u64>(at, 3 * MASK_BYTES), cursors);
  }
  for (; at < end; at += MASK_BYTES) placeLane(load<u64>(at), cursors);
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
export function sortLanes(half: Half): bool {
  if (!layOutLanes(half.list, half.length)) return false;
  placeLanes(half, laneStarts);
  return true;
}

/** False if the buckets do not fit. */
export function sortProbes(half: Half): bool {
  if (!layOutProbes(half.list, half.length, PROBE_BYTES, GROUP_SIZE, offsetOfNothing())) return false;
  placeProbes(half, probeStarts, bitsOfAllTables());
  return true;
}
