import { expect, test } from "vitest";
import { drawExplanation, drawSheet } from "../../src/drawing.ts";
import { explain, formatBoard, generatePuzzles } from "../../src/index.ts";

const occurrences = (text, part) => text.split(part).length - 1;

test("each step and each case has its sentence and its picture", async () => {
  const explanation = await explain({
    n: 8,
    queens: [
      [0, 0],
      [1, 5],
    ],
  });
  const flatten = (steps) =>
    steps.flatMap((step) => [
      step,
      ...(step.rule === "cases" ? step.cases.flatMap((each) => [each, ...flatten(each.steps)]) : []),
    ]);
  const texts = flatten(explanation.steps).map(({ text }) => text);
  expect(texts.length).toBeGreaterThan(explanation.steps.length);
  const [html, latex, text] = ["html", "latex", "text"].map((format) =>
    drawExplanation(explanation, { format, ...(format === "text" && { width: 999 }) }),
  );
  expect([occurrences(html, "<svg"), occurrences(latex, "\\begin{tikzpicture}")]).toEqual([
    texts.length,
    texts.length,
  ]);
  for (const document of [html, latex, text])
    for (const sentence of texts) expect(document).toContain(sentence);
});

test("the slant of a diagonal is no LaTeX command", async () => {
  const explanation = await explain({
    n: 4,
    queens: [
      [0, 0],
      [1, 1],
    ],
  });
  expect(drawExplanation(explanation, { format: "latex" })).toContain("a diagonal ($\\backslash$)");
});

test("only a key can be worked, with one explanation for each puzzle", async () => {
  const set = await generatePuzzles(5, { kind: "regions", puzzles: 2, seed: 1 });
  const worked = await Promise.all(set.puzzles.map(({ board }) => explain(board)));
  for (const format of ["html", "latex"])
    expect(drawSheet(set, { format, key: true, worked })).toContain("Puzzle 2, step by step");
  expect(() => drawSheet(set, { worked })).toThrow("Only a `key`");
  expect(() => drawSheet(set, { key: true, worked: worked.slice(1) })).toThrow("one for each puzzle");
});

test("TikZ draws a rectangle with a wall", () => {
  const picture = formatBoard(
    { n: 2, queens: [[1, 2]], rules: { columns: 3, walls: [[0, 1]] } },
    { format: "tikz" },
  );
  expect(picture).toContain("rectangle (3,2)");
  expect(picture).toMatch(/\{1\/1\}\s+\\fill\[black\]/);
});
