// The rules of docs/notations.md, each on inputs of several kinds.
import { describe, expect, test } from "vitest";
import { checkText, formatBoard, readBoards, readEntries, solve } from "../../../src/index.ts";
import { grid, read } from "./picture.js";

const [A, B, FIVE] = ["2 4 1 3", "3 1 4 2", "2 4 1 3 5"];
const [SOLVE, SHOW] = [{ purpose: "solve" }, { purpose: "show" }];
const each = (text, wrap) => text.split("\n").map(wrap).join("\n");
const beside = (gap, ...texts) =>
  each(texts[0], (_, at) => texts.map((text) => text.split("\n")[at]).join(gap));

describe("other text is never a board", () => {
  const others = [
    "Answer to part (b): see [1] and [x]",
    "Copyright (c) 2024, version (1, 2, 3)",
    "Exercise (1) asks for f(1, 2) and for the range [0, 3]",
    "The squares between (1, 2) and (3, 4) are free",
    "Exercises 1, 2, 3, 4, 5 are done",
    "I tried the sizes 8 12 16 20 on my laptop",
    "- [x] done\n- [ ] to do",
    "Results of\n2024\nby team b4",
    "Test 1: 5\nTest 2: 7",
    "Zeiten: 12 30 7 9",
    "see http://example.org/1/2/3/4?q=2,4,1,3",
    "Written on 25/12/2026 at 12:30:01, in 0,01 s",
    'import sys\n# such as [1, 3, 0, 2]\nboard = [[0, 0, 0],\n[0, 0, 0]]\nassert solve(4) == [1, 3, 0, 2]\nprint("No solution")',
    "#include <stdio.h>\nint q[4] = {1, 3, 0, 2};\nint main() {\n  return f(q[0], 1);\n}",
    'Traceback (most recent call last):\n  File "q.py", line 3\nValueError: no solution',
  ];
  test.each(others)("%j", (text) => {
    expect(checkText(text, { all: true, size: 3 })).toMatchObject({ status: "unreadable", boards: 0 });
    expect(read(`${text}\n\n${A}`)).toEqual([A]);
  });

  test.each([
    "7 3 9 4 8\n2 9 9 1 6\n9 1 4 4 2\n5 8 1 7 7\n3 3 6 9 1",
    "2\n4\n90 12 45 33\n11 70 2 8\n5 6 77 1\n9 9 9 40",
  ])("the table %j holds no puzzle", (text) =>
    expect([...readEntries(text, SOLVE).entries].map(({ kind }) => kind)).toEqual(["error"]),
  );
});

describe("nothing beside a board is ignored", () => {
  test.each([
    "N = 4\nQueens: (1,2)\nBlocked: (3,3)",
    "N = 4\nExcluded: (3,3)\nQueen: (1,2)",
    "n = 4, queens: (1,2), blocked: (3,3)",
    "n = 4\nQueens:\n1 2\n\nForbidden squares:\n3 3",
    "n = 4\n1 2\n# blocked\n3 3",
    "n = 4\n(1,2) queen (3,3) blocked",
    "n = 4\n1 2 queen\n3 3 blocked",
    "n = 4\n(1,2)\n(3,3) # blocked",
    "n = 4\nb4\nc2 blocked",
    "n = 4\nQueen at row 1, column 2\nRow 3, column 3 is blocked",
    "2 _ _ _\nBlocked: (3,3)",
    ". Q . .\n. . . .\n. . . .\n. . . .\nBlocked: c2",
    "n = 4\nkind;col;row\nqueen;2;1\nhole;3;3",
    "n = 4\nrow,col,blocked\n1,2,0\n3,3,1",
    '{"n": 4, "squares": [{"row": 1, "col": 2, "type": "queen"}, {"row": 3, "col": 3, "type": "blocked"}]}',
    "https://example.org/#v=1&view=play&n=4&queens=1%2C2&blocked=3,3",
  ])("%j has a blocked square", (text) => {
    for (const options of [SOLVE, SHOW]) expect(read(text, options)).toEqual(["2 _ _ _ #3,3"]);
  });

  test.each([
    ["n = 4\nQueens: (1,2)\nGesperrt: (3,3)", 3],
    ["n = 4\n(1,2)\nGesperrt:\n(3,3)", 4],
    ["n = 4\n1 2\nGesperrt\n3 3", 4],
    ["n = 4\n(1,2)\n(3,3) gesperrt", 3],
    ["n = 4\n1 2\n3 3 gesperrt", 3],
    ["n = 4\nb4\nGesperrt: c2", 3],
    ["n = 4\nrow,col,typ\n1,2,queen\n3,3,gesperrt", 4],
    ["board(4).\nqueen(1,2).\ngesperrt(3,3).", 3],
  ])("%j stops at line %i until the word is named", (text, line) => {
    for (const options of [SOLVE, SHOW]) {
      expect(() => read(text, options)).toThrow(expect.objectContaining({ line, option: "queenMark" }));
      expect(read(text, { ...options, blockMark: "Gesperrt" })).toEqual(["2 _ _ _ #3,3"]);
    }
  });

  test.each([
    "n = 8\n1,2,1\n3,5,0",
    "n = 8\n1 2\n3 5 7\n4 4",
    "n = 8\nrow,col\n1,2\n3,5,blocked",
    "n = 8\nrow,col,value\n1,2,1\n3,5,0",
    "n = 8\nx[1,2] = 1\nx[3,5] = 0",
    "n = 8\nNo queen at (3,5)",
    "n = 8\nBlocked row: 3",
    "n = 8\nThe square (3,5) may not be used",
    "6 1\n0 1\n0 0",
    "0100\n0002\n0000\n0000",
    "0 1 0 0\n0 0 0 -1\n0 0 0 0\n0 0 0 0",
  ])("the puzzle %j is refused whole", (text) =>
    expect([...readEntries(text, SOLVE).entries].map(({ kind }) => kind)).toEqual(["error"]),
  );

  test.each([
    "two 4 1 3",
    "1 3 5 2 4\nfive 2 4 1 3",
    "Solution: 2 4 x 3 time: 5",
    "a2 b4 c1 dd",
    "[2, 4, 1, three]",
    "(1,2) (2,4) (3,1) (4,3) (5,x)",
  ])("the stray word in %j is refused", (text) => expect(checkText(text).status).toBe("unreadable"));

  test("a judge's squares are blocked on request", () =>
    expect(read("4 1\n0 1\n0 0", { ...SOLVE, from: "blocked" })).toEqual(["_ _ _ _ #1,2"]));

  test("a queen on a square that the text blocks fails", () =>
    expect(checkText(`Blocked: (1,2)\n${A}`).status).toBe("invalid"));

  test.each([
    `Conflitos: 1 1 2 1\nLösung: ${A}`,
    `Lösung: [2, 4, 1, 3]\nZeilen: [1, 2, 3, 4]`,
    `Konflikte:\n1 1 2 1\nLösung:\n${A}`,
  ])("a label hides no board in %j, unless the boards' own label is given", (text) => {
    expect(checkText(text)).toMatchObject({ status: "invalid", boards: 2 });
    expect(checkText(text, { queenMark: "Lösung" })).toMatchObject({ status: "valid", boards: 1 });
    expect(checkText(text, { from: "list" })).toMatchObject({ status: "invalid", boards: 2 });
  });
});

describe("layouts", () => {
  test.each([
    "5 5\na3 b5 c2 d4 e1",
    `5 5\n${grid(FIVE, 0, 1).replace(/[01]/g, (bit) => 1 - bit)}`,
    "5 5\n1 2\n2 4\n3 1\n4 3\n5 5",
    `5×5 Matrix{Int64}:\n${grid(FIVE, " 1", " 0")}`,
    `  V1 V2 V3 V4 V5\n${grid(FIVE, " 1", " 0", " ", (line, at) => `${at + 1} ${line}`)}`,
    `     [,1] [,2] [,3] [,4] [,5]\n${grid(FIVE, '"Q"', '"."', "  ", (line, at) => `[${at + 1},] ${line}`)}`,
    grid(FIVE, "Q", ".", "", (line) => `'${line}',`),
    grid(FIVE, "Q", ".", " ", (line, at) => `Row ${at + 1}: ${line}`),
    grid(FIVE, "1", "0", "", (line, at) => `Row ${at + 1}: ${line}`),
    `[${grid(FIVE, 1, 0).replaceAll("\n", "; ")}]`,
    "1-2 2-4 3-1 4-3 5-5",
    grid(FIVE, "1E+00", "0E+00", ","),
    grid(FIVE, 1, 0, " ", (line, at) => `${at + 1} | ${line}`),
    `col1 col2 col3 col4 col5\n${grid(FIVE, 1, 0)}`,
    "1 2; 2 4; 3 1; 4 3; 5 5",
    "[0 1, 1 3, 2 0, 3 2, 4 4]",
    "1) 2\n2) 4\n3) 1\n4) 3\n5) 5",
    "Lösung: dame1=2 dame2=4 dame3=1 dame4=3 dame5=5",
    "q(2)=4, q(1)=2, q(3)=1, q(5)=5, q(4)=3",
    "Zeile,Spalte\n1,2\n2,4\n3,1\n4,3\n5,5",
    "i\tj\n0\t1\n1\t3\n2\t0\n3\t2\n4\t4",
    "rows = [0, 1, 2, 3, 4]\ncols = [1, 3, 0, 2, 4]",
    '{"x": [1, 2, 3, 4, 5], "y": [3, 1, 4, 2, 5]}',
    "(tensor([0, 1, 2, 3, 4]), tensor([1, 3, 0, 2, 4]))",
    `{"level": "info", "message": "${grid(FIVE, "Q", ".").replaceAll("\n", "\\n")}"}`,
    '{"type": "solution", "output": {"default": "[2, 4, 1, 3, 5]\\n", "raw": "[2, 4, 1, 3, 5]\\n"}, "sections": ["default", "raw"]}',
    '{"type": "solution", "output": {"json": {"q": [2, 4, 1, 3, 5]}}}\n{"type": "statistics", "statistics": {"a": [1, 1, 1, 1]}}',
    "See [my board](http://127.0.0.1:8092/#v=1&view=watch&n=5&start=2,4,1,3,5).",
    `${FIVE}\n${grid(FIVE, "Q", ".")}\n(1,2) (2,4) (3,1) (4,3) (5,5)`,
    `Lösung ${FIVE}`,
    `Solution 1 is ${FIVE}`,
    `# expected: 1 3 5 2 4\n${FIVE}`,
  ])("%j is one board", (text) => expect(read(text)).toEqual([FIVE]));

  test.each([
    beside("   ", grid(A, "Q", "."), grid(B, "Q", ".")),
    beside(" ", grid(A, "Q", ".", ""), grid(B, "Q", ".", "")),
    beside(" | ", grid(A, 1, 0), grid(B, 1, 0)),
    beside("\t", grid(A, 1, 0, ""), grid(B, 1, 0, "")),
    beside("   ", ...[A, B].map((list) => grid(list, "Q", " ", "|", (line) => `|${line}|`))),
    beside(
      "    ",
      ...[A, B].map((list) => `  1 2 3 4\n${grid(list, "Q", ".", " ", (line, at) => `${at + 1} ${line}`)}`),
    ),
    `${A}    ${B}`,
    `${A}\n${grid(B, "Q", ".")}`,
    `${grid(A, "Q", ".")}\n${A}\n${grid(B, "Q", ".")}\n${B}`,
    `     1\t${A}\n     2\t${B}`,
  ])("%j is two boards", (text) => expect(read(text)).toEqual([A, B]));

  test("a solution printed again in the same notation is a repeat", () =>
    expect(read(`${A}\n${grid(A, "Q", ".")}\n\n`.repeat(2))).toEqual([A, A]));

  test("lists per column, each with its drawing, are not repeats", () =>
    expect(checkText(`${B}\n${grid(A, "Q", ".")}\n\n${A}\n${grid(B, "Q", ".")}`, { all: true }).valid).toBe(
      true,
    ));

  test("a tag on every line is no label", () =>
    expect(
      read(
        each("N = 4\n(1,2)\nBlocked: (3,3)", (line) => `app_1  | ${line}`),
        SOLVE,
      ),
    ).toEqual(["2 _ _ _ #3,3"]));

  test.each([
    ["2 4 1 3", "json"],
    ["[2, 4, 1, 3]", "csv"],
    ["1Q2/3Q/Q3/2Q1", "list"],
  ])("%j is not %s", (text, from) =>
    expect(() => read(text, { from })).toThrow(expect.objectContaining({ option: "from" })),
  );
});

describe("a text with no board", () => {
  test.each([
    "",
    "[]",
    "No solution exists.",
    "N = 3\nFound 0 solutions",
    "0",
    "false.",
    "UNSAT",
    "=====UNSATISFIABLE=====",
    "c Copyright (c) 2021\ns UNSATISFIABLE",
    '{"type": "status", "status": "UNSATISFIABLE"}',
  ])("%j is right only where there is no solution", (text) => {
    expect([3, 4].map((size) => checkText(text, { all: true, size }).status)).toEqual([
      "valid",
      "incomplete",
    ]);
    expect(checkText(text).status).toBe("unreadable");
  });

  test("a claim is judged against a named board", () => {
    expect([3, 4].map((size) => checkText("s UNSATISFIABLE", { size }).valid)).toEqual([true, false]);
    expect(checkText("", { size: 3 }).valid).toBe(false);
  });

  test.each([
    "Done.",
    "s UNKNOWN",
    "No solution within the time limit",
    "No solution for n = 2\nFound 2 solutions",
  ])("%j never passes", (text) => expect(checkText(text, { all: true, size: 3 }).status).toBe("unreadable"));

  test("what it claims is kept", () => {
    const { entries, statements } = readEntries(`n = 3: no solution\nn = 4\n${A}\nTotal solutions: 2`);
    expect([...entries]).toHaveLength(1);
    expect(statements()).toEqual([
      { kind: "no-solution", line: 1, n: 3, count: 0n },
      { kind: "total", line: 4, n: 4, count: 2n },
    ]);
  });
});

test.each([1, 5, 70])("a SAT solver's model of size %i reads back in both forms", async (n) => {
  const queens = Array.from((await solve(n, { seed: 1 })).queens);
  const variables = Number(/p cnf (\d+)/.exec(formatBoard({ n }, { format: "cnf" }))[1]);
  const isTrue = (at) => (at < n * n ? queens[Math.floor(at / n)] === at % n : at % 3 === 0);
  const model = Array.from({ length: variables }, (_, at) => (isTrue(at) ? at + 1 : -at - 1)).join(" ");
  for (const text of [`SAT\n${model} 0\n`, `s SATISFIABLE\nv ${model.replace(/(.{70}) /g, "$1\nv ")} 0\n`])
    expect(read(text)).toEqual([queens.map((column) => column + 1).join(" ")]);
  expect(() => read(`s SATISFIABLE\nv ${model}\n`)).toThrow(/cut short/);
});

describe("bytes", () => {
  const latin = (text) => Buffer.from(text, "latin1");
  test.each([
    Buffer.from(`\ufeff${grid(A, "♛", "·")}`, "utf16le").swap16(),
    latin(`Lösung: ${A}`),
    latin(grid(A, "Q", "·")),
    latin(grid(A, "Q", "·", "")),
  ])("%# needs no encoding", (bytes) => expect(read(bytes)).toEqual([A]));

  test.each([
    ["utf-16le", Buffer.from(`Lösung:\r\n${A}\r\n`, "utf16le")],
    ["windows-1252", latin(A.replaceAll(" ", "\xa0"))],
    ["windows-1252", latin(grid(A, "Q", ".", "\xa0"))],
  ])("%# asks for its encoding, %s", (encoding, bytes) => {
    expect(() => read(bytes)).toThrow(/`encoding`/);
    expect(read(bytes, { encoding })).toEqual([A]);
  });

  test("a byte that could change the board needs one", () => {
    const bytes = latin("× Q . .\n. . . .\n. . . .\n. . . .");
    expect(() => read(bytes, SOLVE)).toThrow(expect.objectContaining({ option: "encoding" }));
    expect(read(bytes, { ...SOLVE, encoding: "windows-1252" })).toEqual(["2 _ _ _ #1,1"]);
    expect(() => readBoards(latin("2 4 \x961 3"))).toThrow(expect.objectContaining({ option: "encoding" }));
    expect(() => readBoards(bytes, { encoding: "none" })).toThrow(/`encoding` must be/);
  });
});

test("missing and repeated solutions are named in the base that was read", () =>
  expect(checkText("[1, 3, 0, 2]\n[1, 3, 0, 2]", { all: true }).details).toEqual([
    "repeated: 1 3 0 2",
    "missing: 2 0 3 1",
  ]));

test("a table's numbered columns are read by their names, in any order", () => {
  expect(read("row 2,row 1,row 4,row 3\n4,2,3,1\n1,3,2,4")).toEqual([A, B]);
});

test.each(["xx", "-----", "* * *", "....", "o", "----\n----"])(
  "a list that counts up is a board, and no header, above the marks %j",
  (marks) => expect(read(`${A}\n1 2 3 4\n${marks}`)).toEqual([A, "1 2 3 4"]),
);

test.each([
  [`1.\n${A}\n2.\n${B}`, [A, B]],
  [`[1]\n${A}\n\n[2]\n${B}`, [A, B]],
  ["4 6 3 5 1 2 7\n----\n3 1 2 3 3 2 2\n----", ["4 6 3 5 1 2 7", "3 1 2 3 3 2 2"]],
  [`  ${A}\n  -----\n  1 2 3 4\n  -----`, [A, "1 2 3 4"]],
])("what stands between the boards of %j changes none of them", (text, boards) =>
  expect(read(text)).toEqual(boards),
);
