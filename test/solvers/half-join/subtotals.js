import { DEFAULT_MEMORY } from "../../../src/counting/resources.ts";
import { openCounter } from "../../../src/solvers/half-join/counter.ts";
import { range, sum } from "../../counting/plans.js";

export const createCounter = (plan, { memory = DEFAULT_MEMORY, keyBits } = {}) =>
  openCounter(plan, memory, keyBits);

export const subtotals = (plan, options, pieces = range(plan.pieces)) =>
  pieces.map(createCounter(plan, options).count);

export const total = (plan, options) => sum(subtotals(plan, options));
