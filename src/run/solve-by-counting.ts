// `solve` for a solution at a given place in lexicographic order, or at a random one.

import { refuseValue } from "../base/support/arguments.ts";
import { hasCode } from "../base/support/errors.ts";
import { chooseSeed, createRandom, type Random } from "../base/support/random.ts";
import { withDeadline } from "../base/work/deadline.ts";
import type { Progress } from "../base/work/progress.ts";
import { takeTurns } from "../base/work/pump.ts";
import { type CountBoard, narrowFromFirst, narrowTo } from "../counting/by-index.ts";
import { zeroCounters } from "../methods/method.ts";
import { uniform } from "../methods/uniform.ts";
import type { Board } from "../problem/board.ts";
import { count } from "./count.ts";
import { drive, type RunResult } from "./driver.ts";
import { type RunOptions, runMethod } from "./open-method.ts";
import { squaresOf } from "./solutions.ts";

type Options = Pick<RunOptions, "seed" | "timeout" | "threads" | "signal"> & {
  index?: number | bigint;
  onCountProgress?: (progress: Progress) => void;
};

type Find = (count: CountBoard, solveFirst: (board: Board) => Promise<RunResult>) => Promise<RunResult>;

/** Keeps one time limit over all the counts and searches of `find`, and reports them as one run. */
async function runCounts(n: number, seed: number | null, options: Options, find: Find): Promise<RunResult> {
  const { threads, onCountProgress: onProgress } = options;
  const startedAt = performance.now();
  const found = await withDeadline("The count", options, (signal) =>
    find(
      (board) => count(board, { threads, signal, onProgress }),
      (board) => runMethod(board, { method: "first", threads, signal }),
    ),
  ).catch((error) => (hasCode(error, "timeout") ? undefined : Promise.reject(error)));
  const { outcome = "timeout", queens = null, reason = null, solutions = 0 } = found ?? {};
  const seconds = (performance.now() - startedAt) / 1000;
  const run = { method: "counting", revision: 1, seed, counters: zeroCounters(), seconds };
  return { n, outcome, queens, ...run, reason, solutions, claim: null };
}

function solveAtIndex(board: Board, index: number | bigint, options: Options): Promise<RunResult> {
  if (!(typeof index === "bigint" || Number.isSafeInteger(index)) || index < 0)
    refuseValue(["The index", "index"], "a bigint or a safe whole number, of 0 or more", index);
  return runCounts(board.n, null, options, async (count, solveFirst) => {
    const first = await solveFirst(board);
    if (!first.queens || BigInt(index) === 0n) return first;
    return solveFirst(await narrowFromFirst(board, squaresOf(board, first.queens), BigInt(index), count));
  });
}

/** Takes as many bits as the limit has, and tries again if they reach it, so that no number is favoured. */
function drawBelow(limit: bigint, random: Random): bigint {
  const width = limit.toString(2).length;
  for (;;) {
    let bits = 0n;
    for (let taken = 0; taken < width; taken += 32) bits = (bits << 32n) | BigInt(random.bits() >>> 0);
    const drawn = BigInt.asUintN(width, bits);
    if (drawn < limit) return drawn;
  }
}

/** About n! over the number of solutions, from a fit to the published counts. */
const expectedDraws = (n: number) => 1.42e6 * 2.572 ** (n - 16);

/** Each draw has the same chance, so the time left never falls. The fraction is the chance to have ended by now. */
export function solveByShuffling(board: Board, options: Options): Promise<RunResult> {
  const { seed, timeout, threads, signal, onCountProgress } = options;
  return takeTurns(drive(uniform, board, { seed, timeout, threads, signal }), ({ counters, seconds }) => {
    const share = counters.restarts / expectedDraws(board.n);
    onCountProgress?.({ fraction: 1 - Math.exp(-share), seconds, secondsLeft: seconds / share });
  });
}

export function solveByCounting(board: Board, options: Options): Promise<RunResult> {
  if (options.index !== undefined) return solveAtIndex(board, options.index, options);
  const seed = chooseSeed(options.seed);
  return runCounts(board.n, seed, options, async (count, solveFirst) => {
    const total = await count(board);
    // Without a solution, the search only adds its reason.
    const index = total > 0n ? drawBelow(total, createRandom(seed)) : 0n;
    return solveFirst(await narrowTo(board, { index, total }, count));
  });
}
