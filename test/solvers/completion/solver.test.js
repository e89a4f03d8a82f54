import { describe, expect, test } from "vitest";
import { finishNow } from "../../../src/base/work/pump.ts";
import { checkPrices, generate, solutions, solutionsBySquare, solve } from "../../../src/index.ts";
import { toBoard } from "../../../src/problem/board.ts";
import { countBySearch, searchSeconds } from "../../../src/solvers/completion/count.ts";
import { boardWhere, take } from "./boards.js";
import { referenceSolutions } from "./reference.ts";

const code = (name) => expect.objectContaining({ code: name });

/** Rows 0 and 3 have one open square each, in the same column. The rest is loose. */
function twoRowsOneColumn(n) {
  const blocked = [0, 3].flatMap((row) => Array.from({ length: n - 1 }, (_, at) => [row, at + 1]));
  return toBoard({ n, blocked });
}

async function partOfSolution(n, isKept) {
  const { queens } = await solve(n, { seed: 1 });
  const kept = [];
  for (let row = 0; row < n; row++) if (isKept(row)) kept.push([row, queens[row]]);
  return { board: toBoard({ n, queens: kept }), queens };
}

describe("reasons", () => {
  const reasonOf = async (board) => (await solve(board)).reason;

  test.each([
    [[2, 3], "The queens at (1,2) and (3,4) share a diagonal (\\)."],
    [[1, 0], "The queens at (1,2) and (2,1) share a diagonal (/)."],
    [[0, 4], "The queens at (1,2) and (1,5) share row 1."],
    [[4, 1], "The queens at (1,2) and (5,2) share column 2."],
  ])("a queen at %j attacks one at [0,1]", async (square, message) => {
    const squares = [[0, 1], square];
    expect(await reasonOf({ n: 5, queens: squares })).toEqual({ kind: "attack", squares, message });
  });

  test("a queen stands on a closed square", async () => {
    const queens = [[1, 2]];
    expect((await reasonOf({ n: 8, queens, blocked: queens })).message).toMatch("(2,3) stands on a blocked");
    const diagonals = [{ kind: "difference", index: 6 }];
    expect((await reasonOf({ n: 8, queens, diagonals })).message).toMatch("on an excluded diagonal");
  });

  test("a row or a column has no free square", async () => {
    expect(await reasonOf(boardWhere(6, (row) => row !== 2))).toMatchObject({ line: "row", index: 2 });
    expect((await reasonOf(boardWhere(6, (_, column) => column !== 5))).message).toBe(
      "Column 6 has no free square.",
    );
  });

  test.each([8, 100, 300])("prices refute two rows that need one column, at size %i", async (n) => {
    const board = twoRowsOneColumn(n);
    const { kind, prices } = await reasonOf(board);
    expect(kind).toBe("prices");
    expect(checkPrices(board, prices)).toEqual({ valid: true, fault: null });
    expect(checkPrices(n, prices).valid).toBe(false);
  });
});

describe("checkPrices", () => {
  const board = twoRowsOneColumn(8);
  const proof = {
    rows: [
      [0, -1],
      [3, -1],
    ],
    columns: [[0, 1]],
  };

  test("accepts a proof written by hand", () => {
    expect(checkPrices(board, proof).valid).toBe(true);
  });

  test.each([
    [{ ...proof, columns: [] }, "The open square (1,1) costs -1"],
    [{ ...proof, columns: [[0, 2]] }, "cost 0 in all"],
    [{ sums: [[3, -1]] }, "negative price"],
    [{}, "cost 0 in all"],
  ])("finds the fault in %j", (prices, fault) => {
    expect(checkPrices(board, prices)).toEqual({ valid: false, fault: expect.stringContaining(fault) });
  });

  test("gives no credit for the row of a fixed queen", () => {
    expect(checkPrices({ n: 8, queens: [[0, 0]] }, { rows: [[0, -1]] }).valid).toBe(false);
  });

  test("adds exactly where doubles would round", () => {
    const big = 2 ** 50;
    const lines = (price) => Array.from({ length: 40 }, (_, line) => [line, price]);
    // The total is 0, but a double that holds the rows' sum cannot hold its last bit.
    const prices = { rows: lines(-big), columns: lines(big) };
    prices.rows[39][1] += 1;
    prices.columns[39][1] -= 1;
    expect(checkPrices(40, prices).fault).toMatch("cost 0 in all");
  });

  test.each([
    null,
    { rows: 3 },
    { rows: [[8, 1]] },
    { rows: [[0, 0.5]] },
    {
      sums: [
        [0, 1],
        [0, 1],
      ],
    },
    { rows: [1] },
  ])("refuses %j", (prices) => expect(() => checkPrices(board, prices)).toThrow(code("invalid-input")));
});

describe("large boards", () => {
  test("half of a solution is completed, the same way each time", async () => {
    const { board } = await partOfSolution(100_000, (row) => row % 2 === 0);
    const [once, again] = [await solve(board), await solve(board)];
    expect(once.outcome).toBe("solved");
    expect(once.counters).toEqual(again.counters);
  });

  test("a row with one open square among thousands is filled", async () => {
    const n = 5000;
    const blocked = Array.from({ length: n - 1 }, (_, column) => [2500, column]);
    expect((await solve({ n, blocked })).queens[2500]).toBe(n - 1);
  });

  test("a few open rows of a huge board are counted and listed", async () => {
    const { board, queens } = await partOfSolution(50_000, (row) => row % 2500 !== 7);
    const listed = [...solutions(board)];
    expect(listed.map(String)).toContain(String(queens));
    expect(finishNow(countBySearch(board))).toBe(BigInt(listed.length));
  });

  test("past the stated size, the solver gives up and the counter refuses", async () => {
    const board = twoRowsOneColumn(1500);
    expect(await solve(board)).toMatchObject({ outcome: "stuck", reason: null });
    expect((await solve(174, { first: true })).outcome).toBe("stuck");
    expect(searchSeconds(board)).toBe(Number.POSITIVE_INFINITY);
    expect(() => finishNow(countBySearch(board))).toThrow(code("too-large"));
  });

  test("at the stated size, a thousand free rows are searched", async () => {
    const { queens } = await solve(1000, { seed: 2 });
    const board = boardWhere(1000, (row, column) => column === queens[row] || column === queens[row ^ 1]);
    const { outcome, queens: least } = await solve(board, { first: true });
    expect(outcome).toBe("solved");
    const differs = least.findIndex((column, row) => column !== queens[row]);
    expect(differs === -1 || least[differs] < queens[differs]).toBe(true);
  });
});

describe("long runs", () => {
  test("a hard board times out rather than being called impossible", async () => {
    const { board } = await generate("blocked", 120, { seed: 1 });
    expect((await solve(board, { timeout: 0.2 })).outcome).toBe("timeout");
  });

  test("interleaved runs do not disturb each other", () => {
    const boards = [13, 12].map((n) => toBoard({ n, blocked: [[0, 0]] }));
    const alone = boards.map((board) => finishNow(countBySearch(board)));
    const runs = boards.map((board) => countBySearch(board));
    const counts = [];
    while (counts[0] === undefined || counts[1] === undefined) {
      runs.forEach((run, at) => {
        const { done, value } = run.next();
        if (done) counts[at] ??= value;
      });
    }
    expect(counts).toEqual(alone);
  });

  test("a search does the same work whatever ran before it", async () => {
    const { board } = await generate("blocked", 40, { seed: 3 });
    const before = await solve(board);
    await solve(45, { first: true, timeout: 0.05 });
    expect((await solve(board)).counters).toEqual(before.counters);
  });

  test("a list starts at once where backtracking would be lost", () => {
    const [least, next] = take(solutions({ n: 51, queens: [[0, 0]] }), 2);
    const differs = least.findIndex((column, row) => column !== next[row]);
    expect(least[differs]).toBeLessThan(next[differs]);
  });

  test("solutions by square can be aborted", async () => {
    await expect(solutionsBySquare(30, { signal: AbortSignal.timeout(30) })).rejects.toEqual(code("aborted"));
  });
});

test("the first solution is the reference's, up to size 17", async () => {
  for (let n = 1; n <= 17; n++) {
    const { queens } = await solve(n, { first: true });
    expect(queens && [...queens]).toEqual(take(referenceSolutions(toBoard(n)), 1)[0] ?? null);
  }
});

test("solutions by square of plain boards", async () => {
  const { count, squares } = await solutionsBySquare(10);
  expect(count).toBe(724n);
  expect(squares[0].map(Number)).toEqual([64, 48, 65, 93, 92, 92, 93, 65, 48, 64]);
  expect(await solutionsBySquare(0)).toEqual({ count: 1n, squares: [] });
});
