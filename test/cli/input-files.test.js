import { mkdirSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { expandPatterns, filesIn } from "../../src/cli/input-files.ts";
import { scratchFolder } from "../support/cli.js";

function classFolder() {
  const folder = join(scratchFolder(), "class (2) [a]");
  for (const name of ["ann", "ann b", "bo/.git"]) mkdirSync(join(folder, name), { recursive: true });
  for (const name of ["ann/1.txt", "ann b/1.txt", "bo/.git/HEAD", "marks.csv", "z.txt"])
    writeFileSync(join(folder, name), "");
  return folder;
}

test("a folder gives its files and its empty folders, without hidden ones or the output", async () => {
  const folder = classFolder();
  const paths = await filesIn(folder, join(folder, "marks.csv"));
  expect(paths.map((path) => relative(folder, path))).toEqual(["ann b/1.txt", "ann/1.txt", "bo", "z.txt"]);
});

test("a pattern is expanded, unless it names a file or matches nothing", async () => {
  const folder = classFolder();
  const [one, other, odd, none] = ["a.txt", "b.txt", "?.csv", "*.md"].map((name) => join(folder, name));
  for (const path of [one, other, odd, join(folder, "c.csv")]) writeFileSync(path, "");
  const paths = await expandPatterns([join(folder, "*.txt"), odd, none, "8"]);
  expect(paths).toEqual([one, other, join(folder, "z.txt"), odd, none, "8"]);
});
