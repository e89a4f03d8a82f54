import { expect, test } from "vitest";
import { explain } from "../../src/index.ts";
import { squaresCrossed } from "../../web/play/crossing.ts";
import { framesOf } from "../../web/play/frames.ts";

test("a supposed queen stands only within her own case", async () => {
  const { board, steps } = await explain({
    n: 10,
    queens: [
      [0, 0],
      [1, 4],
      [2, 1],
    ],
  });
  const frames = framesOf(board, steps);
  const { cases } = steps.find(({ rule }) => rule === "cases");
  const supposals = cases.map(({ text }) => frames.find((frame) => frame.text === text));
  const shared = supposals[0].queens.slice(0, -1);
  expect(supposals.map(({ queens }) => queens)).toEqual(cases.map(({ queen }) => [...shared, queen]));
  expect(frames.at(-1).queens).toEqual(steps.flatMap(({ places }) => places));
});

test("a path crosses the squares under it, and not those whose corner it touches", () => {
  expect(squaresCrossed([0.5, 0.5], [2.5, 2.5]).join(" ")).toBe("0,0 1,1 2,2");
  expect(squaresCrossed([1.2, 3.5], [0.2, 0.5]).join(" ")).toBe("1,3 1,2 0,2 0,1 0,0");
});
