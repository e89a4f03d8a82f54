// Lists the peaceful placements of one side, set of columns by set of columns. Each is a mask of lines.

import { nextOfSize } from "../../join/kernel/blocks";
import { MASK_BYTES } from "../../join/kernel/layout";
import { reaches, take, workEnd } from "../../join/kernel/memory";
import { HOPELESS, OF_TWIN, SET_BYTES } from "../agreed";
import { columnsIn, EVEN, isOpen, maskOfSquare, ODD, parityOf, rowsOf, TWIN } from "./board";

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
const directories = memory.data(5 * DIRECTORY_BYTES, 64);
const noQueens = memory.data(2 * MASK_BYTES, 8);
/** For each side, the row being added: each column's mask there, and then the columns that are open. */
const ROW_BYTES = (MAX_COLUMNS + 1) * MASK_BYTES;
const addedRows = memory.data(3 * ROW_BYTES, 8);
const OPEN_FIELD = MAX_COLUMNS * MASK_BYTES;

/** Twins share their head. */
function headsOf(side: i32): usize {
  return directories + parityOf(side) * DIRECTORY_BYTES;
}

function tailsOf(side: i32): usize {
  return directories + (2 + side) * DIRECTORY_BYTES;
}

function groupOf(directory: usize, set: u32): Group {
  return changetype<Group>(directory + set * offsetof<Group>());
}

function turnToRow(side: i32, row: i32): void {
  const squares = addedRows + side * ROW_BYTES;
  let open: u32 = 0;
  for (let column = 0; column < columnsIn(side); column++) {
    store<u64>(squares + column * MASK_BYTES, maskOfSquare(row, 2 * column + parityOf(side)));
    open |= u32(isOpen(row, 2 * column + parityOf(side))) << column;
  }
  store<u32>(squares, open, OPEN_FIELD);
}

// Always writing, and stepping on only past the matches, avoids a branch that would often be mispredicted.
function addIfDisjoint(out: usize, placement: u64, addition: u64): usize {
  store<u64>(out, placement | addition);
  return out + usize((placement & addition) === 0) * MASK_BYTES;
}

/** The same for the last few of a group, whose number is as hard to predict. */
function addIfWithin(out: usize, at: usize, end: usize, addition: u64): usize {
  const placement = load<u64>(at);
  store<u64>(out, placement | addition);
  return out + (usize((placement & addition) === 0) & usize(at < end)) * MASK_BYTES;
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
  out = addIfWithin(out, at, end, addition);
  out = addIfWithin(out, at + MASK_BYTES, end, addition);
  return addIfWithin(out, at + 2 * MASK_BYTES, end, addition);
}

/** The placements on a set that add a queen in the current row to one of the directory's. */
export function addRow(directory: usize, side: i32, set: u32, target: usize): usize {
  const squares = addedRows + side * ROW_BYTES;
  let out = target;
  for (let rest = set & load<u32>(squares, OPEN_FIELD); rest && out; rest &= rest - 1) {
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
      out = addRow(directory, side, set, out);
      if (!out) return false;
      groupOf(directory, set).end = out;
    }
  }
  return take(out - workEnd) !== 0;
}

function headRowsOf(side: i32): u32 {
  const shared = side === ODD ? rowsOf(ODD) : rowsOf(EVEN) & rowsOf(TWIN);
  let rest = shared;
  for (let taken = 0; taken < min(HEAD_ROWS, <i32>popcnt(rowsOf(side)) - 1); taken++) rest &= rest - 1;
  return shared ^ rest;
}

function prepareTails(side: i32): bool {
  const tail = rowsOf(side) ^ headRowsOf(side);
  if (popcnt(tail) > 1) return fillDirectory(tailsOf(side), side, tail);
  if (tail) turnToRow(side, ctz(tail));
  return true;
}

function prepareSide(side: i32): bool {
  return fillDirectory(headsOf(side), side, headRowsOf(side)) && prepareTails(side);
}

/** Lists the heads and tails of all sides. False if they do not fit. */
export function prepareSides(): bool {
  return prepareSide(EVEN) && prepareSide(ODD) && (rowsOf(TWIN) === rowsOf(EVEN) || prepareTails(TWIN));
}

function listSet(side: i32, tailRows: u32, set: u32, out: usize): usize {
  if (tailRows > 1) return addTails(side, set, out);
  return tailRows ? addRow(headsOf(side), side, set, out) : extend(groupOf(headsOf(side), 0), 0, out);
}

/** The last list that was made: its masks, and where those of each set end. */
export let list: usize = 0;
export let listLength: u32 = 0;
export let setEnds: usize = 0;

/** Lists sets until the list has `enough` masks. Returns how many sets it took, or 0 if they do not fit. */
export function listSets(side: i32, sets: usize, count: u32, enough: u32): u32 {
  setEnds = take(count * sizeof<usize>());
  if (!setEnds) return 0;
  const tailRows = popcnt(rowsOf(side) ^ headRowsOf(side));
  let out = workEnd;
  let taken: u32 = 0;
  do {
    const set = load<i32>(sets + taken * SET_BYTES);
    if (set !== HOPELESS) out = listSet(set & OF_TWIN ? TWIN : side, tailRows, set & ~OF_TWIN, out);
    if (!out) return 0;
    store<usize>(setEnds + taken++ * sizeof<usize>(), out);
  } while (taken < count && out - workEnd < enough * MASK_BYTES);
  listLength = <u32>(out - workEnd) / MASK_BYTES;
  list = take(out - workEnd);
  return list ? taken : 0;
}
