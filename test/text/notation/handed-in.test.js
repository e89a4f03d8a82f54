// Answers as students hand them in: each is read exactly, or refused.
import { expect, test } from "vitest";
import { checkText } from "../../../src/index.ts";
import { read } from "./picture.js";

const [A, B, EIGHT] = ["2 4 1 3", "3 1 4 2", "1 5 8 6 3 7 2 4"];
const SOLVE = { purpose: "solve" };
const link = (queens) => `https://example.org/#v=1&n=4&queens=${queens}`;
const lines = (write) => [2, 4, 1, 3].map((column, row) => write(row + 1, column)).join("\n");

test.each([
  [`Solution 1:${EIGHT}`, [EIGHT]],
  [`解1：${A}\n解2：${B}`, [A, B]],
  [`解为${EIGHT}`, [EIGHT]],
  ["Sol 1:10 8 6 4 2 11 9 7 5 3 1", ["10 8 6 4 2 11 9 7 5 3 1"]],
  ["Solution 2:1 1 3 2", ["1 1 3 2"]],
  [`Answer: ${EIGHT}Time: 3`, [EIGHT]],
  [`${EIGHT}: valid`, [EIGHT]],
  ["Solution: 1 5 8 6\n3 7 2 4", [EIGHT]],
  ["Solution: 2, 4, 1, 3 and 5", ["2 4 1 3 5"]],
  [`解：${EIGHT.replaceAll(" ", "、")}`, [EIGHT]],
  ["Out[1]: [1, 3, 0, 2]\nOut[2]: 92", [A]],
  [`Spalte;Zeile\n${lines((row, column) => `${column};${row}`)}`, [A]],
  [lines((row, column) => `Spalte ${column}: ${row}`), [A]],
  [`12:05 ${A}`, [A]],
  [`Solution5 ${A}`, [A]],
  [`1)${A}\n2)${B}`, [A, B]],
  [`I1225 10:15:03.123456  1234 main.cc:12] ${A}`, [A]],
  [`Enter n: ${EIGHT}`, [EIGHT]],
  ["x <- c(2,4,1,3)", [A]],
  [`The first solution is ${A}\nThe second solution is 3 1 4 4`, [A, "3 1 4 4"]],
  ["[1, 3, 0, 2]\n[None, None, None, None]", [A, "_ _ _ _"]],
  [`${A}\n-1 -1 -1 -1`, [A, "_ _ _ _"]],
  [`${link("1,2;2,4;3,1;4,3")} ${link("1,1")}`, [A, "1 _ _ _"]],
  ["1000\n1000\n0100\n0010", ["1 1 2 3"]],
  ["1000\n1000\n1000\n1000", ["1 1 1 1"]],
  ["0100\n0001\n1000\n0010\n\n1000\n1000\n0001\n0010", [A, "1 1 4 3"]],
  [lines((row, column) => `Dame in Zeile ${row}, Spalte ${column}`), [A]],
  [lines((row, column) => `Reine ${row} : ligne ${row}, colonne ${column}`), [A]],
  [lines((row, column) => `Fila ${row - 1} -> Columna ${column - 1}`), [A]],
])("%j is read whole", (text, boards) => expect(read(text)).toEqual(boards));

test.each([
  [`Die erste Lösung ist ${A}\nDie zweite Lösung ist 3 1 4 4`, 2],
  ["La solution est (1,2) (2,4) (3,1) (4,3)\nUne autre solution est (1,3) (2,1) (3,4)", 2],
  [`Lösung 1: ${A}\nLösung 2: 3 1`, 2],
  [`Lösung 1: ${A}\nLösung 2: 5 6 7 8`, 2],
  [`Solution 1: ${A}\nSolution 2: 3`, 2],
  [`Solution: ${A}\nSolution: None None None None`, 2],
  ["(1,2)   (1,3)\n(2,4)   (2,1)\n(3,1)   (3,4)\n(4,3)   (4,2)", 1],
  [`${A}\n_ _ _ _`, 2],
  [`Solution: ${A}\nSolution: _ _ _ _`, 2],
  [`Solution: ${A}\nOtra: 5 6 7 8`, 2],
  [`${lines((row, column) => `Queen ${row}: (${row},${column})`)}\nQueen 5: (5,)`, 5],
  [`${A}\nFinal step: 1 1 2 2`, 2],
  ["Press\nQ\nto quit", 2],
  [`Enter n: 8 ${EIGHT}`, 1],
  [`10:15:3 ${A}`, 1],
  [`${A}\nThe queens in rows 1, 2, 3, 4 are safe`, 2],
  ["1 3 5 2 4\n2 4 1 3 five", 2],
])("%j is not valid, because of line %i", (text, line) => {
  const { valid, errors, faults } = checkText(text);
  expect([valid, (errors[0] ?? faults[0]).line]).toEqual([false, line]);
});

test.each([
  [`${A}\n_ _ _ _`, { from: "list" }, [A, "_ _ _ _"]],
  [`Lösung: ${A}\nOtra: 5 6 7 8`, { queenMark: "lösung" }, [A]],
  ["Press\nQ\nto quit", { size: 1 }, ["1"]],
  [`Enter n: 8 ${EIGHT}`, { size: 8 }, [EIGHT]],
  [`10:15:3 ${A}`, { size: 4 }, [A]],
  [`10:15:3 ${A}`, { size: 5 }, [`3 ${A}`]],
])("%j is settled by %j", (text, options, boards) => expect(read(text, options)).toEqual(boards));

test.each(["n <- 4\nx <- c(2,4,1,3)", "f <- function(n) {\n  x <- c(2,4,1,3)\n}"])(
  "the R source %j has no board",
  (text) => expect(() => read(text)).toThrow("No board"),
);

test("an excuse does not say that there is no solution", () => {
  const statusOf = (text) => checkText(text, { size: 3, all: true }).status;
  expect(statusOf("It was impossible to finish this homework")).toBe("unreadable");
  expect(statusOf("It is impossible to place 3 queens")).toBe("valid");
});

test.each([
  "(1,2)\n(3,3) # gesperrt",
  "(1,2)\n\nDiese Felder sind gesperrt\n(3,3)",
  "Gesperrt\n(3,3)\n\nQueens: (1,2)",
])("in the puzzle %j, an unknown word makes no queen", (squares) => {
  expect(() => read(`n = 4\n${squares}`, SOLVE)).toThrow("blockMark");
  expect(read(`n = 4\n${squares}`, { ...SOLVE, blockMark: "gesperrt" })).toEqual(["2 _ _ _ #3,3"]);
});

test("a negated square is no queen, and a remark on a queen changes nothing", () => {
  expect(() => read("n = 4\n(1,2)\n!(3,3)", SOLVE)).toThrow("Line 3");
  expect(() => read("n = 8\n(1,2)\n-(3,5)", SOLVE)).toThrow("Line 3");
  expect(() => read("n = 8\n(1,2) -(3,5)", SOLVE)).toThrow("Line 2");
  expect(read("n = 4\n- (1,2)\n- (3,1)", SOLVE)).toEqual(["2 _ 1 _"]);
  expect(read("n = 4\n(1,2) # a queen\n# she comes from the exercise\n(3,3)", SOLVE)).toEqual(["2 _ 3 _"]);
});

test("a title above a list is not its label", () =>
  expect(read("N = 4\nEasy\n2 _ _ _", SOLVE)).toEqual(["2 _ _ _"]));

test("R's wrapped vector is a list, though its lines could be a batch", () =>
  expect(read(" [1] 11  9  7  5  3\n [6]  1 10  8  6  4\n[11]  2", SOLVE)).toEqual([
    "11 9 7 5 3 1 10 8 6 4 2",
  ]));
