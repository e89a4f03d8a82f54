import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { withFlaggedSquares } from "../../src/cli/board-flags.ts";
import { methodList } from "../../src/cli/commands/compare/method-list.ts";
import { scratchFolder } from "../support/cli.js";

test.each([
  ["bitmask,annealing", ["bitmask", "annealing"]],
  ["beam:width=5,restarts=2,./mine.mjs", ["beam:width=5:restarts=2", "./mine.mjs"]],
])("--methods %s reads the same when PowerShell turns its commas into spaces", (text, methods) => {
  expect([methodList(text), methodList(text.replaceAll(",", " "))]).toEqual([methods, methods]);
});

test("a space in a module's path parts nothing", () => {
  const path = join(scratchFolder(), "my own method.mjs");
  writeFileSync(path, "");
  expect(methodList(`bitmask ${path}:tries=3 beam`)).toEqual(["bitmask", `${path}:tries=3`, "beam"]);
});

test.each(["1,2", "1 2", "(1, 2)"])("--queen %s is one square", (text) => {
  const board = { n: 8, queens: [], blocked: [], diagonals: [] };
  expect(withFlaggedSquares(board, { queen: [text] }).queens).toEqual([[0, 1]]);
});
