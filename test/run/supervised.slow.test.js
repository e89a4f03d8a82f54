import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { nqueens, scratchFolder } from "../support/cli.js";

test.each([
  ["const rows = [];\nrows[3].column = 1;", 2, /mine threw an error at line 3: Cannot set/],
  ["return [1, 3, 0, 2];", 2, /returned its board\. It must yield it/],
  ['return { type: "solution", queens: [1, 3, 0, 2] };', 2, /returned its board/],
  ['yield { type: "soluton" };', 2, /yielded the type "soluton", not /],
  ['yield { type: "solution", board: [1, 3, 0, 2] };', 2, /a solution without `queens`/],
  ["const rows = [;", 2, /`node --check FILE` shows the line/],
  ["counters.swaps++;", 2, /has no counter "swaps"\. The counters are squaresTested, /],
  ['yield { type: "solution", queens: [2, 4, 1, 3] };', 4, /uses column 4, and a method counts from 0 to 3/],
])("a module that does `%s` is told so", (body, status, message) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "mine.mjs"), `export default function* ({ counters }) {\n${body}\n}`);
  expect(nqueens("solve 4 --method ./mine.mjs", { cwd })).toEqual({
    status,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test.each([
  ["Hill_Climbing", "hill-climbing"],
  ["simulated-annealing", "annealing"],
])("the name %s leads to %s", (typed, meant) => {
  expect(nqueens(`solve 8 --method ${typed}`).stderr).toContain(`Did you mean ${meant}?`);
});
