import { join } from "node:path";
import { expect, test } from "vitest";
import { grade } from "../../../src/node.ts";
import { PATIENCE } from "../../support/patience.js";
import { c, classOf, describeWithCompilers, describeWithJava, java, reasonsOf } from "./class.js";

const options = { sizes: [4], timeout: PATIENCE / 1000 };
const failuresOf = (grades) =>
  Object.entries(reasonsOf(grades, "student")).filter(([, reason]) => reason !== null);
const cell = (source, cell_type = "code") => ({ cell_type, source: source.split(/(?<=\n)/) });

describeWithCompilers("usual projects", () => {
  test("all build and run", async () => {
    const folder = classOf({
      "include/src/main.c": '#include <stdio.h>\n#include "queens.h"\nint main() { puts(answer()); }',
      "include/src/queens.c": '#include <queens.h>\nconst char *answer(void) { return "2 4 1 3"; }',
      "include/include/queens.h": "const char *answer(void);",
      "include/tests/check.c": "int main() { return missing; }",
      "make/hw/Makefile":
        "out/solver: solve.c\n\tmkdir -p out && $(CC) -DANSWER='\"2 4 1 3\"' solve.c -o $@\n",
      "make/hw/solve.c": "#include <stdio.h>\nint main() { puts(ANSWER); }",
      "bad-make/Makefile": "all:\n\tno-such-compiler queens.c\n",
      "bad-make/queens.c": c(),
      "capital.C": '#include <cstdio>\nint main() { std::puts("2 4 1 3"); }',
      "WINDOWS.C": '#include <stdio.h>\nint main() { int new = puts("2 4 1 3"); return 0; }',
      "modern.cpp":
        '#include <cstdio>\nconsteval auto f(auto x) { return x; }\nint main() { std::puts(f("2 4 1 3")); }',
      "old.cpp": '#include <cstdio>\nint main() { int concept = std::puts("2 4 1 3"); }',
      "package/queens/__init__.py": "",
      "package/queens/__main__.py": "from .cli import main\nmain()",
      "package/queens/cli.py": "from queens.board import answer\ndef main(): print(answer)",
      "package/queens/board.py": "answer = [1, 3, 0, 2]",
      "package/setup.py": "print('setup')",
      "package/tests/run.py": "print('ok')",
      "bare-package/__main__.py": "from . import board\nprint(board.answer)",
      "bare-package/board.py": "answer = [1, 3, 0, 2]",
      "pool.py":
        "from multiprocessing import Pool\nif __name__ == '__main__': print(Pool(2).map(abs, [1, 3, 0, 2]))",
      "typed/src/index.ts":
        'import * as fs from "fs";\nimport { answer, type Row } from "./board";\nconst n: Row = Number(fs.readFileSync(0, "utf8"));\nconsole.log(answer.slice(0, n));',
      "typed/src/board.ts":
        "export type Row = number;\nenum First { Column = 1 }\nexport const answer: Row[] = [First.Column, 3, 0, 2];",
      "awaits/main.ts":
        'import { answer } from "./board.js";\nconst found: number[] = await answer;\nconsole.log(found);',
      "awaits/board.ts": "export const answer = Promise.resolve([1, 3, 0, 2]);",
      "packages/main.js": 'console.log(require("answer"));',
      "packages/node_modules/answer/index.js": "module.exports = [1, 3, 0, 2];",
      "notebook.ipynb": JSON.stringify({
        cells: [
          cell("# 1 2 3 4", "markdown"),
          cell("!pip install x\n%matplotlib inline\nn = int(input())"),
          cell("[1, 3, 0, 2][:n]"),
        ],
      }),
      "text.py.txt": "print([1, 3, 0, 2])",
    });
    const grades = await grade(folder, options);
    expect([failuresOf(grades), grades.programs.length]).toEqual([[], 15]);
    for (const path of ["include", "package"])
      expect(
        (await grade([join(folder, path), join(folder, "pool.py")], options)).programs.map(
          ({ passed }) => passed,
        ),
      ).toEqual([true, true]);
  });

  test("what cannot be run here is not run, and a template may serve one extension", async () => {
    const folder = classOf({
      "a.xyz": "2 4 1 3",
      "b.py": "print([1, 3, 0, 2])",
      "c.rb": "",
      "d.exe": "MZ",
      "e.c": "#include <conio.h>\nint main() {}",
      "f.sh": "#!/no/such/shell\n",
      "g.rar": "",
      "h.sh": "#!/bin/sh\r\necho 2 4 1 3\r\n",
    });
    const { programs } = await grade(folder, { ...options, run: [".xyz=cat {file}"] });
    const summary = programs.map(
      ({ student, results: [{ verdict, reason }] }) => `${student}: ${verdict}: ${reason}`,
    );
    expect(summary.sort()).toEqual([
      "a: right: null",
      "b: right: null",
      'c: not run: There is no built-in way to run a .rb file. Give `run`, as in ".rb=COMMAND {file} {n}".',
      "d: not run: d.exe was built for Windows. Hand in its source.",
      "e: not run: It needs conio.h, which was not handed in and is not installed here.",
      "f: not run: f.sh could not be started: there is no such file, or the interpreter on its first line is missing.",
      "g: not run: g.rar cannot be opened here. Unpack it, or hand in a zip.",
      "h: right: null",
    ]);
  });
});

describeWithJava("Java", () => {
  test("builds in Maven's layout and under any name, whatever a classmate has named a class", async () => {
    const folder = classOf({
      "ana.java":
        "class Solution { int count = 92; }\npublic class Main { public static void main(String[] a) { System.out.println(new Solution().count); } }",
      "Solution.java": "public class Solution { broken }",
      "maven/pom.xml": "",
      "maven/src/main/java/homework/NQueens.java": java(
        "System.out.println(homework.io.Words.TOTAL + count(n, 0, 0, 0, 0));",
      ),
      "maven/src/main/java/homework/io/Words.java":
        'package homework.io;\npublic class Words { public static String TOTAL = "Total: "; public static void main(String[] a) {} }',
      "maven/src/test/java/homework/Checks.java": "import org.junit.Test;\nclass Checks { NQueens queens; }",
      "overflow/src/NQueens.java": java("endless(n);"),
      "broken.java": java("int x = n"),
    });
    const counting = { ...options, goal: "count", sizes: [8] };
    expect(reasonsOf(await grade(folder, counting))).toEqual({
      "ana.java": null,
      "Solution.java": "Solution.java has no main method to start.",
      maven: null,
      overflow: 'It ended with status 1: Exception in thread "main" java.lang.StackOverflowError',
      "broken.java": "It does not compile: NQueens.java:13: error: ';' expected",
    });
    expect(failuresOf(await grade(join(folder, "ana.java"), counting))).toEqual([]);
  });
});

describeWithCompilers("a source that the program does not use", () => {
  test("cannot spoil its build", async () => {
    const folder = classOf({
      "ana/main.c": '#include <stdio.h>\n#include "board.h"\nint main(void) { puts(answer()); }',
      "ana/board.h": "const char *answer(void);",
      "ana/board.c": 'const char *answer(void) { return "2 4 1 3"; }',
      "ana/board_old.c": 'const char *answer(void) { return "1 2 3 4"; }',
      "ana/draft.c": "to do",
    });
    expect(reasonsOf(await grade(folder, options))).toEqual({ ana: null });
  });
});
