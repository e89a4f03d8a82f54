import fc from "fast-check";
import { expect, test } from "vitest";
import { check, classSize, count, formatBoard, solutions, solve } from "../../src/index.ts";
import { toBoard } from "../../src/problem/board.ts";
import { isSolution } from "../../src/problem/check.ts";
import { allowedSquares } from "../../src/problem/constraints.ts";
import { fundamentalClassSize, SYMMETRIES } from "../../src/problem/symmetry.ts";

test.each([
  [-3, /from 0 to 100,000,000, not -3/],
  [4.5, /not 4.5/],
  ["8", /not "8"/],
  [null, /not null/],
  [{ n: 4, queens: [[0, 4]] }, /queens\[0\] must be \[row, column\] with both from 0 to 3/],
  [{ n: 4, blocked: [1, 2] }, /blocked\[0\]/],
  [{ n: 4, blocked: "a1" }, /must be an array/],
  [{ n: 4, diagonals: [{ kind: "sum", index: 7 }] }, /diagonals\[0\].index .* from 0 to 6/],
  [{ n: 4, diagonals: [null] }, /diagonals\[0\].kind/],
  [{ n: 4, blocks: [[0, 1]] }, /no field "blocks"/],
  [{ n: 4, queen: [[0, 1]] }, /Did you mean queens/],
  [{ n: 4, seed: [[0, 1]] }, /no field "seed"/],
  [{ n: 4, Blocked: "a1" }, /Did you mean blocked/],
  [{ n: 4, m: 10 }, /no field "m"/],
  [Int32Array.of(1, 3, 0, 2), /The size must be/],
  [{ N: 4 }, /Did you mean n\?/],
  [{ n: 4, queens: [0, 1] }, /queens\[0\] must be \[row, column\]/],
  [{ n: 4, queens: [1, 3, 0, 4] }, /queens\[3\] must be a column from 0 to 3/],
])("the board %j is refused", (input, message) => {
  expect(() => toBoard(input)).toThrow(message);
});

test("our own results and JSON files are boards", async () => {
  const result = await solve(8, { seed: 1 });
  const json = JSON.parse(formatBoard(result, { format: "json" }));
  expect(json.queens).toEqual([...result.queens]);
  for (const board of [result, json]) {
    expect(check(board).valid).toBe(true);
    expect(await count(board)).toBe(1n);
  }
  expect(check({ ...json, blocked: [[0, json.queens[0]]] }).status).toBe("invalid");
  expect(toBoard({ n: 3, queens: [-1, 2, -1] }).queens).toEqual([[1, 2]]);
});

test("a queen named twice is one queen", () => {
  const [first, second] = [
    [0, 1],
    [0, 2],
  ];
  expect(toBoard({ n: 4, queens: [first, second, [...first]] }).queens).toEqual([first, second]);
});

test("isSolution agrees with comparing every pair", () => {
  const index = fc.nat(5);
  const squares = fc.array(fc.tuple(index, index), { maxLength: 1 });
  const diagonal = fc.record({ kind: fc.constantFrom("sum", "difference"), index: fc.nat(10) });
  const boards = fc.record({
    n: fc.constant(6),
    queens: squares,
    blocked: squares,
    diagonals: fc.array(diagonal, { maxLength: 2 }),
  });
  const placements = fc.oneof(
    fc.constantFrom(...solutions(6)),
    fc.array(index, { minLength: 6, maxLength: 6 }),
  );
  const property = fc.property(boards, placements, (board, queens) => {
    const isAllowed = allowedSquares(board);
    const attacks = (a, b) => queens[a] === queens[b] || Math.abs(queens[a] - queens[b]) === a - b;
    const isSafe = (column, row) =>
      isAllowed(row, column) && queens.slice(0, row).every((_, above) => !attacks(row, above));
    expect(isSolution(board, queens)).toBe(queens.every(isSafe));
  });
  fc.assert(property, { numRuns: 2000 });
});

test.each([1, 4, 5, 6, 7, 8])("class sizes agree with listing all eight images at n = %i", (n) => {
  for (const queens of solutions(n)) {
    const image = (symmetry) =>
      queens.map((column, row) => symmetry([row, column], n)).sort(([a], [b]) => a - b);
    const images = new Set(
      Object.values(SYMMETRIES).map((symmetry) =>
        image(symmetry)
          .map(([, column]) => column)
          .join(""),
      ),
    );
    expect(classSize(queens)).toBe(images.size);
    expect(fundamentalClassSize(queens)).toBe([...images].sort()[0] === queens.join("") ? images.size : 0);
  }
});
