import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { finishNow } from "../../../src/base/work/pump.ts";
import { checkPrices, readBoards, solutions, solve } from "../../../src/index.ts";
import { countBySearch } from "../../../src/solvers/completion/count.ts";
import { firstSolutions } from "../../support/fixtures/papers.js";
import { describeWithShared, readSharedJson, SHARED } from "../../support/needs.js";

function readInstance(file, diagonals) {
  const text = readFileSync(join(SHARED, "reference/instances", file));
  return readBoards(text, { purpose: "solve", diagonals }).boards[0];
}

describeWithShared("published answers", () => {
  const answers = readSharedJson("reference/instances/answers.json");

  test.each(answers)("$file", async ({ file, n, d, satisfiable, solutions: count }) => {
    const board = readInstance(file, d);
    const { outcome, reason } = await solve(board);
    expect([board.n, outcome]).toEqual([n, satisfiable ? "solved" : "impossible"]);
    if (reason?.kind === "prices") expect(checkPrices(board, reason.prices).valid).toBe(true);
    if (count === undefined) return;
    expect(finishNow(countBySearch(board))).toBe(BigInt(count));
    expect([...solutions(board)]).toHaveLength(Number(count));
  });

  test("each diagonals board is solvable up to its published number of diagonals", async () => {
    for (const { file, satisfiableUpToD } of answers.filter((entry) => entry.satisfiableUpToD !== undefined))
      expect((await solve(readInstance(file, satisfiableUpToD))).outcome, file).toBe("solved");
  });
});

test("the first solutions", async () => {
  expect(firstSolutions.length).toBeGreaterThanOrEqual(35);
  for (const { n, solution } of firstSolutions) {
    const { queens } = await solve(n, { first: true });
    expect(queens && [...queens], `size ${n}`).toEqual(solution);
  }
});
