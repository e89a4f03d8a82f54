// A stored count may be any counter's, and is read in one go, so its readers load them all.
import { colourSplit } from "../solvers/colour-split/counter.ts";
import type { Counter, CounterName } from "../solvers/counter.ts";
import { halfJoin } from "../solvers/half-join/counter.ts";
import { lines } from "./lines.ts";

const COUNTERS: Record<CounterName, Counter> = { "colour-split": colourSplit, "half-join": halfJoin, lines };

export const COUNTERS_BY_FORMAT = new Map(
  Object.values(COUNTERS).map((counter) => [counter.pieceFormat, counter]),
);
