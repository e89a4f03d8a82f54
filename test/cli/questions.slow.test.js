import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { nqueens, scratchFolder, startNqueens } from "../support/cli.js";
import { PATIENCE } from "../support/patience.js";

test("a range is a b-file or a CSV, and a board from a file adds its name", () => {
  expect(nqueens("count 4..6 --symmetric half-turn -f bfile").stdout).toBe("4 2\n5 2\n6 4\n");
  expect(nqueens("count 5 - -f csv", { input: ".Q..\n....\n....\n....\n" }).stdout).toBe(
    "board,n,count\n5,5,10\nstandard input,4,1\n",
  );
});

test("counts by square are strings in JSON, and a heat map in SVG", () => {
  const { squares } = JSON.parse(nqueens("count 4 --queen 1,2 --by-square --json").stdout);
  expect(squares.map((row) => row.join(""))).toEqual(["0100", "0001", "1000", "0010"]);
  expect(squares[0][1]).toBe("1");
  expect(nqueens("count 8 --by-square -f svg").stdout).toContain("<title>(1,4): 18</title>");
});

test("--index counts from 1", () => {
  expect(nqueens("solve 4..6 --index 2").stdout).toBe(
    "4: solved: 3 1 4 2\n5: solved: 1 4 2 5 3\n6: solved: 3 6 2 5 1 4\n",
  );
});

test("an interrupted range keeps the counts that are finished", async () => {
  const cwd = scratchFolder();
  const { child, output, ended } = startNqueens("count 8 25 --threads 1 -o counts.csv", { cwd });
  await expect.poll(() => output.stderr, { timeout: PATIENCE }).toContain("expected to take");
  child.kill("SIGINT");
  expect((await ended).status).toBe(130);
  expect(readFileSync(join(cwd, "counts.csv"), "utf8")).toBe("n,count\n8,92\n");
});

test.each([
  ["count 1..40", "from 1 to 30"],
  ["count 9 8 -f bfile", "consecutive indices"],
  ["count 4..8:2 -f bfile", "consecutive indices"],
  ["count 8 -o out.svg", "needs --by-square"],
  ["count 7..8 --by-square -f csv", "one board"],
  ["count 8 --part 1/2 -f bfile", "whole counts"],
  ["count 8 --by-square --fundamental", "cannot be used with"],
  ["solve 8 --index 0", "1 or more"],
])("%s is refused", (words, message) => {
  const cwd = scratchFolder();
  expect(nqueens(words, { cwd })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(join(cwd, "out.svg"))).toBe(false);
});
