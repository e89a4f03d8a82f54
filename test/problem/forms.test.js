import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  check,
  checkCube,
  checkEach,
  checkText,
  formatBoard,
  formats,
  readBoards,
  solutions,
} from "../../src/index.ts";
import { readEntries } from "../../src/text/notation/read.ts";
import { attackingPairs } from "../solvers/cubes/reference.js";
import { attack, isClosed, ruledBoards, squaresOf, wanted } from "../solvers/lines/reference.js";

const ordinaryBoards = fc.integer({ min: 1, max: 6 }).chain((n) =>
  fc.record({
    n: fc.constant(n),
    blocked: fc.array(fc.tuple(fc.nat(n - 1), fc.nat(n - 1)), { maxLength: 2 }),
  }),
);

/** Any flat board, with queens who may attack, stand on blocked squares, or be named twice. */
const placements = fc.oneof(ordinaryBoards, ruledBoards).chain((board) => {
  const { walls = [] } = board.rules ?? {};
  const squares = squaresOf(board).filter((square) => !isClosed({ blocked: walls }, square));
  const queens = fc.array(fc.constantFrom(...squares, ...(squares[0] ? [] : [undefined])), { maxLength: 7 });
  return queens.map((some) => ({ ...board, queens: some.filter(Boolean) }));
});

const cubes = fc.tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 3, max: 4 })).chain(([n, length]) =>
  fc.record({
    n: fc.constant(n),
    cells: fc.array(fc.array(fc.nat(n - 1), { minLength: length, maxLength: length }), { minLength: 1 }),
  }),
);

/** The board in each format that does not refuse it by name. */
function textsOf(board) {
  return formats().flatMap(({ name }) => {
    try {
      return /^(cnf|tikz)$/.test(name) ? [] : [[name, formatBoard(board, { format: name })]];
    } catch (error) {
      expect([error.code, error.message]).toEqual(["unsupported", expect.stringContaining(name)]);
      return [];
    }
  });
}

const gist = ({ n, status, placed, attackingPairs }) => ({ n, status, placed, attackingPairs });
const sorted = (squares = []) => [...new Set(squares.map(String))].sort();

describe("every form of one input gets one verdict", () => {
  test("on flat boards under any rules", () => {
    fc.assert(
      fc.property(placements, (placement) => {
        const { queens, ...board } = placement;
        const pairs = queens.flatMap((one, at) =>
          queens.slice(0, at).filter((other) => attack(board, one, other)),
        );
        const isFaulty =
          pairs[0] || queens.length > wanted(board) || queens.some((queen) => isClosed(board, queen));
        const status = isFaulty ? "invalid" : queens.length === wanted(board) ? "complete" : "incomplete";
        const verdict = check(placement);
        expect(gist(verdict)).toEqual({
          n: board.n,
          status,
          placed: queens.length,
          attackingPairs: pairs.length,
        });
        expect(verdict.attacks.filter(({ squares }) => attack(board, ...squares))).toHaveLength(pairs.length);

        const byRow = Array.from({ length: board.n }, (_, row) => queens.filter((queen) => queen[0] === row));
        const columns = byRow.every(({ length }) => length < 2) && byRow.map(([queen]) => queen?.[1] ?? -1);
        const json = formatBoard(placement, { format: "json" });
        const others = [
          check(queens, { board }),
          check({ ...board, cells: queens }),
          check({ ...placement, rules: board.rules ?? {} }),
          check(JSON.parse(json)),
          checkEach(json).next().value.verdict,
          ...(columns ? [check(columns, { board }), check({ ...board, queens: columns })] : []),
        ];
        for (const other of others) expect(gist(other)).toEqual(gist(verdict));
      }),
      { numRuns: 500 },
    );
  });

  test("in cubes", () => {
    fc.assert(
      fc.property(cubes, ({ n, cells }) => {
        const verdict = check({ n, cells });
        const twice = cells.flatMap((one, at) =>
          cells.slice(0, at).filter((other) => `${one}` === `${other}`),
        );
        if (twice.length === 0) expect(verdict.attackingPairs).toBe(attackingPairs(cells));
        expect(checkCube(cells, { size: n })).toEqual(verdict);
        for (const [, text] of textsOf({ n, cells }))
          expect(gist(checkEach(text).next().value.verdict)).toEqual(gist(verdict));
      }),
    );
  });

  test("a queen who is named twice is two queens", () => {
    const queens = JSON.parse("[[0,1],[1,3],[2,0],[3,2],[3,2]]");
    for (const form of [queens, { n: 4, queens }, { n: 4, queens, rules: {} }])
      expect(check(form)).toMatchObject({ status: "invalid", placed: 5, attackingPairs: 1 });
  });

  test("two peaceful queens on 4 × 4 are incomplete", () => {
    const queens = JSON.parse("[[0,1],[1,3]]");
    expect([check(queens).status, checkCube(queens).status]).toEqual(["incomplete", "incomplete"]);
  });

  test("a cube is no answer to a flat puzzle, and takes no rules", () => {
    expect(checkText("4x4x4\n(1,1,1)", { rules: { names: ["torus"] } }).headline).toContain(
      "A cube takes no rules",
    );
    expect(checkEach("4x4x4\n(1,1,1)", { board: 4 }).next().value.verdict.status).toBe("invalid");
  });
});

test("each format reads back as the same problem, or is refused", () => {
  fc.assert(
    fc.property(placements, (placement) => {
      const { rules } = check(placement);
      for (const [name, text] of textsOf(placement)) {
        // These write a full placement without its rules, which then come from the puzzle.
        const isAnswer = rules && !/^(json|grid|unicode)$/.test(name);
        if (placement.queens.length === 0 && isAnswer) continue;
        const options = { base: 1, purpose: "show", from: name === "csv" ? undefined : name };
        if (isAnswer) {
          const [{ placement: read }] = readEntries(
            text,
            { base: 1, from: options.from },
            { n: placement.n, rules },
          ).entries;
          expect([text, read && gist(check(read, { board: { n: placement.n, rules } }))]).toEqual([
            text,
            gist(check(placement)),
          ]);
          continue;
        }
        const { boards } = readBoards(text, options);
        expect([text, boards.map(({ n, rules, queens }) => [n, rules, sorted(queens)])]).toEqual([
          text,
          [[placement.n, rules, sorted(placement.queens)]],
        ]);
        const closed = (board) => squaresOf(board).filter((square) => isClosed(board, square));
        // MiniZinc data blocks the rest of a fixed queen's row.
        if (name !== "dzn") expect(closed(boards[0])).toEqual(closed(placement));
      }
    }),
    { numRuns: 300 },
  );
});

test("a torus with a queen on every square has each pair counted once", () => {
  const board = { n: 300, rules: { names: ["torus"] } };
  // With an even side, a queen's two diagonals cross a second time.
  expect(check(squaresOf(board), { board }).attackingPairs).toBe((300 * 300 * (4 * 299 - 1)) / 2);
});

test("a link means to the reader what it means to the workbench", () => {
  const read = (fields) => readBoards(`https://example.org/#${fields}`).boards[0];
  expect(sorted(read("v=1&n=4&queens=1,2&fixed=1,2;2,4").queens)).toEqual(["0,1", "1,3"]);
  expect(() => read("v=1&n=7&rules=torus")).toThrow("only a link with v=2");
});

test("neighbours at the far end of the largest board are not taken for one square", () => {
  const last = 1e8 - 1;
  const corner = [0, 1, 2, 3].map((at) => [last - (at >> 1), last - (at & 1)]);
  expect(check(corner).attackingPairs).toBe(6);
});

test("a list of fundamental solutions is graded by classes under other rules", () => {
  const board = { n: 11, rules: { names: ["superqueen"] } };
  const mirrored = [...solutions(board, { fundamental: true })].map((queens) =>
    queens.map((column) => 11 - column).join(" "),
  );
  const listOf = (lines) => checkText(lines.join("\n"), { board, goal: "fundamental" }).lists[0];
  // A051224 has 6 classes at size 11.
  expect(listOf(mirrored)).toMatchObject({ valid: true, expected: 6 });
  const reversed = mirrored[1].split(" ").reverse().join(" ");
  expect(listOf([reversed, ...mirrored.slice(1)])).toMatchObject({ repeated: 1, missing: 1 });
});
