// The leaf search: backtracking on a small board, always on the line with the fewest cells.
// It goes depth first in batches. The placements of one batch do not depend on each other, so the
// processor overlaps them and has almost no branch to predict.

import { GAP_FACTOR } from "./bound";
import { Frame } from "./frame";
import { ATTACKS, CELL_BITS, CELL_OF_BIT, laneBytes, MAX_LANES, packLanes } from "./lanes";
import { List } from "./list";
import { BATCH, choose, keepsSolutions, reportSolution } from "./solutions";
import { totals } from "./totals";

/** A position after some placements. Its lanes follow this record in memory. */
@unmanaged
class Position {
  /** What is left of the frame's gap. Below 1, the position is refuted. */
  gap: f64;
  parent: Position;
  /** The placement that led here. */
  cell: i32;
  /** The lane to branch on, and its bits that are still to be tried. */
  lane: i32;
  untried: i32;
  /** Keeps the lanes aligned. */
  padding: i64;

  @inline
  get lanes(): List<u16> {
    return List.at<u16>(changetype<usize>(this) + offsetof<Position>());
  }
}

/** The positions that wait at each depth run from NEXT up to END. The next depth's follow them. */
const POSITIONS = memory.data((MAX_LANES + 2) * BATCH * (offsetof<Position>() + MAX_LANES * 2), 16);
const NEXT = changetype<List<usize>>(memory.data((MAX_LANES + 2) * 4, 16));
const END = changetype<List<usize>>(memory.data((MAX_LANES + 2) * 4, 16));

/** Each lane's number, less 256 to cancel the bit that says it needs a queen. */
const KEY_BASE = changetype<List<u16>>(memory.data(MAX_LANES * 2, 16));

let depth = 0;

export function prepareLeafSearch(): void {
  for (let lane = 0; lane < MAX_LANES; lane++) KEY_BASE[lane] = (lane - 256) as u16;
}

/** False if the board does not fit the lanes. */
export function startLeaf(frame: Frame, gap: f64): bool {
  const root = changetype<Position>(POSITIONS);
  const lane = packLanes(frame, root.lanes);
  if (lane < 0) return false;
  root.gap = gap;
  root.lane = lane;
  root.untried = root.lanes[root.lane] & CELL_BITS;
  depth = 0;
  NEXT[0] = POSITIONS;
  END[0] = POSITIONS + offsetof<Position>() + laneBytes;
  return true;
}

/**
 * Writes the lanes after a placement. Returns the least key, 256 × open cells + lane, among the lines that
 * need a queen. The key of any other lane wraps round to 0xff00 or more.
 */
function placeQueen(from: usize, attacks: usize, to: usize, bytes: usize): i32 {
  let keys = i16x8.splat(-1);
  let offset: usize = 0;
  do {
    const lanes = v128.andnot(v128.load(from + offset), v128.load(attacks + offset));
    v128.store(to + offset, lanes);
    const byteCounts = i8x16.popcnt(lanes);
    const counts = i16x8.shl(i16x8.add(byteCounts, i16x8.shr_u(byteCounts, 8)), 8);
    keys = i16x8.min_u(keys, i16x8.add(counts, v128.load(KEY_BASE.addressOf(0) + offset)));
    offset += 16;
  } while (offset < bytes);
  keys = i16x8.min_u(keys, v128.shuffle<i32>(keys, keys, 2, 3, 0, 1));
  keys = i16x8.min_u(keys, v128.shuffle<i32>(keys, keys, 1, 0, 3, 2));
  return i16x8.extract_lane_u(i16x8.min_u(keys, i32x4.shr_u(keys, 16)), 0);
}

/** Tries the placements that wait at this depth, until a batch of them has left no line without a cell. */
function expandBatch(): void {
  const bytes = laneBytes;
  const stride = offsetof<Position>() + bytes;
  const parentsEnd = END[depth];
  const childrenLimit = parentsEnd + stride * BATCH;
  let parentAddress = NEXT[depth];
  let childAddress = parentsEnd;
  let placements = 0;
  do {
    const parent = changetype<Position>(parentAddress);
    const child = changetype<Position>(childAddress);
    const cell = CELL_OF_BIT[16 * parent.lane + ctz(parent.untried)];
    const rest = parent.untried & (parent.untried - 1);
    parent.untried = rest;
    const attacks = ATTACKS + (cell as usize) * bytes;
    const key = placeQueen(parent.lanes.addressOf(0), attacks, child.lanes.addressOf(0), bytes);
    const gap = parent.gap * GAP_FACTOR[cell];
    child.gap = gap;
    child.parent = parent;
    child.cell = cell;
    child.lane = key & 255;
    child.untried = child.lanes[key & 255] & CELL_BITS;
    // A dead end is overwritten by the next child. Carrying the gap saves a quarter of the placements
    // on the prefixes of first solutions.
    const isDeadEnd = i32(key < 256) | i32(gap < 1);
    childAddress += stride & (isDeadEnd - 1);
    parentAddress += stride & -i32(rest === 0);
    placements++;
  } while (parentAddress < parentsEnd && childAddress < childrenLimit);
  NEXT[depth] = parentAddress;
  depth++;
  NEXT[depth] = parentsEnd;
  END[depth] = childAddress;
  totals.work += placements;
  totals.placements += placements;
}

function reportBatch(frame: Frame): void {
  for (let address = NEXT[depth]; address < END[depth]; address += offsetof<Position>() + laneBytes) {
    let position = changetype<Position>(address);
    for (let queens = keepsSolutions ? depth : 0; queens > 0; queens--) {
      choose(frame, position.cell);
      position = position.parent;
    }
    reportSolution();
  }
  NEXT[depth] = END[depth];
}

/** Does one batch. False when the leaf is exhausted. */
export function advanceLeaf(frame: Frame): bool {
  expandBatch();
  if (depth === frame.rowEnd) reportBatch(frame);
  while (depth >= 0 && NEXT[depth] === END[depth]) depth--;
  return depth >= 0;
}
