// What stands beside a board, or in a puzzle, is read or refused, and never lost.
import { expect, test } from "vitest";
import { checkText, readBoards } from "../../../src/index.ts";
import { grid, read } from "./picture.js";

const [A, WRONG, NINE] = ["2 4 1 3", "1 2 3 4", "1 3 6 8 2 4 9 7 5"];
const SOLVE = { purpose: "solve" };
const REGIONS = ["AABB", "AABB", "CCDB", "CDDD"];
const entries = (list, write, sign = ", ") =>
  list
    .split(" ")
    .map((column, row) => write(row + 1, column))
    .join(sign);
const quoted = (row) => `[${Array.from(row, (letter) => `'${letter}'`)}]`;

test.each([
  entries(NINE, (row, column) => `Q${row}=${column}`, " "),
  `[${entries(NINE, (row, column) => `queen${row}[${column}]`)}]`,
  `Affectation : ${entries(NINE, (row, column) => `reine[${row}]=${column}`, " ")}`,
  entries(NINE, (row, column) => `\\(q_{${row}} = ${column}\\)`),
  NINE.replaceAll(" ", " -> "),
  grid(NINE, "★", "☆", ""),
  grid(NINE, "Q", " ", " ", (line) => line.trimEnd()),
  grid(NINE, "Q", " ", " & ", (line) => `${line} \\\\ \\hline`),
  grid(NINE, "Q", ".", "", (line) => `"${line}"`).replaceAll("\n", " "),
  grid(NINE, "Q", " ", " | ", (line, at) => `| **${at + 1}** | ${line} |`),
  `Bob: ${NINE.replaceAll(" ", "\n")}`,
  `| Row | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|--|--|\n| Column | ${NINE.replaceAll(" ", " | ")} |`,
])("%j is one board of size 9", (text) => expect(read(text)).toEqual([NINE]));

test.each([
  "Bob: 1233",
  "Solution 2: 1 1",
  "Solution 2: [-1, -1, -1, -1]",
  "Solution 2: [, 1, 2, 3]",
  "Solution 2: 3 1 4, or 2",
  "$\\boxed{[1, 2, 3, 4]}$",
  "Qa1, Qa2, Qa3, Qa4",
  "Q\nQ\nQ\nQ",
  grid("1 1 1 1", "T", "F"),
  `Bob: ${grid(WRONG, "D", ".")}`,
  `Bob: ${WRONG.replaceAll(" ", "\n")}`,
  `Bob: ${entries(WRONG, (row, column) => `Queen ${row} is in column ${column}`, "\n")}`,
  `Bob: ,row,col\n${entries(WRONG, (row, column) => `${row - 1},${row},${column}`, "\n")}`,
  `${JSON.stringify(grid(WRONG, "Q", ".", "").split("\n"))}\n\nMenu: 1) solve 2) quit`,
])("%j does not pass beside a solution", (text) =>
  expect(checkText(`Solution 1: ${A}\n${text}`).valid).toBe(false),
);

test.each([
  ["1 1 1"],
  ["Q1:"],
  [`{${entries(NINE, (row) => `"Q${row}": 1`)}}`],
  [`# [1, 3, 0, 2]\nI think ${WRONG} works for this.`],
  [`${A.replaceAll(" ", "\n")}\n${grid(WRONG, "*", ".")}`],
  [`${A}\n${grid(WRONG, "Q", ".")}`, { from: "list" }],
  ["/bin/sh: line 1: 3142 Segmentation fault"],
])("%j with %j does not pass", (text, options) => expect(checkText(text, options).valid).toBe(false));

test.each([
  `vec![\n${REGIONS.map((row) => `vec!${quoted(row)}`).join(",\n")}\n]`,
  `g = [\n${REGIONS.map((row, at) => `${quoted(row)}, # row ${at}`).join("\n")}\n]`,
  "int g[4][4] = {\n{0,0,1,1},\n{0,0,1,1},\n{2,2,3,1},\n{2,3,3,3}\n};",
  '{"date":"2025-02-25","grid":[[0,0,1,1],[0,0,1,1],[2,2,3,1],[2,3,3,3]]}',
  `regions:\n${REGIONS.map((row) => `  - ${row}`).join("\n")}`,
])("%j is one region puzzle", (text) =>
  expect(readBoards(text, SOLVE).boards).toMatchObject([{ n: 4, rules: { regions: REGIONS } }]),
);

test("a column of regions that counts up is no label", () =>
  expect(readBoards("  1 2 3 4\n1 A A A A\n2 A A B B\n3 C C C C\n4 C C D D", SOLVE).boards).toMatchObject([
    { queens: [], rules: { regions: ["AAAA", "AABB", "CCCC", "CCDD"] } },
  ]));

test.each(["A*BB\nAAB*\n*CDB\nCD*D", "1Q22\n112Q\nQ342\n34Q4"])("%j answers the region puzzle", (text) =>
  expect(checkText(text, { board: { n: 4, rules: { regions: REGIONS } } }).valid).toBe(true),
);

test.each([
  ["4\nred red blue blue\nred red blue blue", 2],
  ["8\n2 . . . . . . .", 2],
  ["N = 8\nQueens: (1,2)\nrules: torus", 3],
  [`N = 6\n${grid(A, "Q", ".")}`, 1],
  ["Blocked:\n0 1 0\n0 0 0\n0 0 0", 2],
  ["Forbidden: main diagonal\n...\n...\n...", 1],
  ["N = 6\nBlocked: (1,2), (5,: 1)", 2],
  ["N = 8\nBlocked: (3,9)", 2],
  ["3,2,2,2\n3,2,2,2\n3,3,2,2\n5,5,5,4\n5,5,5,5", 1],
  ["0100\n00000\n00#00\n00000\n#0000", 2],
  ["{0,0,1,1},\n{0,0,1,1},\n{2,2,,1},\n{2,3,3,3}", 3],
  ['{"n":8,"queens":[[0,1]],"torus":true}', 1],
  [`{"regions":${JSON.stringify(REGIONS)},"queens":[[0,0]]}`, 1],
])("the puzzle %j is refused at line %i", (text, line) =>
  expect(() => readBoards(text, SOLVE)).toThrow(expect.objectContaining({ line })),
);

test.each([
  ["N = 4\nQueens: (1,2)\nBlocked: (3,3), a1", ["2 _ _ _ #3,3 #4,1"]],
  ["n = 4\nrow,column,type\n-,-,-\n1,2,queen\n3,3,blocked", ["2 _ _ _ #3,3"]],
  ["#const n=4.\nblock(1,2).", ["_ _ _ _ #1,2"]],
  ["X000\n0010\n0000\n0000", ["_ 3 _ _ #1,1"]],
])("the puzzle %j is read whole", (text, boards) => expect(read(text, SOLVE)).toEqual(boards));
