// What the benchmark measures inside the GPU's worker.
import { createRandom } from "../../base/support/random.ts";
import { drawPiece } from "../../solvers/plan.ts";
import type { Session } from "./session.ts";

export interface ProfileRequest {
  seed: number;
  /** At most so many random runs of consecutive pieces, as a count would take them. */
  runs: number;
  /** No run starts after so long. */
  seconds: number;
  /** The estimated work of a run, in seconds of one core. It has at least one piece. */
  work: number;
  /** Joins only one block in so many. */
  stride: number;
}

/** Estimates for the whole count, beside the times of the work that was really done. */
export async function profile(session: Session, request: ProfileRequest) {
  const { seed, runs, work, stride } = request;
  const { plan, dispatcher, counters } = session;
  const random = createRandom(seed);
  const whole = { solutions: 0, joinSteps: 0, visits: 0, masks: 0 };
  const done = { runs: 0, pieces: 0, share: 0, hostSeconds: 0 };
  const stageSeconds = { tally: 0, place: 0, store: 0, join: 0 };
  Object.assign(dispatcher.seconds, stageSeconds);
  const draws = Array.from({ length: runs }, () => drawPiece(plan, random).piece).values();
  const startedAt = performance.now();
  const elapsed = () => (performance.now() - startedAt) / 1000;
  const takeRuns = counters.map(async (counter) => {
    for (const from of draws) {
      const to = Math.max(from + 1, plan.pieceAt(plan.workBefore(from) + work));
      const share = plan.workOf({ from, to }) / plan.work;
      const before = { ...counter.work };
      const since = performance.now();
      const pieces = Array.from({ length: to - from }, (_, offset) => plan.locate(from + offset));
      const found = await counter.count(plan.layout, pieces, { stride, random });
      const added = (field: keyof typeof before) => counter.work[field] - before[field];
      done.hostSeconds += (performance.now() - since) / 1000 - added("waitingSeconds");
      done.runs++;
      done.pieces += pieces.length;
      done.share += share;
      whole.solutions += Number(found.reduce((sum, each) => sum + each)) / share;
      for (const field of ["joinSteps", "visits", "masks"] as const) whole[field] += added(field) / share;
      if (elapsed() > request.seconds) break;
    }
  });
  await Promise.all(takeRuns);
  return {
    whole: Object.fromEntries(Object.entries(whole).map(([field, total]) => [field, total / done.runs])),
    ...done,
    seconds: elapsed(),
    stageSeconds: dispatcher.seconds,
    longestSeconds: dispatcher.longestSeconds,
  };
}

const LISTING_TASKS = 24;

/** The nodes and pair tests of the whole count's listing, as each of so many random pieces suggests. */
export async function profileListing(
  { plan, counters }: Session,
  seed: number,
  pieces: number,
): Promise<number[]> {
  const random = createRandom(seed);
  const estimates: number[] = [];
  while (estimates.length < pieces) {
    const { piece, scale } = drawPiece(plan, random);
    estimates.push(
      scale * (await counters[0].estimateListing(plan.layout, plan.locate(piece), LISTING_TASKS, random)),
    );
  }
  return estimates;
}
