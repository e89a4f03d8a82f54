// The colour split's kernel, as ../kernel.ts declares it. docs/counting.md explains the method.
// It knows nothing of symmetry: it fills a matrix with the placements of one colour, and multiplies two.

import { blockAt, blockCount, formBlocks } from "../../join/kernel/blocks";
import { emptyWork, rewindWork, take, workEnd, workRoom } from "../../join/kernel/memory";
import { buildTables } from "../../join/kernel/tables";
import { MAX_TALLIES } from "../agreed";
import { EVEN, layOutMasks, ODD } from "./board";
import { finishCarries } from "./carries";
import { digits, reviewDigits } from "./digits";
import { areFetched, fetchDrafts, findDrafts, openDrafts } from "./drafts";
import { listLength, listSets, prepareSides } from "./lists";
import { scanBlock } from "./scan";
import { sortLanes, sortProbes } from "./sort";
import { takeStops } from "./stops";
import { EIGHTS, FOURS, flushTallies, ONES, sampleDigit, TWOS } from "./tallies";

export { limitWork } from "../../join/kernel/memory";
export { setOpen, setSize } from "./board";
export { setDigits } from "./digits";
export { closeDrafts } from "./drafts";
export { copyCells, multiply, transposeMatrix } from "./matrices";
export * from "./uninlined";

let keptEnd: usize = 0;
let sidesEnd: usize = 0;
let lanesEnd: usize = 0;
let height: u32 = 0;
let width: u32 = 0;
let allVisits: u64 = 0;

export function forgetKept(): void {
  emptyWork();
  keptEnd = workEnd;
}

export function keep(bytes: usize): usize {
  const start = take(bytes);
  keptEnd = workEnd;
  return start;
}

export function beginMatrix(evenSideRows: u32, oddSideRows: u32, twinRows: u32, keyBits: i32): usize {
  layOutMasks(evenSideRows, oddSideRows, twinRows, keyBits);
  rewindWork(keptEnd);
  if (!prepareSides() || !takeStops()) return 0;
  sidesEnd = workEnd;
  return workRoom();
}

export function prepareLanes(sets: usize, count: u32, enough: u32): u32 {
  rewindWork(sidesEnd);
  height = listSets(EVEN, sets, count, enough);
  if (!height || !sortLanes(height) || !formBlocks(listLength)) return 0;
  lanesEnd = workEnd;
  return height;
}

export function prepareProbes(sets: usize, count: u32, enough: u32, corner: usize, rowBytes: u32): u32 {
  rewindWork(lanesEnd);
  width = listSets(ODD, sets, min<u32>(count, MAX_TALLIES), enough);
  return width && sortProbes(width) && openDrafts(corner, rowBytes, height, width) ? width : 0;
}

export function countBlocks(): u32 {
  return blockCount;
}

export function countVisits(): u64 {
  return allVisits;
}

function carriesWithFewerDigits(carries: u32): u32 {
  if (digits > 2) return 2 * carries + sampleDigit(digits === 3 ? FOURS : EIGHTS, width);
  return digits ? 4 * carries + 2 * sampleDigit(TWOS, width) + sampleDigit(ONES, width) : carries;
}

export function joinBlocks(first: u32, end: u32): void {
  for (let index = first; index < end; index++) {
    const block = blockAt(index);
    const used = digits;
    const free = buildTables(block);
    findDrafts(block.size, (1 << used) - 1);
    if (used && areFetched) fetchDrafts();
    const visits = scanBlock(free, used);
    allVisits += visits;
    const carries = finishCarries();
    reviewDigits(visits, width, carries, carriesWithFewerDigits(carries));
    if (used) flushTallies(width, used);
  }
}
