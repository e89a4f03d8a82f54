import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { nqueens, scratchFolder } from "../support/cli.js";

describe("the commands", () => {
  test("check and show take what solve prints", () => {
    const { stdout: input, status } = nqueens("solve 5 --dimensions 3 --seed 1");
    expect([status, input.split("\n")[0]]).toEqual([0, "5 × 5 × 5: 13 queens, proved to be the most"]);
    expect(JSON.parse(nqueens("check - --json", { input }).stdout)).toMatchObject({
      valid: true,
      boards: [{ n: 5, dimensions: 3, placed: 13 }],
    });
    const cwd = scratchFolder();
    expect(nqueens("show - -o cube.svg", { input, cwd }).status).toBe(0);
    const svg = readFileSync(join(cwd, "cube.svg"), "utf8");
    expect([svg.match(/<circle/g).length, svg.match(/>Layer \d</g).length]).toEqual([13, 5]);
  });

  test("check names an attack along the space diagonal", () => {
    expect(nqueens("check -", { input: '{"n":3,"cells":[[0,0,0],[2,2,2]]}' })).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("(1,1,1) attacks (3,3,3)"),
    });
  });

  test("two dimensions give an ordinary board, and a flat format is refused for three", () => {
    expect(nqueens("solve 4 --dimensions 2 --format list").stdout).toMatch(/^(2 4 1 3|3 1 4 2)\n$/);
    expect(nqueens("solve 4 --dimensions 3 --format fen")).toMatchObject({ status: 2, stdout: "" });
  });
});
