import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { countPart } from "../../src/index.ts";
import { countWithCheckpoint, merge, writeCheckpoint } from "../../src/node.ts";
import { nqueens, scratchFolder } from "../support/cli.js";
import { ALL, FUNDAMENTAL } from "./known.js";

const N = 12;

async function writeParts(folder, total, options) {
  const paths = Array.from({ length: total }, (_, at) => join(folder, `${at + 1}of${total}`));
  for (const [at, path] of paths.entries())
    await countWithCheckpoint(N, path, { ...options, part: `${at + 1}/${total}` });
  return paths;
}

/** A checkpoint with sound checksums, in which one piece's subtotal is a solution too high. */
async function writeFaulty(path, sources, piece) {
  const { saved } = await merge(sources, { subtotals: true });
  const raise = (run) => (run.from === piece ? { ...run, thirds: [`${BigInt(run.thirds[0]) + 3n}`] } : run);
  await writeCheckpoint(path, { ...saved, runs: saved.runs.map(raise) });
  return path;
}

test.each([
  [0, 2],
  [3, 5],
  [9, 100],
  [13, 16],
])("the parts of n = %i, cut %i ways, add up", async (n, total) => {
  const options = { fundamental: true, doubleCheck: true };
  const parts = await Promise.all(
    Array.from({ length: total }, (_, at) => countPart(n, `${at + 1}/${total}`, options)),
  );
  expect(parts.every(({ count }) => count === null)).toBe(true);
  const states = parts.map(({ saved }) => saved);
  expect(await merge(states)).toMatchObject({ n, count: ALL[n], gaps: [], doubleChecked: true });
  expect((await merge(states, options)).count).toBe(FUNDAMENTAL[n]);
});

test("a gap is named, and a merged checkpoint resumes to fill it", async () => {
  const cwd = scratchFolder();
  const [first, , third] = await writeParts(cwd, 4);
  const { status, stdout } = nqueens(["merge", first, third, "-o", "merged"], { cwd });
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^incomplete: .* parts 2\/4, 4\/4/)]);
  const json = JSON.parse(nqueens("merge merged --json", { cwd }).stdout);
  expect(json).toMatchObject({ n: N, count: null, thirds: expect.stringMatching(/^\d+$/) });
  expect(json.gaps.length).toBeGreaterThan(0);
  expect(nqueens(`count ${N} --checkpoint merged`, { cwd }).stdout).toBe(`${ALL[N]}\n`);
  await expect(writeCheckpoint(join(cwd, "merged"), (await merge([first])).saved)).rejects.toThrow(
    "would be lost",
  );
  expect((await merge([join(cwd, "merged")], { fundamental: true })).gaps).toMatchObject([
    { pass: "symmetric" },
  ]);
});

test("overlaps that agree count once, whatever the splits and whether folded or not", async () => {
  const folder = scratchFolder();
  const [halves, thirds] = [await writeParts(folder, 2), await writeParts(folder, 3)];
  const folded = (await merge(halves)).saved;
  for (const sources of [
    [halves[0], ...thirds],
    [...halves, ...thirds],
    [folded, thirds[1]],
    [folded, ...halves],
  ]) {
    const { count, overlaps } = await merge(sources);
    expect([count, overlaps.pieces > 0]).toEqual([ALL[N], true]);
  }
  expect((await merge([halves[0], thirds[0]])).count).toBe(null);
});

test("overlaps that disagree, other boards and other files are refused by name", async () => {
  const cwd = scratchFolder();
  const halves = await writeParts(cwd, 2);
  await writeFaulty(join(cwd, "faulty"), halves, 7);
  expect(nqueens("merge faulty 1of2 2of2", { cwd })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/faulty and \dof2 disagree on piece 7/),
  });
  await countWithCheckpoint(8, join(cwd, "eight"));
  writeFileSync(join(cwd, "empty"), "");
  await expect(merge([halves[0], join(cwd, "eight")])).rejects.toThrow("eight holds n = 8");
  await expect(merge([join(cwd, "empty")])).rejects.toThrow("empty is empty");
  await expect(merge([join(cwd, "absent")])).rejects.toThrow("no such file");
});

test("an audit passes a true checkpoint, and names the wrong piece of another", async () => {
  const cwd = scratchFolder();
  const halves = await writeParts(cwd, 2, { doubleCheck: true });
  expect((await merge(halves, { audit: 9, seed: 4 })).audit).toMatchObject({
    seed: 4,
    recounted: 9,
    pieces: 9,
  });
  const faulty = await writeFaulty(join(cwd, "faulty"), await writeParts(cwd, 3), 7);
  expect(nqueens("merge faulty --audit 100000", { cwd })).toMatchObject({
    status: 4,
    stdout: "",
    stderr: expect.stringMatching(/faulty gives \d+ thirds for piece 7/),
  });
  const audits = Array.from({ length: 20 }, (_, seed) => merge([faulty], { audit: 100, seed }));
  // An audit that misses the piece leaves it to the published count.
  const causes = (await Promise.allSettled(audits)).map(({ reason }) => /audit|published/.exec(reason)[0]);
  expect(new Set(causes).size).toBe(2);
});

test("the CSV holds each piece once, in order, and never replaces a checkpoint", async () => {
  const cwd = scratchFolder();
  await Promise.all([writeParts(cwd, 2), writeParts(cwd, 3)]);
  expect(nqueens("merge 1of2 2of2 1of3 -o all.csv", { cwd }).stdout).toBe(`${ALL[N]}\n`);
  const csv = readFileSync(join(cwd, "all.csv"), "utf8");
  const [header, ...rows] = csv
    .trimEnd()
    .split("\n")
    .map((line) => line.split(","));
  expect(header).toEqual(["pass", "from", "to", "thirds", "n", "pieceFormat", "version"]);
  expect(rows.map((row) => Number(row[1]))).toEqual([...rows.keys()]);
  expect(rows.reduce((sum, row) => sum + BigInt(row[3]), 0n)).toBe(3n * ALL[N]);
  expect(nqueens("merge 1of2 2of2 --format csv", { cwd }).stdout).toBe(csv);
  expect(nqueens("merge 1of2 --format csv -o 2of2", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is a checkpoint"),
  });
});
