import { describe, expect, test } from "vitest";
import { readBoards, readEntries } from "../../../src/text/notation/read.ts";
import { grid, read, rows } from "./picture.js";

const FIVE = "2 4 1 3 5";
const [A, B] = ["2 4 1 3", "3 1 4 2"];

test.each([
  "2 4 1 3 5",
  "2,4,1,3,5",
  "2-4-1-3-5",
  "1,2 2,4 3,1 4,3 5,5",
  "2.0e+00 4.0e+00 1.0e+00 3.0e+00 5.0e+00",
  "Solution 1: 2 4 1 3 5 (0.01s)",
  "5 x 5\n2 4 1 3 5\n0.001",
  'row,column,remark\n1,2,ok\n2,4,"a, b"\n3,1,\n4,3,ok\n5,5,ok',
  "<2, 4, 1, 3, 5>",
  "Row,1,2,3,4,5\nColumn,2,4,1,3,5",
  "Columns: [1, 2, 3, 4, 5]\nRows: [3, 1, 4, 2, 5]",
  "Column 1: 3\nColumn 2: 1\nColumn 3: 4\nColumn 4: 2\nColumn 5: 5",
  'Name,Solution\nAda,"2 4 1 3 5"',
  "Rows: 5\nColumns: 5\n2 4 1 3 5",
  "Blocked: (1,1) (2,2)\n2 4 1 3 5",
  "Blocked squares:\n(1,1)\n(2,2)\n\n2 4 1 3 5",
  "2 4 1 3 5\nProcess returned 0 (0x0)   execution time : 0.031 s",
  `How many queens? ${grid(FIVE, "Q", ".")}`,
  grid(FIVE, "Q", "--", " ", (line, at) => line.replace("Q", `Q${at + 1}`)),
  '{"n":"5","queens":["1","3","0","2","4"]}',
  "2;4;1;3;5",
  "2\t4\t1\t3\t5",
  '"2","4","1","3","5"',
  "2.0 4.0 1.0 3.0 5.0",
  "[1, 3, 0, 2, 4]",
  "(1 3 0 2 4)",
  "24135",
  "13024",
  "2\n4\n1\n3\n5",
  "5\n2\n4\n1\n3\n5",
  "5\n2 4 1 3 5",
  "2 4 1\n3 5",
  "(1,2) (2,4) (3,1) (4,3) (5,5)",
  "[[0,1],[1,3],[2,0],[3,2],[4,4]]",
  "(1,2) (2,4)\n(3,1) (4,3)\n(5,5)",
  "5 1 2 2 4 3 1 4 3 5 5",
  "5\n1 2\n2 4\n3 1\n4 3\n5 5",
  "a3 b5 c2 d4 e1",
  "A3, B5, C2, D4, E1",
  '["a3","b5","c2","d4","e1"]',
  "{a3:'wQ', b5:'wQ', c2:'wQ', d4:'wQ', e1:'wQ'}",
  "Queens: Qa3 Qb5 Qc2 Qd4 Qe1",
  "1Q3/3Q1/Q4/2Q2/4Q",
  "1Q3/3Q1/Q4/2Q2/4Q w - - 0 1",
  grid(FIVE, "Q", ".", ""),
  grid(FIVE, "q", "_"),
  grid(FIVE, "Q", "-"),
  grid(FIVE, "Q", "-", ""),
  grid(FIVE, "Q", "_", ""),
  grid(FIVE, "1", "0"),
  grid(FIVE, "1", "0", ""),
  grid(FIVE, "*", ".", ""),
  grid(FIVE, "q", "x"),
  grid(FIVE, "X", "."),
  grid(FIVE, "X", "O"),
  grid(FIVE, "D", "."),
  grid(FIVE, "Q", " ", ""),
  grid(FIVE, "👑", "⬜", ""),
  grid(FIVE, "Q", " ", "|", (line) => `|${line}|`),
  grid(FIVE, "Q", " ", " | "),
  grid(FIVE, "[Q]", "[ ]", ""),
  grid(FIVE, "Q", "", ","),
  grid(FIVE, "1", "", ";"),
  grid(FIVE, "Q", "", "\t"),
  grid(FIVE, "1", "0", ","),
  grid(FIVE, "TRUE", "FALSE", ","),
  `  a b c d e\n${grid(FIVE, "Q", ".", " ", (line, at) => `${5 - at} ${line} ${5 - at}`)}\n  a b c d e`,
  rows(FIVE, 1, 0).flat().join(" "),
  rows(FIVE, 1, 0).flat().join(""),
  JSON.stringify(rows(FIVE, 1, 0)),
  JSON.stringify(rows(FIVE, "Q", "."), null, 2),
  '[".Q...","...Q.","Q....","..Q..","....Q"]',
  grid(FIVE, '"Q"', '"."', ",", (line) => `[${line}]`),
  "[1 3 0 2 4]",
  "array([1, 3, 0, 2, 4])",
  "N = 5, Qs = [2,4,1,3,5] ;",
  "q = [2, 4, 1, 3, 5];\n----------",
  "q = array1d(1..5, [2, 4, 1, 3, 5]);",
  "queen(1,2). queen(2,4). queen(3,1). queen(4,3). queen(5,5).",
  "queen(1,2) queen(2,4) queen(3,1) queen(4,3) queen(5,5)",
  "row,column\n1,2\n2,4\n3,1\n4,3\n5,5",
  "Column;Row\n2;1\n4;2\n1;3\n3;4\n5;5",
  "queen,row,col\n1,0,1\n2,1,3\n3,2,0\n4,3,2\n5,4,4",
  '{"n":5,"queens":[1,3,0,2,4]}',
  '{"solution":[2,4,1,3,5],"seconds":0.1}',
])("%j is the board 2 4 1 3 5", (text) => {
  expect(read(text)).toEqual([FIVE]);
  expect(
    read(`Five queens, by a student\r\n\r\n${text.replaceAll("\n", "\r\n")}\r\n\r\nDone in 0.02 s\r\n`),
  ).toEqual([FIVE]);
});

const both = (write, between = "\n") => [A, B].map(write).join(between);
const zeroBased = (list) => list.split(" ").map((column) => column - 1);
const squares = (list, write) => list.split(" ").map((column, row) => write(row + 1, column));
const bar = "+---+---+---+---+";

describe("what students' programs print", () => {
  test.each(
    Object.entries({
      "Python lists": `Found 2 solutions for n=4:\n${both((list, at) => `Solution ${at + 1}: [${zeroBased(list).join(", ")}]`)}\nTime: 0.0001 s`,
      "Python tuples": both(
        (list) =>
          `[${zeroBased(list)
            .map((column, row) => `(${row}, ${column})`)
            .join(", ")}]`,
      ),
      "Python dicts": both(
        (list) =>
          `{${zeroBased(list)
            .map((column, row) => `${row}: ${column}`)
            .join(", ")}}`,
      ),
      "Python pprint": "[['.Q..', '...Q', 'Q...', '..Q.'],\n ['..Q.', 'Q...', '...Q', '.Q..']]",
      "Python prompt": `Enter the number of queens: ${both((list) => grid(list, "Q", "."), "\n\n")}\n\n2`,
      "NumPy matrices": both((list) => `[[${grid(list, "1.", "0.").replaceAll("\n", "]\n [")}]]`),
      "NumPy scalars": both(
        (list) =>
          `[${zeroBased(list)
            .map((column) => `np.int64(${column})`)
            .join(", ")}]`,
      ),
      pandas: both((list) => `   0  1  2  3\n${grid(list, 1, 0, "  ", (line, at) => `${at}  ${line}`)}`),
      "a genetic algorithm":
        "Population size: 100\nFitness history: [3, 4, 4, 6, 6]\nGeneration 7, best [1, 3, 0, 2], fitness 6\nGeneration 9, best [2, 0, 3, 1] (0 conflicts)",
      "Java lists": "[[.Q.., ...Q, Q..., ..Q.], [..Q., Q..., ...Q, .Q..]]",
      "Java booleans": both((list) => grid(list, true, false, ", ", (line) => `[${line}]`), "\n\n"),
      "Java stars": both((list) => grid(list, "Q", "*", " ", (line) => `${line} `), "\n\n"),
      "Java sentences": both(
        (list, at) =>
          `Solution #${at + 1}\n${list
            .split(" ")
            .map((column, row) => `Queen ${row + 1} placed at row ${row + 1}, column ${column}`)
            .join("\n")}`,
      ),
      "C with tabs": ` - N Queens Problem Using Backtracking -\n\nEnter number of Queens:\n\n${both((list, at) => `Solution ${at + 1}:\n\n\t1\t2\t3\t4\n\n${grid(list, "Q", "-", "\t", (line, row) => `${row + 1}\t${line}\n`)}`)}`,
      "C with bits": both((list) => grid(list, " 1 ", " 0 ", ""), "\n\n"),
      "C with a frame": both(
        (list) => `${bar}\n${grid(list, " Q ", "   ", "|", (line) => `|${line}|\n${bar}`)}`,
        "\n\n",
      ),
      "C with stars between": both((list) => `${grid(list, "Q", ".", "")}\n****`),
      "C with colours": both((list) => grid(list, "\x1b[31mQ\x1b[0m", "."), "\n\n"),
      "C with pairs": `${both((list) =>
        list
          .split(" ")
          .map((column, row) => `${row + 1} ${column}`)
          .join("\n"),
      )}\nTotal: 2`,
      "C with entries": both(
        (list) =>
          list
            .split(" ")
            .map((column, row) => `x[${row + 1}] = ${column}`)
            .join("\n"),
        "\n\n",
      ),
      "numbered lines": "1: 2 4 1 3\n2: 3 1 4 2\n2",
      Prolog: "?- queens(4, Qs).\nQs = [2, 4, 1, 3] ;\nQs = [3, 1, 4, 2] ;\nfalse.",
      "Prolog pairs": "S = [1/2, 2/4, 3/1, 4/3] ;\nS = [1/3, 2/1, 3/4, 4/2].",
      MiniZinc:
        "q = [2, 4, 1, 3];\n----------\nq = [1: 3, 2: 1, 3: 4, 4: 2];\n----------\n==========\n%%%mzn-stat: nodes=4",
      clingo:
        "clingo version 5.6.2\nReading from queens.lp\nSolving...\nAnswer: 1\nqueen(3,1) queen(1,2) queen(4,3) queen(2,4)\nAnswer: 2\nqueen(2,1) queen(4,2) queen(1,3) queen(3,4)\nSATISFIABLE\n\nModels       : 2\nCalls        : 1\nTime         : 0.003s (Solving: 0.00s 1st Model: 0.00s Unsat: 0.00s)\nCPU Time     : 0.003s",
      "clingo's JSON": `{"Witnesses":[${both((list) => JSON.stringify({ Value: squares(list, (row, column) => `queen(${row},${column})`) }), ",")}]}`,
      "lists between bars": both(String, " | "),
      "lists between commas": both(String, ", "),
      "lists after a counter": both((list, at) => ` ${at + 1}      ${list}`),
      "a data frame of lists": `,0,1,2,3\n${both((list, at) => `${at},${zeroBased(list)}`)}`,
      "C with numbered grids": both((list, at) => `${at + 1}-\n${grid(list, " 1 ", " 0 ", "")}\n`),
      "Java indexes": both((list) =>
        squares(list, (row, column) => `Queen at [${row}][${column}]`).join("\n"),
      ),
      "Java positions": both((list) =>
        squares(list, (row, column) => `Queen ${row} at position ${column}`).join("\n"),
      ),
      "PowerShell's Format-List": both((list) =>
        squares(list, (row, column) => `Row    : ${row}\nColumn : ${column}\n`).join("\n"),
      ),
      R: "[1] 2 4 1 3\n[1] 3 1 4 2",
      "a spreadsheet of lists":
        "Four queens;;;;\n;;;;\nSolution;Row 1;Row 2;Row 3;Row 4\n1;2;4;1;3\n2;3;1;4;2\n;;;;",
      "a spreadsheet of grids": `,A,B,C,D\n${grid(A, "Q", "", ",", (line, at) => `${at + 1},${line}`)}\n,,,,\n,A,B,C,D\n${grid(B, "Q", "", ",", (line, at) => `${at + 1},${line}`)}`,
      "a Markdown table": both(
        (list) =>
          `|   | a | b | c | d |\n|---|---|---|---|---|\n${grid(list, "Q", " ", " | ", (line, at) => `| ${4 - at} | ${line} |`)}`,
        "\n\n",
      ),
      PowerShell: "PS C:\\Users\\me> .\\queens.ps1 4\n2\n4\n1\n3\n\n3\n1\n4\n2",
    }),
  )("%s", (_, text) => {
    expect(read(text)).toEqual([A, B]);
    expect(read(Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"))).toEqual([A, B]);
  });
});

test.each([
  ["3 1 4 2 5", { perColumn: true }, [FIVE]],
  ["3 5 2 4 1", { perColumn: true, origin: "bottom" }, [FIVE]],
  ["Solution 1 2 4 1 3 5", { size: 5 }, [FIVE]],
  ["2 4 1 3\n3 1", {}, [A, "_ _ 1 _"]],
  ["2 4 1 3 None", {}, ["2 4 1 3 _"]],
  ["n = 1000\n1 2\n1000 1000", {}, [`2${" _".repeat(998)} 1000`]],
  ["4\n1 2", { purpose: "solve" }, ["2 _ _ _"]],
  ["Ada: 2 4 1 3\nBo: 3 1 4 5", {}, [A, "3 1 4 5 _"]],
  ["2 4 1 3\nNext\n....\n....\n....\n....\n----------", {}, [A, "_ _ _ _"]],
  ["row\n3\n1\n4\n2", { perColumn: true }, [A]],
  ["2413\n314", {}, [A, "3 1 4 _"]],
  ["Solution 1: 2413\nSolution 2: 3144", {}, [A, "3 1 4 4"]],
  ["Solution 1: 2 4 1 3\nSolution 2: 3 1", {}, [A, "_ _ 1 _"]],
  ["1 5 8 6 | 3 7 2 4", {}, ["1 5 8 6 3 7 2 4"]],
  ["1 2 4 1 3", {}, ["1 2 4 1 3"]],
  ["1 2 4 1 3\n2 3 1 4 2", { size: 5 }, ["1 2 4 1 3", "2 3 1 4 2"]],
  ['{"n": "3", "blocks": [["0", "1"]]}', { purpose: "solve" }, ["_ _ _ #1,2"]],
  ['{"size": 3, "blocked": [[0, 1]]}', { purpose: "solve" }, ["_ _ _ #1,2"]],
  ["board(3). forbidden(1,2).", { purpose: "solve" }, ["_ _ _ #1,2"]],
  ["2 4 1", {}, ["2 4 1 _"]],
  ["2 4 0 0 0", { base: 1 }, ["2 4 _ _ _"]],
  ["[1, 3, -1, -1]", { base: 0 }, ["2 4 _ _"]],
  ["N = 5, Qs = [2,4,1,3]", {}, ["2 4 1 3 _"]],
  ["1 1 1 1", {}, ["1 1 1 1"]],
  ["1 2 3 4\n2 4 1 3", {}, ["1 2 3 4", A]],
  ["1", {}, ["1"]],
  ["b4 d5", {}, ["_ _ _ 4 2 _ _ _"]],
  ["# Q . .\n. . . .\n. . . .\n. . . .", {}, ["2 _ _ _ #1,1"]],
  ["# a comment\n.*.\n...\n...", { purpose: "solve" }, ["_ _ _ #1,2"]],
  [".*.\n...\n...", { purpose: "solve", queenMark: "*" }, ["2 _ _"]],
  ["5\n6\n\n4", { purpose: "solve" }, ["_ _ _ _ _", "_ _ _ _ _ _", "_ _ _ _"]],
  ["6 1 3 4 5\n4\n5 1 2 3 4", { purpose: "solve" }, ["3 _ _ 5 _ _", "_ _ _ _", "2 _ 4 _ _"]],
  ["5\n6 1 3 4 5", { purpose: "solve" }, ["_ _ _ _ _", "3 _ _ 5 _ _"]],
  ["1\n1000", { purpose: "solve" }, ["_", "_ ".repeat(1000).trim()]],
  ["6 3 1 5 4", { purpose: "solve", columnFirst: true }, ["3 _ _ 5 _ _"]],
  ["6 2\n1 3\n4 5", { purpose: "solve" }, ["3 _ _ 5 _ _"]],
  ["num(1). num(2). num(3).\n% closed\n\nblock(1,2).", { purpose: "solve" }, ["_ _ _ #1,2"]],
  [
    "language ESSENCE' 1.0\n$ a comment\nletting n be 3\nletting blocks be [[1,2],\n[3,3],\n]",
    { purpose: "solve" },
    ["_ _ _ #1,2 #3,3"],
  ],
  ["letting n = 3\nletting init = [[0, 1]]", { purpose: "solve" }, ["2 _ _"]],
  ["n=3; m=1; /* one */ row=[1]; col=[2];", { purpose: "solve" }, ["_ _ _ #1,2"]],
  ['{"n": 3, "blocks": [[0, 1]]}', { purpose: "solve" }, ["_ _ _ #1,2"]],
])("%j with %j", (text, options, boards) => expect(read(text, options)).toEqual(boards));

test.each([
  ["[0 2 4 ... 995 997 999]", {}, /cut short/],
  ["Qs = [1, 3, 5, 2, 4, 9, 11|...]", {}, /cut short/],
  ["[ 1, 3, 5,\n ... 900 more items\n]", {}, /cut short/],
  ["2 4 6 8 ...", {}, /cut short/],
  ["row,column\nn/a,2\n2,4", {}, /Line 2.*"n.a"/],
  ["row,column\n,2\n2,4", {}, /Line 2.*empty field/],
  ["row,column\n1\n2\n3\n4", {}, /Line 2.*2 fields/],
  ["row,column\n1,2\n2\n3,1", { purpose: "solve", size: 4 }, /Line 3.*2 fields/],
  ["Row,1,2,3,4,5\nColumn,2,4,1,3", {}, /5 rows for 4 columns/],
  ["[Point[x=-1,y=0], Point[x=0,y=0]]", {}, /column is missing/],
  ["{0: 1, 1: 3, 2: 0, 3: None}", {}, /column is missing/],
  ["S = [1/2, 2/4, 3/1, 4/-3]", {}, /"-3"/],
  ["2 | 4 | 1 | -3", {}, /"-3"/],
  ...["inf", "nan"].map((word) => [`${word},4,1,3,5\n2,4,1,3,5`, {}, /Line 1.*does not belong/]),
  ["2 4 1 3\n3 1 4 two", {}, /Line 2.*"two"/],
  ["1 2\n2 4\n3 1\n4 3\n5 x", {}, /Line 5/],
  ["row 1 col 1\nrow 2 col -1", {}, /Line 2.*column is missing/],
  ["board(6).\nwall(2,6).", { purpose: "solve" }, /Line 2.*wall/],
  ["5\n4.5", { purpose: "solve" }, /Line 2.*whole number/],
  ["Traceback:\n  solve(8, 0)", {}, /No board/],
  ["[2, 4, 1", {}, /never closed/],
  ["x = None, y = None", {}, /column is missing/],
  ["2 4 1 3\n3 1 x 2", {}, /Line 2.*"x"/],
  ["2 4 1.5 3", {}, /"1.5"/],
  ["2 4 1 3\n3 1 4 -2", {}, /"-2"/],
  ["[(1,2),(2,4),(3,),(4,3)]", {}, /column is missing/],
  [".Q..\n...Q\nQ...", {}, /3 rows of 4/],
  [".Q..\n...Q\nQ..\n..Q.", {}, /Line 3.*3 squares/],
  [`${grid(A, "Q", ".")}\n. . . .`, {}, /5 rows of 4/],
  ["0 1 0 0\n0 0 0 1\n1 0 0 0", {}, /3 rows of 4/],
  ["1Q2/3Q/Q3/2K1", {}, /"K"/],
  ["2 4 1 3\n1 3 0 2", {}, /`base/],
  ["2 4 0 0 0", {}, /`base/],
  ["[[1,2]]", { purpose: "solve", size: 6 }, /`base/],
  ["b4 d5", { purpose: "solve" }, /`size/],
  [".x.\n...\n...", { purpose: "solve" }, /`queenMark.*`blockMark/],
  ["5 3 1 4 2", { purpose: "solve" }, /`from: "list".*`from: "batch"/],
  ["6 1 3 4 5\n6 1 3 4", { purpose: "solve" }, /Line 2.*missing/],
  ["2 4 1 9", { size: 4 }, /9 is off a board of size 4/],
  ["2 4 1 3", { from: "fen" }, /`from/],
  ["letting n = 4\nletting blocks = [[0,1]]", {}, /Line 2: \[0,1\] in blocks .* from \[1,1\]/],
  ["n = 4; m = 2; row = [1]; col = [1];", {}, /m is 2/],
  ["n = 4\nnumdiags = 1\ndiags = [[1,1]]", { diagonals: 2 }, /`diagonals: 2/],
  ['{"format":"nqueens-board","version":2,"n":4}', {}, /version 2/],
  ["[I@1b6d3586\nNo solution :(", {}, /No board/],
  ["", {}, /empty/],
])("%j with %j is refused", (text, options, message) =>
  expect(() => readBoards(text, options)).toThrow(message),
);

test.each([
  ["nesting", "[".repeat(100_000)],
  ["a long line of words", "word ".repeat(100_000)],
  ["endless chatter", "y\n".repeat(100_100)],
  ["a huge grid", `${"Q".padEnd(2500, ".")}\n`.repeat(2500)],
])("%s is past a limit", (_, text) =>
  expect(() => readBoards(text)).toThrow(expect.objectContaining({ code: "too-large" })),
);

test("the lines around a bad one are not solved as puzzles of their own", () => {
  const { entries } = readEntries("board(6).\nblock(1,2;1,3).\nblock(2,2).", { purpose: "solve" });
  expect(() => entries.next()).toThrow(/Line 2/);
});

test.each([7, 8, 14, 15])("labels and bars do not turn a row of size %i into a flattened board", (n) => {
  const list = Array.from({ length: n }, (_, row) => ((3 * row) % n) + 1).join(" ");
  expect(read(grid(list, "Q", ".", "|", (line) => `|${line}|`))).toEqual([list]);
  expect(read(grid(list, 1, 0, " ", (line, at) => `${at} ${line}`))).toEqual([list]);
});
