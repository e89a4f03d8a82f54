import { type Board, toBoard } from "../board/board.ts";
import { prepareCount, tooLargeToCount } from "../completion/count.ts";
import { sampleSearch } from "../completion/sample.ts";
import { createRandom } from "../support/random.ts";
import { createCounter } from "./half-join/counter.ts";
import { drawPiece, planCount } from "./half-join/pieces.ts";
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

const WARM_UP = { size: 17, milliseconds: 150 };

/** The kernel starts as unoptimised code, which would make the first samples look slow. */
function warmUp(): void {
  const plan = planCount(toBoard(WARM_UP.size));
  const counter = createCounter(plan);
  const end = performance.now() + WARM_UP.milliseconds;
  for (let piece = plan.pieces >> 1; piece < plan.pieces && performance.now() < end; piece++) {
    counter.count(piece, piece + 1);
  }
}

function createPieceSampler(board: Board, memory: number): Sampler {
  warmUp();
  const plan = planCount(board);
  const counter = createCounter(plan, { memory });
  return (seed, draw) => {
    const random = createRandom(seed, draw);
    const { piece, scale } = drawPiece(plan, random);
    const { solutions, seconds } = counter.sample(piece, random);
    return { solutions: solutions * scale, seconds: seconds * scale, bytes: counter.memoryBytes() };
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

export function createSampler(task: CountTask, memory: number): Sampler {
  return "pass" in task ? createPieceSampler(task.board, memory) : createSearchSampler(task.board);
}
