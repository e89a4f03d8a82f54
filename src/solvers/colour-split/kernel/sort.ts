// Puts a list's masks into their buckets. Each takes along the index of its set of columns.

import {
  laneStarts,
  layOutLanes,
  layOutProbes,
  moveLanesTo,
  placeFor,
  probeStarts,
} from "../../join/kernel/buckets";
import { bitsOfAllTables, KEY_SHIFT, MASK_BYTES } from "../../join/kernel/layout";
import { offsetOfNothing } from "../../join/kernel/tables";
import { list, listLength, setEnds } from "./lists";

/** A probe is five 16-bit values: the byte offset of its entry in each of four tables, and the index of its set. */
export const PROBE_BYTES: u32 = 5 * sizeof<u16>();
export const TALLY_FIELD: u32 = 4 * sizeof<u16>();
const GROUP_SIZE: u32 = 4;

/** Each sorted lane has its set's index for a tag. False if the buckets do not fit. */
export function sortLanes(sets: u32): bool {
  if (!layOutLanes(list, listLength)) return false;
  const cursors = laneStarts;
  for (let index: u32 = 0, at = list; index < sets; index++) {
    const tag = (<u64>index) << KEY_SHIFT;
    for (const end = load<usize>(setEnds + index * sizeof<usize>()); at < end; at += MASK_BYTES) {
      const mask = load<u64>(at);
      store<u64>(placeFor(mask, cursors, MASK_BYTES), (mask & (((<u64>1) << KEY_SHIFT) - 1)) | tag);
    }
  }
  moveLanesTo(list, listLength);
  return true;
}

/** Moves four fields of 12 bits each to the top of 16 bits, which makes them offsets. */
function spreadFields(fields: u64): u64 {
  const halves = ((fields & 0xffffff) << 4) | ((fields >> 24) << 36);
  return (halves & 0x0000fff00000fff0) | ((halves & 0x0fff00000fff0000) << 4);
}

/** False if the buckets do not fit. */
export function sortProbes(sets: u32): bool {
  if (!layOutProbes(list, listLength, PROBE_BYTES, GROUP_SIZE, offsetOfNothing())) return false;
  const cursors = probeStarts;
  const tableBits = bitsOfAllTables();
  for (let index: u32 = 0, at = list; index < sets; index++) {
    for (const end = load<usize>(setEnds + index * sizeof<usize>()); at < end; at += MASK_BYTES) {
      const mask = load<u64>(at);
      const place = placeFor(mask, cursors, PROBE_BYTES);
      store<u64>(place, spreadFields(mask & tableBits));
      store<u16>(place, index, TALLY_FIELD);
    }
  }
  return true;
}
