// The attack-free placements of one quadrant on given rows and columns, each as its local bits.
// They are kept in a cache of fixed size, which is emptied when full.

import { claim } from "../../join/kernel/memory";
import { localBitCount, odd, openIn, side } from "./board";
import { positionOf, setsLike } from "./row-sets";

/** A run of placements in the cache. It holds good until the next call of `placementsOf`. */
@unmanaged
export class Placements {
  start: usize;
  end: usize;
}

/** Whether a placement takes 8 bytes rather than 4, as it does from n = 23. */
export let isWide = false;

let sharesTables = true;
/** For each quadrant, middle row and column set: its table, with one `Placements` per row set. */
let directory: usize = 0;
let cacheStart: usize = 0;
let cacheLimit: usize = 0;
let cacheEnd: usize = 0;
let filling = 0;

/** The local bit of a placement whose outermost queen off the main diagonal has column < row. */
export function wrongLeanBit(): i32 {
  return localBitCount();
}

function directoryBytes(): usize {
  return sizeof<usize>() << (side + (sharesTables ? 1 : 3));
}

/** Quadrants share their tables unless some squares are closed. */
export function claimCache(bytes: usize, hasClosedSquares: bool): bool {
  isWide = wrongLeanBit() >= 32;
  sharesTables = !hasClosedSquares;
  directory = claim(directoryBytes());
  cacheStart = claim(bytes);
  cacheLimit = cacheStart + bytes;
  cacheEnd = cacheStart;
  return directory !== 0 && cacheStart !== 0;
}

export function emptyCache(): void {
  memory.fill(directory, 0, directoryBytes());
  cacheEnd = cacheStart;
}

function pack(outward: u32, across: u32, lean: i32): u64 {
  const shared = (across >> odd) & ((1 << (side - 1)) - 1);
  return <u64>outward | ((<u64>shared) << (2 * side - 1)) | (u64(lean < 0) << wrongLeanBit());
}

function addPlacement(bits: u64, isValid: bool): void {
  store<u64>(min(cacheEnd, cacheLimit), bits);
  cacheEnd += usize(isValid) << (isWide ? 3 : 2);
}

function freeIn(row: i32, outward: u32, across: u32): u32 {
  return openIn(filling, row) & ~(outward >> (side - 1 - row)) & ~(across >> row);
}

// No two queens share row + column, so the outermost queen off the diagonal decides the sign of the sum.
function leanOf(row: i32, column: u32): i32 {
  return (i32(column > 1 << row) - i32(column < 1 << row)) * <i32>(column << row);
}

function fill(rows: u32, columns: u32, outward: u32, across: u32, lean: i32): void {
  const row = <i32>ctz(rows);
  const rest = rows & (rows - 1);
  for (let free = columns & freeIn(row, outward, across); free; free &= free - 1) {
    const column = free & -free;
    const nextOutward = outward | (column << (side - 1 - row));
    const nextAcross = across | (column << row);
    const nextLean = lean + leanOf(row, column);
    if (rest & (rest - 1)) fill(rest, columns ^ column, nextOutward, nextAcross, nextLean);
    else if (rest) {
      const lastRow = <i32>ctz(rest);
      const last = columns ^ column;
      const bits = pack(
        nextOutward | (last << (side - 1 - lastRow)),
        nextAcross | (last << lastRow),
        nextLean + leanOf(lastRow, last),
      );
      addPlacement(bits, (last & freeIn(lastRow, nextOutward, nextAcross)) !== 0);
    } else addPlacement(pack(nextOutward, nextAcross, nextLean), true);
  }
}

/** Adds what is missing to the cache; null if that overfills it. */
function addToCache(link: usize, quadrant: i32, rows: u32, columns: u32): Placements | null {
  if (!load<usize>(link)) {
    const bytes = setsLike(rows >> odd) * offsetof<Placements>();
    if (cacheEnd + bytes > cacheLimit) return null;
    memory.fill(cacheEnd, 0, bytes);
    store<usize>(link, cacheEnd);
    cacheEnd += bytes;
  }
  const placements = slotOf(load<usize>(link), rows);
  placements.start = cacheEnd;
  filling = quadrant;
  if (rows) fill(rows, columns, 0, 0, 0);
  else addPlacement(0, true);
  placements.end = cacheEnd;
  return cacheEnd <= cacheLimit ? placements : null;
}

function slotOf(table: usize, rows: u32): Placements {
  return changetype<Placements>(table + positionOf(rows >> odd) * offsetof<Placements>());
}

export function makePlacements(link: usize, quadrant: i32, rows: u32, columns: u32): Placements | null {
  for (let attempt = 0; attempt < 2; attempt++) {
    const placements = addToCache(link, quadrant, rows, columns);
    if (placements) return placements;
    emptyCache();
  }
  return null;
}

/** Where the directory links to the table for these columns. */
function linkOf(quadrant: i32, middleRow: u32, columns: u32): usize {
  const kind = (sharesTables ? 0 : quadrant << 1) | middleRow;
  return directory + ((kind << side) | columns) * sizeof<usize>();
}

/** Null if these placements alone would overfill the cache. */
export function placementsOf(quadrant: i32, rows: u32, columns: u32): Placements | null {
  const link = linkOf(quadrant, rows & odd, columns);
  const table = load<usize>(link);
  const cached = slotOf(table, rows);
  return table && cached.start ? cached : makePlacements(link, quadrant, rows, columns);
}
