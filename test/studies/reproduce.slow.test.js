import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { reportMarkdown } from "../../src/drawing.ts";
import { papers, reproduce } from "../../src/experiments.ts";
import { blocksOf } from "../../src/text/report/report.ts";
import { run } from "../methods/support.js";
import { nqueens, scratchFolder } from "../support/cli.js";
import { buchade, chiemeke, firstSolutions, kaur, kesri, sharma } from "../support/fixtures/papers.js";

let result;
const fractions = [];

beforeAll(async () => {
  result = await reproduce({ quick: true, seed: 1, onProgress: ({ fraction }) => fractions.push(fraction) });
}, 600_000);

const block = (name) => blocksOf(result.report).find((one) => one.name === name);
const columns = (name, ...indices) => block(name).rows.map((row) => indices.map((at) => row[at]));

test("progress only rises", () => {
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBeGreaterThan(0.9);
  expect(fractions.at(-1)).toBeLessThanOrEqual(1);
});

test("each paper has its tables and figures, under names of their own", () => {
  const expected = {
    buchade:
      "table-1 table-2 table-3 table-4 figure-1 figure-2 figure-3 figure-4 figure-5 figure-6 eight formula symmetry named-methods",
    chiemeke:
      "table-1 figure-1 figure-2 figure-3 figure-4 board-17 board-19 board-22 board-24 overlay-even overlay-odd",
    kesri:
      "figure-1 figure-2 figure-3 figure-4 figure-5 figure-6 figure-7 figure-8 figure-9 figure-10 figure-11 figure-12 figure-13 grid-21 equation-2 cost",
    kaur: "table-1 table-2 fitness group",
    sharma: "table-1 objective figure-2 readings",
  };
  const names = blocksOf(result.report).flatMap(({ name }) => name ?? []);
  expect(new Set(names).size).toBe(names.length);
  for (const { id } of papers())
    expect(names).toEqual(expect.arrayContaining(expected[id].split(" ").map((name) => `${id}-${name}`)));
  expect(reportMarkdown(result.report, { figurePrefix: "" })).not.toMatch(/NaN|undefined|Infinity|null/);
});

// Verdicts that compare two times are left out, since they depend on the machine's load.
test.each([
  ["buchade", /^Table 1 gives/, "confirmed", /8 of 8/],
  ["buchade", /65 nodes/, "confirmed", /65/],
  ["buchade", /33 nodes/, "confirmed", /17 are safe/],
  ["buchade", /^Table 4 gives/, "confirmed", /10 of 10/],
  ["buchade", /275 s/, "not checkable", /another machine/],
  ["chiemeke", /odd series turns/, "confirmed", /at 19\.$/],
  ["chiemeke", /even series turns/, "confirmed", /at 24\.$/],
  ["chiemeke", /appendix/, "differs", /at 8 and 21/],
  ["kesri", /six series/, "confirmed", /997 of the 997/],
  ["kesri", /^Figure 12/, "differs", /^\(9,1\) is 2, not 3; \(9,2\) is 2, not 3\.$/],
  ["kesri", /^Figure 13/, "confirmed", /All 81/],
  ["kesri", /^Equation 1/, "differs", /25 on the edge/],
  ["kaur", /eight sequences/, "confirmed", /8 of 8/],
  ["kaur", /different cases/, "differs", /C, C, C, C/],
  ["sharma", /search solves/, "differs", /^As written, 0 of 200/],
  ["kaur", /parallel is faster/, "not checkable", /Java threads/],
])("%s: %s is %s", (paper, claim, verdict, ours) => {
  expect(result.claims.filter((one) => one.paper === paper && claim.test(one.claim))).toMatchObject([
    { verdict, ours: expect.stringMatching(ours) },
  ]);
});

test.each([
  [/65 nodes/, /341/],
  [/faster on the whole/, /fails at 27\.$/],
  [/^The times in Table 1/, /0\.9995/],
  [/appendix/, /own C, compiled as printed/],
  [/search solves/, /^200 of 200/],
  [/hangs/, /24%/],
])("our reading of %s is a remark", (claim, ours) => {
  expect(result.claims.find((one) => claim.test(one.claim)).remarks).toMatchObject([
    { ours: expect.stringMatching(ours) },
  ]);
});

test("the tally counts each claim once, claims have sections, and tables and figures have commands", () => {
  const tally = block("verdicts").rows.flatMap((row) => row.slice(1));
  expect(tally.reduce((sum, count) => sum + count)).toBe(result.claims.length);
  for (const { claim, section } of result.claims) expect(section, claim).toMatch(/^[\dIVA]/);
  for (const { name, command } of blocksOf(result.report))
    if (name) expect(command, name).toMatch(/nqueens /);
  expect(reportMarkdown(result.report)).toContain("| ✗ differs |");
});

test("a verdict that rests on a reconstruction says so", () => {
  const { claim, reconstruction } = result.claims.find((one) => /odd series turns/.test(one.claim));
  expect(block("chiemeke-claims").rows.find((row) => row[0] === claim)[2]).toContain(
    `Reconstruction: ${reconstruction}`,
  );
});

describe("beside the papers' recorded values", () => {
  test("the printed values are carried exactly", () => {
    expect(columns("buchade-table-1", 0, 1)).toEqual(buchade.published.table1.rows);
    expect(columns("buchade-table-3", 0, 1, 3, 6)).toEqual(buchade.published.table3.rows);
    expect(columns("buchade-table-4", 0, 1, 2, 4, 6)).toEqual(buchade.published.table4.rows);
    const bothSides = block("chiemeke-table-1").rows.flatMap((row) => [row.slice(4, 6), row.slice(0, 2)]);
    expect(bothSides.slice(0, 30)).toEqual(
      chiemeke.published.table1.rows.map(([n, seconds]) => [n, seconds ?? "no solution"]),
    );
    expect(columns("kaur-table-2", 0, 3, 5).slice(0, 4)).toEqual(kaur.published.table2.rows);
    expect(columns("sharma-table-1", 0, 1, 4)).toEqual(sharma.published.table1.rows);
    for (const figure of [5, 7, 8, 10, 12, 13]) {
      expect(columns(`kesri-grid-${figure}`, 1).flat()).toEqual(
        kesri.published[`figure${figure}`].map((row) => row.join(" ")),
      );
    }
  });

  test("our work counts are the independently computed ones", () => {
    const enumeration = buchade.verified.enumeration.rows.slice(3);
    expect(columns("buchade-table-3", 2, 8)).toEqual(enumeration.map((row) => [row[1], row[6]]));
    expect(columns("buchade-table-4", 5, 8)).toEqual(enumeration.map((row) => [row[7], row[9]]));
    const squares = block("chiemeke-table-1").rows.flatMap((row) => [row[7], row[3]]);
    expect(squares.slice(0, 31)).toEqual(firstSolutions.slice(0, 31).map((one) => one.squaresTested));
    for (const [n, queens] of Object.entries(chiemeke.verified.appendixProgramDiffersAt))
      expect(run("backtracking", Number(n), { options: { skipLast: true } }).solutions).toEqual([queens]);
    expect(Object.fromEntries(block("kaur-group").rows)).toEqual(
      Object.fromEntries(
        Object.entries(kaur.verified.group8RowByColumn1Based).map(([name, rows]) => [name, rows.join(" ")]),
      ),
    );
  });
});

test("a stop keeps the finished papers", async () => {
  const controller = new AbortController();
  const onProgress = ({ label }) => label.startsWith("sharma") && setTimeout(() => controller.abort(), 20);
  const { interrupted, claims } = await reproduce({
    papers: ["sharma", "kesri"],
    quick: true,
    signal: controller.signal,
    onProgress,
  });
  expect(interrupted).toBe(true);
  expect(new Set(claims.map(({ paper }) => paper))).toEqual(new Set(["kesri"]));
});

test("the command writes a folder whose links hold, and JSON in the stored version", () => {
  const folder = join(scratchFolder(), "new", "report");
  const { status, stdout } = nqueens(["reproduce", "Kesri", "--quick", "--json", "--output", folder]);
  const stored = JSON.parse(readFileSync(new URL("fixtures/reproduction-1.json", import.meta.url), "utf8"));
  const fresh = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(fresh).toMatchObject({ format: stored.format, version: stored.version });
  expect(Object.keys(fresh)).toEqual(expect.arrayContaining(Object.keys(stored)));
  const kept = ({ paper, claim, verdict, ours }) => ({ paper, claim, verdict, ours });
  expect(Object.keys(fresh.claims[0])).toEqual(expect.arrayContaining(Object.keys(stored.claims[0])));
  expect(fresh.claims.map(kept)).toEqual(expect.arrayContaining(stored.claims.map(kept)));
  expect(reportMarkdown(stored.report)).toContain("| Kesri: a construction without search |");
  const links = [...readFileSync(join(folder, "report.md"), "utf8").matchAll(/\]\((.*\.svg)\)/g)].map(
    ([, link]) => link,
  );
  expect(links).toHaveLength(14);
  for (const name of [...links, "report.html", "report.json", "kesri-series.csv"])
    expect(existsSync(join(folder, name)), name).toBe(true);
});
