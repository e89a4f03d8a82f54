import { copyFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { drawSheet } from "../../src/drawing.ts";
import { generatePuzzles } from "../../src/index.ts";
import { launchChromium } from "../support/browser.js";
import { nqueens, scratchFolder } from "../support/cli.js";
import { describeWithChromium } from "../support/needs.js";

test("a folder of answers is judged against the folder of puzzles", () => {
  const cwd = scratchFolder();
  expect(nqueens("generate puzzle 8 --puzzles 2 --seed 1 -o puzzles --key key", { cwd }).status).toBe(0);
  expect(readdirSync(join(cwd, "puzzles"))).toEqual(["puzzle-01.txt", "puzzle-02.txt"]);
  expect(nqueens("check key --board puzzles", { cwd }).status).toBe(0);
  expect(nqueens("check key/puzzle-02.txt --board puzzles", { cwd }).status).toBe(0);

  for (const student of ["a", "b"]) mkdirSync(join(cwd, "class", student), { recursive: true });
  for (const name of ["Puzzle-1.txt", "puzzle-02.txt", "other.txt"])
    copyFileSync(join(cwd, "key/puzzle-01.txt"), join(cwd, "class/a", name));
  const { files } = JSON.parse(nqueens("check class --board puzzles --json", { cwd }).stdout);
  expect(files.map(({ file, status }) => `${file} ${status}`).sort()).toEqual([
    "class/a/Puzzle-1.txt valid",
    "class/a/other.txt unreadable",
    "class/a/puzzle-02.txt invalid",
    "class/b/ incomplete",
    "class/b/ incomplete",
  ]);
});

test("region puzzles get folders, keys and worked solutions", () => {
  const cwd = scratchFolder();
  const run = (words) =>
    nqueens(`generate regions 6 --puzzles 2 --difficulty easy..medium --seed 1 ${words}`, { cwd });
  run("-o puzzles/ --key key/");
  expect(nqueens("check key --board puzzles", { cwd }).stdout).toContain("2 files: 2 valid");
  run("-o sheet.html --key key.txt --worked");
  expect(readFileSync(join(cwd, "sheet.html"), "utf8")).toMatch(/Puzzle 1 \(easy\).*Puzzle 2 \(medium\)/s);
  const steps = nqueens("explain puzzles/puzzle-02.txt -o steps.txt", { cwd });
  expect(steps.status).toBe(0);
  expect(readFileSync(join(cwd, "key.txt"), "utf8")).toContain(readFileSync(join(cwd, "steps.txt"), "utf8"));
});

test("a key does not change a seed's puzzle, and each file takes its format from its name", () => {
  const cwd = scratchFolder();
  const { stdout } = nqueens("generate puzzle 8 --seed 3 --key key.tex", { cwd });
  expect(stdout).toBe(nqueens("generate puzzle 8 --seed 3").stdout);
  expect(readFileSync(join(cwd, "key.tex"), "utf8")).toContain("\\begin{document}");
});

test("list and show draw several boards in one SVG", () => {
  const boardsIn = ({ stdout }) => stdout.match(/<svg/g).length - 1;
  expect(boardsIn(nqueens("list 8 --fundamental -f svg"))).toBe(12);
  expect(boardsIn(nqueens("show -f svg", { input: "2 4 1 3\n3 1 4 2\n1 3 5 2 4\n" }))).toBe(3);
});

test.each([
  ["generate puzzle 4 --puzzles 2 -o out/", "only 1 puzzle"],
  ["generate puzzle 8 --puzzles 2 -o a.html --key ./a.html", "different places"],
  ["generate puzzle 8 --puzzles 2 -o a.cnf", "name a folder"],
  ["generate puzzle 8 --puzzles 2 -o a.pdf", "For a PDF"],
  ["generate puzzle 41 -o a.html", "up to 40"],
  ["generate blocked 8 --puzzles 2", "for the kinds puzzle and regions"],
  ["generate puzzle 6 --difficulty easy..expert --puzzles 4 -o a.html", "Size 6 has no"],
  ["generate puzzle 8 --worked -o a.html", "give --key too"],
  ["generate puzzle 8 --worked --key key/", "must be one file"],
  ["list 11 -o a.svg", "--limit"],
])("%s is refused, and writes nothing", (words, message) => {
  const cwd = scratchFolder();
  expect(nqueens(words, { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(readdirSync(cwd)).toEqual([]);
});

describeWithChromium("a printed sheet", () => {
  test("has each of its pages on one piece of A4 or Letter paper", async ({ onTestFinished }) => {
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    for (const [n, puzzles] of [
      [10, 12],
      [13, 8],
      [16, 4],
      [17, 2],
    ]) {
      await page.setContent(drawSheet(await generatePuzzles(n, { puzzles, seed: 1 })));
      for (const format of ["A4", "Letter"]) {
        const pages = (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g);
        expect(pages, `size ${n} on ${format}`).toHaveLength(2);
      }
    }
  });
});
