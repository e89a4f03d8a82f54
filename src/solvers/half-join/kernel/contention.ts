// Scores the lines of a slice by how likely they are to be held by both halves at once.

import { MAX_LINES, setContention } from "../../join/kernel/layout";
import {
  acrossBit,
  BOTTOM,
  LEFT,
  lineCount,
  lineOf,
  localBitCount,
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

export function scoreLines(): void {
  const top = usableSquares(TOP);
  const bottom = usableSquares(BOTTOM);
  const avoided = <u64>(halfAt(TOP).avoids | halfAt(BOTTOM).avoids);
  for (let line = 0, lines = lineCount(); line < lines; line++) {
    const pairs =
      popcnt(load<u64>(squaresAt(TOP, line)) & top) * popcnt(load<u64>(squaresAt(BOTTOM, line)) & bottom);
    setContention(line, (avoided >> line) & 1 ? 0 : <i32>pairs);
  }
}
