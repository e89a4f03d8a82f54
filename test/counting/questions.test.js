import { expect, test } from "vitest";
import { createRandom } from "../../src/base/support/random.ts";
import { count, countAndReport, symmetries } from "../../src/index.ts";
import { toBoard } from "../../src/problem/board.ts";
import { thresholdBoard } from "../solvers/completion/boards.js";
import { referenceSolutions } from "../solvers/completion/reference.ts";
import { HALF_TURN, QUARTER_TURN } from "./known.js";

const TURNS = { "half-turn": symmetries.halfTurn, "quarter-turn": symmetries.quarterTurn };

const survives = (turn) => (queens) =>
  queens
    .map((column, row) => turn([row, column], queens.length))
    .every(([row, column]) => queens[row] === column);

test("symmetric counts equal A032522 and A033148", async () => {
  for (let n = 0; n <= 17; n++) {
    expect(await count(n, { symmetric: "half-turn" })).toBe(HALF_TURN[n]);
    expect(await count(n, { symmetric: "quarter-turn" })).toBe(QUARTER_TURN[n]);
  }
});

test("symmetric counts keep a board's constraints", async () => {
  let found = 0;
  for (let seed = 0; seed < 60; seed++) {
    const random = createRandom(seed);
    const n = 1 + random.below(9);
    const squares = (length) => Array.from({ length }, () => [random.below(n), random.below(n)]);
    const diagonals = seed % 5 === 0 ? [{ kind: "sum", index: random.below(2 * n - 1) }] : [];
    const board = toBoard({
      n,
      queens: squares(Math.max(0, random.below(4) - 1)),
      blocked: squares(2),
      diagonals,
    });
    const all = [...referenceSolutions(board)];
    for (const [symmetric, turn] of Object.entries(TURNS)) {
      const expected = all.filter(survives(turn)).length;
      expect(await count(board, { symmetric })).toBe(BigInt(expected));
      found += expected;
    }
  }
  expect(found).toBeGreaterThan(40);
});

test("counts by square agree with the plain reference", async () => {
  const constrained = Array.from({ length: 12 }, (_, seed) => thresholdBoard(seed, 8));
  for (const board of [...[1, 2, 4, 5, 6, 7, 8].map((n) => toBoard(n)), ...constrained]) {
    const squares = Array.from({ length: board.n }, () => new Array(board.n).fill(0n));
    const all = [...referenceSolutions(board)];
    for (const queens of all) for (const [row, column] of queens.entries()) squares[row][column]++;
    const expected = { count: BigInt(all.length), squares };
    expect(await countAndReport(board, { bySquare: true })).toMatchObject(expected);
  }
});

test.each([
  [8, { symmetric: "mirror" }, "one of half-turn, quarter-turn"],
  [8, { symmetric: "half-turn", fundamental: true }, "`fundamental` cannot be used with `symmetric`"],
  [8, { symmetric: "half-turn", bySquare: true }, "`bySquare` cannot be used with `symmetric`"],
  [8, { bySquare: true, method: "bitmask" }, "`method` cannot be used with `bySquare`"],
  [{ n: 31, queens: [[0, 1]] }, { symmetric: "half-turn" }, "up to 30"],
  [31, { bySquare: true }, "from 0 to 30"],
  [{ n: 500, queens: [[0, 1]] }, { bySquare: true }, "too large to count"],
])("%j with %j is refused", (board, options, message) =>
  expect(count(board, options)).rejects.toThrow(message),
);
