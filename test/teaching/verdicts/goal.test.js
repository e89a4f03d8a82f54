import { expect, test } from "vitest";
import { checkText, solutions, symmetries } from "../../../src/index.ts";
import { publishedCount } from "../../../src/problem/published.ts";
import { ALL, FUNDAMENTAL } from "../../counting/known.js";

const answerTo = (text, goal, board, options) => checkText(text, { goal, board, ...options }).answer;
const listOf = (boards) =>
  boards.map((queens) => `${queens.map((column) => column + 1).join(" ")}\n`).join("");
const FOUR = "2 4 1 3\n3 1 4 2\n";

test.for([
  ["92", 8],
  ["1\n", 1],
  ["0", 3],
  ["2680", 11],
  ["14,200", 12],
  ["Enter n: 92", 8],
  ["Enter N (4-12): 92", 8],
  ["N = 92", 8],
  ["Board size: 92", 8],
  ["8\n92\n", 8],
  ["8 92", 8],
  ["Q(8) = 92", 8],
  ["Q(1) = 1", 1],
  ["92 ways to place 8 queens", 8],
  ["The 8-queens problem has 92 solutions.", 8],
  ["Number of solutions for 8x8: 92\nTime: 12 ms", 8],
  ["92\nElapsed: 3\nNodes: 2057\n0.03", 8],
  ["n=8, count=92, nodes=2057, time=3ms", 8],
  ["n = 8, solutions = 92, time = 12 ms", 8],
  ["N: 8 Solutions: 92", 8],
  ["Size 8, solutions found 92", 8],
  ["n = 1, solutions = 1", 1],
  ["Anzahl der Lösungen: 92", 8],
  ["Total: 92\nUnique solutions: 12", 8],
  ["n = 7: 40\nn = 8: 92\nn = 9: 352", 8],
  [`Solution 1:\n${FOUR}2\n`, 4],
  ['{"n":8,"count":"92","seconds":0.01,"threads":2}', 8],
  ["No solution exists.", 2],
  ["234907967154122528", 27],
])("the count in %j is right", ([text, n]) => {
  expect(answerTo(text, "count", n)).toMatchObject({ verdict: "right", reason: null });
});

test.for([
  ["count", 8, "91", "wrong", "The count is given as 91, but size 8 has 92 solutions."],
  ["count", 8, "12", "wrong", "that many are fundamental"],
  ["count", 27, "234907967154122529", "wrong", "234,907,967,154,122,528"],
  ["count", 8, "92\n17", "unreadable", "both 92 and 17 could be the count"],
  ["count", 3, "", "unreadable", "No count was found"],
  ["count", { n: 6, queens: [[0, 1]] }, "4", "wrong", "the puzzle has 1 solution"],
  ["one", 4, "2 4 1 3", "right"],
  ["one", 4, "2 4 1 3\n2 solutions", "right"],
  ["one", 4, "2 4 1 3\nNone", "right"],
  ["one", 4, `${FOUR}Total: 3`, "wrong", "the total as 3, but 2 boards are listed"],
  ["one", 4, "1 3 4 2", "wrong", "(2,3) and (3,4) share a diagonal"],
  ["one", 6, "2 4 1 3", "wrong", ""],
  ["one", 3, "No solution", "right"],
  ["one", 3, "-1", "right"],
  ["one", 4, "2 4 1 3\nTrue\n", "right"],
  ["all", 4, `${FOUR}False\n`, "right"],
  ["one", 4, ". Q . .\n. . . Q\nQ . . .\n. . Q .\nTrue\n", "right"],
  ["one", 3, "Enter n: Solving...\nNone\n", "right"],
  ["one", 3, "Size of board? False", "right"],
  ["one", 3, "Enter n: Solution: None\n", "right"],
  ["one", 4, "Result = null", "wrong", "no solution"],
  ["all", 4, `n = 4, solutions = 2\n${FOUR}`, "right"],
  ["count", 8, "8 solutions", "wrong", "given as 8"],
  ["one", 3, "Solution not found", "right"],
  ["one", 3, "No valid arrangement exists", "right"],
  ["one", 3, "Cannot place 3 queens", "right"],
  ["one", 3, "", "unreadable", "empty"],
  ["one", 3, "Traceback (most recent call last):\nValueError: no solution", "unreadable", ""],
  ["one", 8, "No solution", "wrong", 'The answer is "no solution", but size 8 has 92.'],
  ["one", { n: 6, queens: [[0, 0]] }, "impossible", "right"],
  ["one", { n: 6, queens: [[0, 1]] }, "impossible", "wrong", "the puzzle has one"],
  ["all", 3, "", "right"],
  ["all", 3, "Enter n: ", "right"],
  ["all", 2, "0 solutions", "right"],
  ["all", 4, `${FOUR}Total: 2\n1 unique solution`, "right"],
  ["all", 4, `${FOUR}Total: 1`, "wrong", "Line 3 gives the total as 1"],
  ["all", 4, `${FOUR}3\n`, "wrong", "Line 3 gives the total as 3, but 2 boards"],
  ["all", 4, "[1, 3, 0, 2]\n[2, 0, 3, 1]\n7\nTime: 0.1 s", "wrong", "the total as 7"],
  ["all", 4, ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n\n5", "wrong", "the total as 5"],
  ["all", 4, "2413\n3142\n3", "wrong", "the total as 3"],
  ["all", 4, `${FOUR}15\n2\n`, "right"],
  ["all", 4, `${FOUR}Total: 2\n15\n`, "right"],
  ["all", 4, "1\n[1, 3, 0, 2]\n3\n[2, 0, 3, 1]\n", "right"],
  ["fundamental", 4, "2 4 1 3\n2\n", "right"],
  ["one", 4, "2 4 1 3\n26\n", "right"],
  ...["[0]\nQ", "[0]\n1", "1\n[0]", "1\n0", "0\n1", "1\n1", "Q\n1", "(0, 0)\n1", "0\nQ"].map((text) => [
    "all",
    1,
    text,
    "right",
  ]),
  ["all", 1, "[0]\n2", "wrong", "the total as 2"],
  ["one", 1, "(0,)", "right"],
  ["all", 1, "[(0,)]", "right"],
  ["all", 1, "Solution 1: 1\nTotal: 1", "right"],
  ["one", 1, "Solution: Q", "right"],
  [
    "one",
    8,
    "ans =\n Columns 1 through 5\n 1 5 8 6 3\n Columns 6 through 8\n 7 2 4",
    "unreadable",
    "mat2str",
  ],
  ["one", 1, "0", "right"],
  ["one", 1, "[0]", "right"],
  ["all", 1, "Enter n: Q\n", "right"],
  ["all", 1, "1\nTotal: 1", "right"],
  ["one", 4, "Enter n: . Q . .\n. . . Q\nQ . . .\n. . Q .", "right"],
  ["one", 4, "Enter n: 0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0", "right"],
  ["one", 4, "N = 2 4 1 3", "right"],
  ["one", 4, "Board size: [1, 3, 0, 2]", "right"],
  ["one", 3, "Enter n: None", "right"],
  ["all", 3, "Enter n: []", "right"],
  ["all", 3, "Enter n: Total: 0", "right"],
  ["all", 4, `${FOUR}Solution does not exist`, "wrong", "no solution"],
  ["all", 4, "2 4 1 3", "wrong", "missing: 3 1 4 2"],
  ["fundamental", 4, "3 1 4 2\n2 solutions in all", "right"],
  ["fundamental", 4, FOUR, "wrong", "repeated, up to rotation and reflection: 3 1 4 2"],
  ["fundamental", 5, "1 3 5 2 4", "wrong", "missing, up to rotation and reflection: 2 5 3 1 4"],
])("goal %s on %j: %j is %s", ([goal, board, text, verdict, reason]) => {
  expect(answerTo(text, goal, board)).toMatchObject({
    verdict,
    reason: verdict === "right" ? null : expect.stringContaining(reason),
  });
});

test("a returned value that is printed after a long list is no board", () => {
  const text = `${listOf([...solutions(9)])}None\n`;
  for (const source of [
    text,
    Buffer.from(text),
    Array.from(Buffer.from(text), (byte) => Uint8Array.of(byte)),
  ])
    expect(answerTo(source, "all", 9).reason).toBeNull();
});

test("any member of a class stands for it", () => {
  const turns = Object.values(symmetries);
  const turned = [...solutions(8, { fundamental: true })].map((queens, at) =>
    queens
      .map((column, row) => turns[at % 8]([row, column], 8))
      .sort(([a], [b]) => a - b)
      .map(([, column]) => column),
  );
  expect(answerTo(listOf(turned), "fundamental", 8)).toEqual({
    verdict: "right",
    reason: null,
    solutions: 12,
  });
});

test("`last` judges the end of a log", () => {
  const log = "step 1: [0, 1, 2, 3]\nstep 2: [1, 3, 3, 2]\n";
  expect(answerTo(`${log}step 3: [1, 3, 0, 2]`, "one", 4).verdict).toBe("wrong");
  expect(answerTo(`${log}step 3: [1, 3, 0, 2]`, "one", 4, { last: true }).verdict).toBe("right");
  expect(checkText(`Start: [0, 0, 0, 0]\n${log}`, { last: true })).toMatchObject({
    attackingPairs: 3,
    boards: 1,
  });
  expect(checkText("2 4 1 3\n1 2 3 4", { last: true }).status).toBe("invalid");
  expect(answerTo("[0, 1, 2]\n[0, 2, 1]\nNo solution", "one", 3, { last: true }).verdict).toBe("right");
});

test("a claim needs a size, which the text may state", () => {
  expect(answerTo("n = 8\nTotal: 92", "count").verdict).toBe("right");
  expect(answerTo("92", "count").reason).toContain("Give `size`");
  expect(answerTo("No solution", "one").reason).toContain("Give `size`");
});

test("the key's counts are the published ones", () => {
  const keyed = (fundamental) =>
    Array.from({ length: 28 }, (_, n) =>
      publishedCount({ n, queens: [], blocked: [], diagonals: [] }, fundamental),
    );
  expect(keyed(false).slice(0, ALL.length)).toEqual(ALL);
  expect(keyed(true).slice(1, FUNDAMENTAL.length)).toEqual(FUNDAMENTAL.slice(1));
});
