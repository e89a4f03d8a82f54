// Estimates a piece's subtotal and time from a random share of it, for forecasts.

import type { Random } from "../../base/support/random.ts";
import type { PieceSample } from "../counter.ts";
import type { Joiner } from "./join.ts";
import { cutPiece, type Piece } from "./pieces.ts";
import { termsOf } from "./terms.ts";
import type { Layout } from "./units.ts";

const SAMPLE_SECONDS = 0.05;
/** Neighbouring blocks read the same probes, so timing them singly would make them look slower than they are. */
const BLOCKS_PER_GROUP = 16;
/** Up to this size the cache holds every placement that is needed again, so making them costs next to nothing. */
const MAX_CACHED_SIZE = 21;

function timed<Result>(action: () => Result): [result: Result, seconds: number] {
  const start = performance.now();
  return [action(), (performance.now() - start) / 1000];
}

/** Counts every `stride`-th group of blocks from a random one, so that each block has the same chance. */
function countShare(joiner: Joiner, blocks: number, stride: number, random: Random): number {
  let boards = 0;
  for (
    let first = random.below(stride) * BLOCKS_PER_GROUP;
    first < blocks;
    first += stride * BLOCKS_PER_GROUP
  ) {
    boards += Number(joiner.countBlocks(first, Math.min(blocks, first + BLOCKS_PER_GROUP)));
  }
  return boards;
}

export function samplePiece(
  joiner: Joiner,
  layout: Layout,
  piece: Piece,
  random: Random,
  targetSeconds = SAMPLE_SECONDS,
): PieceSample {
  const slices = 3 ** piece.slice.depth;
  const stride = Math.ceil(piece.estimate.seconds / slices / targetSeconds);
  const terms = termsOf(layout, piece.unit);
  let solutions = 0;
  let [fits, seconds] = timed(() => joiner.begin(piece));
  // In a real count, the left quadrants are in the cache already, and a unit's slices share the right ones.
  const [, caching] = timed(() => joiner.cache(terms[0]));
  if (layout.n > MAX_CACHED_SIZE) seconds += caching / 2 / slices;
  // If earlier samples had nearly filled the cache, it was emptied midway. The slices to come would not pay for that.
  joiner.cache(terms[0]);

  for (const term of fits ? terms : []) {
    const [blocks, preparing] = timed(() => joiner.prepare(term));
    seconds += preparing;
    fits = blocks !== undefined;
    if (blocks === undefined) break;
    const termStride = Math.max(1, Math.min(stride, Math.floor(blocks / BLOCKS_PER_GROUP)));
    const [boards, counting] = timed(() => countShare(joiner, blocks, termStride, random));
    solutions += term.weight * boards * termStride;
    seconds += counting * termStride;
  }
  if (fits) return { solutions, seconds };

  const smaller = cutPiece(piece, layout.n);
  const one = samplePiece(joiner, layout, smaller[random.below(smaller.length)], random, targetSeconds);
  return { solutions: smaller.length * one.solutions, seconds: seconds + smaller.length * one.seconds };
}
