import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { generate, solve } from "../../src/index.ts";
import { nqueens, scratchFolder } from "../support/cli.js";

const KINDS = ["puzzle", "completion", "blocked", "diagonals"];

describe("the command", () => {
  test("reports a seed that repeats the board", () => {
    const { stdout, stderr } = nqueens("generate puzzle 8");
    expect(stdout.trim().split("\n")).toHaveLength(8);
    expect(nqueens(`generate puzzle 8 ${stderr.match(/--seed \d+/)}`)).toEqual({
      status: 0,
      stdout,
      stderr: "",
    });
  });

  test.each(KINDS)("writes a %s board that solve reads", async (kind) => {
    const file = join(scratchFolder(), "board.param");
    expect(nqueens(["generate", kind, "12", "--seed", "4", "-o", file]).status).toBe(0);
    expect(readFileSync(file, "utf8")).toMatch(/^letting n = 12/);
    const { outcome, queens } = await solve((await generate(kind, 12, { seed: 4 })).board);
    expect(JSON.parse(nqueens(["solve", file, "--json"]).stdout)).toMatchObject({
      outcome,
      queens: queens && [...queens],
    });
  });

  test("refuses a bad size", () => {
    expect(nqueens("generate puzzle 201")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("1 to 200"),
    });
  });
});
