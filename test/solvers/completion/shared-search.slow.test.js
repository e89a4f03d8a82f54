import { expect, test } from "vitest";
import { createRandom } from "../../../src/base/support/random.ts";
import { count, solutions, solve } from "../../../src/index.ts";
import { toBoard } from "../../../src/problem/board.ts";
import { prepareCount } from "../../../src/solvers/completion/count.ts";
import { Search } from "../../../src/solvers/completion/search.ts";

/** Adds the solutions of one tick, then those of each branch that is left. Gives how often a search was cut. */
function gather(open, branch, found) {
  const search = new Search(open, { branch, keepSolutions: true });
  let branches = [];
  for (const _ of search.ticks()) {
    const stored = search.latestSolutions();
    for (let at = 0; at < stored.length; at += open.rows)
      found.add(stored.subarray(at, at + open.rows).join());
    branches = search.handOver();
    break;
  }
  return branches.reduce((cuts, each) => cuts + gather(open, each, found), Math.sign(branches.length));
}

test.each([1, 4])("the branches of a search hold all that is left of it (seed %i)", async (seed) => {
  const random = createRandom(seed);
  const blocked = Array.from({ length: 190 }, () => [random.below(18), random.below(18)]);
  const board = toBoard({ n: 18, blocked });
  const found = new Set();
  expect(gather(prepareCount(board), undefined, found)).toBeGreaterThan(0);
  expect(BigInt(found.size)).toBe(await count(board, { method: "bitmask" }));
});

test("so do those of a board on which the bound rules out most squares", () => {
  const first = [0, 2, 4, 1, 3, 8, 10, 12, 14, 5, 22];
  const open = prepareCount(toBoard({ n: 32, queens: first.map((column, row) => [row, column]) }));
  const [found, whole] = [new Set(), new Search(open)];
  for (const _ of whole.ticks());
  expect(gather(open, undefined, found)).toBeGreaterThan(1);
  expect(found.size).toBe(whole.solutions);
});

test("a shared search gives the same solution and counters on any number of threads", async () => {
  const [alone, shared] = [
    await solve(34, { first: true, threads: 1 }),
    await solve(34, { first: true, threads: 3 }),
  ];
  expect([shared.queens, shared.counters]).toEqual([alone.queens, alone.counters]);
  // `exact` lists in the same order, without tasks.
  expect(Array.from(shared.queens)).toEqual(solutions(34, { method: "exact" }).next().value);
});

test("cutting a long refutation into branches adds little work", () => {
  const deadStart = "0 2 4 1 3 8 10 12 14 5 7 18 6 21 9 24 26 28 30 11 13 34 36 38 40 15 51"
    .split(" ")
    .map(Number);
  const open = prepareCount(toBoard({ n: 71, queens: deadStart.map((column, row) => [row, column]) }));
  function workOf(branch, ticks) {
    const search = new Search(open, { branch, cornerBias: 0.2 });
    let [left, done] = [[], 0];
    for (const _ of search.ticks()) {
      if (++done < ticks) continue;
      left = search.handOver();
      break;
    }
    expect(search.solutions).toBe(0);
    return left.reduce((work, each) => work + workOf(each, ticks), search.work);
  }
  expect(workOf(undefined, 10) / workOf(undefined, Infinity)).toBeLessThan(1.2);
});
