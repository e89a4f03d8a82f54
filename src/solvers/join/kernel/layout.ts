// Gives each line its bit in a 64-bit mask. A line is live if entries of both lists can hold it.
//
//   bits 48 to 63   the key: the most contended lines, the very most in its highest bit
//   bits 0 to 47    one field for each table, with the other live lines
//
// Lines that are not live matter only within a list. They take whatever bits below the key are left.

export const MASK_BYTES: u32 = sizeof<u64>();
export const MAX_LINES = 64;
export const KEY_SHIFT = 48;
const MAX_KEY_BITS = 16;
/** An entry's byte offset in a table must fit 16 bits. */
export const MAX_LINES_PER_TABLE = 12;

export let keyBits = 0;
export let tables = 0;
let tableLines = 0;
let fieldBits = 0;
let lowestBit = 0;

const scores = memory.data(MAX_LINES * sizeof<i16>(), 16);
const ranks = memory.data(MAX_LINES * sizeof<i16>(), 16);
const lineMasks = memory.data(MAX_LINES * sizeof<u64>(), 8);

/** Says how likely a line is to be held from both lists at once, from 0 to 511. */
export function setContention(line: i32, contention: i32): void {
  store<i16>(scores + line * sizeof<i16>(), contention * MAX_LINES + MAX_LINES - 1 - line);
}

/** Ranks the lines by their contention, and returns how many are live. These come first. */
export function rankLines(lines: i32): i32 {
  // No two scores are equal, so a line's rank is the number of greater ones. Eight are ranked at a time.
  for (let at: usize = 0; at < <usize>lines * sizeof<i16>(); at += 16) {
    const own = v128.load(scores + at);
    let greater = i16x8.splat(0);
    for (let line = 0; line < lines; line++) {
      greater = i16x8.sub(greater, i16x8.gt_s(v128.load16_splat(scores + line * sizeof<i16>()), own));
    }
    v128.store(ranks + at, greater);
  }
  let live = 0;
  for (let line = 0; line < lines; line++) live += i32(load<i16>(scores + line * sizeof<i16>()) >= MAX_LINES);
  return live;
}

/** Cuts the bits below the key into `count` fields of `bits` each. A table's lines start at its field's bit `lowest`. */
export function shapeFields(count: i32, bits: i32, lowest: i32): void {
  tables = count;
  fieldBits = bits;
  lowestBit = lowest;
}

/** How many lines a table covers. They are dealt out in turn, from the last table down. */
export function linesIn(table: i32): i32 {
  return table < tables ? (tableLines + table) / tables : 0;
}

/** The bits of a table's lines. */
export function bitsOf(table: i32): u64 {
  return (((<u64>1) << linesIn(table)) - 1) << (table * fieldBits + lowestBit);
}

export function bitsOfAllTables(): u64 {
  let bits: u64 = 0;
  for (let table = 0; table < tables; table++) bits |= bitsOf(table);
  return bits;
}

export function maskOfLine(line: i32): u64 {
  return load<u64>(lineMasks + line * sizeof<u64>());
}

function bitOfRank(rank: i32): i32 {
  if (rank < keyBits) return KEY_SHIFT + keyBits - 1 - rank;
  const turn = <u32>(rank - keyBits);
  return (tables - 1 - (turn % tables)) * fieldBits + lowestBit + turn / tables;
}

/** Places the ranked lines round the `reserved` bits, with a key as near the wanted width as can be. False if none fits. */
export function layOutLines(lines: i32, live: i32, wantedKeyBits: i32, reserved: u64): bool {
  // One line short of full tables: table 0 keeps room for the entry that matches nothing.
  const leastForTables = live - (tables * MAX_LINES_PER_TABLE - 1);
  const leastForMask = lines - (KEY_SHIFT - <i32>popcnt(reserved));
  keyBits = max(min(min(wantedKeyBits, MAX_KEY_BITS), live), max(leastForTables, leastForMask));
  if (keyBits > MAX_KEY_BITS) return false;
  tableLines = max(0, live - keyBits);
  let spare = ~(bitsOfAllTables() | reserved);
  for (let line = 0; line < lines; line++) {
    const rank = <i32>load<i16>(ranks + line * sizeof<i16>());
    const mask = rank < keyBits + tableLines ? (<u64>1) << bitOfRank(rank) : spare & -spare;
    spare &= ~mask;
    store<u64>(lineMasks + line * sizeof<u64>(), mask);
  }
  return true;
}
