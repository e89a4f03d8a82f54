// A class of small programs, right and wrong in the usual ways. They are text here, since some are broken on purpose.
import { execFileSync, spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "../../support/cli.js";
import { describeWith, findProgram } from "../../support/needs.js";

/** Every test that runs a program needs the sandbox too. */
const describeWithTools = (...names) =>
  describeWith(
    ["bwrap", ...names].join(" or "),
    ["bwrap", ...names].every((name) => findProgram(name)),
  );

export const describeWithSandbox = describeWithTools();
export const describeWithPython = describeWithTools("python3");
export const describeWithCompilers = describeWithTools("python3", "gcc", "g++", "make");
export const describeWithJava = describeWithTools("javac");

/** Writes `{ path: text }` under a folder. A path that ends in a slash is an empty folder. */
export function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(join(folder, path.endsWith("/") ? path : dirname(path)), { recursive: true });
    if (!path.endsWith("/")) writeFileSync(join(folder, path), text);
  }
  return folder;
}

const LIST_AND_TOTAL = `for queens in found: print(queens)
print("Total:", len(found))`;

export const python = ({
  size = "int(sys.argv[1])",
  columns = "range(n)",
  reach = "n",
  print = LIST_AND_TOTAL,
} = {}) => `import sys
n = ${size}
def place(queens):
    row = len(queens)
    if row == n: yield queens
    for c in ${columns}:
        if c not in queens and all(abs(c - q) != row - r or row - r > ${reach} for r, q in enumerate(queens)):
            yield from place(queens + [c])
found = list(place([]))
${print}
`;

export const c = ({ first = 0, before = "", total = "found" } = {}) => `#include <stdio.h>
#include <stdlib.h>
int n, found, queens[32];
void place(int row) {
  if (row == n) {
    for (int r = 0; r < n; r++, puts("")) for (int c = 0; c < n; c++) printf(queens[r] == c ? "Q " : ". ");
    puts("");
    found++;
    return;
  }
  for (int c = ${first}, r; c < n; c++) {
    for (r = 0; r < row && queens[r] != c && abs(queens[r] - c) != row - r; r++);
    if (r == row) queens[row] = c, place(row + 1);
  }
}
int main(void) {
  printf("Enter the number of queens: ");
  scanf("%d", &n);
  puts("");
  ${before}
  place(0);
  if (found) printf("%d solutions\\n", ${total}); else puts("No solution exists.");
}
`;

export const javascript = ({ print = "for (const queens of found) console.log(queens.join(' '));" } = {}) => `
const n = Number(require("node:fs").readFileSync("/dev/stdin", "utf8").split("\\n")[0]);
const columns = Array.from({ length: n }, (_, at) => at + 1);
const isSafe = (queens, c) => queens.every((q, r) => q !== c && Math.abs(q - c) !== queens.length - r);
const place = (queens) =>
  queens.length === n ? [queens] : columns.filter((c) => isSafe(queens, c)).flatMap((c) => place([...queens, c]));
const found = place([]);
${print}
`;

export const java = (body) => `package homework;
/* class Decoy { */
public class NQueens {
  static class Square {}
  static int count(int n, int row, int columns, int left, int right) {
    int total = row == n ? 1 : 0;
    for (int bit = 1; bit < 1 << n; bit <<= 1)
      if (((columns | left | right) & bit) == 0)
        total += count(n, row + 1, columns | bit, (left | bit) << 1, (right | bit) >> 1);
    return total;
  }
  static int endless(int n) { return endless(n + 1) + 1; }
  public static void main(String[] args) { int n = new java.util.Scanner(System.in).nextInt(); ${body} }
}
`;

export const echo = (text) => `#!/bin/sh\necho '${text}'\n`;

export const classOf = (files) => writeFiles(scratchFolder(), files);

/** Adds a zip of `{ name: text }`. A number stands for that many zeros. */
export function writeZip(path, files) {
  const script = `import json, sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zip:
    for name, text in json.load(sys.stdin).items():
        zip.writestr(name, bytes(text) if isinstance(text, (int, list)) else text)`;
  const input = JSON.stringify(
    Object.fromEntries(
      Object.entries(files).map(([name, text]) => [name, Buffer.isBuffer(text) ? [...text] : text]),
    ),
  );
  execFileSync("python3", ["-c", script, path], { input });
  return path;
}

export const zipOf = (files) => readFileSync(writeZip(join(scratchFolder(), "made.zip"), files));

/** Each student's first reason, which is null for a right answer. */
export const reasonsOf = ({ programs }, key = "name") =>
  Object.fromEntries(programs.map((program) => [program[key], program.results[0].reason]));

/** A word by which a test knows its own processes, also from outside their sandbox. */
export const newMark = () => `600.${randomInt(2 ** 40)}`;

/** It never ends, nor do its two children, one of which leaves its session. Both have `mark` in their command. */
export const endless = (mark) => `import subprocess, time
children = [subprocess.Popen(["sleep", "${mark}"], start_new_session=is_apart) for is_apart in (False, True)]
while True: time.sleep(1)
`;

export const survivors = (mark) =>
  spawnSync("pgrep", ["-f", mark], { encoding: "utf8" }).stdout.match(/\d+/g) ?? [];
