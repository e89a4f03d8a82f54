// Matrices of 16-bit cells. Their rows are a whole number of vectors long, and start `rowBytes` apart.

import { VECTOR_BYTES } from "../../join/kernel/planes";
import { CELL_BYTES } from "../agreed";
import { copyTransposed } from "./shuffles";

const spare = memory.data(8 * VECTOR_BYTES, 64);

/** Transposes a square matrix in place. Its side is a multiple of 8. */
export function transposeMatrix(matrix: usize, rowBytes: u32, side: u32): void {
  for (let row: u32 = 0; row < side; row += 8) {
    for (let column: u32 = 0; column <= row; column += 8) {
      const below = matrix + row * rowBytes + column * CELL_BYTES;
      const above = matrix + column * rowBytes + row * CELL_BYTES;
      for (let line: u32 = 0; line < 8; line++)
        v128.store(spare + line * VECTOR_BYTES, v128.load(above + line * rowBytes));
      if (column < row) inline.always(copyTransposed(below, rowBytes, above, rowBytes));
      inline.always(copyTransposed(spare, VECTOR_BYTES, below, rowBytes));
    }
  }
}

/** Each of `rows` and `columns` is a list of pairs of 16-bit indices: a target and its source. */
export function copyCells(
  matrix: usize,
  rowBytes: u32,
  rows: usize,
  rowCount: u32,
  columns: usize,
  columnCount: u32,
): void {
  const columnsEnd = columns + columnCount * 4;
  for (let row = rows; row < rows + rowCount * 4; row += 4) {
    const target = matrix + <u32>load<u16>(row) * rowBytes;
    const source = matrix + <u32>load<u16>(row, 2) * rowBytes;
    for (let column = columns; column < columnsEnd; column += 4)
      store<u16>(
        target + <u32>load<u16>(column) * CELL_BYTES,
        load<u16>(source + <u32>load<u16>(column, 2) * CELL_BYTES),
      );
  }
}

/** The sum of black × white × weight. `weights` has the address of each row's. −1 if a cell has any of `highBits`. */
export function multiply(
  black: usize,
  white: usize,
  rowBytes: u32,
  weights: usize,
  rows: u32,
  columns: u32,
  highBits: u16,
): i64 {
  let sums = i64x2.splat(0);
  let bits = sums;
  for (let row: u32 = 0; row < rows; row++) {
    let at = row * rowBytes;
    let weight = load<usize>(weights + row * sizeof<usize>());
    for (const end = at + columns * CELL_BYTES; at < end; at += VECTOR_BYTES, weight += VECTOR_BYTES) {
      const a = v128.load(black + at);
      const b = v128.load(white + at);
      const pairs = i32x4.dot_i16x8_s(i16x8.mul(a, v128.load(weight)), b);
      sums = i64x2.add(sums, i64x2.add(i64x2.extend_low_i32x4_u(pairs), i64x2.extend_high_i32x4_u(pairs)));
      bits = v128.or(bits, v128.or(a, b));
    }
  }
  if (v128.any_true(v128.and(bits, i16x8.splat(highBits)))) return -1;
  return i64x2.extract_lane(sums, 0) + i64x2.extract_lane(sums, 1);
}
