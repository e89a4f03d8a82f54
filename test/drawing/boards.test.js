import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { drawBoard, drawBoards, drawSheet } from "../../src/drawing.ts";
import { generatePuzzles, solutions, solutionsBySquare } from "../../src/index.ts";

const find = (markup, selector) => [...parseHTML(markup).document.querySelectorAll(selector)];

/** The numbers of solid and of outlined queens. */
const crowns = (markup) =>
  ['path[fill="#1d2733"]', 'path[fill="#fff"]'].map(
    (selector) => find(markup, selector).flatMap((path) => path.getAttribute("d").match(/M/g)).length,
  );

test("given queens are solid, and found ones are outlines", () => {
  expect(crowns(drawBoard([1, 3, 0, 2]))).toEqual([4, 0]);
  expect(crowns(drawBoard([1, 3, 0, 2], { given: [[1, 3]] }))).toEqual([1, 3]);
});

test("a heat map prints each count, or its share where the counts are too long", async () => {
  const labels = (heat) =>
    find(drawBoard({ n: heat.length }, { heat }), "g > g > text").map((text) => text.textContent);
  const { squares } = await solutionsBySquare(8);
  expect(labels(squares)).toEqual(squares.flat().map(String));
  expect(
    labels([
      [10n ** 6n, 3n * 10n ** 6n],
      [0n, 4_000_000n],
    ]),
  ).toEqual(["25.0%", "75.0%", "0", "100.0%"]);
  expect(() => drawBoard({ n: 7 }, { heat: squares })).toThrow("7 rows of 7 counts");
});

test("several boards make one picture, whose labels stay text", () => {
  const svg = drawBoards(solutions(6), { labels: ["<b>&"] });
  expect(find(svg, "svg svg")).toHaveLength(4);
  expect(find(svg, "g[transform] > text").map((text) => text.textContent)).toEqual(["<b>&", "2", "3", "4"]);
  expect(() => drawBoards([])).toThrow("no board");
  expect(() => drawBoards(new Array(1001).fill([0]))).toThrow("at most 1,000");
});

test("a sheet shows only the given queens, and its key adds the others and the seed", async () => {
  const set = await generatePuzzles(8, { puzzles: 7, count: 3, seed: 987654 });
  for (const format of ["html", "svg"]) {
    expect(crowns(drawSheet(set, { format }))).toEqual([21, 0]);
    expect(crowns(drawSheet(set, { format, key: true }))).toEqual([21, 35]);
  }
  expect(find(drawSheet(set), "section").map((page) => page.querySelectorAll("figure").length)).toEqual([
    6, 1,
  ]);
  for (const format of ["html", "latex"]) {
    expect(drawSheet(set, { format })).not.toContain("987654");
    expect(drawSheet(set, { format, key: true })).toContain("987654");
  }
  expect(drawSheet(set, { format: "latex" })).not.toContain("fill=white");
  expect(drawSheet(set, { format: "latex", key: true }).match(/fill=white/g)).toHaveLength(7);
  expect(() => drawSheet(set.puzzles)).toThrow("what generatePuzzles gives");
});
