import { DEFAULT_MEMORY } from "../../../src/counting/resources.ts";
import { openCounter } from "../../../src/solvers/colour-split/counter.ts";
import { range } from "../../counting/plans.js";

export const subtotals = (plan, { memory = DEFAULT_MEMORY, ...tuning } = {}, pieces = range(plan.pieces)) =>
  pieces.map(openCounter(plan, memory, tuning).count);
