// The masks of a slice. Each of three 16-bit fields holds its table's lines from bit 4 up, so that a field
// is a byte offset into a table of vectors.

import { layOutLines, maskOfLine, rankLines, shapeFields } from "../../join/kernel/layout";
import { LEFT, lineCount, lineOf, localBitCount, RIGHT } from "./board";
import { scoreLines } from "./contention";
import { wrongLeanBit } from "./quadrants";

export const FIELD_BITS = 16;
const TABLES = 3;
const OFFSET_SHIFT = 4;

/** Marks a left quadrant that leans the wrong way. */
export const WRONG_LEAN: u64 = 1;
/** No placement has this bit, so it marks the filler at the end of a list. */
export const FILLER: u64 = 2;

const MAX_LOCAL_BYTES = 6;
export const BYTE_MAP_BYTES: u32 = 256 * sizeof<u64>();
/** For each quadrant and each byte of a placement's local bits: the mask of every value of that byte. */
const byteMaps = memory.data(4 * MAX_LOCAL_BYTES * BYTE_MAP_BYTES, 64);

export function byteMapsOf(quadrant: i32): usize {
  return byteMaps + quadrant * MAX_LOCAL_BYTES * BYTE_MAP_BYTES;
}

export function maskOfLines(lines: u32): u64 {
  let mask: u64 = 0;
  for (let rest = lines; rest; rest &= rest - 1) mask |= maskOfLine(ctz(rest));
  return mask;
}

/** Doubles the part of a byte map that is filled, by adding the values that have this bit. */
function mapLocalBit(quadrant: i32, localBit: i32, mask: u64): void {
  const map = byteMapsOf(quadrant) + (localBit >> 3) * BYTE_MAP_BYTES;
  const filled = sizeof<u64>() << (localBit & 7);
  if (filled === sizeof<u64>()) store<u64>(map + filled, mask);
  else {
    const masks = i64x2.splat(mask);
    for (let at = map; at < map + filled; at += 16) v128.store(at + filled, v128.or(v128.load(at), masks));
  }
}

/** Lays out the masks of the current slice, with a key as near this width as can be. False if none fits. */
export function layOutMasks(wantedKeyBits: i32): bool {
  scoreLines();
  shapeFields(TABLES, FIELD_BITS, OFFSET_SHIFT);
  if (!layOutLines(lineCount(), rankLines(lineCount()), wantedKeyBits, WRONG_LEAN | FILLER)) return false;
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    for (let bit = 0; bit < localBitCount(); bit++)
      mapLocalBit(quadrant, bit, maskOfLine(lineOf(quadrant, bit)));
    mapLocalBit(quadrant, wrongLeanBit(), (quadrant & RIGHT) === LEFT ? WRONG_LEAN : 0);
  }
  return true;
}
