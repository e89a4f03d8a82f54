// Lists the placements of one half: for each way to share its rows between its two quadrants,
// the pairs of their placements that have no line in common.

import { MASK_BYTES } from "../../join/kernel/layout";
import { reaches, take, usableEnd, workEnd } from "../../join/kernel/memory";
import { LEFT, odd, quadrantOf, RIGHT, rowsOpenTo } from "./board";
import { FILLED_STEP, keepMatching, mapQuadrant, scratch } from "./mapping";
import { FILLER, maskOfLines, WRONG_LEAN } from "./masks";
import { placementsOf } from "./quadrants";
import { allRows, rowSetAt } from "./row-sets";
import { Half, halfAt } from "./slice";

/** For each outcome of testing two masks, as two bits: the masks that passed, moved to the front. */
const passed = memory.data(4 * 16, 64);

// Always writing, and stepping on only past the matches, avoids a branch that would often be mispredicted.
function addDisjoint(out: usize, tested: v128, wanted: v128, other: v128): usize {
  const outcome = i64x2.bitmask(i64x2.eq(v128.and(tested, other), wanted));
  v128.store(out, v128.or(v128.load(outcome * 16, passed), other));
  return out + popcnt(outcome) * MASK_BYTES;
}

/** Adds the disjoint pairs, and returns the list's new end. Two at a time takes 5% off the count at n = 18. */
export function pair(few: usize, fewEnd: usize, many: usize, manyEnd: usize, listEnd: usize): usize {
  let out = listEnd;
  let outer = few;
  do {
    const two = v128.load(outer);
    v128.store(passed, two, 0b01 * 16);
    v128.store(passed, i64x2.shuffle(two, two, 1, 1), 0b10 * 16);
    v128.store(passed, two, 0b11 * 16);
    const tested = v128.or(two, i64x2.splat(FILLER));
    // If the second lies past the end, it is asked for what no mask can give.
    const wanted = i64x2(0, outer + MASK_BYTES < fewEnd ? 0 : -1);
    let inner = many;
    do {
      out = addDisjoint(out, tested, wanted, v128.load64_splat(inner));
      out = addDisjoint(out, tested, wanted, v128.load64_splat(inner, MASK_BYTES));
      out = addDisjoint(out, tested, wanted, v128.load64_splat(inner, 2 * MASK_BYTES));
      out = addDisjoint(out, tested, wanted, v128.load64_splat(inner, 3 * MASK_BYTES));
      inner += FILLED_STEP;
    } while (inner < manyEnd);
    outer += 2 * MASK_BYTES;
  } while (outer < fewEnd);
  return out;
}

/** Adds the disjoint pairs that hold all of `held`. Returns the list's new end, or 0 if it does not fit. */
function addPairs(few: usize, fewEnd: usize, many: usize, manyEnd: usize, held: u64, listEnd: usize): usize {
  let out = listEnd;
  for (let outer = few; outer < fewEnd; ) {
    if (!reaches(out + (manyEnd - many))) return 0;
    // As many as would fit if every pair matched, which is nearly always all.
    const allFit = <u64>((fewEnd - outer) / MASK_BYTES) * (manyEnd - many) <= <u64>(usableEnd - out);
    let last = fewEnd;
    if (!allFit) last = outer + ((usableEnd - out) / (manyEnd - many)) * MASK_BYTES;
    const end = pair(outer, last, many, manyEnd, out);
    out = held ? keepMatching(out, end, held, held) : end;
    outer = last;
  }
  return out;
}

function leftRowsOf(half: Half, index: u32): u32 {
  return (rowSetAt(index) << odd) | half.middleRow;
}

function rightRowsOf(index: u32): u32 {
  return (rowSetAt(index) ^ allRows) << odd;
}

/** Makes the placements that `listHalf` will need, so that a forecast can time the two apart. */
export function cacheHalf(which: i32): void {
  const half = halfAt(which);
  for (let index = half.firstRows; index < half.endRows; index++) {
    placementsOf(quadrantOf(which, LEFT), leftRowsOf(half, index), half.leftColumns);
    placementsOf(quadrantOf(which, RIGHT), rightRowsOf(index), half.rightColumns);
  }
}

/** Fills in the half's list and length. False if they do not fit. */
export function listHalf(which: i32): bool {
  const half = halfAt(which);
  const held = maskOfLines(half.holds);
  const avoided = maskOfLines(half.avoids);
  const closedLeft = ~rowsOpenTo(quadrantOf(which, LEFT), half.leftColumns);
  const closedRight = ~rowsOpenTo(quadrantOf(which, RIGHT), half.rightColumns);
  let out = workEnd;
  for (let index = half.firstRows; index < half.endRows; index++) {
    const leftRows = leftRowsOf(half, index);
    const rightRows = rightRowsOf(index);
    if ((leftRows & closedLeft) | (rightRows & closedRight)) continue;
    const lean = half.mustLean && leftRows === half.leftColumns ? WRONG_LEAN : 0;
    const left = scratch;
    const leftEnd = mapQuadrant(quadrantOf(which, LEFT), leftRows, half.leftColumns, avoided | lean, left);
    if (!leftEnd) return false;
    if (leftEnd === left) continue;
    const right = leftEnd + FILLED_STEP;
    const rightEnd = mapQuadrant(quadrantOf(which, RIGHT), rightRows, half.rightColumns, avoided, right);
    if (!rightEnd) return false;
    if (rightEnd === right) continue;
    if (leftEnd - left < rightEnd - right) out = addPairs(left, leftEnd, right, rightEnd, held, out);
    else out = addPairs(right, rightEnd, left, leftEnd, held, out);
    if (!out) return false;
  }
  half.length = <u32>((out - workEnd) / MASK_BYTES);
  half.list = take(out - workEnd);
  return half.list !== 0;
}
