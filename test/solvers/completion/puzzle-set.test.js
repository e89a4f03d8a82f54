import { expect, test } from "vitest";
import { generate, generatePuzzles, symmetries } from "../../../src/index.ts";
import { toBoard } from "../../../src/problem/board.ts";
import { referenceSolutions } from "./reference.ts";

const classOf = (queens, n) =>
  Object.values(symmetries)
    .map((image) =>
      queens
        .map((queen) => String(image(queen, n)))
        .sort()
        .join(" "),
    )
    .sort()[0];

const squaresOf = (solution) => solution.map((column, row) => [row, column]);

/** Tries every subset of every solution. */
function referencePuzzles(n, count) {
  const all = [...referenceSolutions(toBoard(n))];
  const isPuzzle = (queens) =>
    all.filter((each) => queens.every(([row, column]) => each[row] === column)).length === 1;
  const needsEach = (queens) => queens.every((queen) => !isPuzzle(queens.filter((other) => other !== queen)));
  const subsets = all.flatMap((solution) =>
    Array.from({ length: 2 ** n }, (_, rows) => squaresOf(solution).filter(([row]) => (rows >> row) & 1)),
  );
  const fits = (queens) =>
    isPuzzle(queens) && (count === undefined ? needsEach(queens) : queens.length === count);
  return new Set(subsets.filter(fits).map((queens) => classOf(queens, n)));
}

test.each([[1], [4], [5], [6], [7], [5, 3], [6, 6], [7, 2]].map(([n, count]) => ({ n, count })))(
  "size $n with count $count gives every puzzle once, and then says how few exist",
  async ({ n, count }) => {
    const expected = referencePuzzles(n, count);
    const { puzzles } = await generatePuzzles(n, { puzzles: expected.size, count, seed: n });
    expect(puzzles.map(({ board }) => classOf(board.queens, n)).sort()).toEqual([...expected].sort());
    for (const { board, solution } of puzzles) expect([...referenceSolutions(board)]).toEqual([solution]);
    await expect(generatePuzzles(n, { puzzles: expected.size + 1, count, seed: 1 })).rejects.toThrow(
      `Size ${n} has only ${expected.size} puzzle`,
    );
  },
);

test("answers repeat only when every class of solution has been used", async () => {
  const { puzzles } = await generatePuzzles(8, { puzzles: 20, seed: 1 });
  const answers = puzzles.map(({ solution }) => classOf(squaresOf(solution), 8));
  expect(new Set(answers.slice(0, 12)).size).toBe(12);
});

test("a set starts with the puzzle that generate makes, and a longer set starts with a shorter one", async () => {
  const [short, long] = await Promise.all(
    [3, 6].map((puzzles) => generatePuzzles(14, { puzzles, seed: 5, count: 8 })),
  );
  expect(short.puzzles[0].board).toEqual((await generate("puzzle", 14, { seed: 5, count: 8 })).board);
  expect(long.puzzles.slice(0, 3)).toEqual(short.puzzles);
});

test("a seed gives the same set in later releases", async () => {
  const { puzzles } = await generatePuzzles(6, { puzzles: 3, seed: 1 });
  expect(puzzles.map(({ board }) => board.queens.join(" "))).toMatchInlineSnapshot(`
    [
      "0,4",
      "2,0",
      "3,4",
    ]
  `);
});

test.each([
  [3, {}, "no solution"],
  [5, { count: 0 }, "Size 5 has no puzzle with 0 given queens"],
  [8, { puzzles: 0 }, "from 1 to 1,000"],
  [8, { count: 9 }, "from 0 to 8"],
  [201, {}, "from 1 to 200"],
])("size %i with %j is refused", (n, options, message) =>
  expect(generatePuzzles(n, options)).rejects.toThrow(message),
);
