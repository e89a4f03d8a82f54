// Each set of the lanes has a row of 16-bit cells in the matrix, and a draft of it with a byte for each cell.
// Tallies are added to the draft, which takes half the work, and a draft moves to its row before it can overflow.

import { LANES } from "../../join/kernel/blocks";
import { take } from "../../join/kernel/memory";
import { TAGS, VECTOR_BYTES } from "../../join/kernel/planes";
import { CELL_BYTES } from "../agreed";

@unmanaged
class Row {
  cells: usize;
  draft: usize;
  /** How much more each byte of the draft can take from tallies. */
  room: u32;
}

let rows: usize = 0;
let rowCount: u32 = 0;
let draftBytes: u32 = 0;
/** Empty drafts. Those that have been swapped for full ones during this block come first, with their rows. */
const spares = memory.data(LANES * offsetof<Row>(), 16);
let sparesUsed: u32 = 0;

/** Where the draft of each lane of the block is. */
const laneDrafts = memory.data(LANES * sizeof<usize>(), 16);

/** Drafts that take more than this in all leave a core's own cache. Each block then fetches those of its lanes. */
const CACHED_BYTES: u32 = 1 << 21;
export let areFetched = false;
/** A carry may raise a byte of a fetched draft to this value. Tallies add at most the rest, so no byte overflows. */
const CARRY_LIMIT: u32 = 60;

function roomWhenEmpty(): u32 {
  return u8.MAX_VALUE - (areFetched ? CARRY_LIMIT : 0);
}

function rowIn(list: usize, index: u32): Row {
  return changetype<Row>(list + index * offsetof<Row>());
}

/** Makes empty drafts for so many rows and columns of a matrix, from the cell at `corner`. False if they do not fit. */
export function openDrafts(corner: usize, rowBytes: u32, height: u32, width: u32): bool {
  rowCount = height;
  draftBytes = (width + VECTOR_BYTES - 1) & -VECTOR_BYTES;
  areFetched = height * draftBytes > CACHED_BYTES;
  rows = take(height * offsetof<Row>());
  const drafts = take((height + LANES) * draftBytes);
  if (!rows || !drafts) return false;
  memory.fill(drafts, 0, (height + LANES) * draftBytes);
  for (let index: u32 = 0; index < height; index++) {
    const row = rowIn(rows, index);
    row.cells = corner + index * rowBytes;
    row.draft = drafts + index * draftBytes;
    row.room = roomWhenEmpty();
  }
  for (let index: u32 = 0; index < LANES; index++)
    rowIn(spares, index).draft = drafts + (height + index) * draftBytes;
  return true;
}

/** A full cell stays full, so that an overflow shows. Up to 15 cells past a row's last gain 0. */
export function moveDrafts(list: usize, count: u32): void {
  const bytes = draftBytes;
  for (let index: u32 = 0; index < count; index++) {
    let cells = rowIn(list, index).cells;
    for (
      let at = rowIn(list, index).draft, end = at + bytes;
      at < end;
      at += VECTOR_BYTES, cells += 2 * VECTOR_BYTES
    ) {
      const counts = v128.load(at);
      v128.store(at, i64x2.splat(0));
      v128.store(cells, i16x8.add_sat_u(v128.load(cells), i16x8.extend_low_i8x16_u(counts)));
      v128.store(cells, i16x8.add_sat_u(v128.load(cells, 16), i16x8.extend_high_i8x16_u(counts)), 16);
    }
  }
}

function swapDraft(row: Row): void {
  const spare = rowIn(spares, sparesUsed++);
  const empty = spare.draft;
  spare.cells = row.cells;
  spare.draft = row.draft;
  row.draft = empty;
  row.room = roomWhenEmpty();
}

/** Finds each lane of a block a draft that can take `most` more. The lanes that it lacks add only zeros. */
export function findDrafts(lanes: u32, most: u32): void {
  moveDrafts(spares, sparesUsed);
  sparesUsed = 0;
  if (!most) return;
  for (let lane: u32 = 0; lane < lanes; lane++) {
    const row = rowIn(rows, load<u16>(TAGS + lane * sizeof<u16>()));
    if (row.room < most) inline.always(swapDraft(row));
    row.room -= most;
    store<usize>(lane * sizeof<usize>(), row.draft, laneDrafts);
  }
  for (let lane = lanes; lane < LANES; lane++)
    store<usize>(lane * sizeof<usize>(), load<usize>(laneDrafts), laneDrafts);
}

const CACHE_LINE_BYTES: u32 = 64;
/** Storing what `fetchDrafts` has read keeps the compilers from dropping its loads. */
const fetched = memory.data(sizeof<u32>());

/** Reads each cache line of the lanes' drafts. So tight a loop overlaps more misses than adding to them would. */
export function fetchDrafts(): void {
  const bytes = draftBytes;
  let seen: u32 = 0;
  for (let lane: u32 = 0; lane < LANES; lane += 4) {
    const a = draftOfLane(lane);
    const b = draftOfLane(lane + 1);
    const c = draftOfLane(lane + 2);
    const d = draftOfLane(lane + 3);
    for (let at: u32 = 0; at < bytes; at += CACHE_LINE_BYTES)
      seen |= load<u32>(a + at) | load<u32>(b + at) | load<u32>(c + at) | load<u32>(d + at);
  }
  store<u32>(fetched, seen);
}

export function closeDrafts(): void {
  moveDrafts(spares, sparesUsed);
  sparesUsed = 0;
  moveDrafts(rows, rowCount);
}

export function draftOfLane(lane: u32): usize {
  return load<usize>(lane * sizeof<usize>(), laneDrafts);
}

/** Adds to one cell of a lane's row, past its draft. */
export function addToCell(lane: u32, column: u32, amount: u32): void {
  const cell = rowIn(rows, load<u16>(TAGS + lane * sizeof<u16>())).cells + column * CELL_BYTES;
  store<u16>(cell, min<u32>(<u32>load<u16>(cell) + amount, u16.MAX_VALUE));
}

/** The same through a fetched draft, while its byte is low. */
export function addToDraft(lane: u32, column: u32, amount: u32): void {
  const at = draftOfLane(lane) + column;
  const sum = <u32>load<u8>(at) + amount;
  if (sum <= CARRY_LIMIT) store<u8>(at, sum);
  else addToCell(lane, column, amount);
}
