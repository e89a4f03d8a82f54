// Looks for line prices that prove a board impossible; problem/prices.ts says why they do.
// A price is minus the logarithm of a weight from Sinkhorn scaling, as in kernel/scale.ts. This version is
// plain, takes larger boards, and may be inexact: only the integers that it ends with count.

import { type Reason, TICK } from "../../methods/method.ts";
import { Pace, type Pausing, SQUARES_PER_TICK } from "../../methods/pace.ts";
import type { LinePrices } from "../../problem/prices.ts";
import type { OpenSquares, SizeLimit } from "./open-squares.ts";

export const CERTIFICATE_LIMIT: SizeLimit = { freeRows: 20_000, squares: 1_000_000 };

const SWEEPS = 300;
const SWEEPS_PER_ATTEMPT = 10;

/** The first that works is kept, since small prices are easier to check by hand. */
const FINEST_SCALE = 10_000;
const SCALES = [0.1, 0.3, 1, 3, 10, 100, FINEST_SCALE];

/** Keeps a product of four weights within the range of doubles. */
const MAX_WEIGHT = 1e60;

function clampWeight(weight: number, isDiagonal: boolean): number {
  return Math.max(1 / MAX_WEIGHT, Math.min(weight, isDiagonal ? 1 : MAX_WEIGHT));
}

/** Makes the squares of each line in one family weigh 1 in all, or at most 1 on a diagonal. */
function scaleFamily(open: OpenSquares, family: number, weights: Float64Array, sums: Float64Array): void {
  const { lines, rows } = open;
  for (let at = 0; at < lines.length; at += 4)
    sums[lines[at + family]] +=
      weights[lines[at]] * weights[lines[at + 1]] * weights[lines[at + 2]] * weights[lines[at + 3]];
  const bounds = [0, rows, 2 * rows, open.sumEnd, open.lineEnd];
  for (let line = bounds[family]; line < bounds[family + 1]; line++) {
    weights[line] = clampWeight(weights[line] / sums[line], family >= 2);
    sums[line] = 0;
  }
}

/** Carries each weight on in the direction of its last change, as kernel/scale.ts does. */
function addMomentum(open: OpenSquares, weights: Float64Array, previous: Float64Array): void {
  for (let line = 0; line < open.lineEnd; line++) {
    const ratio = weights[line] / previous[line];
    previous[line] = weights[line];
    weights[line] = clampWeight((weights[line] * (1 + 19 * ratio)) / (19 + ratio), line >= 2 * open.rows);
  }
}

/** Whole prices for the weights, if they are a proof. Each row costs just enough for its cheapest square. */
function roundToProof(open: OpenSquares, weights: Float64Array, scale: number): Float64Array | undefined {
  const { lines, rowStarts } = open;
  const prices = weights.map((weight) => Math.round(-scale * Math.log(weight)));
  for (let row = 0; row < open.rows; row++) {
    let cheapest = Number.POSITIVE_INFINITY;
    for (let at = 4 * rowStarts[row]; at < 4 * rowStarts[row + 1]; at += 4)
      cheapest = Math.min(cheapest, prices[lines[at + 1]] + prices[lines[at + 2]] + prices[lines[at + 3]]);
    prices[row] = -cheapest;
  }
  return prices.reduce((total, price) => total + price) < 0 ? prices : undefined;
}

function toReason(open: OpenSquares, byLine: Float64Array): Reason {
  const family = (start: number, end: number) => {
    const pairs: [number, number][] = [];
    for (let line = start; line < end; line++)
      if (byLine[line] !== 0) pairs.push([open.indexOfLine[line], byLine[line]]);
    return pairs.sort((a, b) => a[0] - b[0]);
  };
  const prices: LinePrices = {
    rows: family(0, open.rows),
    columns: family(open.rows, 2 * open.rows),
    sums: family(2 * open.rows, open.sumEnd),
    differences: family(open.sumEnd, open.lineEnd),
  };
  const total = byLine.reduce((sum, price) => sum + price);
  const message = `Line prices prove it: every free square costs at least 0, yet all free lines together cost ${total}.`;
  return { kind: "prices", prices, message };
}

/** For a board without an empty line. Undefined if no prices turn up: many impossible boards have none. */
export function* findCertificate(open: OpenSquares): Pausing<Reason | undefined> {
  const weights = new Float64Array(open.lineEnd).fill(1);
  const previous = weights.slice();
  const sums = new Float64Array(open.lineEnd);
  const pace = new Pace(SQUARES_PER_TICK);
  for (let sweep = 1; sweep <= SWEEPS; sweep++) {
    for (let family = 0; family < 4; family++) {
      scaleFamily(open, family, weights, sums);
      if (pace.isDueAfter(open.size)) yield TICK;
    }
    if (sweep % SWEEPS_PER_ATTEMPT === 0 && roundToProof(open, weights, FINEST_SCALE)) {
      for (const scale of SCALES) {
        const prices = roundToProof(open, weights, scale);
        if (prices) return toReason(open, prices);
      }
    }
    addMomentum(open, weights, previous);
  }
  return undefined;
}
