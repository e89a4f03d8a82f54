import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { nqueens, scratchFolder } from "../support/cli.js";

describe("nqueens tree", () => {
  test("prints JSON, and text from either base", () => {
    expect(JSON.parse(nqueens("tree 4 --method permutations --json").stdout).nodes).toEqual({
      generated: 65,
      safe: 17,
    });
    expect(nqueens("tree 4 --first").stdout).toMatch(
      /\(4,3\) \* solution\n\n.* 26 squares tested, 1 solution\n$/,
    );
    expect(nqueens("tree 4 --first --base 0").stdout).toContain("(3,2) * solution");
  });

  test("takes the format from the output's extension", () => {
    const cwd = scratchFolder();
    for (const [name, start] of [
      ["a.svg", /^<svg/],
      ["a.dot", /^digraph/],
    ]) {
      expect(nqueens(`tree 4 -o ${name}`, { cwd }).status).toBe(0);
      expect(readFileSync(join(cwd, name), "utf8")).toMatch(start);
    }
  });

  test("draws a user's own method, unless its steps form no tree", () => {
    const cwd = scratchFolder();
    const draw = (type) => {
      const run = `*run() { yield { type: "${type}", row: 0, column: 0 }; return { exhausted: true }; }`;
      const fields = 'name: "mine", summary: "", revision: 1, maxSize: 9, can: { tree: true }, options: {}';
      writeFileSync(join(cwd, "mine.mjs"), `export default { ${fields}, ${run} };`);
      return nqueens("tree 2 --method ./mine.mjs", { cwd });
    };
    expect(draw("place").stdout).toContain("└─ (1,1)");
    expect(draw("remove")).toMatchObject({ status: 2, stderr: expect.stringContaining("no tree") });
  });

  test.each([
    ["tree 30", "more than 200,000 nodes"],
    ["tree 4 --method cuckoo", "cuckoo cannot give a tree"],
    ["tree 4 -o a.png", '"a.png" does not tell a format'],
  ])("refuses %s", (words, message) => {
    expect(nqueens(words)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});
