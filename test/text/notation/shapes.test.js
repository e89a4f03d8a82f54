// Regions, the end of a reply, and the question that an answer may not change.
import { expect, test } from "vitest";
import { checkText, formatBoard, readBoards, solve } from "../../../src/index.ts";
import { grid, read } from "./picture.js";

const A = "2 4 1 3";
const SOLVE = { purpose: "solve" };
const REGIONS = ["AAAAB", "CAAAB", "DDEEB", "DDDEE", "DEEEE"];
const LETTERS = REGIONS.join("\n");
const numbered = (first) =>
  REGIONS.map((row) => Array.from(row, (letter) => "ABCDE".indexOf(letter) + first));
const joined = (first, sign) =>
  numbered(first)
    .map((row) => row.join(sign))
    .join("\n");

test.each([
  joined(1, " "),
  joined(0, ""),
  joined(10, ";"),
  `5\n${joined(1, "\t")}`,
  REGIONS.join("/"),
  REGIONS.toSpliced(3, 0, "").join("\n"),
  ...["", ",,,,"].map((gap) => numbered(1).toSpliced(2, 0, gap).join("\n")),
  REGIONS.map((row, at) => `${[...row]},${["easy one", "", "", "check this", ""][at]}`).join("\n"),
  REGIONS.map((row) => `${[...row]},`).join("\n"),
  `,,,,\n${REGIONS.map((row) => [...row]).join("\n")}\n,,,,\n,,,,`,
  `${joined(1, ";").replace(/$/gm, ";;")}\n;;;;;;`,
  JSON.stringify({ id: 12, size: 5, regions: numbered(0) }, null, 2),
  `int b[5][5] = {\n${numbered(1)
    .map((row) => `  {${row}},\n`)
    .join("")}};\nint main() {\n  solve(b);\n}`,
])("%j is one region puzzle", (text) =>
  expect(readBoards(text, SOLVE).boards).toMatchObject([{ n: 5, rules: { regions: REGIONS } }]),
);

test.each(["5 2", "Star Battle 5x5, 2★", "stars = 2", "Place two queens in each row and region."])(
  "regions under %j are refused by name",
  (header) => expect(() => readBoards(`${header}\n${LETTERS}`, SOLVE)).toThrow(/Line 1.*two stars/),
);

test.each([
  "red: (1,3)\nblue: (2,1)\ngreen: (3,5)\npink: (4,2)\ngray: (5,4)",
  '{"A":[0,2],"C":[1,0],"B":[2,4],"D":[3,1],"E":[4,3]}',
  "AAQAB\nQAAAB\nDDEEQ\nDQDEE\nDEEQE",
  "1 1 Q 1 2\nQ 1 1 1 2\n4 4 5 5 Q\n4 Q 4 5 5\n4 5 5 Q 5",
  `${LETTERS}\n\n3 1 5 2 4`,
])("%j answers the region puzzle", (text) =>
  expect(checkText(text, { board: { n: 5, rules: { regions: REGIONS } } })).toMatchObject({
    valid: true,
    boards: 1,
  }),
);

test.each(["RULES = Torus", "// Rules: torus", "/* rules: torus */", "<!-- rules: torus -->"])(
  "%j is obeyed",
  (line) => expect(readBoards(`${line}\nn = 5`, SOLVE).boards[0].rules).toEqual({ names: ["torus"] }),
);

test("rules for a board without squares are refused", () =>
  expect(() => readBoards(`rules: 0x4\n${grid(A, "Q", ".")}`)).toThrow(/Line 1.*needs a row/));

test("`after` judges only what follows the last such text, wherever the chunks end", () => {
  const reply = Buffer.from(`Réponse: 1 2 3 4\nNo.\nRéponse: ${A}\n3 1 4 4`);
  for (const text of [reply, Array.from(reply, (byte) => Uint8Array.of(byte))])
    expect(checkText(text, { after: "Réponse:" })).toMatchObject({ boards: 2, faults: [{ line: 4 }] });
  expect(checkText(A, { after: "Answer:" })).toMatchObject({ valid: false, errors: [{ option: "after" }] });
});

test('under `last`, a later "no solution" outranks a board, and an earlier one does not', () => {
  const isValid = (text) => checkText(text, { last: true, size: 4 }).valid;
  expect([`${A}\nSo there is no solution.`, `No solution.\n${A}`].map(isValid)).toEqual([false, true]);
});

test.each(["rules: 5x5, place 2\n(1,1) (2,3)", '{"n":5,"rules":{"place":2},"cells":[[0,0],[1,2]]}'])(
  "%j chooses its rules only where no question is set",
  (text) =>
    expect([{}, { size: 5 }, { board: 5 }].map((options) => checkText(text, options).valid)).toEqual([
      true,
      false,
      false,
    ]),
);

test("a lower bound is no count", () =>
  expect(checkText("Models       : 4+", { goal: "count", size: 6 }).status).toBe("unreadable"));

test("an answer of solve must keep the constraints that it names", () => {
  const answer = (constraints) =>
    JSON.stringify({ n: 4, outcome: "solved", queens: [1, 3, 0, 2], constraints });
  const all = [{ fixed: [[0, 1]] }, { fixed: [[0, 2]] }, { blocked: [[0, 1]] }];
  expect(all.map((constraints) => checkText(answer(constraints)).valid)).toEqual([true, false, false]);
});

test("a solution among walls reads back from CSV", async () => {
  const board = { n: 8, rules: { place: 9, walls: [[3, 3]] } };
  const { cells } = await solve(board, { seed: 1 });
  expect(checkText(formatBoard({ ...board, queens: cells }, { format: "csv" }), { board }).valid).toBe(true);
});

test.each([
  [2, 4, 1, 3].map((column, row) => `- **Row ${row + 1}:** column ${column}`).join("\n"),
  `Score: 28/28\n${A}`,
  `Enter the size (4-12): ${formatBoard([1, 3, 0, 2], { format: "unicode" })}`,
  `diagonals: [0, 0, 1, 1, 0, 1, 1]\n[1]\n[1, 3]\n[1, 3, 0]\n[1, 3, 0, 2]`,
])("%j is one board", (text) => expect(read(text)).toEqual([A]));

test("a number that may end a label is asked about", () =>
  expect(checkText("Solution 1 2 4 1 3 5").errors).toMatchObject([{ line: 1, option: "size" }]));

test.each(["(1,2) (2,4) (3,1) (4,3)", "[[1,2],[2,4],[3,1],[4,3]]", "Answer: (1,1), (2,1), (3,1)"])(
  "%j is one wrong board of size 1, and not a grid for each pair",
  (text) => expect(checkText(text, { size: 1 })).toMatchObject({ status: "invalid", boards: 1 }),
);
