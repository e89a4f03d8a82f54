// The squares of one colour on some rows. They fall into two sides: those in even columns, and those in
// odd columns. A set of columns is a half set, in which bit k stands for the kth column of its parity.
// The even side may have a twin, which has one other row. Both then meet the odd side in one join.

import {
  layOutLines,
  MAX_LINES,
  MAX_LINES_PER_TABLE,
  maskOfLine,
  rankLines,
  setContention,
  shapeFields,
} from "../../join/kernel/layout";

export const EVEN = 0;
export const ODD = 1;
export const TWIN = 2;
const MAX_SIZE = 32;

const TABLES = 4;

let size = 0;
const openColumns = memory.data(MAX_SIZE * sizeof<u32>());
const rowsOfSide = memory.data(3 * sizeof<u32>());
/** For each side and line, its open squares. */
const squaresOnLine = memory.data(2 * MAX_LINES, 16);

export function setSize(n: i32): void {
  size = n;
}

/** Bit c says whether a queen may stand in column c of this row. */
export function setOpen(row: i32, columns: u32): void {
  store<u32>(openColumns + row * sizeof<u32>(), columns);
}

export function isOpen(row: i32, column: i32): bool {
  return ((load<u32>(openColumns + row * sizeof<u32>()) >> column) & 1) !== 0;
}

export function rowsOf(side: i32): u32 {
  return load<u32>(rowsOfSide + side * sizeof<u32>());
}

export function parityOf(side: i32): i32 {
  return side & 1;
}

export function columnsIn(side: i32): i32 {
  return (size + 1 - parityOf(side)) >> 1;
}

// Only every other diagonal has the colour, so halving their numbers loses nothing.
// The black squares of one row past the board, which twins use, fit too.

function sumLine(row: i32, column: i32): i32 {
  return (row + column) >> 1;
}

function differenceLine(row: i32, column: i32): i32 {
  return size + ((row - column + size - 1) >> 1);
}

export function maskOfSquare(row: i32, column: i32): u64 {
  return maskOfLine(sumLine(row, column)) | maskOfLine(differenceLine(row, column));
}

function addSquare(side: i32, line: i32): void {
  const at = squaresOnLine + side * MAX_LINES + line;
  store<u8>(at, load<u8>(at) + 1);
}

function surveySide(side: i32, rows: u32): void {
  for (let rest = rows; rest; rest &= rest - 1) {
    const row = <i32>ctz(rest);
    for (let column = side; column < size; column += 2) {
      if (!isOpen(row, column)) continue;
      addSquare(side, sumLine(row, column));
      addSquare(side, differenceLine(row, column));
    }
  }
}

/** Lays out the masks for these rows. The 60 lines of the largest board always fit. */
export function layOutMasks(evenSideRows: u32, oddSideRows: u32, twinRows: u32, wantedKeyBits: i32): void {
  store<u32>(rowsOfSide, evenSideRows, EVEN * sizeof<u32>());
  store<u32>(rowsOfSide, oddSideRows, ODD * sizeof<u32>());
  store<u32>(rowsOfSide, twinRows, TWIN * sizeof<u32>());
  memory.fill(squaresOnLine, 0, 2 * MAX_LINES);
  surveySide(EVEN, evenSideRows | twinRows);
  surveySide(ODD, oddSideRows);
  const lines = 2 * size;
  for (let line = 0; line < 2 * size; line++)
    setContention(line, <i32>load<u8>(squaresOnLine + line) * load<u8>(squaresOnLine + line, MAX_LINES));
  const live = rankLines(lines);
  shapeFields(TABLES, MAX_LINES_PER_TABLE, 0);
  layOutLines(lines, live, wantedKeyBits, 0);
}
