// The search along lines as a counter. It takes any rules.

import { limits } from "../base/support/limits.ts";
import type { Random } from "../base/support/random.ts";
import { finishNow } from "../base/work/pump.ts";
import type { Board } from "../problem/board.ts";
import type { Counter, PieceCounter } from "../solvers/counter.ts";
import { type Branch, Branching } from "../solvers/lines/pieces.ts";
import { openProblemOf } from "../solvers/lines/problem.ts";
import { Search } from "../solvers/lines/search.ts";
import { isUnsolvableTorus } from "../solvers/lines/torus.ts";
import { type Decomposition, numberPieces, type Plan } from "../solvers/plan.ts";

const BRANCHES_PER_SECOND = 1e8;
/** The walks that estimate a search miss most of a deep and narrow one. */
const DEEP = { queens: 25, leastSeconds: 10 };
const SAMPLED_TURNS = 8;
/** A trial may make the first number of placements, and of the second the share of its branches that it has finished. */
const TRIAL = { start: 1.3e6, whole: 6e7 };

function planOf(branching: Branching | undefined): Plan {
  if (!branching) return numberPieces([]);
  const least = branching.root.needed < DEEP.queens ? 1e-3 : DEEP.leastSeconds;
  const seconds = Math.max(least, branching.size / BRANCHES_PER_SECOND);
  return numberPieces([{ pieces: branching.pieces, seconds }]);
}

/** With `uses`, it adds there how often each square holds a queen, weighted as the solutions are. */
function* countBranch(search: Search, branch: Branch, uses?: bigint[]): Generator<void, bigint> {
  const weight = BigInt(branch.weight);
  let total = 0n;
  for (const { count } of search.walk(branch, { tallies: uses !== undefined })) {
    total += BigInt(count) * weight;
    yield;
  }
  if (!uses) return total;
  for (const queen of branch.queens) uses[queen] += total;
  for (const [square, solutions] of search.takeTally()) uses[square] += BigInt(solutions) * weight;
  return total;
}

/** The whole count, if it is over too soon to be worth cutting into pieces. */
export function* countBriefly(board: Board): Generator<void, bigint | undefined> {
  const problem = isUnsolvableTorus(board) ? undefined : openProblemOf(board);
  if (!problem) return 0n;
  const search = new Search(problem);
  try {
    const [turn] = search.walk(problem);
    if (turn.isOver) return BigInt(turn.count);
    const tree = new Branching(board, problem);
    const branches = tree.widen([() => tree.root]);
    let [total, work] = [0n, 0];
    for (const [done, make] of branches.entries())
      for (const { count, placements } of search.walk(make())) {
        total += BigInt(count) * BigInt(make().weight);
        // A placement costs more on a larger board.
        work += placements * Math.ceil(problem.free.length / 400);
        if (work > TRIAL.start + (TRIAL.whole * done) / branches.length) return undefined;
        yield;
      }
    return total;
  } finally {
    search.close();
  }
}

export function openLines(board: Board, decomposition: Decomposition = "primary") {
  const problem = isUnsolvableTorus(board) ? undefined : openProblemOf(board);
  const opened = problem && new Search(problem);
  const branching = problem && new Branching(board, problem, decomposition === "transposed");
  // Without them there is no piece to ask for.
  const [search, tree] = [opened as Search, branching as Branching];

  function* countInTurns(piece: number, uses?: bigint[]): Generator<void, bigint> {
    let total = 0n;
    for (const make of tree.branchesOf(piece)) total += yield* countBranch(search, make(), uses);
    return total;
  }

  /** Follows random branches until one is quick to count. Only work decides, so a seed repeats it. */
  function sample(piece: number, random: Random) {
    for (let branches = tree.branchesOf(piece), scale = 1; branches.length > 0; ) {
      scale *= branches.length;
      const branch = branches[random.below(branches.length)]();
      const [turns, startedAt] = [countBranch(search, branch), performance.now()];
      for (let turn = 0; turn < SAMPLED_TURNS; turn++) {
        const { done, value } = turns.next();
        const seconds = (scale * (performance.now() - startedAt)) / 1000;
        if (done) return { solutions: scale * Number(value), seconds };
      }
      branches = tree.split(branch);
    }
    return { solutions: 0, seconds: 0 };
  }

  return {
    plan: planOf(branching),
    count: (piece) => finishNow(countInTurns(piece)),
    countInTurns,
    sample,
    memoryBytes: () => search.bytes,
  } satisfies PieceCounter;
}

/** For a caller that cannot wait. */
export function countByLines(board: Board): bigint {
  const { plan, count } = openLines(board);
  let total = 0n;
  for (let piece = 0; piece < plan.pieces; piece++) total += count(piece);
  return total;
}

export const lines: Counter = {
  name: "lines",
  pieceFormat: 3,
  largestSize: limits.rulesSize,
  runsOnGpu: false,
  plan: (board, decomposition) => openLines(board, decomposition).plan,
  open: openLines,
  mostBytes: (n) => (n <= limits.countSize ? 2 ** 24 : 2 ** 27),
};
