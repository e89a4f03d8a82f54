import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { nqueens, scratchFolder, startNqueens } from "../support/cli.js";
import { PATIENCE } from "../support/patience.js";

const BOARD = "2 4 1 3\n";
const CHECKPOINT = fs.readFileSync(new URL("../counting/fixtures/v1-part.ckpt", import.meta.url), "utf8");

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(join(cwd, name, ".."), { recursive: true });
    fs.writeFileSync(join(cwd, name), text);
  }
  const read = (name) => fs.readFileSync(join(cwd, name), "utf8");
  return { cwd, read, run: (line, options) => nqueens(line, { cwd, ...options }) };
}

test("a list that runs out of time goes beside an existing file, and beside the one before it", () => {
  const { run, read, cwd } = folderWith({ "keep.txt": "good" });
  for (const name of ["keep.unfinished.txt", "keep.unfinished-2.txt"]) {
    const { status, stderr } = run("list 22 --timeout 0.05 -o keep.txt");
    expect([status, read("keep.txt")]).toEqual([3, "good"]);
    expect(stderr).toContain(`goes to ${name}`);
  }
  run("list 22 --timeout 0.05 -o fresh.txt");
  expect(fs.readdirSync(cwd).sort()).toEqual([
    "fresh.txt",
    "keep.txt",
    "keep.unfinished-2.txt",
    "keep.unfinished.txt",
  ]);
});

test("an interrupted comparison keeps the earlier report and its figures", async () => {
  const method = `import { writeFileSync } from "node:fs";
    export default { *run() { writeFileSync("started", ""); for (;;) yield { type: "tick" }; } };`;
  const kept = { "keep.json": "good", "keep.md": "good", "keep-time.svg": "good" };
  const { cwd, read } = folderWith({ ...kept, "slow.mjs": method });
  const line = "compare -m ./slow.mjs --sizes 30 --timeout 1000 -o keep.json -o keep.md";
  const { child, ended } = startNqueens(line, { cwd });
  await vi.waitUntil(() => fs.existsSync(join(cwd, "started")), { timeout: PATIENCE });
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ status: 130, stderr: expect.stringContaining("keep.unfinished.md") });
  expect(Object.keys(kept).map(read)).toEqual(Object.values(kept));
  expect(JSON.parse(read("keep.unfinished.json")).interrupted).toBe(true);
});

test.each([
  "check a.txt -o a.txt",
  "check *.txt -o ./a.txt",
  "check a.txt -o soft",
  "check hard -o a.txt",
  "check - -o a.txt",
  "check mine.mjs --board a.txt -o a.txt",
  "solve a.txt -o a.txt",
  "tree a.txt -o a.txt",
  "show a.txt -o a.txt",
  "show - -f pairs -o a.txt",
  "check links -o a.txt",
  "count a.txt -o a.txt",
  "list 8 -m ./mine.mjs -f list -o mine.mjs",
  "compare --load a.txt -f json -o a.txt",
  "solve 8 -o k.ckpt",
  "merge k.ckpt --format csv -o k.ckpt",
])("%s is refused, and changes nothing", (line) => {
  const files = { "a.txt": BOARD, "k.ckpt": CHECKPOINT, "mine.mjs": "// mine" };
  const { run, read, cwd } = folderWith(files);
  fs.symlinkSync("a.txt", join(cwd, "soft"));
  fs.mkdirSync(join(cwd, "links"));
  fs.symlinkSync("../a.txt", join(cwd, "links/b.txt"));
  fs.linkSync(join(cwd, "a.txt"), join(cwd, "hard"));
  const input = fs.openSync(join(cwd, "a.txt"));
  const { status, stderr } = run(line, { stdio: [input, "pipe", "pipe"] });
  fs.closeSync(input);
  expect(stderr).toMatch(/is (an input|a checkpoint), which the output would replace/);
  expect([status, ...Object.keys(files).map(read)]).toEqual([2, ...Object.values(files)]);
});

test.each([
  "check mistyped",
  "check a.txt mistyped",
  "check notes.txt",
  "check empty",
  "check a.txt --board puzzles",
  "grade empty-handed",
  "compare -m ./throws.mjs --sizes 4 --runs 1",
  "merge k.ckpt",
])("%s fails, and so goes beside a good file", (line) => {
  const { run, read, cwd } = folderWith({
    "keep.csv": "good",
    "a.txt": BOARD,
    "notes.txt": "Sorry, I was ill.\n",
    "puzzles/other.txt": "n = 4\n",
    "empty-handed/ann/notes.txt": "Sorry, I was ill.\n",
    "throws.mjs": "export default { *run() { throw new Error('oops'); } };",
    "k.ckpt": CHECKPOINT,
  });
  fs.mkdirSync(join(cwd, "empty"));
  expect(run(`${line} -o keep.csv`).stderr).toContain("goes to keep.unfinished.csv");
  expect(read("keep.csv")).toBe("good");
});

test("marks replace the earlier marks even if some answers are wrong, unreadable or missing", () => {
  const files = { "marks.csv": "old", "class/ann.txt": "1 2 3 4\n", "class/bo.txt": "Sorry.\n" };
  const { run, read, cwd } = folderWith(files);
  fs.mkdirSync(join(cwd, "class/cy"));
  run("check class -o marks.csv");
  expect(read("marks.csv")).toMatch(/ann.txt,invalid.*bo.txt,unreadable.*cy,unreadable/s);
});

test("a mark sheet replaces an earlier one, and no student's file that begins like it", () => {
  const theirs = {
    "class/dan.html": '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n<title>Dan</title>',
    "class/README.md": "# N-Queens\n",
    "class/dan.json": '{"goal":"one","queens":[1,3,0,2]}',
    "class/dan.csv": "Rank,Program\n1,mine\n",
  };
  const { run, read, cwd } = folderWith({ ...theirs, "class/ann.mjs": "console.log([1, 3, 0, 2]);" });
  const grade = (names, sizes) => run(`grade class --timeout 600 --sizes ${sizes} -o ${names.join(" -o ")}`);
  expect(grade(Object.keys(theirs), "4").stderr).toContain(join("class", "dan.new.html"));
  expect(Object.keys(theirs).map(read)).toEqual(Object.values(theirs));
  const files = fs.readdirSync(join(cwd, "class"));
  const sheets = Object.keys(theirs).map((name) => name.replace(".", ".new."));
  const before = sheets.map(read);
  grade(sheets, "5,6");
  expect(fs.readdirSync(join(cwd, "class"))).toEqual(files);
  for (const [at, sheet] of sheets.entries()) expect(read(sheet)).not.toBe(before[at]);
});

test("a key does not replace the puzzles through a link", () => {
  const { run, read, cwd } = folderWith({});
  fs.symlinkSync("puzzle.txt", join(cwd, "key.txt"));
  expect(run("generate puzzle 6 --seed 1 -o puzzle.txt --key key.txt").stderr).toContain("puzzle.new.txt");
  expect(["puzzle.txt", "puzzle.new.txt"].map((name) => read(name).match(/Q/g).length === 6)).toEqual([
    false,
    true,
  ]);
});

test("in a folder of answers, a report replaces an earlier report and never an answer", () => {
  const { run, read, cwd } = folderWith({ "class/a.csv": BOARD, "class/b.txt": BOARD });
  run("check class -o class/marks.csv");
  expect(run("check class -o class/marks.csv").stderr).toBe("");
  expect(fs.readdirSync(join(cwd, "class"))).toHaveLength(3);
  expect(run("check class -o class/a.csv").stderr).toContain(join("class", "a.new.csv"));
  expect(read("class/a.csv")).toBe(BOARD);
});

test("an extension that promises nothing gets the usual format, and --format overrules any", () => {
  const { run } = folderWith({});
  for (const output of ["a.out", "a", "a.mzn --format grid"])
    expect(run(`solve 8 -o ${output}`)).toMatchObject({ status: 0, stderr: "" });
});

test.each([
  "count 1..4",
  "solve 4",
  "list 4",
  "tree 4",
  "check a.txt",
  "show a.txt",
  "merge a.txt",
  "generate puzzle 6 --puzzles 2 --seed 1",
])("%s refuses an extension that it does not write", (line) => {
  const { run, cwd } = folderWith({ "a.txt": BOARD });
  const { status, stderr } = run(`${line} -o a.mzn`);
  expect([status, fs.readdirSync(cwd)]).toEqual([2, ["a.txt"]]);
  expect(stderr).toContain('"a.mzn" does not tell a format');
});

test("a key's folder that cannot be made is found before any puzzle is written", () => {
  const { run, cwd } = folderWith({ "a.txt": BOARD });
  const { status, stderr } = run("generate puzzle 6 --puzzles 2 -o puzzles/ --key a.txt/key/");
  expect([status, fs.readdirSync(cwd)]).toEqual([2, ["a.txt"]]);
  expect(stderr).toContain("Cannot write a.txt/key");
});

test("a count's output does not replace the checkpoint that it has just made through a link", () => {
  const { run, cwd } = folderWith({});
  fs.symlinkSync("new.ckpt", join(cwd, "link.ckpt"));
  expect(run("count 6 --checkpoint link.ckpt -f text -o new.ckpt").status).toBe(2);
  expect(run("merge new.ckpt").stdout).toBe("4\n");
});
