// The only place where floating point decides anything. docs/internals.md argues the margin.
//
// Give each column and diagonal a weight above 0, and at most 1 if the line may stay empty. A cell's value
// is the product of its three weights. The values of a solution's cells multiply to the product of the
// weights that it uses, which is at least the product of all weights; and to at most the product of each
// row's greatest value. The gap is the second product over the first: below 1, there is no solution.
// This holds for any such weights, so how scale.ts finds them affects speed alone.

import { Cell, Frame, MAX_CELLS, MAX_LINES } from "./frame";
import { List } from "./list";
import { CELL_COUNT, deleteCell } from "./propagate";

/** The gap is overstated by this factor. Its rounding error is below 1e-11. */
const MARGIN: f64 = 1.000001;

/** Within these, a product of three weights is a normal double. */
const MIN_WEIGHT: f64 = 1e-70;
const MAX_WEIGHT: f64 = 1e70;

/** Each cell's value. `fixByCost` turns it into the estimated chance that the cell holds a queen. */
export const VALUE = changetype<List<f64>>(memory.data(MAX_CELLS * 8, 16));

/** What the values on each line are to be multiplied by, for them to add up to 1. */
export const FACTOR = changetype<List<f64>>(memory.data(MAX_LINES * 8, 16));

/** What taking each cell multiplies the gap by: its value over its row's greatest. */
export const GAP_FACTOR = changetype<List<f64>>(memory.data(MAX_CELLS * 8, 16));

const ROW_MAXIMUM = changetype<List<f64>>(memory.data(MAX_LINES * 8, 16));

/** Brings two weights into the range that the bound needs. NaN becomes MIN_WEIGHT. */
export function clampWeights(weights: v128, compulsory: v128): v128 {
  const greatest = v128.bitselect(f64x2.splat(MAX_WEIGHT), f64x2.splat(1), compulsory);
  return f64x2.pmax(f64x2.splat(MIN_WEIGHT), f64x2.pmin(weights, greatest));
}

function exponentOf(value: f64): i32 {
  return ((reinterpret<i64>(value) >> 52) as i32) - 1023;
}

function mantissaOf(value: f64): f64 {
  return reinterpret<f64>((reinterpret<i64>(value) & 0xfffffffffffff) | reinterpret<i64>(1.0));
}

/** A product of mantissas, each below 2, sheds its exponent when it passes this. */
const LARGE: f64 = 1e150;

/** The product of `list` from `start` up to `end` is the result × 2^`productExponent`. */
let productExponent = 0;
function product(list: List<f64>, start: i32, end: i32): f64 {
  let result: f64 = 1;
  let exponent = 0;
  for (let index = start; index < end; index++) {
    exponent += exponentOf(list[index]);
    result *= mantissaOf(list[index]);
    if (result > LARGE) {
      exponent += exponentOf(result);
      result = mantissaOf(result);
    }
  }
  productExponent = exponent + exponentOf(result);
  return mantissaOf(result);
}

/** Sets each cell's VALUE from the weights, and each row's FACTOR and greatest value. */
export function valueCells(frame: Frame): void {
  const weights = frame.weights;
  const cells = frame.cells;
  let index = 0;
  for (let row = 0, rows = frame.rowEnd; row < rows; row++) {
    let sum: f64 = 0;
    // Positive doubles are ordered like their bits, whose maximum needs no branch.
    let greatest: i64 = 0;
    for (const end = index + CELL_COUNT[row]; index < end; index++) {
      const cell = changetype<Cell>(cells.addressOf(index));
      const value = weights[cell.column] * weights[cell.sum] * weights[cell.difference];
      VALUE[index] = value;
      sum += value;
      greatest = max(greatest, reinterpret<i64>(value));
    }
    ROW_MAXIMUM[row] = reinterpret<f64>(greatest);
    FACTOR[row] = 1 / sum;
  }
}

/** The gap after `valueCells`. It may be overstated, never understated. */
export function measureGap(frame: Frame): f64 {
  const maxima = product(ROW_MAXIMUM, 0, frame.rowEnd);
  const maximaExponent = productExponent;
  const weights = product(frame.weights, frame.rowEnd, frame.lineEnd);
  const exponent = maximaExponent - productExponent;
  if (exponent > 1000) return f64.POSITIVE_INFINITY;
  const power = reinterpret<f64>(((max(exponent, -1000) + 1023) as i64) << 52);
  return (maxima / weights) * power * MARGIN;
}

/**
 * Taking a cell multiplies the gap by its value over its row's greatest, and leaving a diagonal empty
 * multiplies it by the diagonal's weight. Rules out each such choice that brings the gap below 1.
 * True if that leaves a compulsory line with fewer than two cells.
 */
export function fixByCost(frame: Frame, gap: f64): bool {
  const least = 1 / gap;
  for (let line = frame.columnEnd; line < frame.lineEnd; line++)
    frame.compulsory[line] |= -i32(frame.weights[line] < least);
  for (let index = 0, size = frame.size; index < size; index++) {
    const cell = frame.cell(index);
    GAP_FACTOR[index] = VALUE[index] / ROW_MAXIMUM[cell.row];
    if (GAP_FACTOR[index] < least) {
      for (let family = 0; family < 4; family++) CELL_COUNT[cell.line(family)] -= 1;
      deleteCell(cell);
      VALUE[index] = 0;
    } else VALUE[index] *= FACTOR[cell.row];
  }
  let isForced = 0;
  for (let line = 0; line < frame.lineEnd; line++)
    isForced |= frame.compulsory[line] & i32(CELL_COUNT[line] < 2);
  return isForced !== 0;
}
