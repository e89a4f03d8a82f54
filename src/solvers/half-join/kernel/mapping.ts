// Turns a quadrant's cached placements into the masks of the current slice.

import { MASK_BYTES } from "../../join/kernel/layout";
import { take } from "../../join/kernel/memory";
import { BYTE_MAP_BYTES, byteMapsOf, FILLER } from "./masks";
import { isWide, placementsOf } from "./quadrants";

/** A list of masks is followed by filler, so that it can be read this many bytes at a time. */
export const FILLED_STEP: u32 = 4 * MASK_BYTES;

/** The masks of both quadrants for one row set. When it proves too short, it is lengthened for a new try. */
export let scratch: usize = 0;
export let scratchBytes: usize = 0;

export function takeScratch(): bool {
  scratch = take(scratchBytes);
  return scratch !== 0;
}

function maskOf(placement: usize, maps: usize): u64 {
  return (
    load<u64>(maps + <usize>load<u8>(placement) * MASK_BYTES) |
    load<u64>(maps + <usize>load<u8>(placement, 1) * MASK_BYTES, BYTE_MAP_BYTES) |
    load<u64>(maps + <usize>load<u8>(placement, 2) * MASK_BYTES, 2 * BYTE_MAP_BYTES) |
    load<u64>(maps + <usize>load<u8>(placement, 3) * MASK_BYTES, 3 * BYTE_MAP_BYTES)
  );
}

// Both loops turn local bits into masks, and return the end of what they wrote.

export function mapNarrow(start: usize, end: usize, maps: usize, target: usize): usize {
  for (let at = start, out = target; at < end; at += 8, out += 2 * MASK_BYTES) {
    store<u64>(out, inline.always(maskOf(at, maps)));
    store<u64>(out, inline.always(maskOf(at + 4, maps)), MASK_BYTES);
  }
  return target + (end - start) * 2;
}

export function mapWide(start: usize, end: usize, maps: usize, target: usize): usize {
  for (let at = start, out = target; at < end; at += 8, out += MASK_BYTES) {
    const fifth = load<u64>(maps + <usize>load<u8>(at, 4) * MASK_BYTES, 4 * BYTE_MAP_BYTES);
    const sixth = load<u64>(maps + <usize>load<u8>(at, 5) * MASK_BYTES, 5 * BYTE_MAP_BYTES);
    store<u64>(out, inline.always(maskOf(at, maps)) | fifth | sixth);
  }
  return target + (end - start);
}

/** Keeps the masks that have just the `wanted` ones of the `tested` bits. Returns their end. */
export function keepMatching(start: usize, end: usize, tested: u64, wanted: u64): usize {
  let out = start;
  for (let at = start; at < end; at += MASK_BYTES) {
    const mask = load<u64>(at);
    store<u64>(out, mask);
    out += usize((mask & tested) === wanted) * MASK_BYTES;
  }
  return out;
}

/** Writes a quadrant's masks into the scratch area, and returns their end, or 0 if they do not fit. */
export function mapQuadrant(quadrant: i32, rows: u32, columns: u32, avoided: u64, target: usize): usize {
  const placements = inline.always(placementsOf(quadrant, rows, columns));
  if (!placements) return 0;
  const needed = target - scratch + (placements.end - placements.start) * (isWide ? 1 : 2) + FILLED_STEP;
  if (needed > scratchBytes) {
    scratchBytes = needed + needed / 2;
    return 0;
  }
  const maps = byteMapsOf(quadrant);
  let end = isWide
    ? mapWide(placements.start, placements.end, maps, target)
    : mapNarrow(placements.start, placements.end, maps, target);
  if (avoided) end = keepMatching(target, end, avoided, 0);
  v128.store(end, i64x2.splat(FILLER));
  v128.store(end, i64x2.splat(FILLER), 16);
  return end;
}
