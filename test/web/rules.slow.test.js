import { expect, test } from "vitest";
import { nqueens } from "../support/cli.js";
import { describeWithChromium } from "../support/needs.js";
import { square } from "./board.js";
import {
  button,
  downloaded,
  enter,
  eventually,
  go,
  linkOf,
  outOfView,
  textbox,
  useWorkbench,
} from "./page.js";

const text = (page, selector) => eventually(() => page.locator(selector).textContent());
const numbers = (page) => eventually(async () => (await page.locator(".mark").allTextContents()).map(Number));
const REGIONS = "#v=2&view=play&n=5&regions=AAAAC;BAAAC;DDEEC;DDDEE;DEEEE";

describeWithChromium("Play under other rules", () => {
  const open = useWorkbench();

  test("a region puzzle has colours, a heat map, a verdict and hints", async () => {
    const page = await open(REGIONS);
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
    await text(page, ".hint").toContain("Take back the queen on (1,1)");
    await square(page, 2, 3).click();
    await text(page, ".verdict").toMatch(
      /^1 attacking pair.*The queens at \(1,1\) and \(2,3\) share a region\./,
    );
    await enter(page, "Size", "05");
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

  test("Watch keeps its lesson when Play's board has rules, and says why", async () => {
    const page = await open("view=watch&n=5&methods=backtracking&step=3");
    await page.getByText("Step 3 of").waitFor();
    await go(page, "#v=2&n=4&columns=7&queens=1,7");
    await text(page, ".headline").toBe("20 solutions");
    await page.getByRole("link", { name: "Watch", exact: true }).click();
    await page.getByText("Watch takes only the ordinary rules").waitFor();
    expect(await linkOf(page)).toBe("#v=1&view=watch&n=5&methods=backtracking@1&seed=1&step=3");
  });

  test("Rotate and Reflect keep a solution of semiqueens", async () => {
    const page = await open("#v=2&n=3&columns=4&rules=semiqueen&queens=1,3;2,2;3,1");
    await button(page, "Rotate").click();
    await eventually(() => linkOf(page)).toContain("n=3&columns=4&rules=semiqueen&queens=3,2;2,3;1,4");
    await button(page, "Reflect").click();
    await eventually(() => linkOf(page)).toContain("n=4&columns=3&rules=semiqueen&queens=2,3;3,2;4,1");
    await text(page, ".headline").toBe("Solved");
  });

  test("an attack that wraps is dashed, and a wall is called a wall", async () => {
    const page = await open("#v=2&n=5&rules=torus&queens=1,1;2,5;4,1");
    const drawn = (selector) => page.locator(selector).getAttribute("d");
    expect(await drawn(".attack-lines.dashed")).toBe("M0.5 0.5L4.5 1.5");
    expect(await drawn(".attack-lines:not(.dashed)")).toBe("M0.5 0.5L0.5 3.5");
    await go(page, "#v=2&n=4&walls=1,1&queens=1,1");
    await text(page, ".verdict").toContain("A queen stands on a wall.");
    await go(page, "#v=2&n=4&walls=1,1&queens=1,1;3,1;4,2");
    await text(page, ".verdict").toContain("The queens at (3,1) and (4,2) share a diagonal");
  });

  test("the verdict on an answer goes when the board changes, and its text stays", async () => {
    const page = await open("#v=2&n=5&rules=torus");
    await page.getByText("Import", { exact: true }).click();
    const box = textbox(page, "A board in any notation");
    await box.fill("1 3 5 2 4");
    await button(page, "Read the board").click();
    await text(page, ".judged").toMatch(/^valid/);
    await button(page, "Clear").click();
    await text(page, ".headline").toBe("10 solutions");
    expect(await page.locator(".judged").count()).toBe(0);
    await button(page, "Read the board").click();
    await text(page, ".judged").toMatch(/^valid/);
    await go(page, REGIONS);
    await eventually(() => page.locator(".judged").count()).toBe(0);
    expect(await box.inputValue()).toBe("1 3 5 2 4");
  });

  test("a region puzzle's rules and verdict are in view, and its command reads the exported file", async () => {
    const page = await open(`${REGIONS}&queens=1,3&walls=4,1`, { viewport: { width: 1366, height: 650 } });
    await text(page, ".headline").toBe("1 solution");
    expect(await outOfView(page, "figcaption, .verdict, .rules")).toEqual([]);
    await page.setViewportSize({ width: 844, height: 340 });
    expect(await outOfView(page, ".verdict, .rules")).toEqual([]);
    await page.getByText("Export", { exact: true }).click();
    const exported = () => eventually(() => page.getByLabel("The board as text").inputValue());
    await page.getByLabel("Format").selectOption("tikz");
    await exported().toContain("\\begin{tikzpicture}");
    await page.getByLabel("Format").selectOption("json");
    await exported().toContain("nqueens-board");
    const { name, bytes } = await downloaded(page, "Save");
    await text(page, "code").toBe(`nqueens count ${name}`);
    expect(nqueens("count -", { input: bytes }).stdout).toBe("1\n");
  });
});
