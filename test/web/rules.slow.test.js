import { expect, test } from "vitest";
import { describeWithChromium } from "../support/needs.js";
import { button, enter, eventually, linkOf, useWorkbench } from "./page.js";

const square = (page, row, column) => page.locator(`[aria-label^="Row ${row}, column ${column}:"]`);
const text = (page, selector) => eventually(() => page.locator(selector).textContent());
const numbers = (page) => eventually(async () => (await page.locator(".mark").allTextContents()).map(Number));

describeWithChromium("Play under other rules", () => {
  const open = useWorkbench();

  test("a region puzzle has colours, a heat map, a verdict and hints", async () => {
    const page = await open("#v=2&view=play&n=5&regions=AAAAC;BAAAC;DDEEC;DDDEE;DEEEE");
    await text(page, ".headline").toBe("1 solution");
    const fills = await page
      .locator(".region")
      .evaluateAll((all) => all.map((one) => getComputedStyle(one).fill));
    expect(new Set(fills).size).toBe(5);
    await numbers(page).toEqual(
      [3, 1, 5, 2, 4].flatMap((queen) => [1, 2, 3, 4, 5].map((at) => Number(at === queen))),
    );
    await square(page, 1, 1).click();
    await text(page, ".headline").toBe("No solution");
    await button(page, "Hint").click();
    await text(page, ".hint").toContain("Take back the queen in row 1, column 1");
    await square(page, 2, 3).click();
    await text(page, ".headline").toBe("1 attacking pair");
    await button(page, "Clear").click();
    await button(page, "Rotate").click();
    await eventually(() => linkOf(page)).toContain("regions=DDDBA;EDDAA;EDEAA;EEEAA;EECCC");
    await text(page, ".headline").toBe("1 solution");
    await button(page, "Complete").click();
    await text(page, ".headline").toBe("Solved");
  });

  test("the controls change the rules, and the link follows", async () => {
    const page = await open("view=play&n=7");
    await text(page, ".headline").toBe("40 solutions");
    await page.getByText("Other rules").click();
    await page.getByLabel("Torus").check();
    await text(page, ".headline").toBe("28 solutions");
    await page.getByLabel("Torus").uncheck();
    await enter(page, "Size", "2");
    await enter(page, "Columns", "3");
    await text(page, ".headline").toBe("2 solutions");
    await square(page, 1, 2).press("w");
    await text(page, ".headline").toBe("3 solutions");
    await eventually(() => linkOf(page)).toBe("#v=2&view=play&n=2&columns=3&walls=1,2&overlay=heat");
    await button(page, "New region puzzle").click();
    await text(page, ".headline").toBe("1 solution");
    await button(page, "Ordinary rules").click();
    await eventually(() => linkOf(page)).toBe("#v=1&view=play&n=4&overlay=none");
  });
});
