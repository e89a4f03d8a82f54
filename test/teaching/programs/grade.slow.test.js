import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import {
  compare as compareMethods,
  comparisonCsv,
  comparisonReport,
  readComparison,
} from "../../../src/experiments.ts";
import { compare, grade } from "../../../src/node.ts";
import { nqueens, scratchFolder, startNqueens } from "../../support/cli.js";
import { PATIENCE } from "../../support/patience.js";
import {
  classOf,
  describeWithCompilers,
  describeWithPython,
  endless,
  javascript,
  newMark,
  python,
  survivors,
} from "./class.js";

const timeout = PATIENCE / 1000;
const eventually = (check) => vi.waitFor(check, { timeout: PATIENCE });

describeWithPython("no process outlives its grading", () => {
  test.for([true, false])(
    "at a timeout, or when a program leaves children behind (sandbox: %s)",
    async (sandbox) => {
      const mark = newMark();
      const folder = classOf({
        "loop.py": endless(mark).replace("while", 'print("started", flush=True)\nwhile'),
        "leaves.py": endless(mark).replace(/while.*/, "print([1, 3, 0, 2])"),
      });
      const resultOf = async (file, seconds) =>
        (await grade(join(folder, file), { sizes: [4], timeout: seconds, sandbox })).programs[0].results[0];
      expect((await resultOf("leaves.py", timeout)).verdict).toBe("right");
      // On a slow machine, the time may run out before the children have started.
      for (let [seconds, hasStarted] = [0.5, false]; !hasStarted; seconds *= 2) {
        const { verdict, details } = await resultOf("loop.py", seconds);
        expect(verdict).toBe("timeout");
        hasStarted = details.includes("started");
      }
      await eventually(() => expect(survivors(mark)).toEqual([]));
    },
  );

  test.for(["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])("at %s", async (signal) => {
    const [mark, TMPDIR] = [newMark(), scratchFolder()];
    const folder = classOf({ "a.py": python(), "b.py": endless(mark) });
    const words = ["grade", folder, "--sizes", "4", "--threads", "1", "--timeout", "600", "--json"];
    const { child, ended } = startNqueens(words, { env: { ...process.env, TMPDIR } });
    await eventually(() => expect(survivors(mark).length).toBe(2));
    child.kill(signal);
    const { status, stdout } = await ended;
    await eventually(() => expect(survivors(mark)).toEqual([]));
    if (signal === "SIGKILL") return;
    expect(status).toBe(130);
    expect(JSON.parse(stdout)).toMatchObject({
      interrupted: true,
      programs: [{ name: "a.py", passed: true }],
    });
    expect(readdirSync(TMPDIR)).toEqual([]);
  });

  test("at Ctrl-C in a script that does not handle it", async () => {
    const mark = newMark();
    const library = new URL("../../../dist/node.js", import.meta.url);
    const script = `import { grade } from "${library}"; await grade(process.argv[1], { timeout: 600, sandbox: false });`;
    const child = spawn(process.execPath, [
      "--input-type=module",
      "-e",
      script,
      classOf({ "b.py": endless(mark) }),
    ]);
    await eventually(() => expect(survivors(mark).length).toBe(2));
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    await eventually(() => expect(survivors(mark)).toEqual([]));
  });
});

describeWithCompilers("programs in comparisons and on the command line", () => {
  test("compare runs programs beside methods, and shows their start-up", async () => {
    const folder = classOf({
      "class/right.py": python(),
      "class/near.py": python({ reach: 2 }),
      "x.js": javascript(),
    });
    const methods = ["bitmask", join(folder, "class"), `program:${join(folder, "x.js")}`, "./missing.py"];
    const comparison = await compare({ methods, sizes: [6], goal: "all", runs: 1, timeout });
    expect(comparison.rows.map(({ trials, solutions }) => [trials[0].outcome, solutions])).toEqual([
      ["solved", 4],
      ["wrong", null],
      ["solved", 4],
      ["solved", 4],
      ["error", null],
    ]);
    expect(comparison.methods.map(({ startUp }) => startUp && startUp > 0)).toEqual([
      undefined,
      true,
      true,
      true,
      null,
    ]);
    expect(comparison.isolated).toBe(true);
    expect(readComparison(JSON.stringify(comparison))).toEqual(comparison);
    expect(comparisonCsv(comparison)).toMatch(/,start_up\n/);
    const table = comparisonReport(comparison).sections[0].blocks.find(({ type }) => type === "table");
    expect(table.columns.map(({ title }) => title)).toContain("Start-up");
    await expect(compareMethods({ methods: ["./x.py"], sizes: [4] })).rejects.toThrow("nqueens/node");
  });

  test("the command writes every format, and ends with 1 if a program fails", () => {
    const cwd = classOf({ "class/right.py": python(), "class/none/": "", "p.txt": "6 1 2" });
    const { status, stdout } = nqueens(
      "grade class --goal count --sizes 2,4 --timeout 600 -o m.csv -o m.html",
      { cwd },
    );
    expect([status, stdout.includes("1 of 2 programs passed")]).toEqual([1, true]);
    expect(readFileSync(join(cwd, "m.csv"), "utf8")).toMatch(/^1,right.py,yes,2,2,[\d.]+,right,right,$/m);
    expect(readFileSync(join(cwd, "m.html"), "utf8")).toContain("nothing was handed in");
    expect(nqueens("grade class/right.py --sizes 4 --timeout 600", { cwd }).status).toBe(0);
    const puzzle = nqueens("grade class/right.py --boards p.txt --timeout 600 --json", { cwd });
    expect(JSON.parse(puzzle.stdout).programs[0].results[0].reason).toContain(
      "the fixed queen at (1,2) is missing",
    );
    expect(nqueens("grade nowhere", { cwd }).status).toBe(2);
  });
});
