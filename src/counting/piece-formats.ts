// A stored count may be any counter's, and is read in one go, so its readers load them all.
import { colourSplit } from "../solvers/colour-split/counter.ts";
import { halfJoin } from "../solvers/half-join/counter.ts";
import { lines } from "./lines.ts";

export const COUNTERS_BY_FORMAT = new Map(
  [colourSplit, halfJoin, lines].map((counter) => [counter.pieceFormat, counter]),
);
