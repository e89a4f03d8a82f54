import type { Counter } from "../../solvers/counter.ts";

/** About the most subtotals of one pass that a merged file holds. The other counters' pieces run to billions. */
export const mostRows = ({ name }: Counter) => (name === "colour-split" ? Infinity : 4_000_000);
