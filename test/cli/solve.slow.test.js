import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { nqueens, scratchFolder, startNqueens } from "../support/cli.js";
import { parseJsonLines } from "../support/json.js";
import { PATIENCE } from "../support/patience.js";

test("a small board prints as a board, and a large one as a list", () => {
  expect(nqueens("solve 4")).toEqual({
    status: 0,
    stdout: ". Q . .\n. . . Q\nQ . . .\n. . Q .\n",
    stderr: "",
  });
  expect(new Set(nqueens("solve 50").stdout.trim().split(" ")).size).toBe(50);
});

test.each(["-3", "4.5", "abc", "1e3", "0", "100000001"])(
  "the size %s gets one line with the range",
  (size) => {
    const { status, stdout, stderr } = nqueens(["solve", size]);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/^nqueens: .*from 1 to 100,000,000.*\n$/);
  },
);

test.each([
  ["solve 1", "solved", 0],
  ["solve 3", "impossible", 1],
  ["solve 8 --method hill-climbing --seed 1 --start 1,1,1,1,1,1,1,1 --option restarts=1000", "solved", 0],
  ["solve 4 --method hill-climbing --start 1,3,4,2", "stuck", 3],
  ["solve 40 --method backtracking --timeout 0.05", "timeout", 3],
])("`%s` is %s, with status %i", (words, outcome, status) => {
  const result = nqueens(`${words} --json`);
  expect(result.status).toBe(status);
  const queens = outcome === "solved" ? expect.any(Array) : null;
  expect(JSON.parse(result.stdout)).toMatchObject({
    outcome,
    queens,
    counters: { placements: expect.any(Number) },
  });
});

test.each(["3x2", "8 --place 2", "5 --place 0", "3x2 4x2"])(
  "`solve %s --json` gives -1 for an empty row",
  (board) => {
    const { stdout } = nqueens(`solve ${board} --json`);
    for (const { n, cells, queens } of parseJsonLines(stdout))
      expect(queens).toEqual(Array.from({ length: n }, (_, row) => new Map(cells).get(row) ?? -1));
    expect(nqueens("check", { input: stdout }).status).toBe(0);
    // Version 0.1.0 wrote this, and people may have kept it.
    expect(nqueens("check", { input: stdout.replaceAll("-1", "_") }).status).toBe(0);
  },
);

test("a fresh seed is reported, and repeats the run", () => {
  const { stdout, stderr } = nqueens("solve 60 --method local-search");
  expect(nqueens(`solve 60 --seed ${stderr.match(/--seed (\d+)/)[1]}`).stdout).toBe(stdout);
});

test("several boards get a line each, and the highest status", () => {
  const { status, stdout } = nqueens("solve 4 3 5");
  expect(status).toBe(1);
  expect(stdout).toMatch(/^4: solved: 2 4 1 3\n3: impossible: .*\n5: solved: 2 4 1 3 5\n$/);
  expect(nqueens("solve 4 3 --format csv").stdout).toMatch(
    /^board,n,outcome.*\r?\n4,4,solved,.*,2 4 1 3\r?\n3,3,impossible/,
  );
});

test("a board that a method refuses does not stop the rest", () => {
  const { status, stdout, stderr } = nqueens("solve 100 4 --method bitmask");
  expect([status, stdout]).toEqual([2, "4: solved: 2 4 1 3\n"]);
  expect(stderr).toContain("100: bitmask takes sizes up to 64");
});

test("--output takes its format from the extension, and keeps the old file when there is no solution", () => {
  const cwd = scratchFolder();
  nqueens("solve 4 --output board.csv", { cwd });
  nqueens("solve 3 --output board.csv", { cwd });
  expect(readFileSync(join(cwd, "board.csv"), "utf8")).toBe("row,column\n1,2\n2,4\n3,1\n4,3\n");
});

test("a path that cannot be written is refused before the work", () => {
  const { status, stderr } = nqueens("solve 60 --method backtracking --output missing/board.txt", {
    cwd: scratchFolder(),
  });
  expect([status, stderr]).toEqual([
    2,
    "nqueens: Cannot write missing/board.txt: there is no such file or folder.\n",
  ]);
});

test("Ctrl-C during a list leaves the old file and no draft", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "all.txt"), "old");
  const { child, ended } = startNqueens("list 20 --output all.txt", { cwd });
  await expect.poll(() => readdirSync(cwd).length, { timeout: PATIENCE }).toBe(2);
  child.kill("SIGINT");
  expect((await ended).status).toBe(130);
  expect(readdirSync(cwd)).toEqual(["all.txt"]);
  expect(readFileSync(join(cwd, "all.txt"), "utf8")).toBe("old");
});

test("a search that is stuck at n = 3 holds out no hope", () => {
  expect(nqueens("solve 3 --method annealing --seed 1")).toMatchObject({
    status: 3,
    stdout: expect.stringContaining("No board of this size has a solution"),
  });
});

test("a seed that has no effect is remarked on", () => {
  expect(nqueens("solve 8 --method backtracking --seed 1").stderr).toContain("--seed changes nothing");
});

test("--start takes digits run together, and names --base when a column is off the board", () => {
  expect(nqueens("solve 4 --start 2413 --format list").stdout).toBe("2 4 1 3\n");
  expect(nqueens("solve 4 --start 1,3,0,2").stderr).toContain("--base 1");
});
