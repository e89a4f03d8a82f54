import { expect, test } from "vitest";
import { count, explain, generate, generatePuzzles, solutions } from "../../../src/index.ts";

const LEVELS = ["easy", "medium", "hard", "expert"];

/** Each square of a region can be reached from its first. */
function areConnected(regions) {
  return [...new Set(regions.join(""))].every((letter) => {
    const squares = regions.flatMap((row, at) =>
      [...row].flatMap((own, column) => (own === letter ? [[at, column]] : [])),
    );
    const reached = new Set([squares[0]]);
    for (const [row, column] of reached)
      for (const other of squares)
        if (Math.abs(other[0] - row) + Math.abs(other[1] - column) === 1) reached.add(other);
    return reached.size === squares.length;
  });
}

test.each(["puzzle", "regions"].flatMap((kind) => [8, 9, 10].map((n) => [kind, n])))(
  "a set of the kind %s and size %i rises through the levels, and each puzzle has one solution",
  async (kind, n) => {
    const { puzzles } = await generatePuzzles(n, { kind, puzzles: 8, difficulty: "easy..expert", seed: n });
    expect(puzzles.map(({ difficulty }) => difficulty)).toEqual(LEVELS.flatMap((level) => [level, level]));
    for (const { board, solution, difficulty } of puzzles) {
      expect(await count(board)).toBe(1n);
      expect(await explain(board)).toMatchObject({
        difficulty,
        solution: solution.map((column, row) => [row, column]),
      });
      if (kind === "regions") expect(areConnected(board.rules.regions)).toBe(true);
    }
  },
);

test("a short set still spans its range", async () => {
  const { puzzles } = await generatePuzzles(8, { puzzles: 2, difficulty: "easy..hard", seed: 1 });
  expect(puzzles.map(({ difficulty }) => difficulty)).toEqual(["easy", "hard"]);
});

test("one puzzle takes a level together with a count", async () => {
  const { board } = await generate("puzzle", 12, { difficulty: "medium", count: 6, seed: 1 });
  expect(board.queens).toHaveLength(6);
  expect((await explain(board)).difficulty).toBe("medium");
});

test.each([4, 5, 6, 7])("size %i refuses just the levels that no set of its queens has", async (n) => {
  const found = new Set();
  for (const columns of solutions(n, { fundamental: true }))
    for (let rows = 0; rows < 2 ** n; rows++) {
      const queens = columns.map((column, row) => ((rows >> row) & 1 ? column : -1));
      const { outcome, difficulty } = await explain({ n, queens });
      if (outcome === "solved") found.add(difficulty);
    }
  for (const difficulty of LEVELS) {
    const made = generate("puzzle", n, { difficulty, seed: 1 });
    if (found.has(difficulty)) expect((await explain((await made).board)).difficulty).toBe(difficulty);
    else await expect(made).rejects.toThrow(`Size ${n} has no ${difficulty} puzzle.`);
  }
});

test.each([
  ["regions", 4, { difficulty: "expert" }, "size 4 found no expert region puzzle"],
  ["regions", 8, { count: 3 }, "takes no `count`"],
  ["puzzle", 8, { difficulty: "hard..easy" }, "a rising range"],
  ["puzzle", 8, { difficulty: "tricky" }, "one of easy, medium, hard, expert"],
  ["blocked", 8, { difficulty: "easy" }, "not blocked"],
])("%s of size %i with %j is refused", (kind, n, options, message) =>
  expect(generate(kind, n, options)).rejects.toThrow(message),
);
