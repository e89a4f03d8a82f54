import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { nqueens, scratchFolder } from "../support/cli.js";

const given = (input, args, cwd) => nqueens(args, { input, cwd });

function folderWith(files) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "class"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return cwd;
}

test("the diagonal, drawn with bars and spaces, has 10 attacking pairs", () => {
  const { status, stdout } = given(
    "| | | | |Q|\n| | | |Q| |\n| | |Q| | |\n| |Q| | | |\n|Q| | | | |\n",
    "check -",
  );
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^invalid: 10 attacking pairs/)]);
});

test("every pair on a line counts, and the measure is named", () => {
  const { stdout } = given("[1 1 1 4 0]", "check -");
  expect(stdout).toMatch(/4 attacking pairs.*\(1,2\) and \(3,2\) share column 2.*0-based/s);
});

test("--all finds a repeated and a missing solution", () => {
  const { status, stdout } = given("2 4 6 1 3 5\n4 1 5 2 6 3\n5 3 1 6 4 2\n2 4 6 1 3 5\n", "check --all -");
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/all valid; 3 distinct, 1 repeated, 1 missing.*missing: 3 6 2 5 1 4/s),
  ]);
  expect(given("", "check --all --size 3 -").status).toBe(0);
});

test("rows as strings or as characters are the same board", () => {
  const rows = [".Q...", "...Q.", "Q....", "..Q..", "....Q"];
  const report = JSON.parse(
    given(JSON.stringify([rows, rows.map((row) => [...row])]), "check - --json").stdout,
  );
  const board = {
    n: 5,
    valid: true,
    cells: [
      [0, 1],
      [1, 3],
      [2, 0],
      [3, 2],
      [4, 4],
    ],
  };
  expect(report).toMatchObject({ valid: true, boards: [board, board] });
});

test("* is a reserved square to count, and a queen to check", () => {
  expect(given(".*...\n.....\n*....\n...*.\n.....\n", "count -")).toMatchObject({
    stdout: "6\n",
    stderr: expect.stringContaining("--queen-mark"),
  });
  const stars = "..*..\n*....\n...*.\n.*...\n....*\n";
  expect(given(stars, "check -").status).toBe(0);
  expect(given(stars, "show - --format list").stdout).toBe("3 1 4 2 5\n");
  expect(given(stars, "count -").stdout).toBe("4\n");
});

test("an answer per column fails against the fixed queen, with a hint", () => {
  const cwd = folderWith({ "puzzle.txt": "6 1 2\n" });
  const answer = given("", "solve puzzle.txt --per-column", cwd).stdout;
  expect(answer).toBe("4 1 5 2 6 3\n");
  expect(given(answer, "check - --board puzzle.txt", cwd)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/\(1,2\) is missing.*--per-column/s),
  });
  expect(given(answer, "check - --board puzzle.txt --per-column", cwd).status).toBe(0);
});

test("each line of a batch gets its own answer", () => {
  const { stdout } = given("6 1 3 4 5\n6 1 1\n5 1 2 3 4\n5 2 2\n", "count - --json");
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).count),
  ).toEqual(["1", "0", "0", "2"]);
});

test.each(["solve -", "solve - --json"])("one size a line: what `%s` prints passes check", (command) => {
  const { stdout } = given("5\n1000\n200000\n", command);
  expect(given(stdout, "check -")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("3 boards of size 5, 1000, 200000"),
  });
});

test.each(["4.5", "abc"])("the size %s is refused with the range", (word) => {
  expect(nqueens(["solve", word])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("from 1 to 100,000,000"),
  });
});

test("a folder gets a verdict for each file, past an unreadable one", () => {
  const cwd = folderWith({
    "class/a.txt": "2 4 1 3",
    "class/b.bin": Buffer.from([1, 2, 0, 0]),
    "class/c.txt": "2 4 1",
    "class/d.txt": "1 3 5 2 4",
  });
  expect(given("", "check class --size 4 -o marks.csv", cwd).status).toBe(2);
  const verdicts = readFileSync(join(cwd, "marks.csv"), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(",")[1]);
  expect(verdicts).toEqual(["verdict", "valid", "unreadable", "incomplete", "invalid"]);
});

test("prices prove their own board impossible, and no other", () => {
  const cwd = folderWith({ "closed.txt": "##..\n##..\n##..\n....\n" });
  const answer = given("", "solve closed.txt --json", cwd).stdout;
  expect(given(answer, "check - --board closed.txt", cwd)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("proves"),
  });
  expect(given(answer, "check - --board 4").status).toBe(1);
});

test("a solution in three dimensions is checked and shown", () => {
  const { stdout } = nqueens("solve 3 --dimensions 3 --seed 1 --json");
  const layers = given(stdout, "show -").stdout;
  expect(layers).toContain("Layer 3");
  expect(given(layers, "check -").status).toBe(0);
});

test("show prints attack counts, and keeps an old file when the input is bad", () => {
  expect(given("2 4 1 3", "show - --attacks").stdout).toBe("2 1 4 2\n4 3 3 1\n1 3 3 4\n2 4 1 2\n");
  const cwd = folderWith({ "out.fen": "old" });
  expect(given("2 4 1 3\n[3, 1,", "show - -o out.fen", cwd).status).toBe(2);
  expect(readFileSync(join(cwd, "out.fen"), "utf8")).toBe("old");
});

test.each(["--json", "--csv"])("check %s prints nothing if it refuses an option", (flag) => {
  expect(given("2 4 1 3", `check --all --size 40 ${flag}`)).toMatchObject({ status: 2, stdout: "" });
});
