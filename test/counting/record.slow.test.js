// Watching, publishing, auditing and mending a count.
import { readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test, vi } from "vitest";
import { lockFile } from "../../src/counting/checkpoint/lock.ts";
import { BLOCKS } from "../../src/counting/ledger/folding.ts";
import { countPart, forecast } from "../../src/index.ts";
import { countWithCheckpoint, merge, writeCheckpoint } from "../../src/node.ts";
import { toBoard } from "../../src/problem/board.ts";
import { colourSplit } from "../../src/solvers/colour-split/counter.ts";
import { Matrices } from "../../src/solvers/colour-split/matrices.ts";
import { halfJoin } from "../../src/solvers/half-join/counter.ts";
import { nqueens, scratchFolder } from "../support/cli.js";
import { ALL, FUNDAMENTAL } from "./known.js";

const COLOURS = { method: "colour-split", threads: 1 };
const BLOCKED = { n: 12, blocked: [[0, 3]] };

async function subtotalsOf(board, options) {
  const path = join(scratchFolder(), "q.ckpt");
  const { count } = await countWithCheckpoint(board, path, { ...COLOURS, ...options });
  return { path, count, saved: (await merge([path], { subtotals: true })).saved };
}

/** `errors` is by pass and piece, as in { "main:7": 3n }. */
const spoil = (saved, errors) => ({
  ...saved,
  runs: saved.runs.map((run) => ({
    ...run,
    thirds: [`${BigInt(run.thirds[0]) + (errors[`${run.pass}:${run.from}`] ?? 0n)}`],
  })),
});

const invented = (n, counter, runs) => ({
  format: "nqueens-count",
  version: 1,
  pieceFormat: counter.pieceFormat,
  board: toBoard(n),
  part: null,
  seconds: 0,
  runs,
});

const inventedTotal = (n, total) =>
  invented(n, colourSplit, [
    { pass: "main", from: 0, to: colourSplit.plan(toBoard(n)).pieces, thirds: [`${3n * total}`] },
  ]);

test("a forecast is for the threads that are named, and gives parts that fit a limit", async () => {
  const plan = await forecast(22, { samples: 8, seed: 1, threads: 500, hours: 0.1, doubleCheck: true });
  expect(plan.threads).toBe(500);
  expect(plan.time.estimate * 500).toBeCloseTo(plan.coreSeconds.estimate);
  expect(plan.parts * 360).toBeGreaterThanOrEqual(plan.time.high);
  const { stdout, stderr } = nqueens("count 24 --forecast --samples 8 --threads 1 --hours 0.05 --json");
  const { parts, coreSeconds } = JSON.parse(stdout);
  expect([stderr, parts * 180 > coreSeconds.high, (parts - 1) * 150 < coreSeconds.high]).toEqual([
    "",
    true,
    true,
  ]);
  await expect(forecast(20, { samples: 2, hours: 1e-9 })).rejects.toThrow("No part ends within");
  await expect(forecast(20, { hours: 1, part: "1/2" })).rejects.toThrow("chooses the parts");
  expect(nqueens("count 8 --hours 2").stderr).toContain("without --forecast");
});

test("unfinished parts are running, stalled or not begun", async () => {
  const cwd = scratchFolder();
  const paths = [1, 2, 3, 4, 5].map((part) => join(cwd, `${part}.ckpt`));
  for (const [at, path] of paths.slice(0, 3).entries()) {
    const { saved } = await countPart(14, `${at + 1}/5`, COLOURS);
    await writeCheckpoint(path, { ...saved, seconds: 10, runs: saved.runs.slice(0, at ? 9 : undefined) });
  }
  writeFileSync(paths[3], "");
  const lock = await lockFile(paths[1]);
  const status = await merge(paths);
  expect(status).toMatchObject({
    count: null,
    running: [{ part: "2/5" }],
    stalled: [{ part: "3/5" }],
    notBegun: paths.slice(3),
  });
  expect(status.rate * 10).toBeCloseTo((await merge([paths[1]])).progress);
  expect(status.secondsLeft * status.rate).toBeCloseTo(1 - status.progress);
  expect(nqueens(["merge", ...paths, `${paths[1]}.lock`])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /Done: .*%\nRunning: +1 job, .* left\nStalled: +3\/5 .*\nNot begun: 4\/5, 5\/5\n$/,
    ),
    stderr: expect.stringContaining("--part 3/5"),
  });
  // A process that is alive but saves nothing has stalled too.
  utimesSync(paths[1], 0, 0);
  expect(await merge(paths)).toMatchObject({ running: [], stalled: [{}, {}], rate: null, secondsLeft: null });
  lock.release();
  expect(nqueens("merge q28-*.ckpt", { cwd })).toMatchObject({ status: 1, stderr: "" });
});

test.each([[12], [BLOCKED]])("the CSV and the merged checkpoint of %j keep every subtotal", async (board) => {
  const { path, count, saved } = await subtotalsOf(board, { doubleCheck: true });
  const { files } = await merge([path], { files: true });
  const csv = [...files.csv()].join("");
  await files.writeCheckpoint(`${path}.merged`);
  writeFileSync(`${path}.csv`, csv);
  writeFileSync(`${path}.saved`, `\ufeffMy count\n\n${csv.replaceAll("\n", "\r\n")},,,\r\n`);
  writeFileSync(`${path}.mac`, csv.replaceAll("\n", "\r"));
  for (const copy of ["merged", "csv", "saved", "mac"]) {
    const merged = await merge([`${path}.${copy}`], { subtotals: true });
    expect([merged.count, merged.saved.runs]).toEqual([count, saved.runs]);
  }
  expect((await merge([path, `${path}.csv`])).overlaps.comparisons).toBe(saved.runs.length);
});

test("a CSV without subtotals still names its count", async () => {
  const cwd = scratchFolder();
  nqueens("count 9 --rules torus --checkpoint q.ckpt", { cwd });
  nqueens("merge q.ckpt -o q.csv", { cwd });
  expect(nqueens("merge q.csv", { cwd })).toMatchObject({ status: 0, stdout: "0\n" });
});

test("a total says that its second pass is unfinished", async () => {
  const { path, saved } = await subtotalsOf(12, { doubleCheck: true });
  await writeCheckpoint(`${path}.early`, { ...saved, runs: saved.runs.slice(0, -1) });
  expect(nqueens(["merge", `${path}.early`, "--mend"])).toMatchObject({
    stdout: `${ALL[12]}\n`,
    stderr: expect.stringMatching(/nothing to mend.\n.* unfinished, so it was not compared/),
  });
});

test("the CSV of version 1 passes a full audit, and a damaged one is refused by its line", async () => {
  const fixture = fileURLToPath(new URL("fixtures/v1-subtotals.csv", import.meta.url));
  expect(await merge([fixture], { audit: 1000, fundamental: true })).toMatchObject({
    count: FUNDAMENTAL[10],
    doubleChecked: true,
  });
  const path = join(scratchFolder(), "q.csv");
  const header = "pass,from,to,thirds,n,pieceFormat,version\nmain,0,1,0,10,2,1\n";
  for (const [text, message] of [
    [`${header}main,1,2,1.23E+11,10,2,1`, /line 3.* spreadsheet/],
    [`${header}main,1,2,12`, /line 3.* n cannot be/],
    [`${header}main,1,2,0,11,2,1`, /line 3.* n is 11/],
    [`${header}main,0,1,0,10,2,1`, /line 3.* repeats/],
    [`${header}main,999,1000,0,10,2,1`, /line 3.* has no piece 999/],
    ["pass,from,to,thirds\nmain,0,1,0\n", /no column n/],
    ["name,mark\nAda,1\n", /not an nqueens checkpoint, nor a CSV/],
  ]) {
    writeFileSync(path, text);
    await expect(merge([path])).rejects.toThrow(message);
  }
});

test("the half-join's many pieces are folded into short sums, after overlaps are compared", async () => {
  const width = Math.ceil(halfJoin.plan(toBoard(26)).pieces / BLOCKS);
  const run = (from, to, each = "3") => ({ pass: "main", from, to, thirds: Array(to - from).fill(each) });
  const state = (...runs) => invented(26, halfJoin, runs);
  const sums = [0, 1, 2].map((at) => ({ ...run(at * width, (at + 1) * width), thirds: [`${3 * width}`] }));
  const first = state(run(width + 5, 3 * width), run(0, 7));
  for (const from of [7, 2])
    expect((await merge([first, state(run(from, width + 5))], { subtotals: true })).saved.runs).toEqual(sums);
  await expect(merge([first, state(run(3, 4, "6"))])).rejects.toThrow("disagree on piece 3");

  // The first pieces hold no solutions.
  const notices = [];
  const mending = { mend: true, threads: 1, onNotice: (text) => notices.push(text) };
  const { mended } = await merge([state(run(3, 4)), state(run(0, 7, "0"))], mending);
  expect(mended).toEqual([{ pass: "main", from: 3, to: 4, thirds: 3n, recounted: 0n }]);
  expect(notices.at(-1)).toContain("index 0 gives 3 thirds for piece 3");
  await expect(merge([state(run(0, 1, "0")), state(run(1, 2))], { pieces: [1], threads: 1 })).rejects.toThrow(
    /index 0, .* index 1 together give 3 thirds for pieces 0 to 1/,
  );
});

test("an audit says its cost first, takes named pieces, and checks cells", async () => {
  const { path } = await subtotalsOf(12, { doubleCheck: true });
  const { audit } = await merge([path], { pieces: [30, "check:30", 30] });
  expect(audit).toMatchObject({
    numbers: [30, 30],
    ranges: [{ pass: "main" }, { pass: "check" }],
    cells: 32,
  });
  expect(nqueens(["merge", path, "--piece", "30", "--piece", "9"]).stderr).toMatch(
    /^The audit will recount 2 of .* of a whole count\.\n(.*\n)+.* main pass: 9, 30\.\nPlain backtracking agrees/,
  );
  await expect(merge([path], { pieces: [35] })).rejects.toThrow("that pass has 35 pieces");
  await expect(merge([path], { pieces: ["chek:1"] })).rejects.toThrow("such as check:12");

  // A fault that the recount shares with the count.
  const { cellsOf } = Matrices.prototype;
  const faulty = vi.spyOn(Matrices.prototype, "cellsOf").mockImplementation(function (...cell) {
    const cellAt = cellsOf.apply(this, cell);
    return (row, column) => cellAt(row, column) & ~1;
  });
  await expect(merge([path], { audit: 70, seed: 1, threads: 1 })).rejects.toThrow(
    "but plain backtracking finds",
  );
  faulty.mockRestore();
});

test("an invented total contradicts the published count, or else the estimate", async () => {
  const cwd = scratchFolder();
  await writeCheckpoint(join(cwd, "q26"), inventedTotal(26, ALL[26] + 8n));
  for (const words of ["merge q26", "count 26 --checkpoint q26"])
    expect(nqueens(words, { cwd })).toMatchObject({
      status: 4,
      stdout: "",
      stderr: expect.stringContaining(`${ALL[26]}`),
    });
  const notices = [];
  const options = { seed: 1, onNotice: (text) => notices.push(text) };
  const { estimate } = await merge([inventedTotal(28, 3n * 10n ** 18n)], options);
  expect([estimate.agrees, notices]).toEqual([
    false,
    [expect.stringMatching(/^Warning.* 1\d% above .* --seed 1`/)],
  ]);
  // The value of the asymptotic fit.
  expect((await merge([inventedTotal(28, 257n * 10n ** 16n)], options)).estimate.agrees).toBe(true);
});

test.each([
  [12, { doubleCheck: true }, { "main:30": 24n }],
  [13, { doubleCheck: true }, { "check:40": 1n, "main:66": 3n << 40n }],
  [12, {}, { "main:30": -24n }],
  [12, { fundamental: true }, { "symmetric:7": 24n }],
  [BLOCKED, { doubleCheck: true }, { "check:20": 3n }],
  [BLOCKED, { doubleCheck: true, method: "half-join" }, { "main:20": 3n }],
  // The totals agree, but the strata do not.
  [12, { doubleCheck: true }, { "main:30": -24n, "main:0": 24n }],
])("wrong subtotals are found and mended: %j, %j, case %#", async (board, options, errors) => {
  const { count, saved } = await subtotalsOf(board, options);
  const asked = { fundamental: options.fundamental, subtotals: true, threads: 1 };
  const spoiled = [spoil(saved, errors)];
  await expect(merge(spoiled, asked)).rejects.toMatchObject({
    code: "self-check",
    message: expect.stringContaining("--mend"),
  });
  const result = await merge(spoiled, { ...asked, mend: true });
  expect([result.count, result.saved]).toEqual([count, saved]);
  expect(result.mended.map(({ pass, from }) => `${pass}:${from}`).sort()).toEqual(Object.keys(errors).sort());
});

test("mending keeps to one stratum, can be shared among jobs, and settles files that disagree", async () => {
  const { path, count, saved } = await subtotalsOf(BLOCKED, { doubleCheck: true });
  const spoiled = spoil(saved, { "check:20": 3n });
  const { engines } = await merge([spoiled], { mend: true, engine: "cpu" });
  expect(engines[0].pieces).toBeLessThan(saved.runs.length / 2);
  const jobs = await Promise.allSettled(["1/2", "2/2"].map((part) => merge([spoiled], { mend: true, part })));
  expect(jobs.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  for (const sources of [
    [spoiled, path],
    [path, spoiled],
  ])
    expect(await merge(sources, { mend: true, engine: "cpu" })).toMatchObject({
      count,
      mended: [{ pass: "check", from: 20 }],
      engines: [{ pieces: 1 }],
    });

  const cwd = scratchFolder();
  await writeCheckpoint(join(cwd, "bad"), spoiled);
  expect(nqueens("merge bad --mend --piece check:20 -o good.csv", { cwd }).stderr).toContain(
    "Mended 1 subtotal.",
  );
  expect(readFileSync(join(cwd, "good.csv"), "utf8").split("\n")).toHaveLength(saved.runs.length + 2);
  expect(nqueens("merge good.csv --format bfile", { cwd }).stdout).toBe(`12 ${count}\n`);
  expect(nqueens("merge good.csv -o b000170.txt", { cwd }).stderr).toContain("--format bfile >> b000170.txt");
});
