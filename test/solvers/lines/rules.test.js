import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { countByLines } from "../../../src/counting/lines.ts";
import {
  attackCounts,
  check,
  count,
  generate,
  solutions,
  solutionsBySquare,
  solve,
  tree,
} from "../../../src/index.ts";
import { toAnyBoard } from "../../../src/problem/board.ts";
import { Branching } from "../../../src/solvers/lines/pieces.ts";
import { openProblemOf } from "../../../src/solvers/lines/problem.ts";
import { attack, isClosed, referenceSolutions, ruledBoards, squaresOf, wanted } from "./reference.js";

const under = (n, ...names) => ({ n, rules: { names } });
const failure = (code, message) => expect.objectContaining({ code, message: expect.stringMatching(message) });

/** The count in pieces, which `count` leaves out for a small board. */
const countInPieces = (input) => countByLines(toAnyBoard(input));

describe("mixes of all the rules agree with the plain reference", () => {
  test("count, list and solve", async () => {
    let solvable = 0;
    const agrees = async (board) => {
      const expected = referenceSolutions(board);
      if (expected.length > 0) solvable++;
      expect([...solutions(board, { cells: true })]).toEqual(expected);
      expect(await count(board)).toBe(BigInt(expected.length));
      expect(countInPieces(board)).toBe(BigInt(expected.length));
      expect((await solve(board, { first: true })).cells).toEqual(expected[0] ?? null);
      const { outcome, cells } = await solve(board);
      expect(outcome).toBe(expected.length > 0 ? "solved" : "impossible");
      if (cells) expect(expected.map(String)).toContain(String(cells));
      const uses = squaresOf(board).map(
        (square) => expected.filter((all) => all.join(" ").includes(square)).length,
      );
      expect((await solutionsBySquare(board)).squares.flat().map(Number)).toEqual(uses);
    };
    await fc.assert(fc.asyncProperty(ruledBoards, agrees), { numRuns: 80 });
    expect(solvable).toBeGreaterThan(10);
  });

  test("check and attackCounts", () => {
    const placed = ruledBoards.chain((board) => {
      const open = squaresOf(board).filter((square) => !isClosed({ rules: board.rules }, square));
      return fc.tuple(fc.constant(board), fc.subarray(open, { maxLength: Math.min(open.length, 7) }));
    });
    const agrees = ([board, cells]) => {
      const pairs = cells.flatMap((one, at) => cells.slice(at + 1).map((other) => [one, other]));
      const attacks = pairs.filter((pair) => attack(board, ...pair));
      const keepsPuzzle =
        !cells.some((cell) => isClosed(board, cell)) &&
        board.queens.every((queen) => cells.join(" ").includes(queen));
      const isFaulty = attacks.length > 0 || !keepsPuzzle || cells.length > wanted(board);
      const verdict = check(cells, { board });
      expect(verdict.attacks.map(({ squares }) => squares)).toEqual(attacks);
      expect(verdict.attackingPairs).toBe(attacks.length);
      expect(verdict.status).toBe(
        isFaulty ? "invalid" : cells.length < wanted(board) ? "incomplete" : "complete",
      );
      const counts = attackCounts({ ...board, queens: cells });
      for (const square of squaresOf(board).filter((each) => !isClosed(board, each)))
        expect(counts[square[0]][square[1]]).toBe(cells.filter((cell) => attack(board, cell, square)).length);
    };
    fc.assert(fc.property(placed, agrees), { numRuns: 200 });
  });

  test.each([
    { n: 2, rules: { columns: 36, walls: [[0, 1]], place: 3 } },
    { n: 34, rules: { columns: 2, names: ["superqueen"] } },
    { n: 2, rules: { columns: 34, names: ["torus", "semiqueen"], place: 2 } },
  ])("lines of more than 32 squares: %j", async (board) => {
    const expected = referenceSolutions(board);
    expect(String([...solutions(board, { cells: true })])).toBe(String(expected));
    expect(await count(board)).toBe(BigInt(expected.length));
  });

  test("the batched end of a count finds what the walk lists", () => {
    const squares = fc.array(fc.tuple(fc.nat(8), fc.nat(8)), { maxLength: 8 });
    const agrees = (name, columns, blocked, walls) => {
      const board = {
        n: 9,
        blocked,
        rules: { names: [name], columns, walls: walls.filter(([, at]) => at === 0) },
      };
      expect(countInPieces(board)).toBe(BigInt([...solutions(board, { cells: true })].length));
    };
    const names = fc.constantFrom("superqueen", "torus");
    fc.assert(fc.property(names, fc.integer({ min: 9, max: 12 }), squares, squares, agrees), { numRuns: 12 });
  });
});

describe("published counts", () => {
  test("the torus (A051906)", () => {
    for (const [at, expected] of [1n, 0n, 0n, 0n, 10n, 0n, 28n, 0n, 0n, 0n, 88n, 0n, 4524n].entries())
      expect(countInPieces(under(at + 1, "torus"))).toBe(expected);
  });

  test("superqueens (A051223)", async () => {
    for (const [n, expected] of Object.entries({ 9: 0n, 10: 4n, 11: 44n, 12: 156n, 13: 1876n, 14: 5180n }))
      expect(await count(under(Number(n), "superqueen"), { threads: 1 })).toBe(expected);
  });
});

test("symmetry is found where it holds, and only there", () => {
  const weights = (input) => {
    const board = toAnyBoard(input);
    const branching = new Branching(board, openProblemOf(board));
    return branching.branchesOf(0, 1).map((make) => make().weight);
  };
  expect(weights(under(13, "torus"))).toContain(8 * 13);
  expect(weights(under(12, "superqueen"))).toContain(8);
  expect(new Set(weights({ ...under(12, "superqueen"), blocked: [[0, 1]] }))).toEqual(new Set([1]));
});

test("solves boards that are too large to list", async () => {
  for (const board of [under(40, "superqueen"), { ...under(101, "torus"), queens: [[3, 9]] }]) {
    const { cells, queens } = await solve(board);
    expect(check(cells, { board }).valid).toBe(true);
    expect(check(queens, { board }).valid).toBe(true);
  }
  expect((await solve(under(99, "torus"))).outcome).toBe("impossible");
});

test("a result with rules is a placement, and a wall lets a ninth queen fit", async () => {
  const result = await solve({ n: 8, rules: { place: 9, walls: [[3, 3]] } });
  expect(result).toMatchObject({ outcome: "solved", queens: null });
  expect(check(result)).toMatchObject({ valid: true, placed: 9, wanted: 9 });
});

test("rules that change nothing leave the ordinary board", async () => {
  const board = { n: 8, rules: { columns: 8, place: 8, names: [] } };
  expect(await count(board, { fundamental: true })).toBe(12n);
  expect(await solve(board)).toMatchObject({ method: "construction", cells: expect.any(Array) });
});

test("work that needs the ordinary rules takes them spelled out", async () => {
  const board = { n: 4, rules: { columns: 4, place: 4, names: [], walls: [] } };
  expect((await solve(board, { index: 1 })).cells.join(" ")).toBe("0,2 1,0 2,3 3,1");
  expect((await tree(board)).nodes).toEqual((await tree(4)).nodes);
});

test("more queens than squares have no solution", async () => {
  const board = { n: 1, rules: { place: 3 } };
  expect([await count(board), (await solve(board)).outcome]).toEqual([0n, "impossible"]);
});

test("a method of one's own gets only the rules that it declares, and is held to them", async () => {
  const giving = (queens) => ({
    can: { rules: ["torus"] },
    *run() {
      yield { type: "solution", queens };
    },
  });
  const method = giving([0, 7, 14, 16, 23]);
  expect([...(await solve(under(5, "torus"), { method })).queens]).toEqual([0, 2, 4, 1, 3]);
  await expect(solve(under(5, "superqueen"), { method })).rejects.toEqual(
    failure("unsupported", /superqueen.*exact/),
  );
  await expect(solve(under(4, "torus"), { method: giving([1, 7, 8, 14]) })).rejects.toEqual(
    failure("self-check", /no solution/),
  );
});

test.each([
  [() => solve(under(5, "torus"), { method: "bitmask" }), "unsupported", /cannot honour the rule torus/],
  [() => count(under(5, "torus"), { method: "half-join" }), "unsupported", /half-join needs the ordinary/],
  [() => count(under(5, "torus"), { engine: "gpu" }), "unsupported", /The GPU needs the ordinary/],
  [
    () => [...solutions({ n: 1, rules: { columns: 3, walls: [[0, 1]], place: 2 } })],
    "unsupported",
    /cells: true/,
  ],
  [() => count(5, { rules: { names: ["torus"] } }), "invalid-argument", /belong to the board/],
  [() => count(under(5, "tours")), "invalid-argument", /torus, superqueen, semiqueen/],
  [() => count({ n: 5, rules: ["torus"] }), "invalid-argument", /names: \["torus"\]/],
  [() => count({ n: 5, rules: { wall: [] } }), "invalid-argument", /no field "wall"/],
  [() => count({ n: 2, rules: { columns: 4, walls: [[2, 0]] } }), "invalid-argument", /to \[1, 3\]/],
  [() => count({ n: 2, rules: { regions: ["AB", "CC"] } }), "invalid-argument", /needs 2 regions/],
  [() => count(under(1001, "torus")), "too-large", /up to 1,000/],
  [() => count(under(200, "superqueen")), "too-large", /too large to search/],
])("refuses %s", async (call, code, message) => {
  await expect(async () => call()).rejects.toEqual(failure(code, message));
});

test.each([1, 4, 5, 6, 8])(
  "a region puzzle of size %i has one solution, and connected regions",
  async (n) => {
    for (const seed of [1, 2]) {
      const { board } = await generate("regions", n, { seed });
      expect(n < 7 ? referenceSolutions(board) : [...solutions(board)]).toHaveLength(1);
      const letters = board.rules.regions.join("");
      const joined = new Set([...new Set(letters)].map((letter) => letters.indexOf(letter)));
      for (const at of joined)
        for (const other of [at - n, at + n, at % n > 0 ? at - 1 : at, (at + 1) % n > 0 ? at + 1 : at])
          if (letters[other] === letters[at]) joined.add(other);
      expect(joined.size).toBe(n * n);
      expect((await generate("regions", n, { seed })).board).toEqual(board);
    }
  },
);
