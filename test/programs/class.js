// A class of small programs, right and wrong in the usual ways. They are text here, since some are broken on purpose.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describeWith, findProgram } from "../support/needs.js";

export const describeWithPython = describeWith("python3", findProgram("python3"));
export const describeWithCompilers = describeWith(
  "python3, gcc or g++",
  ["python3", "gcc", "g++"].every((name) => findProgram(name)),
);
export const describeWithJava = describeWith("javac", findProgram("javac"));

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

/** It never ends, nor do its two children, one of which leaves its session. All three note their ids in `folder`. */
export const endless = (folder) => `import os, subprocess, sys, time
children = [subprocess.Popen(["sleep", "600"], start_new_session=is_apart) for is_apart in (False, True)]
for pid in [os.getpid()] + [child.pid for child in children]:
    open(os.path.join(${JSON.stringify(folder)}, str(pid)), "w").close()
while True: time.sleep(1)
`;

function isAlive(pid) {
  try {
    process.kill(pid, 0);
    // A container may have no process that collects the dead.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "latin1"));
  } catch {
    return false;
  }
}

export const survivors = (folder) => readdirSync(folder).map(Number).filter(isAlive);
