// The plain program against the kernel.
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { expect, test } from "vitest";
import { MIN_MEMORY } from "../../src/counting/resources.ts";
import { toBoard } from "../../src/problem/board.ts";
import { colourSplit } from "../../src/solvers/colour-split/counter.ts";
import { range } from "./plans.js";

const source = readFileSync(new URL("../../bin/recount.js", import.meta.url), "utf8");

// As a function, since a process for each piece would take most of the time. An import in it would not compile.
const program = runInThisContext(`(process, console) => {${source.replace("#!", "//")}}`);

function recount(...words) {
  let printed;
  const print = (text) => (printed = text);
  const exit = () => {
    throw new Error(printed);
  };
  program({ argv: ["node", "recount", ...words.map(String)], exit }, { log: print, error: print });
  return printed;
}

const CONSTRAINED = [
  { n: 8, queens: [[0, 2]], blocked: [[3, 5]] },
  {
    n: 9,
    blocked: [[4, 4]],
    diagonals: [
      { kind: "difference", index: 5 },
      { kind: "sum", index: 3 },
    ],
  },
];

test.each([...range(13), ...CONSTRAINED])("it agrees on every piece of %j", (board) => {
  for (const [pass, decomposition] of Object.entries({ main: "primary", check: "transposed" })) {
    const { plan, count } = colourSplit.open(toBoard(board), decomposition, MIN_MEMORY);
    const text = JSON.stringify(board);
    for (const piece of range(plan.pieces))
      expect(recount(text, piece, pass)).toBe(`${pass},${piece},${piece + 1},${3n * count(piece)}`);
    expect(() => recount(text, plan.pieces, pass)).toThrow("has no piece");
  }
});

// Backtracking is quickest where the colours share the queens evenly, and the ranks are low.
test.each([20, 21])("it agrees on a cheap piece with solutions at n = %i", (n) => {
  const { plan, count } = colourSplit.open(toBoard(n), "primary", MIN_MEMORY);
  let piece = plan.stratumEnds()[4];
  while (count(piece) === 0n) piece++;
  expect(recount(n, piece)).toBe(`main,${piece},${piece + 1},${3n * count(piece)}`);
});

test.each([[[]], [[31, 0]], [[8]], [[8, -1]], [[8, 0, "other"]]])("the arguments %j are refused", (words) => {
  expect(() => recount(...words)).toThrow("nqueens-recount: ");
});
