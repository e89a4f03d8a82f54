import { expect, test } from "vitest";
import { finishNow } from "../../../src/base/work/pump.ts";
import { explain, generate } from "../../../src/index.ts";
import { findConfined } from "../../../src/solvers/deduction/direct-rules.ts";
import { Grid } from "../../../src/solvers/deduction/grid.ts";
import { prove } from "../../../src/solvers/deduction/reasoner.ts";
import { listShared } from "../../../src/solvers/deduction/square-set.ts";
import { openProblemOf } from "../../../src/solvers/lines/problem.ts";
import { attack } from "../lines/reference.js";
import { startOf } from "./replay.js";

/** The fewest lines that are confined to any use, by trying every subset. */
function fewestConfined({ families }, position) {
  const freeIn = (lines) => lines.flatMap(({ set }) => listShared(set, position.free));
  let fewest;
  for (const own of families.keys()) {
    const due = position.due.filter(({ family }) => family === own);
    for (let subset = 1; subset < 2 ** due.length; subset++) {
      const lines = due.filter((_, at) => (subset >> at) & 1);
      const squares = freeIn(lines);
      for (const others of families) {
        const within = others.filter((line) => freeIn([line]).some((square) => squares.includes(square)));
        if (within.length === lines.length && freeIn(within).length > squares.length)
          fewest = Math.min(fewest ?? lines.length, lines.length);
      }
    }
  }
  return fewest;
}

test("the matching finds as few confined lines as trying every subset does", async () => {
  const sizes = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const { board } = await generate(seed % 3 ? "regions" : "puzzle", 7, { seed, difficulty: "hard" });
    const grid = new Grid(openProblemOf(board));
    for (const position of [grid.start, finishNow(prove(grid, { level: 1 })).end]) {
      const size = findConfined(grid, position)?.lines.length;
      expect(size).toBe(fewestConfined(grid, position));
      sizes.add(size);
    }
  }
  expect([...sizes]).toEqual(expect.arrayContaining([undefined, 1, 2, 3]));
});

/** Whether lines with one free square, and perhaps squares that attack a whole line, solve a puzzle. */
function isSolvedPlainly(board, mayAttack) {
  const names = [
    ([row]) => row,
    ([, column]) => column,
    ([row, column]) => board.rules?.regions[row][column] ?? row,
  ];
  let { free, needed } = startOf(board);
  for (let before; before !== free.length; ) {
    before = free.length;
    for (const nameOf of names)
      for (const name of new Set(free.map(nameOf))) {
        const line = free.filter((square) => nameOf(square) === name);
        if (line.length === 1 || (mayAttack && line.length > 1))
          free = free.filter(
            (one) => line.includes(one) || !line.every((other) => attack(board, one, other)),
          );
      }
  }
  return free.length === needed;
}

test("a harder rule is used only where the easier ones cannot solve the puzzle", async () => {
  for (let seed = 0; seed < 80; seed++) {
    const { board } = await generate(seed % 2 ? "regions" : "puzzle", 6 + (seed % 3), { seed });
    const { difficulty } = await explain(board);
    expect(isSolvedPlainly(board, false)).toBe(difficulty === "easy");
    expect(isSolvedPlainly(board, true)).toBe(difficulty === "easy" || difficulty === "medium");
  }
});
