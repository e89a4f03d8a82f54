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
  `{"n":4,"queens":[1,3,0,2],"board":${JSON.stringify(grid(WRONG, "Q", ".", "").split("\n"))}}`,
  '{"boards":[{"n":4,"queens":[1,3,0,2]}],"best":[0,1,2,3]}',
  entries(WRONG, (row, column) => `x_${row}_${column} = 1.0`, "\n"),
  "# Bob: 3,1,2,3",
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
  [`N = 8\n${grid(A, "Q", ".")}`],
  ["8 x 8\n1Q2/3Q/Q3/2Q1"],
  [`N = 4\n${NINE}`],
  [`N = 4\n${grid(A, "Q", ".")}\n\nN = 5\n${grid(A, "Q", ".")}`],
  ["1 3 5 2 4\n# Bob: 4,1,2,4,3"],
  ["def solve(n):\n    # returns [2, 0, 3, 1]\n    pass"],
  [
    `board(4).\n${entries(A, (row, column) => `queen(${row},${column}).`, "\n")}\nSize (1,1) (2,2) (3,3) (4,4)`,
  ],
  ["x_1_1 = 0\nx_1_2 = 0", { size: 3, all: true }],
  ["/bin/sh: line 1: 3142 Segmentation fault"],
])("%j with %j does not pass", (text, options) => expect(checkText(text, options).valid).toBe(false));

test.each([
  [`N = 8\n${grid(A, "Q", ".")}`, { size: 4 }],
  [`N = 4\n${A}\n${NINE}`],
  ["count(3,3) = 0", { size: 3, goal: "count" }],
  ['{"n":4,"start":[0,1,2,3],"queens":[1,3,0,2]}', { last: true }],
  [`There is no solution for N = 3.\n${A}`],
  [`{"n":4,"queens":[1,3,0,2],"at":"2026-01-05T12:00:01Z","board":[".Q..","...Q","Q...","..Q."]}`],
  [`${grid(A, "Q", ".")}\n${grid("3 1 4 2", "Q", ".")}`.replace(/^/gm, "# ")],
  [`${A}\n+++\n\nSee [1] for more\nSee [2] for more`],
])("%j with %j passes", (text, options) => expect(checkText(text, options).valid).toBe(true));

test("a long list in another field of a JSON board is judged", () => {
  const start = [...Array(100_000).keys()];
  const queens = start.map((row) => (row < 50_000 ? 2 * row + 1 : 2 * row - 100_000));
  expect(checkText(JSON.stringify({ n: 100_000, queens, start })).counts).toMatchObject({
    valid: 1,
    invalid: 1,
  });
});

test("a variable for each square is a board", () => {
  const cells = grid(A, "1", "0").split("\n");
  const lines = cells.flatMap((row, at) =>
    row.split(" ").map((value, column) => `x[${at},${column}] = ${value}`),
  );
  expect(read(lines.join("\n"))).toEqual([A]);
});

const afterDraft = (ending, options) =>
  checkText(`Trying [2, 4, 6, 1, 3, 5].${ending}`, { last: true, size: 6, ...options });

test.each([
  "\n<answer>2 4 6 1 3</answer>",
  "\nFinal answer: [2, 4, 6, 1, 3, 5, 6]",
  "\nMy answer: a2, b4, c6",
  " But my answer is [2, 4, 1, 3].",
  "\nResult: []",
  "\nSolution: None",
  " So there is no solution for N = 6.",
  "\nI was unable to find a valid placement.",
])("the last board does not pass before %j", (ending) => expect(afterDraft(ending).valid).toBe(false));

test.each([
  ["\nThe queens at (1,2), (2,4), (3,6) do not attack."],
  ["\nConflicts: []"],
  ["\nremove row 6 col 5\nremove row 5 col 3\nremove row 4 col 1"],
  ["\nSteps: 2, 2, 5, 2, 2", { queenMark: "trying" }],
])("the last board passes before %j with %j", (ending, options) =>
  expect(afterDraft(ending, options).valid).toBe(true),
);

test.each([
  `vec![\n${REGIONS.map((row) => `vec!${quoted(row)}`).join(",\n")}\n]`,
  `g = [\n${REGIONS.map((row, at) => `${quoted(row)}, # row ${at}`).join("\n")}\n]`,
  "int g[4][4] = {\n{0,0,1,1},\n{0,0,1,1},\n{2,2,3,1},\n{2,3,3,3}\n};",
  '{"date":"2025-02-25","grid":[[0,0,1,1],[0,0,1,1],[2,2,3,1],[2,3,3,3]]}',
  `regions:\n${REGIONS.map((row) => `  - ${row}`).join("\n")}`,
])("%j is one region puzzle", (text) =>
  expect(readBoards(text, SOLVE).boards).toMatchObject([{ n: 4, rules: { regions: REGIONS } }]),
);

test("a blank line does not end a puzzle of three regions", () =>
  expect(readBoards("AAB\n\nACB\nCCB", SOLVE).boards).toMatchObject([
    { rules: { regions: ["AAB", "ACB", "CCB"] } },
  ]));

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
  ["# . . .\n".repeat(12), Array(3).fill("_ _ _ _ #1,1 #2,1 #3,1 #4,1")],
  ["#const n=4.\nblock(1,2).", ["_ _ _ _ #1,2"]],
  ["X000\n0010\n0000\n0000", ["_ 3 _ _ #1,1"]],
])("the puzzle %j is read whole", (text, boards) => expect(read(text, SOLVE)).toEqual(boards));
