// Four-way Sinkhorn scaling: finds weights with a small gap, by making the values on each family of lines
// in turn add up to 1. The values then estimate how likely each cell is to hold a queen.

import { clampWeights, FACTOR, measureGap, VALUE, valueCells } from "./bound";
import { Cell, Frame, MAX_LINES } from "./frame";
import { List } from "./list";
import { totals } from "./totals";

/** The value, per unit of weight, of leaving an optional diagonal empty. */
const SLACK: f64 = 0.2;

const FIRST_MOMENTUM: f64 = 15;
const MOMENTUM_GROWTH: f64 = 20;
let momentum: f64 = 0;

/** All zero between passes. */
const LINE_SUM = changetype<List<f64>>(memory.data(MAX_LINES * 8, 16));
const PREVIOUS_WEIGHT = changetype<List<f64>>(memory.data(MAX_LINES * 8, 16));

/** Applies the factors of the family before, and rescales the lines from `start` up to `end`. */
function scaleFamily(frame: Frame, family: i32, start: i32, end: i32): void {
  const cells = frame.cells;
  for (let index = 0, size = frame.size; index < size; index++) {
    const cell = changetype<Cell>(cells.addressOf(index));
    const value = VALUE[index] * FACTOR[cell.line(family - 1)];
    VALUE[index] = value;
    LINE_SUM[cell.line(family)] += value;
  }
  const weights = frame.weights;
  const compulsoryLines = frame.compulsory;
  // The last pair may reach into the next family.
  const nextFamilysFirst = weights[end];
  for (let line = start; line < end; line += 2) {
    const old = v128.load(weights.addressOf(line));
    const compulsory = v128.load32x2_s(compulsoryLines.addressOf(line));
    const slack = v128.andnot(f64x2.mul(old, f64x2.splat(SLACK)), compulsory);
    const sum = f64x2.add(v128.load(LINE_SUM.addressOf(line)), slack);
    const next = clampWeights(f64x2.div(old, sum), compulsory);
    v128.store(weights.addressOf(line), next);
    v128.store(FACTOR.addressOf(line), f64x2.div(next, old));
    v128.store(LINE_SUM.addressOf(line), f64x2.splat(0));
  }
  weights[end] = nextFamilysFirst;
}

/**
 * Nesterov momentum on the weights' logarithms. With q the ratio of a weight to the one before,
 * (1 + kq) / (k + q) is a cheap and bounded stand-in for q to the power (k − 1) / (k + 1).
 * k grows with each sweep, and starts again once the push goes against the scaling's own pull.
 */
function addMomentum(frame: Frame, isFirstSweep: bool): void {
  const weights = frame.weights;
  const compulsoryLines = frame.compulsory;
  const before = isFirstSweep ? weights : PREVIOUS_WEIGHT;
  if (isFirstSweep) momentum = FIRST_MOMENTUM;
  const k = f64x2.splat(momentum);
  const one = f64x2.splat(1);
  let agreement = f64x2.splat(0);
  for (let line = frame.rowEnd, end = frame.lineEnd; line < end; line += 2) {
    const now = v128.load(weights.addressOf(line));
    const old = v128.load(before.addressOf(line));
    const push = f64x2.div(f64x2.add(old, f64x2.mul(k, now)), f64x2.add(f64x2.mul(k, old), now));
    const pull = v128.load(FACTOR.addressOf(line));
    // What lies past the last line is left from earlier searches, and must not steer this one.
    if (line + 1 < end)
      agreement = f64x2.add(agreement, f64x2.mul(f64x2.sub(pull, one), f64x2.sub(push, one)));
    const compulsory = v128.load32x2_s(compulsoryLines.addressOf(line));
    v128.store(PREVIOUS_WEIGHT.addressOf(line), now);
    v128.store(weights.addressOf(line), clampWeights(f64x2.mul(now, push), compulsory));
  }
  const hasOvershot = f64x2.extract_lane(agreement, 0) + f64x2.extract_lane(agreement, 1) < 0;
  momentum = hasOvershot ? FIRST_MOMENTUM : momentum + MOMENTUM_GROWTH;
}

/** The gap of the weights that the frame inherited. */
export function startScaling(frame: Frame): f64 {
  valueCells(frame);
  return measureGap(frame);
}

/** Improves the weights once, and returns their gap. */
export function sweep(frame: Frame, isFirst: bool): f64 {
  totals.work += (frame.size + frame.lineEnd) >> 1;
  scaleFamily(frame, 1, frame.rowEnd, frame.columnEnd);
  scaleFamily(frame, 2, frame.columnEnd, frame.sumEnd);
  scaleFamily(frame, 3, frame.sumEnd, frame.lineEnd);
  addMomentum(frame, isFirst);
  return startScaling(frame);
}
