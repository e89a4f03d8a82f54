// Gives each line of a slice its bit in a 64-bit mask, laid out for the join as four 16-bit fields:
//
//   field 3       the key: the most contended lines, the very most in its highest bit
//   fields 0..2   the other live lines, from bit 4 up, so that a field is a byte offset into a table of vectors
//
// Lines that are not live matter only within a half. They take whatever bits of fields 0..2 are left.

import { LEFT, lineCount, lineOf, localBitCount, MAX_LINES, RIGHT } from "./board";
import { rankLines, rankOf } from "./contention";
import { wrongLeanBit } from "./quadrants";

export const MASK_BYTES: u32 = sizeof<u64>();
export const TABLES = 3;
export const FIELD_BITS = 16;
export const OFFSET_SHIFT = 4;
export const KEY_SHIFT = TABLES * FIELD_BITS;
/** One short of three full fields: table 0 keeps room for the entry that matches nothing. */
const MAX_TABLE_LINES = TABLES * (FIELD_BITS - OFFSET_SHIFT) - 1;

/** Marks a left quadrant that leans the wrong way. */
export const WRONG_LEAN: u64 = 1;
/** No placement has this bit, so it marks the filler at the end of a list. */
export const FILLER: u64 = 2;

const MARK_BITS = 2;

export let keyBits = 0;
let tableLines = 0;

const lineMasks = memory.data(MAX_LINES * sizeof<u64>(), 8);

const MAX_LOCAL_BYTES = 6;
export const BYTE_MAP_BYTES: u32 = 256 * sizeof<u64>();
/** For each quadrant and each byte of a placement's local bits: the mask of every value of that byte. */
const byteMaps = memory.data(4 * MAX_LOCAL_BYTES * BYTE_MAP_BYTES, 64);

export function byteMapsOf(quadrant: i32): usize {
  return byteMaps + quadrant * MAX_LOCAL_BYTES * BYTE_MAP_BYTES;
}

/** How many lines a table covers. They are dealt out in turn, from the last table down. */
export function linesIn(table: i32): i32 {
  return (tableLines + table) / TABLES;
}

/** The offset, in table 0, of the entry that matches nothing. */
export function paddingOffset(): u32 {
  return 1 << (linesIn(0) + OFFSET_SHIFT);
}

/** The bits of a mask that are table offsets. */
export function offsetBits(): u64 {
  let bits: u64 = 0;
  for (let table = 0; table < TABLES; table++) {
    bits |= (((<u64>1) << linesIn(table)) - 1) << (table * FIELD_BITS + OFFSET_SHIFT);
  }
  return bits;
}

function maskOfLine(line: i32): u64 {
  return load<u64>(lineMasks + line * sizeof<u64>());
}

export function maskOfLines(lines: u32): u64 {
  let mask: u64 = 0;
  for (let rest = lines; rest; rest &= rest - 1) mask |= maskOfLine(ctz(rest));
  return mask;
}

function bitOfRank(rank: i32): i32 {
  if (rank < keyBits) return KEY_SHIFT + keyBits - 1 - rank;
  const turn = <u32>(rank - keyBits);
  return (TABLES - 1 - (turn % TABLES)) * FIELD_BITS + OFFSET_SHIFT + turn / TABLES;
}

function assignBits(): void {
  let spare = ~(offsetBits() | WRONG_LEAN | FILLER);
  for (let line = 0; line < lineCount(); line++) {
    const mask = rankOf(line) < keyBits + tableLines ? (<u64>1) << bitOfRank(rankOf(line)) : spare & -spare;
    spare &= ~mask;
    store<u64>(lineMasks + line * sizeof<u64>(), mask);
  }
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
  const live = rankLines();
  const leastKeyBits = max(live - MAX_TABLE_LINES, lineCount() - (KEY_SHIFT - MARK_BITS));
  keyBits = max(min(min(wantedKeyBits, FIELD_BITS), live), leastKeyBits);
  if (keyBits > FIELD_BITS) return false;
  tableLines = max(0, live - keyBits);
  assignBits();
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    for (let bit = 0; bit < localBitCount(); bit++)
      mapLocalBit(quadrant, bit, maskOfLine(lineOf(quadrant, bit)));
    mapLocalBit(quadrant, wrongLeanBit(), (quadrant & RIGHT) === LEFT ? WRONG_LEAN : 0);
  }
  return true;
}
