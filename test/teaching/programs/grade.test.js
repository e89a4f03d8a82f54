import { chmodSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { reportHtml, reportText } from "../../../src/drawing.ts";
import { grade, markSheet, markSheetCsv } from "../../../src/node.ts";
import { describeWithShared, SHARED } from "../../support/needs.js";
import { PATIENCE } from "../../support/patience.js";
import {
  c,
  classOf,
  describeWithCompilers,
  describeWithPython,
  describeWithSandbox,
  echo,
  javascript,
  python,
} from "./class.js";

const timeout = PATIENCE / 1000;
const byName = ({ programs }) => Object.fromEntries(programs.map((program) => [program.name, program]));
const verdictsOf = ({ results }) => results.map(({ verdict }) => verdict).join(" ");

describeWithCompilers("a class in Python, C and JavaScript", () => {
  test("each program gets its verdict, and a reason to act on", async () => {
    const folder = classOf({
      "right.py": python(),
      "prompt.py": python({ size: 'int(input("Enter n: "))' }),
      "long-diagonals.py": python({ reach: 2 }),
      "crash.py": python({ print: "print(found[0])\nfor queens in found[1:]: print(queens)" }),
      "flood.py": 'while True: print("2 4 1 3\\n" * 9999)',
      "right.c": c(),
      "skipped-column.c": c({ first: 1 }),
      "no-compile.c": c({ before: "missing = 1;" }),
      "wrong-total.js": javascript({
        print: "console.log(found.join('\\n'), '\\nTotal:', found.length + 1)",
      }),
    });
    const grades = await grade(folder, { goal: "all", sizes: [3, 6], timeout });
    expect(grades.boards.map(({ name, board }) => [name, board.n])).toEqual([
      [null, 3],
      [null, 6],
    ]);
    const summary = grades.programs.map((program) => [program.name, verdictsOf(program)]);
    expect(Object.fromEntries(summary)).toEqual({
      "right.py": "right right",
      "prompt.py": "right right",
      "right.c": "right right",
      "long-diagonals.py": "right wrong",
      "crash.py": "crashed right",
      "skipped-column.c": "right wrong",
      "flood.py": "unreadable unreadable",
      "no-compile.c": "crashed crashed",
      "wrong-total.js": "unreadable wrong",
    });
    expect(grades.programs.map(({ right }) => right)).toEqual([2, 2, 2, 1, 1, 1, 0, 0, 0]);
    expect(grades.programs.filter(({ passed }) => passed).length).toBe(3);
    const times = grades.programs.slice(0, 3).map(({ seconds }) => seconds);
    expect(times).toEqual(times.toSorted((a, b) => a - b));

    const result = (name, at = 1) => byName(grades)[name].results[at];
    expect(result("long-diagonals.py").reason).toMatch(/\(\d,\d\) and \(\d,\d\) share a diagonal/);
    expect(result("skipped-column.c").reason).toBe(
      'The answer is "no solution", but size 6 has 4; missing: 2 4 6 1 3 5.',
    );
    expect(result("wrong-total.js").reason).toBe("Line 5 gives the total as 5, but 4 boards are listed.");
    expect(result("flood.py").reason).toBe("It printed over 8 MB of output, and was stopped.");
    expect(result("crash.py", 0).reason).toBe("It ended with status 1: IndexError: list index out of range");
    expect(result("crash.py", 0).details).toContain('  File "crash.py", line 10, in <module>');
    expect(result("no-compile.c")).toMatchObject({
      seconds: null,
      reason: expect.stringMatching(/no-compile.c:20.*missing/),
    });
    expect(readdirSync(folder).length).toBe(9);
  });
});

describeWithSandbox("templates and statuses", () => {
  test("a puzzle's grid follows the size, and a template gets its path", async () => {
    const folder = classOf({ "input.sh": '#!/bin/sh\necho "$@" >&2; cat >&2; exit 3', "any.xyz": "" });
    const boards = [{ name: "p", board: { n: 4, queens: [[0, 1]], blocked: [[3, 3]] } }];
    const detailsOf = async (file, options) =>
      (await grade(join(folder, file), { boards, timeout, ...options })).programs[0].results[0].details;
    const grid = [". Q . .", ". . . .", ". . . .", ". . . #"];
    expect(await detailsOf("input.sh")).toEqual(["4", "4", ...grid]);
    const run = `sh -c 'echo "$0 $1" >&2; cat "$2" >&2; exit 3' {file} n={n} {board}`;
    expect(await detailsOf("any.xyz", { run })).toEqual(["any.xyz n=4", ...grid]);
  });

  test("a build that names the size runs for each size", async () => {
    const folder = classOf({ "x.src": "" });
    const build = `sh -c 'echo "Total: $(($0 * 8 - 30))" > out' {n}`;
    const grades = await grade(folder, {
      build,
      run: "cat {dir}/out",
      goal: "count",
      sizes: "4..6",
      timeout,
    });
    expect(verdictsOf(grades.programs[0])).toBe("right right wrong");
    expect(grades.programs[0].results[2].reason).toBe(
      "The count is given as 18, but size 6 has 4 solutions.",
    );
  });

  test('only "no solution" may end with status 1', async () => {
    const folder = classOf({
      declines: `${echo("No solution")}exit 1`,
      fails: `${echo("No solution")}kill -SEGV $$`,
    });
    chmodSync(join(folder, "declines"), 0o755);
    const { declines, fails } = byName(await grade(folder, { sizes: [3, 4], timeout }));
    expect([declines, fails].map(verdictsOf)).toEqual(["right crashed", "crashed crashed"]);
    expect(fails.results[0].reason).toMatch(/SIGSEGV \(a segmentation fault/);
  });

  test("names and output stay text, in commands and on the sheet", async () => {
    const name = "=1+1 <b>$(touch made) {n}.sh";
    const folder = classOf({ [name]: echo("<script>\x1b[2J</script>") });
    const grades = await grade(folder, { sizes: [4], run: "sh {file}", timeout });
    expect(grades.programs[0].results[0].details).toEqual(["It printed:", "<script></script>"]);
    expect(existsSync("made")).toBe(false);
    expect(markSheetCsv(grades).split("\n")[1].startsWith(`1,'${name},no,0,1,,unreadable,`)).toBe(true);
    for (const write of [markSheet, markSheetCsv]) expect(() => write({})).toThrow("a result of grade()");
    expect(await reportHtml(markSheet(grades))).not.toMatch(/<script|<b>\$/);
    expect(reportText(markSheet(grades))).toContain(`${name}: unreadable at n = 4`);
  });
});

test.for([
  [{ run: "no-such-tool {file}" }, /not on the PATH/],
  [{ run: "sh {file} < {board}" }, /no shell/],
  [{ run: "sh {path}" }, /has \{path\}/],
  [{ run: "sh '{file}" }, /not closed/],
  [{ goal: "all", sizes: [16] }, /up to size 15/],
  [{ goal: "count", sizes: [28] }, /nobody knows/],
  [{ goal: "all", last: true }, /not both/],
  [{ base: 2 }, /base/],
  [{ allow: ["no/such"] }, /Cannot read no.such/],
  [{ memory: "lots" }, /memory/],
  [{ roster: "book.csv" }, /readRoster/],
])("bad options are refused before any program runs: %j", async ([options, message]) => {
  await expect(grade(classOf({ "a.sh": echo("") }), options)).rejects.toThrow(message);
});

describeWithPython("a program that is right on the student's own machine", () => {
  test("is judged whatever its status, and told what to change", async () => {
    const folder = classOf({
      "waits.py": 'input()\nprint("2 4 1 3")\ninput("Press Enter")',
      "status.sh": `${echo("2 4 1 3")}echo tried 26 squares >&2\nexit 8\n`,
      "wrong.sh": `${echo("1 2 3 4")}exit 8\n`,
      "silent.sh": "#!/bin/sh\nexit 8\n",
      "stderr.sh": "#!/bin/sh\necho 2 4 1 3 >&2\n",
      "lacks.py": "import no_such_library",
    });
    const grades = await grade(folder, { sizes: [4], timeout });
    const result = (name) => byName(grades)[name].results[0];
    expect(result("waits.py").details.at(-1)).toContain("more input than it is given");
    expect(result("status.sh")).toMatchObject({
      verdict: "right",
      details: [expect.stringContaining("status 8")],
    });
    expect(markSheetCsv(grades)).toContain("must end with status 0");
    expect(["wrong.sh", "silent.sh", "stderr.sh", "lacks.py"].map((name) => result(name).verdict)).toEqual([
      "wrong",
      "crashed",
      "unreadable",
      "not run",
    ]);
    expect(result("stderr.sh").reason).toContain("is on standard error");
    expect(result("lacks.py").reason).toContain("needs no_such_library");
  });
});

describeWithShared("the reference programs", () => {
  describeWithCompilers("get their fair marks", () => {
    test.for([
      ["traced.py", { sizes: "4..6", last: true }],
      ["traced.py", { sizes: "4..6" }],
      ["titled.py", { sizes: "2..5", goal: "all" }],
      ["declines.py", { sizes: "2..5", goal: "all" }],
      ["void_main.c", { sizes: "4..6" }],
    ])("%s %j", async ([file, options]) => {
      const { programs } = await grade(join(SHARED, "reference/programs", file), { ...options, timeout });
      expect(programs[0].passed).toBe(true);
    });
  });
});

describeWithPython("under other rules", () => {
  test("a program is held to the board's rules, for each goal", async () => {
    const onTorus =
      "found = [q for q in found if all(len({(c + s * r) % n for r, c in enumerate(q)}) == n for s in (1, -1))]";
    const printing = { one: "print(found[-1])", count: "print(len(found))", all: "for q in found: print(q)" };
    const boards = [{ name: "torus", board: { n: 7, rules: { names: ["torus"] } } }];
    for (const [goal, print] of Object.entries(printing)) {
      const flat = goal === "one" ? "print([1, 3, 0, 6, 4, 2, 5])" : print;
      const folder = classOf({
        "torus.py": python({ print: `${onTorus}\n${print}` }),
        "flat.py": python({ print: flat }),
      });
      const grades = byName(await grade(folder, { goal, boards, timeout }));
      expect([goal, verdictsOf(grades["torus.py"]), verdictsOf(grades["flat.py"])]).toEqual([
        goal,
        "right",
        "wrong",
      ]);
    }
  });

  test("a program reads a puzzle's rules above its grid", async () => {
    const source =
      'import sys\nif sys.stdin.read() == "2\\nrules: 2x3\\n. . Q\\n. . .\\n": print(". . Q\\nQ . .")';
    const boards = [{ name: "wide", board: { n: 2, queens: [[0, 2]], rules: { columns: 3 } } }];
    expect(verdictsOf((await grade(classOf({ "a.py": source }), { boards, timeout })).programs[0])).toBe(
      "right",
    );
  });
});
