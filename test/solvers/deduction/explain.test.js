import assert from "node:assert/strict";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom } from "../../../src/base/support/random.ts";
import { checkPrices, explain, generate, priceTables } from "../../../src/internal.ts";
import { toAnyBoard } from "../../../src/problem/board.ts";
import { countSteps } from "../../../src/solvers/deduction/steps.ts";
import { boardWhere, thresholdBoard } from "../completion/boards.js";
import { attack, ruledBoards } from "../lines/reference.js";
import { replay, startOf } from "./replay.js";

/** `NQUEENS_TEST_BOARDS=20` tries twenty times as many. */
const SCALE = Number(process.env.NQUEENS_TEST_BOARDS ?? 1);
const seeds = (count) => Array.from({ length: count * SCALE }, (_, seed) => seed);

const LEVELS = {
  single: "easy",
  attack: "medium",
  confined: "hard",
  chain: "hard",
  cases: "expert",
  prices: "expert",
};

/** Tries every set of free squares that do not attack each other. */
function bruteForce(board) {
  const { free, needed, isBroken } = startOf(board);
  const attacks = free.map((one) => free.map((other) => attack(board, one, other)));
  const extend = (placed, rest) =>
    placed.length === needed
      ? [new Set(placed.map((at) => String(free[at])))]
      : rest.length < needed - placed.length
        ? []
        : rest.flatMap((queen) =>
            extend(
              [...placed, queen],
              rest.filter((at) => at > queen && !attacks[queen][at]),
            ),
          );
  return isBroken ? [] : extend([], [...free.keys()]);
}

/** Checks all that an explanation says against a brute force, and replays its reasons. */
async function verify(input, rules) {
  const board = toAnyBoard(input);
  const { outcome, difficulty, steps, finished, solution } = await explain(board);
  const all = bruteForce(board);
  const uses = (square) => all.filter((each) => each.has(String(square))).length;
  assert(finished);
  assert.equal(outcome, ["impossible", "solved"][all.length] ?? "several");
  for (const { rule, places, removes } of steps) {
    rules.add(rule);
    assert(
      places.every((square) => uses(square) === all.length) && removes.every((square) => uses(square) === 0),
    );
  }
  const { free, needed } = replay(board, steps);
  const last = steps.at(-1);
  if (outcome === "solved") assert(needed === 0 && solution.length === board.queens.length + all[0].size);
  else if (last.rule === "prices") assert(checkPrices(board, last.prices).valid);
  else assert.equal(last.rule, outcome === "several" ? "fork" : "contradiction");
  if (outcome === "several") {
    assert(last.highlights.every((square) => uses(square) > 0 && uses(square) < all.length));
    if (!board.rules) assert(free.every((square) => uses(square) < all.length));
  }
  const levels = ["expert", "hard", "medium"].filter((level) =>
    steps.some(({ rule }) => LEVELS[rule] === level),
  );
  assert.equal(difficulty, levels[0] ?? "easy");
}

const PLAIN_RULES = ["single", "attack", "confined", "chain", "cases", "contradiction", "fork"];

describe("every step is true, and follows from its stated reason", () => {
  test("with fixed queens, blocked squares and excluded diagonals", async () => {
    const rules = new Set();
    for (const seed of seeds(1000)) await verify(thresholdBoard(seed, 8), rules);
    for (const seed of seeds(100))
      await verify((await generate("puzzle", 8 + (seed % 4), { seed })).board, rules);
    expect([...rules]).toEqual(expect.arrayContaining(PLAIN_RULES));
  });

  test("under any mix of rules", async () => {
    const rules = new Set();
    for (const board of fc.sample(ruledBoards, 1500 * SCALE)) await verify(board, rules);
    for (const names of [["torus"], ["superqueen"], ["torus", "semiqueen"]])
      await verify({ n: 6, rules: { names } }, rules);
    expect([...rules]).toEqual(expect.arrayContaining(PLAIN_RULES));
  });

  test("among regions, also with a wrong queen or a square in another region", async () => {
    const rules = new Set();
    for (const seed of seeds(100)) {
      const [n, random] = [4 + (seed % 4), createRandom(seed)];
      const { board } = await generate("regions", n, { seed });
      const regions = board.rules.regions.with(0, board.rules.regions[1]);
      await verify(board, rules);
      await verify({ ...board, queens: [[random.below(n), random.below(n)]] }, rules);
      await verify({ n, rules: { regions, place: n } }, rules);
    }
    expect([...rules]).toEqual(expect.arrayContaining(["attack", "confined", "contradiction", "fork"]));
  });
});

test("no step can be left out, and the replay notices", async () => {
  for (const seed of seeds(30)) {
    const { board } = await generate(seed % 2 ? "puzzle" : "regions", 8, { seed });
    const { steps } = await explain(board);
    // Without a step, later queens attack more free squares, which is no reason to have kept it.
    const holdsWithout = (dropped) => {
      let position = startOf(board);
      for (const step of steps.filter((step) => step !== dropped)) {
        const [queen] = step.places;
        const attacked = (square) => String(square) !== String(queen) && attack(board, queen, square);
        const { highlights } = step;
        const own = step.lines
          .slice(0, Math.ceil(step.lines.length / 2))
          .flatMap(({ squares }) => squares.map(String));
        if (!step.cases)
          assert.equal(
            position.free.filter((square) => own.includes(String(square))).length,
            highlights.length,
          );
        position = replay(
          board,
          [queen ? { ...step, removes: position.free.filter(attacked) } : step],
          position,
        );
      }
      assert.equal(position.needed, 0);
    };
    holdsWithout(undefined);
    for (const step of steps) expect(() => holdsWithout(step), step.text).toThrow();
  }
});

test("a square is not ruled out merely because it lies in a later step's lines", async () => {
  // Region C rules out (5,7) at once, but regions C and G lie in two columns with or without that square.
  const regions = ["AAABBBC", "DADDDBC", "DDDEDBC", "FFDEECC", "FFFEEGG", "FFFFEEG", "FFFFFGG"];
  expect((await explain({ n: 7, rules: { regions } })).steps[0].rule).toBe("confined");
});

test("nine in ten dead ends with three queens on 8 × 8 take at most ten steps", async () => {
  const lengths = [];
  for (let seed = 0; lengths.length < 200; seed++) {
    const { outcome, steps } = await explain((await generate("completion", 8, { count: 3, seed })).board);
    if (outcome === "impossible") lengths.push(countSteps(steps));
  }
  expect(lengths.filter((length) => length <= 10).length).toBeGreaterThanOrEqual(180);
});

describe("a hint", () => {
  const puzzle = {
    n: 8,
    queens: [
      [0, 0],
      [1, 4],
    ],
  };
  const hint = async (board, moves) => (await explain(board, { ...moves, steps: 1 })).steps;

  test("leads a player who follows it to the solution", async () => {
    const { board } = await generate("regions", 9, { seed: 3 });
    const [placed, crossed] = [[], []];
    for (let [step] = await hint(board); step; [step] = await hint(board, { placed, crossed })) {
      expect(step.places.length + step.removes.length).toBeGreaterThan(0);
      placed.push(...step.places);
      crossed.push(...step.removes);
    }
    expect(placed.sort()).toEqual((await explain(board)).solution);
  });

  test.each([
    [
      {
        placed: [
          [2, 7],
          [3, 1],
        ],
      },
      "Take back the queen on (4,2).",
    ],
    [
      {
        placed: [
          [3, 1],
          [2, 7],
        ],
      },
      "Take back the queen on (4,2).",
    ],
    [{ placed: [[2, 0]] }, "Take back the queen on (3,1)."],
    [
      {
        crossed: [
          [2, 1],
          [2, 7],
          [0, 0],
        ],
      },
      "Take back the cross on (3,8).",
    ],
    [
      {
        placed: [
          [2, 1],
          [3, 7],
        ],
        crossed: [[7, 3]],
      },
      "Take back the queens on (3,2) and (4,8), and the cross on (8,4).",
    ],
  ])("names what is wrong in %j", async (moves, text) => {
    expect(await hint(puzzle, moves)).toMatchObject([
      { rule: "mistake", text: expect.stringContaining(text) },
    ]);
  });

  test("blames one early queen rather than several later ones", async () => {
    const placed = [
      [7, 7],
      [0, 0],
      [1, 4],
      [2, 7],
    ];
    expect((await hint(8, { placed }))[0].highlights).toEqual([[7, 7]]);
  });

  test("tells a wrong move from a puzzle without a solution, and announces the proof only if it follows", async () => {
    const [short, whole] = await Promise.all([1, 9].map((steps) => explain(4, { placed: [[0, 0]], steps })));
    expect(short.summary).toBe("The puzzle can be solved, but not with these moves.");
    expect(short.steps[0].text).not.toContain("next steps");
    expect(whole.steps[0].text).toContain("next steps");
  });

  test("blames no move if the puzzle itself has no solution", async () => {
    expect((await hint(3, { placed: [[1, 1]] }))[0].rule).toBe("contradiction");
  });
});

test("a board whose only short proof is the line prices gets a table that adds up", async () => {
  // The values of row + column must average n − 1, and the open diagonals are too low for that.
  const board = boardWhere(16, (row, column) => row + column < 23 && row + column !== 15);
  const { steps } = await explain(board);
  expect(steps).toMatchObject([{ rule: "prices" }]);
  const [lines, squares] = priceTables(board, steps[0].prices).map(({ rows }) =>
    rows.map((row) => row.slice(1)),
  );
  const sum = (numbers) => numbers.reduce((total, number) => total + number);
  expect(lines.at(-1)[0]).toBe(sum(lines.slice(0, -1).flat()));
  expect(lines.at(-1)[0]).toBeLessThan(0);
  expect(squares).toHaveLength(startOf(board).free.length);
  for (const costs of squares) expect(costs[4] >= 0 && costs[4] === sum(costs.slice(0, 4))).toBe(true);
});

test("when the effort runs out, the last step says so, and more effort finishes", async () => {
  const board = { n: 8, rules: { names: ["torus"] } };
  const short = await explain(board, { effort: 20 });
  expect(short).toMatchObject({ outcome: "impossible", finished: false, difficulty: "expert" });
  expect(short.steps.at(-1).rule).toBe("limit");
  expect((await explain(board, { effort: 5000 })).steps.at(-1).rule).toBe("contradiction");
});

test("an easy puzzle is not called expert because the effort ran out", async () => {
  expect(await explain({ n: 4, queens: [[0, 1]] }, { effort: 1 })).toMatchObject({
    finished: false,
    difficulty: "easy",
    summary: expect.stringContaining("easy or harder"),
  });
});

test("a count of diagonals is no fraction", async () => {
  const { steps } = await explain({ n: 4, rules: { names: ["torus"] } });
  expect(steps[0].text).toContain("only 4 diagonals (/) for 4 queens");
});

test("the texts can count from 0", async () => {
  const { steps } = await explain({ n: 4, queens: [[0, 1]] }, { base: 0 });
  expect(steps[0].text).toBe("Row 1 has only one free square, so a queen goes on (1,3).");
});

test.each([
  [201, {}, "sides up to 200"],
  [8, { steps: 0 }, "The number of steps"],
  [8, { placed: [[8, 0]] }, "placed[0]"],
  [8, { dimensions: 3 }, "It is an option of count and solve"],
])("size %i with %j is refused", (n, options, message) =>
  expect(explain(n, options)).rejects.toThrow(message),
);
