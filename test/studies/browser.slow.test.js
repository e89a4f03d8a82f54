import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { rolldown } from "rolldown";
import { expect, onTestFinished, test } from "vitest";
import { drawChart } from "../../src/drawing.ts";
import { solve } from "../../src/index.ts";
import { launchChromium } from "../support/browser.js";
import { scratchFolder } from "../support/cli.js";
import { describeWithChromium } from "../support/needs.js";

const built = (name) => JSON.stringify(fileURLToPath(new URL(`../../dist/${name}.js`, import.meta.url)));

async function bundle() {
  const input = join(scratchFolder(), "entry.js");
  writeFileSync(
    input,
    `import * as a from ${built("experiments")}; import * as b from ${built("drawing")}; globalThis.nqueens = { ...a, ...b };`,
  );
  const build = await rolldown({ input, platform: "browser" });
  const { output } = await build.generate({ format: "esm", codeSplitting: false });
  return output[0];
}

describeWithChromium("in a browser", () => {
  test("compare, reproduce and the charts run from a bundle without linkedom", async () => {
    const { code, moduleIds } = await bundle();
    expect(moduleIds.filter((id) => id.includes("linkedom"))).toEqual([]);
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.addScriptTag({ content: code, type: "module" });
    await page.waitForFunction(() => globalThis.nqueens);
    const { row, chart, svg, claims } = await page.evaluate(async () => {
      const { compare, comparisonReport, drawChart, reproduce } = globalThis.nqueens;
      const comparison = await compare({ methods: ["min-conflicts"], sizes: [8, 9], runs: 3, seed: 7 });
      const [chart] = comparisonReport(comparison).sections[0].blocks;
      chart.series[0].label = '<a> & "b"\u00a0\u0001';
      const { claims } = await reproduce({ papers: ["kaur"], quick: true });
      return { row: comparison.rows[0], chart, svg: await drawChart(chart), claims };
    });
    expect(row.trials[0].counters).toEqual((await solve(8, { method: "min-conflicts", seed: 7 })).counters);
    expect(row.successful.seconds.median).toBeGreaterThan(0);
    expect(claims[0].verdict).toBe("confirmed");
    // A saved chart is read as strict XML, whichever side drew it.
    for (const text of [svg, await drawChart(chart)]) {
      const parsed = await page.evaluate((xml) => {
        const picture = new DOMParser().parseFromString(xml, "image/svg+xml");
        return {
          error: picture.querySelector("parsererror")?.textContent,
          text: picture.documentElement.textContent,
        };
      }, text);
      expect(parsed).toEqual({ error: undefined, text: expect.stringContaining('<a> & "b"') });
    }
  });
});
