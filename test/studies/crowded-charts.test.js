import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { comparisonCharts } from "../../src/studies/comparison-charts.ts";
import { readComparison } from "../../src/studies/read-comparison.ts";

/** One method, and 20 programs of which the later are the faster. */
function crowd() {
  const stored = JSON.parse(readFileSync(new URL("fixtures/comparison-1.json", import.meta.url), "utf8"));
  const programs = Array.from({ length: 20 }, (_, at) => ({
    ...stored.methods[0],
    label: `p${at}`,
    startUp: 0.1,
  }));
  const methods = [{ ...stored.methods[0], label: "method" }, ...programs];
  const trial = { seed: 0, outcome: "solved", counters: null, solutions: 1, message: null };
  const rows = [4, 5].flatMap((n) =>
    methods.map(({ label }, at) => ({
      method: label,
      n,
      board: null,
      skipped: null,
      trials: [{ ...trial, seconds: 30 - at }],
    })),
  );
  return readComparison(JSON.stringify({ ...stored, methods, rows }));
}

test("a crowded chart names the methods and the best programs, and a second one ranks them all", () => {
  const [time, ranking] = comparisonCharts(crowd());
  const named = time.series.filter(({ faint }) => !faint);
  expect(named.map(({ label }) => label).join(" ")).toBe("method p13 p14 p15 p16 p17 p18 p19");
  expect(new Set(named.map(({ look }) => look)).size).toBe(8);
  expect(ranking.series.length).toBe(21);
  expect([ranking.series[0].label, ranking.series[20].label]).toEqual(["p19", "method"]);
});
