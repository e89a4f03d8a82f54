// Lists the peaceful placements of one side, set of columns by set of columns. Each is a mask of lines.

import { nextOfSize } from "../../join/kernel/blocks";
import { MASK_BYTES } from "../../join/kernel/layout";
import { reaches, take, workEnd } from "../../join/kernel/memory";
import { HOPELESS } from "../agreed";
import { columnsIn, isOpen, maskOfSquare, rowsOf } from "./board";

const MAX_COLUMNS = 15;
/** A side's first rows are its head, and the rest its tail. Both are listed for all sets, so both must be short. */
const HEAD_ROWS = 5;

/** The placements of some rows on one set of columns. */
@unmanaged
class Group {
  start: usize;
  end: usize;
}

/** A directory has a group for each set. Sets of different sizes do not clash, so one serves all of a head's rows. */
const DIRECTORY_BYTES = 8 << MAX_COLUMNS;
const directories = memory.data(4 * DIRECTORY_BYTES, 64);
const noQueens = memory.data(2 * MASK_BYTES, 8);
/** For each column, the mask of its square in the row being added, and the columns that are open there. */
const squares = memory.data(MAX_COLUMNS * MASK_BYTES, 8);
let openInRow: u32 = 0;

function headsOf(side: i32): usize {
  return directories + 2 * side * DIRECTORY_BYTES;
}

function tailsOf(side: i32): usize {
  return headsOf(side) + DIRECTORY_BYTES;
}

function groupOf(directory: usize, set: u32): Group {
  return changetype<Group>(directory + set * offsetof<Group>());
}

function turnToRow(side: i32, row: i32): void {
  openInRow = 0;
  for (let column = 0; column < columnsIn(side); column++) {
    store<u64>(squares + column * MASK_BYTES, maskOfSquare(row, 2 * column + side));
    openInRow |= u32(isOpen(row, 2 * column + side)) << column;
  }
}

// Always writing, and stepping on only past the matches, avoids a branch that would often be mispredicted.
function addIfDisjoint(out: usize, placement: u64, addition: u64): usize {
  store<u64>(out, placement | addition);
  return out + usize((placement & addition) === 0) * MASK_BYTES;
}

/** Writes each placement of a group that fits `addition`, with it. Returns the new end, or 0 if there is no room. */
function extend(group: Group, addition: u64, target: usize): usize {
  let at = group.start;
  const end = group.end;
  if (!reaches(target + (end - at))) return 0;
  let out = target;
  for (const last = end - 4 * MASK_BYTES; at <= last; at += 4 * MASK_BYTES) {
    out = addIfDisjoint(out, load<u64>(at), addition);
    out = addIfDisjoint(out, load<u64>(at, MASK_BYTES), addition);
    out = addIfDisjoint(out, load<u64>(at, 2 * MASK_BYTES), addition);
    out = addIfDisjoint(out, load<u64>(at, 3 * MASK_BYTES), addition);
  }
  for (; at < end; at += MASK_BYTES) out = addIfDisjoint(out, load<u64>(at), addition);
  return out;
}

/** The placements on a set that add a queen in the current row to one of the directory's. */
export function addRow(directory: usize, set: u32, target: usize): usize {
  let out = target;
  for (let rest = set & openInRow; rest && out; rest &= rest - 1) {
    const square = load<u64>(squares + ctz(rest) * MASK_BYTES);
    out = inline.always(extend(groupOf(directory, set ^ (rest & -rest)), square, out));
  }
  return out;
}

/** The placements on a set that add a tail to a head. */
export function addTails(side: i32, set: u32, target: usize): usize {
  let out = target;
  for (let head = set; head; head = (head - 1) & set) {
    if (popcnt(head) !== HEAD_ROWS) continue;
    const tails = groupOf(tailsOf(side), set ^ head);
    for (let tail = tails.start; tail < tails.end && out; tail += MASK_BYTES)
      out = inline.always(extend(groupOf(headsOf(side), head), load<u64>(tail), out));
  }
  return out;
}

export function fillDirectory(directory: usize, side: i32, rows: u32): bool {
  groupOf(directory, 0).start = noQueens;
  groupOf(directory, 0).end = noQueens + MASK_BYTES;
  let out = workEnd;
  for (let rest = rows, first: u32 = 1; rest; rest &= rest - 1, first = 2 * first + 1) {
    turnToRow(side, ctz(rest));
    for (let set = first; set < 1 << columnsIn(side); set = nextOfSize(set)) {
      groupOf(directory, set).start = out;
      out = addRow(directory, set, out);
      if (!out) return false;
      groupOf(directory, set).end = out;
    }
  }
  return take(out - workEnd) !== 0;
}

function tailRowsOf(side: i32): u32 {
  let rows = rowsOf(side);
  for (let taken = 0; taken < HEAD_ROWS && popcnt(rows) > 1; taken++) rows &= rows - 1;
  return rows;
}

/** Lists a side's heads and tails. False if they do not fit. */
export function prepareSide(side: i32): bool {
  const tail = tailRowsOf(side);
  if (!fillDirectory(headsOf(side), side, rowsOf(side) ^ tail)) return false;
  return popcnt(tail) < 2 || fillDirectory(tailsOf(side), side, tail);
}

function listSet(side: i32, tailRows: u32, set: u32, out: usize): usize {
  if (tailRows > 1) return addTails(side, set, out);
  return tailRows ? addRow(headsOf(side), set, out) : extend(groupOf(headsOf(side), 0), 0, out);
}

/** The last list that was made: its masks, and where those of each set end. */
export let list: usize = 0;
export let listLength: u32 = 0;
export let setEnds: usize = 0;

/** Lists sets until the list has `enough` masks. Returns how many sets it took, or 0 if they do not fit. */
export function listSets(side: i32, sets: usize, count: u32, enough: u32): u32 {
  setEnds = take(count * sizeof<usize>());
  if (!setEnds) return 0;
  const tail = tailRowsOf(side);
  if (tail) turnToRow(side, ctz(tail));
  let out = workEnd;
  let taken: u32 = 0;
  do {
    const set = <u32>load<u16>(sets + taken * sizeof<u16>());
    if (set !== HOPELESS) out = listSet(side, popcnt(tail), set, out);
    if (!out) return 0;
    store<usize>(setEnds + taken++ * sizeof<usize>(), out);
  } while (taken < count && out - workEnd < enough * MASK_BYTES);
  listLength = <u32>(out - workEnd) / MASK_BYTES;
  list = take(out - workEnd);
  return list ? taken : 0;
}
