// The fixture pins piece format 3. Every later release must read it, and count its pieces alike.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { lines } from "../../../src/counting/lines.ts";
import { count, countPart, forecast } from "../../../src/index.ts";
import { merge } from "../../../src/node.ts";
import { toAnyBoard } from "../../../src/problem/board.ts";
import { nqueens, scratchFolder, startNqueens } from "../../support/cli.js";
import { PATIENCE } from "../../support/patience.js";

const under = (n, name) => ({ n, rules: { names: [name] } });
const linesOf = (path) => readFileSync(path, { encoding: "utf8", flag: "a+" }).split("\n").length - 1;

// From the OEIS: A051223 and A051224 (Ulrich Schimke) for superqueens, and A051906 and A053994 (Matthias Engelhardt)
// for the torus. Term k of A053994 is for size 2k + 1.
test.each([
  ["18 --rules superqueen", "--fundamental", "8924976", "1115871"],
  ["19 --rules torus", "--double-check", "820496", "820496"],
  ["19 --rules torus", "--fundamental", "820496", "354"],
])("%s %s, in parts that are killed on the way", async (board, flag, all, asked) => {
  const cwd = scratchFolder();
  for (const part of [1, 2]) {
    const words = `count ${board} ${flag} --part ${part}/2 --checkpoint ${part}.ckpt --threads 1`;
    const { child, ended } = startNqueens(words, { cwd });
    await expect
      .poll(() => linesOf(join(cwd, `${part}.ckpt`)), { timeout: PATIENCE, interval: 5 })
      .toBeGreaterThan(1);
    child.kill("SIGKILL");
    await ended;
    expect(nqueens(words, { cwd }).status).toBe(0);
  }
  expect(nqueens("merge 1.ckpt 2.ckpt --audit 5", { cwd }).stdout).toBe(`${all}\n`);
  expect(JSON.parse(nqueens(`merge 1.ckpt 2.ckpt ${flag} --json`, { cwd }).stdout)).toMatchObject({
    count: asked,
    rules: { names: [board.split(" ")[2]] },
  });
  expect(nqueens(`count ${board.split(" ")[0]} --part 1/2 --checkpoint 1.ckpt`, { cwd }).stderr).toContain(
    "another count",
  );
});

test("fundamental superqueens equal A051224", async () => {
  for (const [at, expected] of [1n, 6n, 22n, 239n, 653n, 4089n, 25411n].entries())
    expect(await count(under(10 + at, "superqueen"), { fundamental: true })).toBe(expected);
});

test("fundamental solutions of a torus equal A053994", async () => {
  for (const [k, expected] of [1n, 0n, 1n, 1n, 0n, 2n, 11n, 0n, 97n].entries())
    expect(await count(under(2 * k + 1, "torus"), { fundamental: true })).toBe(expected);
});

test("merge names the problem, and the command for a missing part", () => {
  const cwd = scratchFolder();
  const board = "6x7 --rules torus --place 4";
  nqueens(`count ${board} --part 1/2 --checkpoint 1.ckpt`, { cwd });
  const { stdout, stderr } = nqueens("merge 1.ckpt --fundamental", { cwd });
  expect(stdout).toContain("n = 6 (6x7, torus, place 4) has a gap");
  expect(stderr).toContain(
    `nqueens count ${board} --method lines --fundamental --part 1/2 --checkpoint FILE`,
  );
});

test.each([
  ["superqueens", 22n],
  ["torus", 4524n],
  ["walls", 956n],
])("the stored part of %s passes a full audit, and merges with one counted today", async (name, expected) => {
  const path = fileURLToPath(new URL(`fixtures/pieces-3-${name}.ckpt`, import.meta.url));
  const options = { fundamental: name === "superqueens", doubleCheck: true };
  const { board } = (await merge([path])).saved;
  const { saved } = await countPart(board, "2/2", options);
  expect(await merge([path, saved], { ...options, audit: 1e6 })).toMatchObject({
    count: expected,
    doubleChecked: true,
  });
});

test("large boards keep their numbers of pieces", () => {
  const boards = [
    under(17, "superqueen"),
    under(20, "superqueen"),
    under(24, "superqueen"),
    under(29, "torus"),
  ];
  expect(boards.map((board) => lines.plan(toAnyBoard(board)).pieces)).toMatchInlineSnapshot(`
    [
      64,
      4096,
      262144,
      262144,
    ]
  `);
});

test("a forecast under other rules holds the count in its interval", async () => {
  const { solutions, counter } = await forecast(under(20, "superqueen"), { samples: 150, seed: 1 });
  expect(counter).toBe("lines");
  expect(495864256).toSatisfy((known) => solutions.low < known && known < solutions.high);
});

test("ranges of columns and of queens make tables", () => {
  expect(nqueens("count 4x4..6 -f bfile").stdout).toBe("4 2\n5 12\n6 46\n");
  expect(nqueens("count 8 --place 1..3 -f csv").stdout).toContain("board,n,place,count\n8 place 1,8,1,64\n");
  const cwd = scratchFolder();
  nqueens("count 8 --place 7..8 -o b000170.txt", { cwd });
  expect(readFileSync(join(cwd, "b000170.txt"), "utf8")).toBe("7 3192\n8 92\n");
});

test("a fundamental list under other rules has its classes' sizes, and reads back", () => {
  const { stdout } = nqueens("list 5 --rules torus --fundamental -f json");
  expect(stdout.match(/(?<="classSize":)\d+/g)).toEqual(["10"]);
  expect(nqueens("check", { input: stdout }).status).toBe(0);
  expect(nqueens("count 2x3 --by-square -f svg").stdout).toContain("<title>(2,3): 1</title>");
});

test("a result's JSON says which problem it answers", () => {
  const problem = { n: 7, rules: { names: ["torus"] }, constraints: { fixed: [[0, 1]], blocked: [[1, 1]] } };
  for (const command of ["count", "count --forecast", "solve"]) {
    const { stdout } = nqueens(`${command} 7 --rules torus --queen 1,2 --block 2,2 --json`);
    expect(JSON.parse(stdout)).toMatchObject(problem);
  }
  for (const rules of ["", " --rules torus"])
    expect(nqueens("check", { input: nqueens(`solve 7 --queen 1,2 --json${rules}`).stdout }).status).toBe(0);
});
