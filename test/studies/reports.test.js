import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { scaleOf } from "../../src/drawing/chart-scales.ts";
import { drawChart, formatCell, reportHtml, reportMarkdown, tableCsv } from "../../src/drawing.ts";
import { compare, comparisonCsv, comparisonReport, readComparison } from "../../src/experiments.ts";
import { blocksOf } from "../../src/text/report/report.ts";
import { reportText } from "../../src/text/report/text.ts";

const STORED = readFileSync(new URL("fixtures/comparison-1.json", import.meta.url), "utf8");
const chartsOf = (comparison) =>
  blocksOf(comparisonReport(comparison)).filter(({ type }) => type === "chart");

test("a comparison stored in version 1 reads back unchanged", () => {
  const { fits: _, notes, ...measured } = JSON.parse(STORED);
  expect(readComparison(`\ufeff${STORED}`)).toMatchObject({
    ...measured,
    notes: notes.map(() => expect.any(String)),
  });
});

test.each([
  [STORED.slice(0, 200), /not JSON/],
  ["null", /"format" is not/],
  [STORED.replace('"version":1', '"version":2'), /has version 2, and this release reads version 1/],
  [
    STORED.replace('"outcome":"stuck"', '"outcome":"fine"'),
    /rows\.\d+\.trials\.\d+\.outcome is missing or of the wrong kind/,
  ],
  [STORED.replace('"label":"hill-climbing"', '"label":"other"'), /rows\.0 names the method "hill-climbing"/],
])("a damaged comparison is refused with the place (%#)", (text, message) => {
  expect(() => readComparison(text)).toThrow(message);
});

test("a table's CSV has a column for each number of a range or a share", () => {
  const comparison = readComparison(STORED);
  const tables = blocksOf(comparisonReport(comparison)).filter(({ type }) => type === "table");
  const at = comparison.rows.findIndex((row) => row.successful.seconds && row.successInterval);
  const { successful, successInterval, outcomes, runs } = comparison.rows[at];
  expect(parse(tableCsv(tables[0]), { columns: true, cast: true })[at]).toMatchObject({
    Success: outcomes.solved,
    "Success: out of": runs,
    "95% interval: low": successInterval.low,
    "Quartiles: q3 (s)": successful.seconds.q3,
  });
  for (const table of tables) expect(tableCsv(table), table.name).not.toMatch(/\d(–| to |\/| \()\d|\d [mµ]s/);
});

test("the CSV holds the rows, or the runs", () => {
  const comparison = readComparison(STORED);
  const [first] = comparison.rows;
  const rows = parse(comparisonCsv(comparison), { columns: true, cast: true });
  expect(rows).toHaveLength(comparison.rows.length);
  expect(rows[0]).toMatchObject({
    method: "hill-climbing",
    n: 4,
    stuck: first.outcomes.stuck,
    moves_failed_mean: expect.closeTo(first.failed.moves.mean, 4),
  });
  const runs = parse(comparisonCsv(comparison, { trials: true }), { columns: true, cast: true });
  expect(runs.map(({ seed, outcome }) => [seed, outcome])).toEqual(
    comparison.rows.flatMap((row) => row.trials.map(({ seed, outcome }) => [seed, outcome])),
  );
});

test("a method's label stays text in every format", async () => {
  const label = '=1+1 <img src=x> | [a](b) & "q"\n\u001b[31m';
  const comparison = readComparison(STORED.replaceAll('"hill-climbing"', JSON.stringify(label)));
  const report = comparisonReport(comparison);
  const { document } = parseHTML(await reportHtml(report));
  expect(document.querySelector("img, script")).toBeNull();
  for (const place of ["table", "svg"])
    expect(document.querySelector(place).textContent).toContain("<img src=x>");
  expect(await drawChart(chartsOf(comparison)[0], { caption: true })).not.toMatch(/<img|[^\P{Cc}\n]/u);
  expect(reportMarkdown(report)).toContain(String.raw`| =1+1 \<img src=x\> \| \[a\](b) \& "q" \[31m |`);
  expect(reportText(report)).not.toContain("\u001b");
  expect(parse(comparisonCsv(comparison))[1][0]).toBe(`'${label}`);
});

test("every chart can be drawn from any first rows of a comparison", async () => {
  const comparison = readComparison(STORED);
  for (let rows = 0; rows <= comparison.rows.length; rows++) {
    for (const chart of chartsOf({ ...comparison, rows: comparison.rows.slice(0, rows) })) {
      const svg = await drawChart(chart, { theme: "dark", width: 320 });
      expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
      expect(svg).not.toMatch(/NaN|undefined|Infinity|currentColor|⚠/);
    }
  }
});

test("a log axis spaces factors evenly, and leaves out a zero", async () => {
  const points = [0, 1, 100, 10_000].map((y, x) => ({ x, y }));
  const svg = await drawChart({
    type: "chart",
    name: "c",
    title: "t",
    x: { label: "x", format: "number" },
    y: { label: "y", format: "number", log: true },
    series: [{ label: "s", points }],
  });
  const line = parseHTML(svg).document.querySelector('[aria-label="line"] path').getAttribute("d");
  const heights = [...line.matchAll(/,([\d.]+)/g)].map(([, y]) => Number(y));
  expect(heights).toHaveLength(3);
  expect(heights[0] - heights[1]).toBeCloseTo(heights[1] - heights[2], 0);
});

test("a log axis holds its values and has a few ticks", () => {
  const value = fc.double({ min: -7, max: 12, noNaN: true }).map((power) => 10 ** power);
  fc.assert(
    fc.property(fc.array(value, { minLength: 1, maxLength: 3 }), (values) => {
      const { domain, ticks } = scaleOf({ label: "", format: "seconds", log: true }, values);
      expect(domain[0]).toBeLessThanOrEqual(Math.min(...values));
      expect(domain[1]).toBeGreaterThanOrEqual(Math.max(...values));
      expect(ticks.length).toBeGreaterThanOrEqual(2);
      expect(ticks.length).toBeLessThanOrEqual(13);
    }),
    { numRuns: 1000 },
  );
});

test.each([
  [0.0000123456, "seconds", "12.3 µs"],
  [0.9996, "seconds", "1 s"],
  [1_692_888_135, "number", "1,692,888,135"],
  [2.3456, "number", "2.35"],
  [102.68, "exact", "102.68"],
  [0.999, "percent", ">99%"],
  [0.001, "percent", "<1%"],
  [null, "number", "–"],
])("%s as %s is %s", (cell, format, text) => {
  expect(formatCell(cell, format)).toBe(text);
});

test("every tick of a log axis has its label", async () => {
  const axis = { label: "Time", format: "seconds", log: true };
  const points = [3, 400].map((value) => ({ x: value, y: value / 1e6 }));
  const chart = { type: "chart", name: "a", title: "A", y: axis, series: [{ label: "a", points }] };
  const svg = await drawChart({ ...chart, x: { ...axis, format: "number" } });
  for (const label of ["5 µs", "50 µs", "500 µs", "5", "50", "500"]) expect(svg).toContain(`>${label}<`);
  expect(await drawChart({ ...chart, x: null })).toContain(">50 µs<");
});

test("a table too wide for the terminal is cut into parts, and loses no column", () => {
  const report = comparisonReport(readComparison(STORED));
  const text = reportText(report, 60);
  expect(text.split("\n").filter((line) => line.length > 60)).toEqual([]);
  const cells = (lines) => new Set(lines.split(/\s+/).filter((word) => /\w/.test(word)));
  expect(cells(text)).toEqual(cells(reportText(report, 200)));
});

test("a counter that a method does not keep is not shown as 0", async () => {
  const comparison = await compare({ methods: ["backtracking", "annealing"], sizes: [8], runs: 1, seed: 1 });
  const blocks = blocksOf(comparisonReport(comparison, { measure: "moves" }));
  const table = blocks.find(({ name }) => name === "results-moves");
  const median = table.columns.findIndex(({ title }) => title === "Median");
  expect(table.rows.map((row) => row[median])).toEqual([null, comparison.rows[1].trials[0].counters.moves]);
  for (const { caption } of [table, blocks.find(({ name }) => name === "moves")])
    expect(caption).toContain("backtracking counted no moves.");
});

test("a growth rate that the points do not bear out is marked", async () => {
  const growth = async (goal) => {
    const comparison = await compare({ methods: ["backtracking"], sizes: "5..9", runs: 1, goal });
    const { rows } = blocksOf(comparisonReport(comparison)).find(({ name }) => name === "growth");
    return rows.find(([, measure]) => measure === "Squares tested")[2];
  };
  expect(await growth("one")).toMatch(/poor fit/);
  expect(await growth("all")).toMatch(/^4\.\d\d\^n$/);
});

test("a line breaks at a size without a success", async () => {
  const stored = JSON.parse(readFileSync(new URL("fixtures/comparison-1.json", import.meta.url), "utf8"));
  const [method] = stored.methods;
  const rows = [4, 5, 6, 7, 8].map((n) => ({
    ...{ method: method.label, n, board: null, skipped: null },
    trials: [
      {
        seed: 0,
        outcome: n === 6 ? "stuck" : "solved",
        seconds: n,
        counters: null,
        solutions: 1,
        message: null,
      },
    ],
  }));
  const comparison = readComparison(JSON.stringify({ ...stored, methods: [method], rows }));
  const [chart] = comparisonReport(comparison).sections[0].blocks;
  const [, path] = (await drawChart(chart)).match(/aria-label="line".*? d="(.*?)"/s);
  expect(path.replace(/[^ML]/g, "")).toBe("MLML");
  expect(chart.caption).toContain("A line breaks");
});

test.each([
  [{ format: "number" }, Array.from({ length: 16 }, (_, at) => 100 + at)],
  [{ format: "number" }, [1000, 17_000, 1_000_000]],
  [{ format: "number", log: true }, [10, 1900]],
  [{ format: "seconds", log: true }, [1e-6, 100]],
  [{ format: "percent" }, [0, 1]],
])("a chart on a phone keeps its whole title, and its labels of %j apart", async (axis, xs) => {
  const title = "Squares tested by each method to find one solution";
  const series = [{ label: "a", points: xs.map((x) => ({ x, y: 1 })) }];
  const axes = { x: { label: "x", ...axis }, y: { label: "y", format: "number" } };
  const svg = await drawChart({ type: "chart", name: "a", title, ...axes, series }, { width: 310 });
  const lines = [...svg.matchAll(/font-size="15".*?<text[^>]*>(.*?)</gs)];
  expect(lines.map(([, line]) => line).join(" ")).toBe(title);
  const [ticks] = svg.match(/x-axis tick label.*?<\/g>/s);
  const edges = [...ticks.matchAll(/translate\(([\d.]+),[^>]*>([^<]+)</g)].flatMap(([, x, { length }]) =>
    [-3.5, 3.5].map((half) => Number(x) + half * length),
  );
  expect(edges.length).toBeGreaterThanOrEqual(4);
  expect(edges).toEqual(edges.toSorted((a, b) => a - b));
});
