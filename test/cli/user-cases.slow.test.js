// What people ran into with other solvers, with the answers in full, through the command line.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { nqueens, scratchFolder } from "../support/cli.js";
import { parseJsonLines } from "../support/json.js";

test("with * as a reserved square, the first of six solutions is 1 3 5 2 4", () => {
  const input = ".*...\n.....\n*....\n...*.\n.....\n";
  const lines = nqueens("list -", { input }).stdout.trimEnd().split("\n");
  expect([lines.length, lines[0]]).toEqual([6, "1 3 5 2 4"]);
  expect(nqueens("solve - --first --format list", { input }).stdout).toBe("1 3 5 2 4\n");
});

test("one fixed queen has one completion, per row and per column", () => {
  expect(nqueens("list 6 --queen 1,2").stdout).toBe("2 4 6 1 3 5\n");
  expect(nqueens("solve 6 --queen 1,2 --per-column").stdout).toBe("4 1 5 2 6 3\n");
});

test("each line of a homework batch is solved, or gets its reason", () => {
  const { status, stdout } = nqueens("solve - --json", { input: "6 1 3 4 5\n6 1 1\n5 1 2 3 4\n5 2 2\n" });
  expect(status).toBe(1);
  expect(parseJsonLines(stdout)).toMatchObject([
    { outcome: "solved", queens: [2, 5, 1, 4, 0, 3] },
    { outcome: "impossible", queens: null },
    {
      outcome: "impossible",
      reason: { kind: "attack", message: expect.stringContaining("share a diagonal") },
    },
    { outcome: "solved" },
  ]);
  expect(nqueens("list -", { input: "5 2 2\n" }).stdout).toBe("4 2 5 3 1\n5 2 4 1 3\n");
});

test("sizes up to a million, one a line, get one valid list each", () => {
  const { status, stdout } = nqueens("solve -", { input: "5\n1000\n1000000\n" });
  expect([status, stdout.trimEnd().split("\n").length]).toEqual([0, 3]);
  expect(nqueens("check -", { input: stdout }).status).toBe(0);
});

test("a count splits into pieces that can be rerun and summed", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "columns.txt"), Array.from({ length: 10 }, (_, at) => `10 1 ${at + 1}\n`).join(""));
  const counts = parseJsonLines(nqueens("count columns.txt --json", { cwd }).stdout).map(({ count }) =>
    Number(count),
  );
  expect(counts).toEqual([64, 48, 65, 93, 92, 92, 93, 65, 48, 64]);
  for (const part of [1, 2]) nqueens(`count 10 --part ${part}/2 --checkpoint ${part}.ckpt`, { cwd });
  expect(nqueens("merge 1.ckpt 2.ckpt --audit 1000", { cwd })).toMatchObject({ status: 0, stdout: "724\n" });
});
