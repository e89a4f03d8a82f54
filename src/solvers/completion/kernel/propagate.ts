// Places queens, follows what they force, and compacts what is left of the board.

import { Cell, Frame, MAX_LINES, NO_LINE } from "./frame";
import { List } from "./list";
import { choose } from "./solutions";
import { totals } from "./totals";

/** The number of cells on each line of the newest frame. */
export const CELL_COUNT = changetype<List<i32>>(memory.data(MAX_LINES * 4, 16));

/** 1 for the lines of the queens placed since the last `propagate`. */
const TAKEN = changetype<List<u8>>(memory.data(MAX_LINES, 16));
const LAST_CELL = changetype<List<i32>>(memory.data(MAX_LINES * 4, 16));
const NEW_NUMBER = changetype<List<i32>>(memory.data(MAX_LINES * 4, 16));

export function resetTakenLines(lines: i32): void {
  TAKEN.clear(lines);
  TAKEN[NO_LINE] = 1;
}

function isAttacked(cell: Cell): i32 {
  return TAKEN[cell.row] | TAKEN[cell.column] | TAKEN[cell.sum] | TAKEN[cell.difference];
}

/** False if a queen placed since the last `propagate` attacks the cell. */
export function place(frame: Frame, index: i32): bool {
  const cell = frame.cell(index);
  if (isAttacked(cell)) return false;
  TAKEN[cell.row] = 1;
  TAKEN[cell.column] = 1;
  TAKEN[cell.sum] = 1;
  TAKEN[cell.difference] = 1;
  choose(frame, index);
  totals.placements += 1;
  return true;
}

/** The cell leaves the list at the next `propagate`. */
export function deleteCell(cell: Cell): void {
  cell.row = NO_LINE as u16;
}

export function isDeleted(cell: Cell): bool {
  return cell.row === NO_LINE;
}

function copySafeCells(source: Frame, target: Frame): void {
  const sourceCells = source.cells;
  const sourceIds = source.ids;
  const cells = target.cells;
  const ids = target.ids;
  let kept = 0;
  // Every cell is written, and an attacked one overwritten: a branch here would often be mispredicted.
  for (let index = 0, size = source.size; index < size; index++) {
    const isSafe = isAttacked(changetype<Cell>(sourceCells.addressOf(index))) ^ 1;
    cells[kept] = sourceCells[index];
    ids[kept] = sourceIds[index];
    kept += isSafe;
  }
  totals.work += source.size >> 1;
  target.size = kept;
}

function countOn(line: i32, index: i32): void {
  CELL_COUNT[line] += 1;
  LAST_CELL[line] = index;
}

function countCells(frame: Frame, lines: i32): void {
  CELL_COUNT.clear(lines);
  for (let index = 0, size = frame.size; index < size; index++) {
    const cell = frame.cell(index);
    countOn(cell.row, index);
    countOn(cell.column, index);
    countOn(cell.sum, index);
    countOn(cell.difference, index);
  }
}

const CONTRADICTION = -1;

/** Puts a queen on each compulsory line that has one cell left. Returns how many, or CONTRADICTION. */
function placeForcedQueens(frame: Frame, compulsory: List<i32>, lines: i32): i32 {
  let placed = 0;
  for (let line = 0; line < lines; line++) {
    const count = CELL_COUNT[line];
    if (!(compulsory[line] & i32(count < 2) & (TAKEN[line] ^ 1))) continue;
    if (count === 0 || !place(frame, LAST_CELL[line])) return CONTRADICTION;
    placed++;
  }
  return placed;
}

/** Drops the lines without a cell, and numbers the others afresh. */
function renumberLines(source: Frame, target: Frame): void {
  const lines = source.lineEnd;
  let next = 0;
  for (let line = 0; line < lines; line++) {
    const count = CELL_COUNT[line];
    NEW_NUMBER[line] = next;
    CELL_COUNT[next] = count;
    target.weights[next] = source.weights[line];
    target.compulsory[next] = source.compulsory[line];
    next += i32(count > 0);
  }
  NEW_NUMBER[lines] = next;
  for (let index = 0, size = target.size; index < size; index++) {
    const cell = target.cell(index);
    cell.row = NEW_NUMBER[cell.row] as u16;
    cell.column = NEW_NUMBER[cell.column] as u16;
    cell.sum = NEW_NUMBER[cell.sum] as u16;
    cell.difference = NEW_NUMBER[cell.difference] as u16;
  }
  target.rowEnd = NEW_NUMBER[source.rowEnd];
  target.columnEnd = NEW_NUMBER[source.columnEnd];
  target.sumEnd = NEW_NUMBER[source.sumEnd];
  target.lineEnd = next;
}

/**
 * Copies into `target`, which may be `source` itself, what is left once every forced queen is placed.
 * False if some compulsory line can get no queen.
 */
export function propagate(source: Frame, target: Frame): bool {
  const lines = source.lineEnd;
  let placed = 1;
  for (let from = source; placed > 0; from = target) {
    copySafeCells(from, target);
    countCells(target, lines);
    placed = placeForcedQueens(target, source.compulsory, lines);
  }
  TAKEN.clear(lines);
  if (placed === CONTRADICTION) return false;
  renumberLines(source, target);
  return true;
}
