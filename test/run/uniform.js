import { solve } from "../../src/index.ts";

/** What a fair draw among 92 solutions exceeds once in a thousand tests (91 degrees of freedom). */
export const LIMIT_FOR_92 = 138.4;

/** Pearson's statistic for the draws of seeds 0, 1, 2 and so on, on a board with this many solutions. */
export async function chiSquared(board, solutions, seeds, options = { uniform: true }) {
  const times = new Map();
  for (let seed = 0; seed < seeds; seed++) {
    const drawn = (await solve(board, { ...options, seed, threads: 1 })).queens.join();
    times.set(drawn, (times.get(drawn) ?? 0) + 1);
  }
  const expected = seeds / solutions;
  const ofUnseen = (solutions - times.size) * expected;
  return [...times.values()].reduce((sum, seen) => sum + (seen - expected) ** 2 / expected, ofUnseen);
}
