import { createRandom } from "../base/support/random.ts";
import { type Board, toBoard } from "../problem/board.ts";
import { prepareCount, tooLargeToCount } from "../solvers/completion/count.ts";
import { sampleSearch } from "../solvers/completion/sample.ts";
import type { Counter } from "../solvers/counter.ts";
import { drawPiece } from "../solvers/plan.ts";
import { loadCounter } from "./counters.ts";
import { MIN_MEMORY } from "./resources.ts";
import type { CountTask } from "./task.ts";

/** What one random share of the work suggests of the whole count. Both estimates are unbiased. */
export interface Sample {
  solutions: number;
  /** On one thread. */
  seconds: number;
  /** The kernel's peak so far. */
  bytes: number;
}

/** A seed and the number of a draw decide the work that is sampled, whichever thread takes it. */
export type Sampler = (seed: number, draw: number) => Sample;

const WARM_UP = { size: 18, milliseconds: 200 };

/** The kernel starts as unoptimised code, which would make the first samples look slow. */
function warmUp(counter: Counter): void {
  const { plan, count } = counter.open(toBoard(WARM_UP.size), "primary", MIN_MEMORY);
  const random = createRandom(0);
  const end = performance.now() + WARM_UP.milliseconds;
  while (performance.now() < end) count(drawPiece(plan, random).piece);
}

function createPieceSampler(counter: Counter, board: Board, memory: number): Sampler {
  warmUp(counter);
  const { plan, sample, memoryBytes } = counter.open(board, "primary", memory);
  return (seed, draw) => {
    const random = createRandom(seed, draw);
    const { piece, scale } = drawPiece(plan, random);
    const { solutions, seconds } = sample(piece, random);
    return { solutions: solutions * scale, seconds: seconds * scale, bytes: memoryBytes() };
  };
}

function createSearchSampler(board: Board): Sampler {
  const open = prepareCount(board);
  if (open === "too-large") throw tooLargeToCount();
  if (open === "impossible") return () => ({ solutions: 0, seconds: 0, bytes: 0 });
  // As in `warmUp`, the first run is unoptimised.
  sampleSearch(open, createRandom(0));
  return (seed, draw) => ({ ...sampleSearch(open, createRandom(seed, draw)), bytes: 0 });
}

export async function createSampler(task: CountTask, memory: number): Promise<Sampler> {
  return "pass" in task
    ? createPieceSampler(await loadCounter(task.counter), task.board, memory)
    : createSearchSampler(task.board);
}
