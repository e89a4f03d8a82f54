import { expect, test } from "vitest";
import { count, trace } from "../../../src/index.ts";

const stepsOf = (board, method) =>
  [...trace(board, { method })].flatMap(({ type, queens, note }) =>
    type === "board" ? [[queens, note]] : [],
  );

test("first shows each prefix that it decides", () => {
  const steps = stepsOf(14, "first");
  const start = (...columns) => [...columns, ...new Array(14 - columns.length).fill(-1)];
  expect(steps).toContainEqual([start(0), "This start has a solution, so row 2 is tried from the left."]);
  expect(steps).toContainEqual([start(0, 2, 4, 1), "This start has no solution."]);
  expect(steps.at(-1)[0]).toEqual([0, 2, 4, 6, 11, 9, 12, 3, 13, 8, 1, 5, 7, 10]);
});

test("exact shows the fixed queens, and then each stage", () => {
  expect(stepsOf({ n: 4, queens: [[0, 1]] }, "exact")).toEqual([
    [[1, -1, -1, -1], "The fixed queens leave 3 rows to fill."],
    [[1, -1, -1, -1], "The exact search starts on 6 free squares."],
    [[1, 3, 0, 2], "The search fills the free rows."],
  ]);
});

test("a constrained board past the stated size is refused before it is laid out", async () => {
  const board = { n: 100_000_000, queens: [[0, 0]] };
  await expect(count(board)).rejects.toThrow("up to size 10,000,000");
});
