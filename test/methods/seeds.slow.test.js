import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../support/browser.js";
import { describeWithChromium } from "../support/needs.js";
import "./fixtures/seeded-runs.ts";
import script from "./fixtures/seeded-runs.ts?bundled";

// Saved links and reports name a seed and a revision. If a run changes, raise the method's revision.
const PINNED = {
  "annealing 1": "150157 evaluations, 14859 moves, 40 queens 3637316323",
  "ant-colony 1": "82 evaluations, 0 moves, 40 queens 2289388979",
  "beam 1": "327610 evaluations, 210 moves, 40 queens 2034515899",
  cube: "15740 moves, 13 queens 1643955981",
  "cuckoo 1": "21399 evaluations, 331 moves, 40 queens 969377283",
  "genetic 1": "6040 evaluations, 3538 moves, 40 queens 1061386053",
  "hill-climbing 1": "40561 evaluations, 26 moves, 40 queens 2635044185",
  "las-vegas 1": "0 evaluations, 0 moves, 40 queens 2637653439",
  "local-search 1": "982 evaluations, 3 moves, 40 queens 1357794291",
  "min-conflicts 1": "3706 evaluations, 67 moves, 40 queens 2416707631",
  "particle-swarm 1": "6440 evaluations, 84382 moves, 40 queens 2260798905",
};

test("a seed's run is fixed for each revision", async () => {
  expect(await globalThis.seededRuns()).toEqual(PINNED);
});

describeWithChromium("in Chromium", () => {
  test("a seed gives the same run, even with Math's inexact functions taken away", async () => {
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.addScriptTag({ content: script });
    const runs = await page.evaluate(() => {
      for (const name of ["exp", "log", "log2", "pow", "cbrt", "sin", "cos", "hypot"]) Math[name] = undefined;
      return globalThis.seededRuns();
    });
    expect(runs).toEqual(PINNED);
  });
});
