import { expect, test } from "vitest";
import { explain } from "../../src/index.ts";
import { squaresCrossed } from "../../web/play/crossing.ts";
import { framesOf } from "../../web/play/frames.ts";
import { judgeText } from "../../web/play/judge-text.ts";

test("a link in a saved file keeps its fixed queens apart from its moves", () => {
  const text = "\ufeffTry this:\r\nhttp://127.0.0.1:8092/#v=1&amp;n=6&amp;queens=1,2;2,4&amp;fixed=1,2\r\n";
  const [{ shown }] = judgeText(Buffer.from(text, "utf16le"), {}).boards;
  expect([shown.board.queens.join(" "), shown.fixed.join(" ")]).toEqual(["0,1 1,3", "0,1"]);
});

test("a long list is first shown at its faulty board, however late that comes", () => {
  const { boards, worst } = judgeText(`${"2 4 1 3\n3 1 4 2\n".repeat(150)}1 2 3 4\n`, {});
  expect(boards[worst]).toMatchObject({ line: 301, status: "invalid" });
});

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
