// The sets of rows that a quadrant can have, in the caller's order: by size, and within a size by rank.
// These sets leave out the middle row of an odd board.

import { claim } from "../../join/kernel/memory";

@unmanaged
class Entry {
  /** The set at this index of the order. */
  rows: u16;
  /** For the set whose bits are this index, how many sets of its size come before it. */
  position: u16;
}

const MAX_SIZES = 16;
const setsBySize = memory.data(MAX_SIZES * sizeof<u32>());
let entries: usize = 0;
let added: u32 = 0;

export let allRows: u32 = 0;

function entry(index: u32): Entry {
  return changetype<Entry>(entries + index * offsetof<Entry>());
}

export function claimRowSets(rows: i32): bool {
  allRows = (1 << rows) - 1;
  entries = claim(offsetof<Entry>() << rows);
  return entries !== 0;
}

export function addRowSet(rows: u32): void {
  const position = setsLike(rows);
  entry(added++).rows = <u16>rows;
  entry(rows).position = <u16>position;
  store<u32>(setsBySize + popcnt(rows) * sizeof<u32>(), position + 1);
}

export function rowSetAt(index: u32): u32 {
  return entry(index).rows;
}

export function positionOf(rows: u32): u32 {
  return entry(rows).position;
}

/** How many sets have as many rows as this one. */
export function setsLike(rows: u32): u32 {
  return load<u32>(setsBySize + popcnt(rows) * sizeof<u32>());
}
