import { expect, test } from "vitest";
import { createRandom } from "../../../src/base/support/random.ts";
import { finishNow } from "../../../src/base/work/pump.ts";
import { checkPrices, generate, solutions, solutionsBySquare, solve } from "../../../src/index.ts";
import { faultOfFixedQueens, findEmptyLine } from "../../../src/methods/reasons.ts";
import { toBoard } from "../../../src/problem/board.ts";
import { isSolution } from "../../../src/problem/check.ts";
import { OpenBoard } from "../../../src/problem/open-board.ts";
import { countBySearch } from "../../../src/solvers/completion/count.ts";
import { repair } from "../../../src/solvers/completion/repair.ts";
import { take, thresholdBoard } from "./boards.js";
import { referenceSolutions } from "./reference.ts";

const SEED = 100_000 * Number(process.env.NQUEENS_TEST_SEED ?? 0);

async function expectAgreement(board) {
  const expected = [...referenceSolutions(board)];
  const where = JSON.stringify(board);
  const result = await solve(board, { method: "exact" });
  expect(result.outcome, where).toBe(expected.length > 0 ? "solved" : "impossible");
  if (result.reason?.kind === "prices")
    expect(checkPrices(board, result.reason.prices).fault, where).toBe(null);
  expect(finishNow(countBySearch(board)), where).toBe(BigInt(expected.length));
  expect([...solutions(board, { method: "exact" })].join(" "), where).toBe(expected.join(" "));
  return result.reason?.kind ?? result.outcome;
}

test("solve, count and list agree with the reference on 4,000 boards near the threshold", async () => {
  const seen = {};
  for (let seed = 0; seed < 4000; seed++) {
    const kind = await expectAgreement(thresholdBoard(SEED + seed, 11));
    seen[kind] = (seen[kind] ?? 0) + 1;
  }
  expect(seen.solved).toBeGreaterThan(1200);
  expect(seen.solved).toBeLessThan(2800);
  for (const kind of ["impossible", "attack", "closed-square", "empty-line", "prices"])
    expect(seen[kind], kind).toBeGreaterThan(5);
});

test.each([
  ["blocked", 15, 40],
  ["diagonals", 12, 20],
  ["completion", 26, 60],
])("and on larger %s boards of the benchmark's model", async (kind, n, boards) => {
  for (let seed = 0; seed < boards; seed++)
    await expectAgreement((await generate(kind, n, { seed: SEED + seed })).board);
});

test("the first solution, the shares of a count and the solutions by square agree too", async () => {
  for (let seed = 0; seed < 500; seed++) {
    const board = thresholdBoard(SEED + 50_000 + seed, 10);
    const expected = [...referenceSolutions(board)];
    const { queens } = await solve(board, { first: true });
    expect(queens && [...queens]).toEqual(expected[0] ?? null);

    const parts = 2 + (seed % 9);
    const shares = Array.from({ length: parts }, (_, part) =>
      finishNow(countBySearch(board, { part, parts })),
    );
    expect(shares.reduce((sum, share) => sum + share)).toBe(BigInt(expected.length));

    const squares = Array.from({ length: board.n }, () => new Array(board.n).fill(0n));
    for (const solution of expected) for (const [row, column] of solution.entries()) squares[row][column]++;
    expect(await solutionsBySquare(board)).toEqual({ count: BigInt(expected.length), squares });
  }
});

// Boards that the reference can finish rarely branch, so these hold the search to itself.
test.each([
  ["blocked", 34, 900],
  ["diagonals", 17, 11],
  ["completion", 90, 64],
])("a %s board that needs branching has one count, however it is turned or split", async (kind, n, count) => {
  let total = 0n;
  for (let seed = 0; seed < 5; seed++) {
    const { board } = await generate(kind, n, { seed: SEED + seed, count });
    const transposed = toBoard({
      n,
      queens: board.queens.map(([row, column]) => [column, row]),
      blocked: board.blocked.map(([row, column]) => [column, row]),
      diagonals: board.diagonals.map((line) =>
        line.kind === "sum" ? line : { ...line, index: 2 * n - 2 - line.index },
      ),
    });
    const whole = finishNow(countBySearch(board));
    const shares = [0, 1].map((part) => finishNow(countBySearch(transposed, { part, parts: 2 })));
    expect(shares[0] + shares[1]).toBe(whole);
    total += whole;
  }
  expect(total).toBeGreaterThan(0n);
});

test("a list of many batches is complete and in order", () => {
  const board = { n: 14, queens: [[5, 2]] };
  const listed = [...solutions(board)].join(" ");
  expect(listed === [...solutions(board, { method: "bitmask" })].join(" ")).toBe(true);
});

test("repair gives only solutions, and finds most", () => {
  let [solvable, repaired] = [0, 0];
  for (let seed = 0; seed < 200; seed++) {
    const board = thresholdBoard(SEED + seed, 10);
    const open = new OpenBoard(board);
    if (faultOfFixedQueens(board) || finishNow(findEmptyLine(open))) continue;
    const queens = finishNow(
      repair(open, createRandom(seed), { squaresTested: 0, placements: 0, backtracks: 0 }),
    );
    if (queens) expect(isSolution(board, queens)).toBe(true);
    repaired += Number(queens !== undefined);
    solvable += take(referenceSolutions(board), 1).length;
  }
  expect(repaired).toBeGreaterThan(0.7 * solvable);
});
