import { createCounter } from "../../../src/counting/half-join/counter.ts";

export const range = (length) => Array.from({ length }, (_, index) => index);
export const total = (plan, options) => createCounter(plan, options).count(0, plan.pieces);

export function subtotals(plan, options, pieces = range(plan.pieces)) {
  const counter = createCounter(plan, options);
  return pieces.map((piece) => counter.count(piece, piece + 1));
}

export const spread = (plan, count) =>
  range(count).map((at) => plan.pieceAt(((at + 0.5) / count) * plan.work));
