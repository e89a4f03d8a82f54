// The search, as a machine that can pause after any step. Its stack is the chain of frames.
// At each node it propagates, scales, rules out what the bound forbids, and then hands a small board to
// the leaf search or branches: first a queen on one cell, then that cell deleted.

import { fixByCost, VALUE } from "./bound";
import { chooseBranchCell } from "./branch";
import { allocateFrame, Frame, inputFrame, MAX_ROWS } from "./frame";
import { MAX_LEAF_CELLS } from "./lanes";
import { advanceLeaf, prepareLeafSearch, startLeaf } from "./leaf";
import { List } from "./list";
import { deleteCell, place, propagate, resetTakenLines } from "./propagate";
import { loadRemains, storeRemains, TUNING } from "./remains";
import { startScaling, sweep } from "./scale";
import { emptyStore, hasRoomForBatch, reportSolution, resetSolutions } from "./solutions";
import { resetTotals, totals } from "./totals";

const ROOT_SWEEPS = 100;
const NODE_SWEEPS = 4;
const MAX_SWEEPS = 2000;

/** Scaling goes on if this many times its latest gain would refute the node. */
const HORIZON: f64 = 20;

/** After a branch fails, this part of its work goes into a better bound for what is left. */
const REINVESTED: f64 = 0.06;

/** The work that a leaf should take, and the work after which one without a solution is abandoned. */
const LEAF_WORK: f64 = 10000;
const LEAF_LIMIT: f64 = 16 * LEAF_WORK;
const FIRST_LEAF_CELLS = 160;

/** The ids of cells that hold a queen from the start. */
export const PREFIX = changetype<List<u16>>(memory.data(MAX_ROWS * 2, 16));

enum Phase {
  Scaling,
  Leaf,
  Finished,
  Propagating,
}

let phase = Phase.Finished;
let frame = changetype<Frame>(0);
/** What `frame` is to be filled from: its parent, or itself. */
let source = changetype<Frame>(0);
let gap: f64 = 0;
let gapAtHalf: f64 = 0;
let sweepsDone = 0;
let sweepsWanted = 0;
let cornerBias: f64 = 0;
/** Boards of up to this many cells go to the leaf search. */
let leafCells = 0;
let workBeforeLeaf: f64 = 0;
let solutionsBeforeLeaf: f64 = 0;

/** Starts on the board in INPUT, with queens on the first `prefixLength` cells of PREFIX, or on its IS_LEFT. */
export function start(
  size: i32,
  rows: i32,
  sumEnd: i32,
  lineEnd: i32,
  prefixLength: i32,
  keepSolutions: bool,
  bias: f64,
  usesFlags: bool,
): void {
  resetTotals();
  resetSolutions(rows, keepSolutions);
  resetTakenLines(lineEnd);
  prepareLeafSearch();
  cornerBias = bias;
  leafCells = usesFlags ? (TUNING.leafCells as i32) : FIRST_LEAF_CELLS;
  frame = inputFrame(size, rows, sumEnd, lineEnd);
  frame.share = 1;
  if (usesFlags) loadRemains(frame);
  enter(frame, usesFlags ? (TUNING.sweeps as i32) : ROOT_SWEEPS);
  for (let at = 0; at < prefixLength; at++) if (!place(frame, PREFIX[at])) phase = Phase.Finished;
}

function enter(from: Frame, sweeps: i32): void {
  source = from;
  sweepsWanted = sweeps;
  phase = Phase.Propagating;
}

/** Leaves a node whose solutions, if any, have all been reported. */
function backtrack(): void {
  totals.progress += frame.share;
  const parent = frame.parent;
  if (!parent) {
    phase = Phase.Finished;
    return;
  }
  frame = parent;
  deleteCell(frame.cell(frame.branchCell));
  const extraSweeps = (REINVESTED * (totals.work - frame.workBeforeBranch)) / frame.size;
  enter(frame, NODE_SWEEPS + (min(extraSweeps, MAX_SWEEPS) as i32));
}

function branch(): void {
  const cell = chooseBranchCell(frame, cornerBias);
  const child = allocateFrame(frame, frame.size, frame.lineEnd);
  child.share = frame.share * min(VALUE[cell], 0.9);
  frame.share -= child.share;
  frame.branchCell = cell;
  frame.workBeforeBranch = totals.work;
  place(frame, cell);
  enter(frame, NODE_SWEEPS);
  frame = child;
}

function stepPropagating(): void {
  if (!propagate(source, frame)) backtrack();
  else if (frame.size === 0) {
    reportSolution();
    backtrack();
  } else {
    gap = startScaling(frame);
    sweepsDone = 0;
    phase = Phase.Scaling;
  }
}

/** Doubles the sweeps for as long as the gap is heading for 1. */
function stepSweep(): void {
  if (sweepsDone === sweepsWanted >> 1) gapAtHalf = gap;
  gap = sweep(frame, sweepsDone++ === 0);
  if (sweepsDone < sweepsWanted || sweepsDone >= MAX_SWEEPS) return;
  if (HORIZON * Math.log(gapAtHalf / gap) > Math.log(gap)) {
    gapAtHalf = gap;
    sweepsWanted *= 2;
  }
}

function stepScaling(): void {
  if (gap < 1) backtrack();
  else if (sweepsDone < sweepsWanted) stepSweep();
  else if (fixByCost(frame, gap)) enter(frame, NODE_SWEEPS);
  else if (frame.size <= leafCells && startLeaf(frame, gap)) {
    workBeforeLeaf = totals.work;
    solutionsBeforeLeaf = totals.solutions;
    phase = Phase.Leaf;
  } else branch();
}

/** Steers the size of leaves towards those that take LEAF_WORK. */
function steerLeafSize(work: f64): void {
  if (work > LEAF_WORK) leafCells = max(8, leafCells - (min(work / LEAF_WORK, 8) as i32));
  else if (frame.size * 8 > leafCells * 7)
    leafCells = min(leafCells + (work * 4 < LEAF_WORK ? 3 : 1), MAX_LEAF_CELLS);
}

function stepLeaf(): void {
  const isExhausted = !advanceLeaf(frame);
  const work = totals.work - workBeforeLeaf;
  // A leaf that has reported a solution must run to its end, or branching would report it again.
  const isAbandoned = work > LEAF_LIMIT && totals.solutions === solutionsBeforeLeaf;
  if (!isExhausted && !isAbandoned) return;
  steerLeafSize(work);
  if (isExhausted) backtrack();
  else branch();
}

/**
 * Goes on until the totals reach `workLimit` or `solutionLimit`, or the store is full. The store then
 * holds the solutions of this call alone. True when the search is exhausted.
 */
export function resume(workLimit: f64, solutionLimit: f64): bool {
  emptyStore();
  while (totals.work < workLimit && totals.solutions < solutionLimit && hasRoomForBatch()) {
    if (phase === Phase.Leaf) stepLeaf();
    else if (phase === Phase.Scaling) stepScaling();
    else if (phase === Phase.Propagating) stepPropagating();
    else break;
  }
  return phase === Phase.Finished;
}

/**
 * Leaves the deepest node to another search: it fills IS_LEFT and TUNING, and returns its share.
 * Negative once no node is left. Only a search that has reported no solution can be handed over.
 */
export function handOverNode(inputSize: i32, inputRows: i32, inputLines: i32): f64 {
  if (phase === Phase.Finished) return -1;
  if (phase === Phase.Propagating && source !== frame) {
    // The child is not filled in yet, so its parent goes whole.
    source.share += frame.share;
    frame = source;
  }
  const share = frame.share;
  storeRemains(frame, inputSize, inputRows, inputLines);
  TUNING.sweeps = sweepsWanted;
  TUNING.leafCells = leafCells;
  backtrack();
  return share;
}
