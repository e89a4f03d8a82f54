import { openCounter } from "../../../src/counting/colour-split/counter.ts";
import { DEFAULT_MEMORY } from "../../../src/counting/resources.ts";
import { range } from "../plans.js";

export const subtotals = (plan, { memory = DEFAULT_MEMORY, ...tuning } = {}, pieces = range(plan.pieces)) =>
  pieces.map(openCounter(plan, memory, tuning).count);
