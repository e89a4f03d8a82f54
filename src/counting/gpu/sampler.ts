// Takes the samples of a forecast. Each gives unbiased estimates for the whole count, from about `work` core seconds.
import type { Random } from "../../base/support/random.ts";
import type { ColourPlan } from "../../solvers/colour-split/pieces.ts";
import { drawPiece } from "../../solvers/plan.ts";
import { sumOf } from "../ledger/tally.ts";
import type { GpuCounter } from "./counter.ts";

const now = () => performance.now() / 1000;

/** A card needs many small pieces at once to reach its speed. So this counts one of some equal stretches. */
export async function sampleStretch(plan: ColourPlan, counter: GpuCounter, work: number, random: Random) {
  const stretches = Math.ceil(plan.work / work);
  const stretch = random.below(stretches);
  const [from, to] = [stretch, stretch + 1].map((edge) => plan.pieceAt((edge / stretches) * plan.work));
  const startedAt = now();
  const found = await counter.count(Array.from({ length: to - from }, (_, at) => plan.locate(from + at)));
  return { solutions: stretches * Number(sumOf(found)), seconds: stretches * (now() - startedAt) };
}

/** As on the CPU: one step of one piece in one tile, with an independent share of each colour's blocks. */
export async function sampleStep(plan: ColourPlan, counter: GpuCounter, work: number, random: Random) {
  const { piece, scale } = drawPiece(plan, random);
  const located = plan.locate(piece);
  const tiles = counter.tilesOf(located);
  const tile = tiles[random.below(tiles.length)];
  const steps = (tile ? located.walks : []).flatMap(({ weight, rowSets }) =>
    counter.stepsOf(tile, rowSets).map((step) => ({ weight, step })),
  );
  if (steps.length === 0) return { solutions: 0, seconds: 0 };
  const { weight, step } = steps[random.below(steps.length)];
  const shares = scale * tiles.length * steps.length;
  const stride = Math.ceil(plan.work / shares / work);
  const { seconds } = counter.slot.dispatcher;
  const before = { ...seconds, now: now() };
  const [product] = await counter.multiply(tile, [[step]], { stride, random });
  const multiplying = seconds.product - before.product;
  const filling = now() - before.now - multiplying + (stride - 1) * (seconds.join - before.join);
  const ownShare = (1 / step.fillings[0].steps + 1 / step.fillings[1].steps) / 2;
  const solutions = shares * weight * stride ** 2 * Number(product);
  return { solutions, seconds: shares * (multiplying + ownShare * filling) };
}
