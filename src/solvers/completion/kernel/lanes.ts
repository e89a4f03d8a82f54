// Packs a small board for the leaf search: one 16-bit SIMD lane per compulsory line.
// Bits 0 to 14 of a lane are the line's open cells, and bit 15 says that it still needs a queen.

import { VALUE } from "./bound";
import { Frame } from "./frame";
import { List } from "./list";
import { CELL_COUNT, isDeleted } from "./propagate";
import { totals } from "./totals";

export const MAX_LEAF_CELLS = 1024;
export const MAX_LANES = 256;
export const CELL_BITS = 0x7fff;
const NEEDS_QUEEN = 0x8000;
const MAX_LEAF_LINES = 4 * MAX_LEAF_CELLS;
const NO_LANE = -1;

/** The cell that bit b of lane l stands for is at 16 l + b. */
export const CELL_OF_BIT = changetype<List<u16>>(memory.data(MAX_LANES * 16 * 2, 16));

/** For each cell, the bits of every lane that a queen on it clears. */
export const ATTACKS = memory.data(MAX_LEAF_CELLS * MAX_LANES * 2, 16);

/** The same for a queen anywhere on each line. */
const LINE_ATTACKS = memory.data(MAX_LEAF_LINES * MAX_LANES * 2, 16);
const LANE_OF_LINE = changetype<List<i32>>(memory.data(MAX_LEAF_LINES * 4, 16));
const LINE_OF_LANE = changetype<List<i32>>(memory.data(MAX_LANES * 4, 16));
const BITS_USED = changetype<List<i32>>(memory.data(MAX_LANES * 4, 16));
const REACH = changetype<List<f64>>(memory.data(MAX_LEAF_LINES * 8, 16));

/** The size of one set of lanes: a whole number of vectors. */
export let laneBytes: usize = 0;

function lineAttacks(line: i32): List<u16> {
  return List.at<u16>(LINE_ATTACKS + (line as usize) * laneBytes);
}

/**
 * Returns the number of lanes, or 0 if a row does not fit one. Other lines may go without: queens in
 * every row that do not attack each other are a solution.
 */
function selectLines(frame: Frame): i32 {
  if (frame.size > MAX_LEAF_CELLS || frame.rowEnd > MAX_LANES) return 0;
  let lanes = 0;
  for (let line = 0; line < frame.lineEnd; line++) {
    const fits = CELL_COUNT[line] < 16;
    if (line < frame.rowEnd && !fits) return 0;
    LANE_OF_LINE[line] = NO_LANE;
    if (fits && frame.compulsory[line] && lanes < MAX_LANES) LINE_OF_LANE[lanes++] = line;
  }
  return lanes;
}

/** The search breaks ties by lane, so the lines whose likely cells attack the most go first. */
function sortByReach(frame: Frame, lanes: i32): void {
  REACH.clear(frame.lineEnd);
  for (let index = 0; index < frame.size; index++) {
    const cell = frame.cell(index);
    if (isDeleted(cell)) continue;
    const attacked =
      CELL_COUNT[cell.row] + CELL_COUNT[cell.column] + CELL_COUNT[cell.sum] + CELL_COUNT[cell.difference];
    for (let family = 0; family < 4; family++) REACH[cell.line(family)] += VALUE[index] * attacked;
  }
  for (let next = 1; next < lanes; next++) {
    const line = LINE_OF_LANE[next];
    let lane = next;
    for (; lane > 0 && REACH[LINE_OF_LANE[lane - 1]] < REACH[line]; lane--)
      LINE_OF_LANE[lane] = LINE_OF_LANE[lane - 1];
    LINE_OF_LANE[lane] = line;
  }
}

/** Gives a cell one bit in each lane that it lies on. A queen on any of its lines clears those bits. */
function assignBits(frame: Frame, index: i32): void {
  const cell = frame.cell(index);
  for (let family = 0; family < 4; family++) {
    const lane = LANE_OF_LINE[cell.line(family)];
    if (lane === NO_LANE) continue;
    const bit = BITS_USED[lane];
    BITS_USED[lane] = bit + 1;
    CELL_OF_BIT[16 * lane + bit] = index as u16;
    const mask = ((1 as i32) << bit) as u16;
    lineAttacks(cell.row)[lane] |= mask;
    lineAttacks(cell.column)[lane] |= mask;
    lineAttacks(cell.sum)[lane] |= mask;
    lineAttacks(cell.difference)[lane] |= mask;
  }
}

function combineAttacks(frame: Frame, index: i32): void {
  const cell = frame.cell(index);
  const row = lineAttacks(cell.row).addressOf(0);
  const column = lineAttacks(cell.column).addressOf(0);
  const sum = lineAttacks(cell.sum).addressOf(0);
  const difference = lineAttacks(cell.difference).addressOf(0);
  const attacks = ATTACKS + (index as usize) * laneBytes;
  for (let offset: usize = 0; offset < laneBytes; offset += 16) {
    const straight = v128.or(v128.load(row + offset), v128.load(column + offset));
    const diagonal = v128.or(v128.load(sum + offset), v128.load(difference + offset));
    v128.store(attacks + offset, v128.or(straight, diagonal));
  }
}

/** Fills the tables and `state`. Returns the lane with the fewest cells, or −1 if the board does not fit. */
export function packLanes(frame: Frame, state: List<u16>): i32 {
  const lanes = selectLines(frame);
  if (lanes === 0) return -1;
  totals.work += 2 * frame.size;
  sortByReach(frame, lanes);
  laneBytes = (((lanes + 7) >> 3) as usize) << 4;
  memory.fill(LINE_ATTACKS, 0, (frame.lineEnd as usize) * laneBytes);
  state.clear((laneBytes >> 1) as i32);
  let narrowest = 0;
  for (let lane = 0; lane < lanes; lane++) {
    const line = LINE_OF_LANE[lane];
    LANE_OF_LINE[line] = lane;
    BITS_USED[lane] = 0;
    const bits = NEEDS_QUEEN | ((1 << CELL_COUNT[line]) - 1);
    state[lane] = bits as u16;
    lineAttacks(line)[lane] = NEEDS_QUEEN as u16;
    if (CELL_COUNT[line] < CELL_COUNT[LINE_OF_LANE[narrowest]]) narrowest = lane;
  }
  for (let index = 0; index < frame.size; index++)
    if (!isDeleted(frame.cell(index))) assignBits(frame, index);
  for (let index = 0; index < frame.size; index++)
    if (!isDeleted(frame.cell(index))) combineAttacks(frame, index);
  return narrowest;
}
