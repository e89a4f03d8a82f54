import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test, vi } from "vitest";
import { nqueens, scratchFolder, startNqueens } from "../support/cli.js";
import { PATIENCE } from "../support/patience.js";

const FIXTURES = fileURLToPath(new URL("../studies/fixtures", import.meta.url));

test("one run gives the table and every format", () => {
  const cwd = scratchFolder();
  const outputs = ["r.csv", "r.json", "my (1).md", "r.svg", "r.HTML"].flatMap((name) => ["-o", name]);
  const { status, stdout } = nqueens(
    [
      ..."compare --methods bitmask --sizes 7..8 --all --runs 2 --seed 3 --timeout 600".split(" "),
      ...outputs,
    ],
    { cwd },
  );
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^8 +bitmask +92 +2\/2 /m);
  expect(stdout).toContain("seeds 3 to 4");
  expect(read("r.csv")).toMatch(/^bitmask,8,,2,3,2,/m);
  expect(JSON.parse(read("r.json"))).toMatchObject({
    version: 1,
    rows: [{ solutions: 40 }, { solutions: 92 }],
  });
  expect(read("r.svg")).toContain("Time (log scale)");
  expect(read("r.HTML")).not.toMatch(/<script|<link|src=/);
  const links = [...read("my (1).md").matchAll(/^!\[.*\]\((.*)\)$/gm)].map(([, link]) =>
    decodeURIComponent(link),
  );
  expect(links).toContain("my (1)-time.svg");
  expect(links.filter((link) => !existsSync(join(cwd, link)))).toEqual([]);
  writeFileSync(join(cwd, "powershell.json"), `\ufeff${read("r.json")}`, "utf16le");
  expect(nqueens("compare --load powershell.json", { cwd }).stdout).toBe(stdout);
});

test("a user's module takes settings, and its prints stay out of the results", () => {
  const { stdout } = nqueens(
    "compare --methods ./shuffle.mjs,./shuffle.mjs:tries=1,hill-climbing:restarts=9,levelMoves=5 --sizes 6 --runs 2 --seed 1 --timeout 600 --json",
    { cwd: FIXTURES },
  );
  const { rows, methods } = JSON.parse(stdout);
  expect(rows.slice(0, 2).map((row) => row.outcomes)).toMatchObject([{ solved: 2 }, { stuck: 2 }]);
  expect(methods[2].options).toEqual({ restarts: 9, levelMoves: 5 });
});

test("a module that never finishes loading is a row of errors, and the others still run", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "stuck.mjs"), "await new Promise(() => {});");
  const words = "compare --methods ./stuck.mjs,bitmask --sizes 4,5 --runs 2 --timeout 1 --json";
  const { rows, notes } = JSON.parse(nqueens(words, { cwd }).stdout);
  expect(rows.map(({ outcomes }) => outcomes.error)).toEqual([2, 0, 2, 0]);
  expect(notes[0]).toMatch(/Cannot load the method \.\/stuck\.mjs: its module was still running/);
});

test("a module's prints appear once for each run, and not for warm-ups or repeats", () => {
  const { stderr } = nqueens("compare --methods ./shuffle.mjs --sizes 4 --runs 3 --timeout 600", {
    cwd: FIXTURES,
  });
  expect(stderr.match(/a student's own print/g)).toHaveLength(3);
});

test("boards come from files", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "reserved.txt"), ".*...\n.....\n*....\n...*.\n.....\n");
  const { rows } = JSON.parse(
    nqueens("compare --methods exact --boards ./reserved.txt --all --runs 1 --timeout 600 --json", { cwd })
      .stdout,
  );
  expect(rows).toMatchObject([{ board: "reserved.txt", n: 5, solutions: 6 }]);
});

test("Ctrl-C keeps the rows so far", async () => {
  const cwd = scratchFolder();
  const module = `export default function* ({ board }) { if (board.n > 4) { console.error("busy"); for (;;) yield { type: "tick" }; } }`;
  writeFileSync(join(cwd, "slow.mjs"), module);
  const { child, output, ended } = startNqueens(
    "compare --methods ./slow.mjs --sizes 4,5 --timeout 600 -o r.json",
    { cwd },
  );
  await vi.waitFor(() => expect(output.stderr).toContain("busy"), { timeout: PATIENCE });
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ status: 130, stdout: expect.stringContaining("stopped early") });
  expect(JSON.parse(readFileSync(join(cwd, "r.json"), "utf8"))).toMatchObject({
    interrupted: true,
    rows: [{ n: 4 }],
  });
});

test.each([
  [
    "compare --sizes 30 --all -o missing/r.csv",
    /Cannot write missing\/r.csv: there is no such file or folder/,
  ],
  ["compare --sizes 30 --all -o chart.png", /"chart.png" does not tell a format/],
  ["compare --sizes 4..x", /Sizes are written like/],
  ["compare --sizes 30 --all --trials", /--trials is for CSV/],
  ["compare --sizes 30 --all --json --format csv", /--json or --format csv, not both/],
  ["compare --sizes 60 --timeout 600 --measure solutions", /needs a comparison made with --all/],
  ["compare --load r.json --queen 1,1", /cannot be used with option '--queen/],
  ["compare --methods kesri --queen 1,1", /Nothing can be run. kesri cannot honour fixed queens/],
  ["compare --with-free", /--with-free needs --queen or --block/],
  ["reproduce knuth", /The paper must be one of buchade, chiemeke, kesri, kaur, sharma/],
])("%s is refused before any work", (words, message) => {
  expect(nqueens(words, { cwd: scratchFolder() })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("--with-free sets each free board beside the one with a fixed queen", () => {
  const words = "compare --all --methods bitmask --sizes 7,8 --runs 1 --queen 1,2 --with-free";
  const { rows } = JSON.parse(nqueens(`${words} --json`).stdout);
  expect(rows.map(({ board, solutions }) => `${board}: ${solutions}`)).toEqual([
    "7: 40",
    "7 + queen 1,2: 7",
    "8: 92",
    "8 + queen 1,2: 8",
  ]);
  expect(nqueens(`${words} --format svg`).stdout).toMatch(/bitmask, free.*bitmask \+ queen 1,2/s);
});

test("compare takes other rules, and estimate refuses them", () => {
  const { rows } = JSON.parse(
    nqueens("compare -m exact --sizes 7 --rules torus --all --runs 1 --json").stdout,
  );
  expect(rows[0].solutions).toBe(28);
  const refusal = { status: 2, stderr: expect.stringContaining("ordinary rules") };
  expect(nqueens("estimate 7 --rules torus")).toMatchObject(refusal);
});

test("a board's name gives its rules, and the usual methods can run under them", () => {
  const words = "compare --sizes 3x4..5,4 --place 3 --wall 1,1 --all --runs 1 --timeout 600 --json";
  const { rows } = JSON.parse(nqueens(words).stdout);
  const names = ["3x4", "3x5", "4"].map((size) => `${size} place 3 + wall 1,1`);
  expect([...new Set(rows.map(({ board }) => board))].sort()).toEqual(names);
  expect(rows.map(({ skipped }) => skipped).filter(Boolean)).toEqual([]);
});
