import { once } from "node:events";
import { expect, test } from "vitest";
import { solutions } from "../../src/index.ts";
import { nqueens, startNqueens } from "../support/cli.js";

const lines = (words) => nqueens(words).stdout.trimEnd().split("\n");

test("text and JSON hold the library's list, across many chunks", () => {
  const all = [...solutions(12)];
  expect(lines("list 12")).toEqual(all.map((queens) => queens.map((column) => column + 1).join(" ")));
  expect(lines("list 12 --json")).toEqual(all.map((queens) => JSON.stringify(queens)));
});

test.each([
  [5, { 8: 1, 2: 1 }],
  [7, { 8: 4, 4: 2 }],
  [8, { 8: 11, 4: 1 }],
])("the classes of n = %i are not all of size 8", (n, expected) => {
  const tally = {};
  for (const line of lines(`list ${n} --fundamental`)) tally[line.at(-1)] = (tally[line.at(-1)] ?? 0) + 1;
  expect(tally).toEqual(expected);
});

test("the small class of n = 8 is named", () => {
  expect(lines("list 8 --fundamental")).toContain("3 5 2 8 1 7 4 6  # class of 4");
  expect(lines("list 4 --fundamental --json")).toEqual(["[1,3,0,2]"]);
});

test("--limit and --base apply", () => {
  expect(lines("list 6 --limit 2 --base 0")).toEqual(["1 3 5 0 2 4", "2 5 1 4 0 3"]);
  expect(nqueens("list 6 --limit 0")).toMatchObject({ status: 0, stdout: "" });
});

test("an endless list ends quietly when its reader leaves", async () => {
  const { child, ended } = startNqueens("list 20");
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await ended).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringMatching(/^1 3 5 2 4 13 /),
  });
});

test("a list cut off by its timeout says so", () => {
  expect(nqueens("list 20 --timeout 0.05")).toMatchObject({
    status: 3,
    stderr: expect.stringContaining("unfinished"),
  });
});

test("Rakhya's group is listed, whatever the threads, and is not passed off as every solution", () => {
  const { stdout, stderr } = nqueens("list 8 --method rakhya --threads 2");
  expect(stdout.trimEnd().split("\n")).toHaveLength(6);
  expect(stderr).toContain("not every solution");
  expect(nqueens("list 8 --method rakhya --threads 1").stdout).toBe(stdout);
  expect(nqueens("list 3 --method rakhya")).toMatchObject({ status: 0, stdout: "" });
  expect(nqueens("methods rakhya").stdout).toContain("list (its group only)");
});
