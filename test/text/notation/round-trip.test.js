import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { NQueensError } from "../../../src/base/support/errors.ts";
import { closedSquares } from "../../../src/problem/constraints.ts";
import { solutions } from "../../../src/run/solutions.ts";
import { formatBoard, joinChunks } from "../../../src/text/notation/format.ts";
import { listWriter } from "../../../src/text/notation/format-list.ts";
import { readBoards } from "../../../src/text/notation/read.ts";
import { strictly } from "../../support/json.js";

const CLOSING = ["grid", "unicode", "json", "csv", "leetcode", "param", "dzn", "asp"];
const READABLE = [...CLOSING, "list", "pairs", "chess", "fen"];

const written = (board, options) => strictly(options.format, formatBoard(board, options));

function picture(board) {
  const isClosed = closedSquares(board);
  const queens = new Set(board.queens.map(String));
  const mark = (row, column) => (queens.has(`${row},${column}`) ? "Q" : isClosed(row, column) ? "#" : ".");
  return Array.from({ length: board.n }, (_, row) =>
    Array.from({ length: board.n }, (_, column) => mark(row, column)).join(""),
  );
}

const boardOf = (columns) => ({
  n: columns.length,
  queens: columns.flatMap((column, row) => (column < 0 ? [] : [[row, column]])),
  blocked: [],
  diagonals: [],
});
const size = fc.integer({ min: 1, max: 12 });

test.each(READABLE)("a permutation reads back from %s with no flags, in either base", (format) => {
  const permutation = size.chain((n) => fc.shuffledSubarray([...Array(n).keys()], { minLength: n }));
  fc.assert(
    fc.property(permutation, fc.nat(1), (columns, base) => {
      fc.pre(base === 1 || columns.length > 1);
      expect(readBoards(written(columns, { format, base })).boards.map(picture)).toEqual([
        picture(boardOf(columns)),
      ]);
    }),
  );
});

test.each(READABLE)("a partial, attacking placement reads back from %s", (format) => {
  const partial = size.chain((n) =>
    fc.array(fc.integer({ min: -1, max: n - 1 }), { minLength: n, maxLength: n }),
  );
  fc.assert(
    fc.property(partial, (columns) => {
      expect(readBoards(written(columns, { format })).boards.map(picture)).toEqual([
        picture(boardOf(columns)),
      ]);
    }),
  );
});

test.each(CLOSING)("blocked squares and excluded diagonals read back from %s", (format) => {
  const boards = size.chain((n) =>
    fc.record({
      n: fc.constant(n),
      queens: fc.constant([]),
      blocked: fc.array(fc.tuple(fc.nat(n - 1), fc.nat(n - 1))),
      diagonals: fc.array(
        fc.record({ kind: fc.constantFrom("sum", "difference"), index: fc.nat(2 * n - 2) }),
        { maxLength: 2 },
      ),
    }),
  );
  fc.assert(
    fc.property(boards, (board) => {
      expect(readBoards(written(board, { format }), { purpose: "solve" }).boards.map(picture)).toEqual([
        picture(board),
      ]);
    }),
  );
});

test.each(READABLE)("a stream of solutions reads back from %s, with and without class sizes", (format) => {
  for (const n of [1, 4, 5, 7, 8, 10]) {
    const all = [...solutions(n)].slice(-20);
    for (const classSizes of [false, true]) {
      const writer = listWriter({ n }, { format, classSizes });
      for (const queens of all) writer.add(queens);
      const text = strictly(format, joinChunks(writer.take()));
      expect(readBoards(text).boards.map(picture), text.slice(0, 200)).toEqual(
        all.map((queens) => picture(boardOf(queens))),
      );
    }
  }
});

test.each(["list", "pairs", "json", "csv", "param"])(
  "a board longer than a chunk reads back from %s",
  (format) => {
    const columns = Array.from({ length: 30_001 }, (_, row) => (2 * row) % 30_001);
    const { boards } = readBoards(Buffer.from(written(columns, { format })));
    expect(boards).toHaveLength(1);
    expect(boards[0].n).toBe(columns.length);
    expect(boards[0].queens.join()).toBe(boardOf(columns).queens.join());
  },
);

test.each([
  ["Solution: ", " ", ""],
  ["best = [", ", ", "] in 2 s"],
])("a long list is found after %j", (before, between, after) => {
  const columns = Array.from({ length: 50_001 }, (_, row) => (2 * row) % 50_001);
  const { boards } = readBoards(before + columns.join(between) + after);
  expect(boards.map((board) => board.queens.join() === boardOf(columns).queens.join())).toEqual([true]);
});

test("version 1 of the JSON board is read and written as stored", () => {
  const text = readFileSync(new URL("fixtures/board-v1.json", import.meta.url), "utf8");
  const board = { n: 6, queens: [[0, 1]], blocked: [[2, 2]], diagonals: [{ kind: "sum", index: 3 }] };
  expect(readBoards(text).boards).toEqual([board]);
  expect(formatBoard(board, { format: "json" })).toBe(text);
});

test("arbitrary bytes and scraps of notation give boards or one of our errors", () => {
  const scraps = fc.constantFrom(
    ..."[](){},;|:=.Q*#01248 \n\t\"'-_/x",
    "n = ",
    "letting ",
    "queen(",
    "row",
    "col",
    '"queens":',
    '"n":',
    '"cells":',
    '"blocked":',
    "a1",
    "...",
    "init = ",
  );
  const input = fc.oneof(
    fc.uint8Array(),
    fc.array(scraps, { maxLength: 40, size: "max" }).map((parts) => parts.join("")),
  );
  fc.assert(
    fc.property(input, fc.constantFrom("check", "show", "solve"), (text, purpose) => {
      try {
        expect(readBoards(text, { purpose }).boards.length).toBeGreaterThan(0);
      } catch (error) {
        if (!(error instanceof NQueensError)) throw error;
      }
    }),
    { numRuns: 3000 },
  );
});

test.each(["grid", "leetcode"])("a long list in %s is its boards, one after another", (format) => {
  const [writer, boards, chunks] = [listWriter({ n: 10 }, { format }), [...solutions(10)], []];
  for (const [at, queens] of boards.entries()) {
    writer.add(queens);
    if (at % 500 === 0) chunks.push(...writer.take(), ...writer.take());
  }
  const texts = boards.map((queens) => formatBoard(queens, { format }));
  expect(joinChunks([...chunks, ...writer.take()])).toBe(texts.join(format === "grid" ? "\n" : ""));
});
