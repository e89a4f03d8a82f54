import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { count, generate, solutions } from "../../../src/index.ts";
import { nqueens, scratchFolder } from "../../support/cli.js";

describe("published answers", () => {
  test.each([
    ["A051906", "torus", [1, 0, 0, 0, 10, 0, 28, 0, 0, 0, 88, 0, 4524, 0, 0, 0, 140692, 0, 820496]],
    ["A051223", "superqueen", [1, 0, 0, 0, 0, 0, 0, 0, 0, 4, 44, 156, 1876, 5180, 32516, 202900, 1330622]],
  ])("%s: %s from size 1, with workers", async (_, name, terms) => {
    for (const [at, term] of terms.entries())
      expect(await count({ n: at + 1, rules: { names: [name] } }, { threads: 2 })).toBe(BigInt(term));
  });

  test("the region puzzle", () => {
    const path = join(scratchFolder(), "regions.txt");
    writeFileSync(path, "AAAAC\nBAAAC\nDDEEC\nDDDEE\nDEEEE\n");
    expect(nqueens(["list", path]).stdout).toBe("3 1 5 2 4\n");
    expect(nqueens(["check", "--board", path], { input: "3 1 5 2 4" }).status).toBe(0);
    expect(nqueens(["check", "--board", path], { input: "1 3 5 2 4" }).stdout).toContain("share a region");
  });
});

test("a long count reports progress, and stops on a signal or a timeout", async () => {
  const board = { n: 22, rules: { names: ["superqueen"] } };
  const stopper = new AbortController();
  const stopped = count(board, { threads: 2, signal: stopper.signal, onProgress: () => stopper.abort() });
  await expect(stopped).rejects.toMatchObject({ code: "aborted" });
  for (const threads of [1, 2])
    await expect(count(board, { threads, timeout: 0.5 })).rejects.toMatchObject({ code: "timeout" });
});

test("a region puzzle of size 12 has one solution", async () => {
  expect([...solutions((await generate("regions", 12, { seed: 1 })).board)]).toHaveLength(1);
});

test("the commands take a mix of rules, and read each other's output", () => {
  const board = "4x7 --wall 2,3 --place 5 --rules semiqueen --queen 1,7 --block 4,1";
  const list = nqueens(`list ${board}`).stdout;
  expect(nqueens(`count ${board}`).stdout).toBe(`${list.split("\n").length - 1}\n`);
  expect(nqueens(`check --all --board ${board}`, { input: list }).status).toBe(0);
  const solved = nqueens(`solve ${board} --json`).stdout;
  expect(JSON.parse(solved)).toMatchObject({ cells: expect.arrayContaining([[0, 6]]) });
  const report = nqueens("check --json", { input: solved }).stdout;
  expect(JSON.parse(report).boards).toMatchObject([{ valid: true }]);
  expect(nqueens("check", { input: report }).status).toBe(0);
  expect(nqueens("list -", { input: nqueens(`show ${board}`).stdout }).stdout).toBe(list);
  expect(nqueens("solve 6 --rules torus").status).toBe(1);
});

test("walls among regions get a format that holds them", () => {
  const input = "AABB\nAABB\nCCDB\nCDDD";
  expect(nqueens("solve - --wall 1,1", { input }).stdout).toBe("(1,2) (2,4) (3,1) (4,3)\n");
  expect(JSON.parse(nqueens("show - --wall 1,1", { input }).stdout).rules.walls).toEqual([[0, 0]]);
});

test("show does not replace a board with one under other rules", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "board.txt"), "Q..\n...\n...\n");
  expect(nqueens("show board.txt --rules torus -o board.txt", { cwd }).status).toBe(2);
});

test.each(["estimate 8", "count 8 --engine gpu"])("%s says that it cannot take rules", (words) => {
  expect(nqueens(`${words} --rules torus`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("ordinary rules"),
  });
});
