// Every question, on random problems of every kind, against the plain reference.

import fc from "fast-check";
import { expect, test } from "vitest";
import { squaresOfTotal } from "../../src/counting/by-square.ts";
import { sumPieces } from "../../src/counting/count.ts";
import { lines } from "../../src/counting/lines.ts";
import {
  classSize,
  count,
  countAndReport,
  countPart,
  forecast,
  solutions,
  solve,
  tree,
} from "../../src/index.ts";
import { merge } from "../../src/node.ts";
import { toAnyBoard } from "../../src/problem/board.ts";
import { attack, isClosed, referenceSolutions, ruledBoards, squaresOf } from "../solvers/lines/reference.js";

const bare = ({ n, rules }) => ({
  n,
  rules: { columns: rules.columns, names: rules.names, place: rules.place },
});

const problems = fc.oneof(
  ruledBoards,
  ruledBoards.map(({ n, rules }) => ({ n, rules })),
  ruledBoards.map(bare),
  ruledBoards.map(({ n, queens, blocked }) => {
    const [fixed, closed] = [queens, blocked].map((squares) => squares.filter(([, column]) => column < n));
    return { n, queens: fixed, blocked: closed };
  }),
);

const keyOf = (cells) => cells.map(String).sort().join(" ");

/** The three bits of `kind` mirror, flip and transpose. 3 is the half turn, and 6 a quarter turn. */
function turnOf({ n, rules: { columns = n } = {} }, kind) {
  if (kind & 4 && columns !== n) return undefined;
  return ([row, column]) => {
    const image = [kind & 2 ? n - 1 - row : row, kind & 1 ? columns - 1 - column : column];
    return kind & 4 ? image.reverse() : image;
  };
}

function symmetriesOf(board) {
  const open = squaresOf(board).filter((square) => !isClosed(board, square));
  const keepsAttacks = (turn) =>
    open.every((one) =>
      open.every((other) => attack(board, one, other) === attack(board, turn(one), turn(other))),
    );
  const { n, rules: { columns = n, names, walls, regions } = {} } = board;
  const shifts = names?.includes("torus") && !walls?.length && !regions ? open : [[0, 0]];
  const shifted =
    (turn, [down, across]) =>
    (square) => {
      const [row, column] = turn(square);
      return [(row + down) % n, (column + across) % columns];
    };
  return [0, 1, 2, 3, 4, 5, 6, 7]
    .map((kind) => turnOf(board, kind))
    .filter((turn) => turn && keyOf(open.map(turn)) === keyOf(open) && keepsAttacks(turn))
    .flatMap((turn) => shifts.map((shift) => shifted(turn, shift)));
}

const refusal = (option) => ({ code: "unsupported", option });
const holds = (agrees, numRuns = 60) =>
  fc.assert(
    fc.asyncProperty(problems, (board) => agrees(board, referenceSolutions(board))),
    { numRuns },
  );
const threads = 1;

test("counts: whole, by method, checked twice, in parts and forecast", () =>
  holds(async (board, all) => {
    const expected = BigInt(all.length);
    for (const options of [{}, { method: "lines", doubleCheck: true }, { method: "backtracking" }])
      expect(await count(board, { ...options, threads })).toBe(expected);
    const parts = await Promise.all(["1/3", "2/3", "3/3"].map((part) => countPart(board, part, { threads })));
    expect((await merge(parts.map(({ saved }) => JSON.parse(JSON.stringify(saved))))).count).toBe(expected);
    expect((await forecast(board, { threads })).solutions.estimate).toBe(all.length);
  }));

test("fundamental solutions, counted and listed", () =>
  holds(async (board, all) => {
    const options = { fundamental: true, threads };
    if (board.queens?.length || board.blocked?.length)
      return void (await expect(count(board, options)).rejects.toMatchObject(refusal("fundamental")));
    const turns = symmetriesOf(board);
    const classes = new Map();
    for (const cells of all.toReversed())
      classes.set(turns.map((turn) => keyOf(cells.map(turn))).sort()[0], cells);
    expect(await count(board, options)).toBe(BigInt(classes.size));
    expect(await count(board, { ...options, method: "exact" })).toBe(BigInt(classes.size));
    const least = new Set(classes.values());
    expect([...solutions(board, { fundamental: true, cells: true })]).toEqual(
      all.filter((one) => least.has(one)),
    );
    const sizes = [...least].map((cells) => classSize({ ...board, cells }));
    expect(sizes.reduce((sum, size) => sum + size, 0)).toBe(all.length);
  }, 100));

test("symmetric solutions, and solutions by square", () =>
  holds(async (board, all) => {
    for (const [symmetric, kind] of [
      ["half-turn", 3],
      ["quarter-turn", 6],
    ]) {
      const [turn, counting] = [turnOf(board, kind), count(board, { symmetric, threads })];
      if (!turn) await expect(counting).rejects.toMatchObject(refusal("symmetric"));
      else
        expect(Number(await counting)).toBe(all.filter((one) => keyOf(one.map(turn)) === keyOf(one)).length);
    }
    const { squares } = await countAndReport(board, { bySquare: true, threads });
    const uses = squaresOf(board).map((square) => all.filter((one) => one.join(" ").includes(square)).length);
    expect(squares.flat().map(Number)).toEqual(uses);
  }, 100));

test("a solution by its index or at random, and the tree", () =>
  holds(async (board, all) => {
    for (const index of [0, all.length >> 1, Math.max(0, all.length - 1)])
      expect((await solve(board, { index, threads })).cells).toEqual(all[index] ?? null);
    const { cells } = await solve(board, { uniform: true, threads });
    expect(all.length > 0 ? all : [null]).toContainEqual(cells);
    const { root, solutions: found } = await tree(board, { depth: 1, maxNodes: 1e7 });
    expect([root.solutions, found]).toEqual([all.length, all.length]);
  }));

test.each([
  { n: 11 },
  { n: 12, rules: { names: ["superqueen"] } },
  { n: 9, rules: { columns: 11 }, queens: [[0, 1]] },
  { n: 10, rules: { walls: [[4, 4]], place: 10, names: ["superqueen"] } },
  { n: 11, rules: { names: ["torus"] }, blocked: [[0, 0]] },
])("the batched end of a search gives the squares that a list has: %j", async (input) => {
  const board = toAnyBoard(input);
  const total = await sumPieces({ board, bySquare: true }, lines.plan(board), { threads });
  const { squares } = squaresOfTotal(board, total);
  for (const cells of solutions(board, { cells: true }))
    for (const [row, column] of cells) squares[row][column]--;
  expect(new Set(squares.flat())).toEqual(new Set([0n]));
});

test("a uniform draw that takes a while tells how long it may take", async () => {
  const reports = [];
  await solve(26, {
    uniform: true,
    seed: 1,
    timeout: 0.2,
    onCountProgress: (progress) => reports.push(progress),
  });
  expect(reports.at(-1)).toSatisfy(({ fraction, secondsLeft }) => fraction > 0 && secondsLeft > 1);
});
