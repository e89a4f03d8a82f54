// The board, as four quadrants. Each counts its rows and columns outwards from the centre, so that
// one table of placements serves all four. On an odd board, row 0 and column 0 are the middle ones.

export const TOP = 0;
export const BOTTOM = 1;
export const LEFT = 0;
export const RIGHT = 1;

const MAX_SIDE = 16;

/** The rows, and the columns, of a quadrant: half the size, rounded up. */
export let side = 0;
/** 1 on an odd board, and otherwise 0. */
export let odd = 0;

const openColumns = memory.data(4 * MAX_SIDE * sizeof<u32>());

export function setSize(n: i32): void {
  side = (n + 1) >> 1;
  odd = n & 1;
}

export function quadrantOf(half: i32, wing: i32): i32 {
  return 2 * half + wing;
}

/** The columns in which this row of a quadrant may have its queen. */
export function openIn(quadrant: i32, row: i32): u32 {
  return load<u32>(openColumns + (quadrant * MAX_SIDE + row) * sizeof<u32>());
}

/** The rows of a quadrant that have an open square in one of these columns. */
export function rowsOpenTo(quadrant: i32, columns: u32): u32 {
  let rows: u32 = 0;
  for (let row = 0; row < side; row++) rows |= u32((openIn(quadrant, row) & columns) !== 0) << row;
  return rows;
}

export function setOpen(quadrant: i32, row: i32, columns: u32): void {
  store<u32>(openColumns + (quadrant * MAX_SIDE + row) * sizeof<u32>(), columns);
}

// A line is a diagonal that passes through more than one quadrant: x + y = v or x − y = v, with
// |v| < side. Lines are numbered from the centre: v = 0, 1, −1, 2, ..., each sum before its difference.

export function lineCount(): i32 {
  return max(0, 4 * side - 2);
}

// A placement names the diagonals that it holds by its own quadrant's view of them, its local bits:
// first the 2·side − 1 that run outwards, by column − row, then the side − 1 innermost that run across.

export function localBitCount(): i32 {
  return max(0, 3 * side - 2);
}

export function outwardBit(row: i32, column: i32): i32 {
  return column - row + side - 1;
}

/** `localBitCount` or more for a diagonal that stays within the quadrant. */
export function acrossBit(row: i32, column: i32): i32 {
  return 2 * side - 1 + row + column - odd;
}

export function lineOf(quadrant: i32, localBit: i32): i32 {
  const isOutward = localBit < 2 * side - 1;
  const distance = isOutward ? localBit - (side - 1) : localBit - (2 * side - 2);
  const v = quadrant & RIGHT ? distance : -distance;
  const rises = quadrant === quadrantOf(TOP, RIGHT) || quadrant === quadrantOf(BOTTOM, LEFT);
  return 2 * (v > 0 ? 2 * v - 1 : -2 * v) + i32(isOutward === rises);
}
