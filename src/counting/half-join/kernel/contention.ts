// Ranks the lines of a slice by how likely they are to be held by both halves at once.

import {
  acrossBit,
  BOTTOM,
  LEFT,
  lineCount,
  lineOf,
  localBitCount,
  MAX_LINES,
  odd,
  openIn,
  outwardBit,
  quadrantOf,
  RIGHT,
  side,
  TOP,
} from "./board";
import { halfAt } from "./slice";

// A line's squares in one half are a set of columns: left ones, right ones, and left ones of the middle row.
const RIGHT_SHIFT = 16;
const MIDDLE_ROW_SHIFT = 32;
const squaresOnLine = memory.data(2 * MAX_LINES * sizeof<u64>(), 8);

const scores = memory.data(MAX_LINES * sizeof<i16>(), 16);
const ranks = memory.data(MAX_LINES * sizeof<i16>(), 16);

function squaresAt(half: i32, line: i32): usize {
  return squaresOnLine + (half * MAX_LINES + line) * sizeof<u64>();
}

function addSquare(half: i32, wing: i32, localBit: i32, square: u64): void {
  if (localBit >= localBitCount()) return;
  const squares = squaresAt(half, lineOf(quadrantOf(half, wing), localBit));
  store<u64>(squares, load<u64>(squares) | square);
}

function surveyQuadrant(half: i32, wing: i32): void {
  const firstRow = half === BOTTOM && wing === LEFT ? 0 : odd;
  for (let row = firstRow; row < side; row++) {
    const shift = row < odd ? MIDDLE_ROW_SHIFT : wing * RIGHT_SHIFT;
    for (let column = row < odd ? 1 : 0; column < side; column++) {
      const square = (<u64>((openIn(quadrantOf(half, wing), row) >> column) & 1)) << (column + shift);
      addSquare(half, wing, outwardBit(row, column), square);
      addSquare(half, wing, acrossBit(row, column), square);
    }
  }
}

/** Call it whenever the open squares have changed. */
export function surveyLines(): void {
  memory.fill(squaresOnLine, 0, 2 * MAX_LINES * sizeof<u64>());
  for (let half = TOP; half <= BOTTOM; half++) {
    surveyQuadrant(half, LEFT);
    surveyQuadrant(half, RIGHT);
  }
}

function usableSquares(half: i32): u64 {
  const left = <u64>halfAt(half).leftColumns;
  const right = <u64>halfAt(half).rightColumns;
  return left | (right << RIGHT_SHIFT) | ((left * halfAt(half).middleRow) << MIDDLE_ROW_SHIFT);
}

/** Ranks all lines, and returns how many are live: both halves can hold them. These come first. */
export function rankLines(): i32 {
  const lines = lineCount();
  const top = usableSquares(TOP);
  const bottom = usableSquares(BOTTOM);
  const avoided = <u64>(halfAt(TOP).avoids | halfAt(BOTTOM).avoids);
  let live = 0;
  for (let line = 0; line < lines; line++) {
    const pairs =
      popcnt(load<u64>(squaresAt(TOP, line)) & top) * popcnt(load<u64>(squaresAt(BOTTOM, line)) & bottom);
    const contention = (avoided >> line) & 1 ? 0 : <i32>pairs;
    live += i32(contention > 0);
    store<i16>(scores + line * sizeof<i16>(), contention * MAX_LINES + MAX_LINES - 1 - line);
  }
  // No two scores are equal, so a line's rank is the number of greater ones. Eight are ranked at a time.
  for (let at: usize = 0; at < <usize>lines * sizeof<i16>(); at += 16) {
    const own = v128.load(scores + at);
    let greater = i16x8.splat(0);
    for (let line = 0; line < lines; line++) {
      greater = i16x8.sub(greater, i16x8.gt_s(v128.load16_splat(scores + line * sizeof<i16>()), own));
    }
    v128.store(ranks + at, greater);
  }
  return live;
}

export function rankOf(line: i32): i32 {
  return load<i16>(ranks + line * sizeof<i16>());
}
