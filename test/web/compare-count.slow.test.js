import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { nqueens } from "../support/cli.js";
import { describeWithChromium } from "../support/needs.js";
import { button, downloaded, enter, eventually, follow, shown, useWorkbench } from "./page.js";

const total = (page) => eventually(() => page.locator(".total").first().textContent());
const percent = async (page) => Number.parseInt(await page.locator(".total").first().textContent(), 10);

describeWithChromium("Compare and Count", () => {
  const open = useWorkbench();

  test("finishes a comparison, and saves its rows and its chart", async () => {
    const page = await open("view=compare&methods=backtracking&sizes=4&goal=all&runs=2&timeout=20");
    await button(page, "Add a method").click();
    await page.getByLabel("Method 2", { exact: true }).selectOption("bitmask");
    await enter(page, "Sizes", "8..4");
    await page.locator(".field .problem").waitFor();
    await enter(page, "Sizes", "4, 6 .. 8");
    await button(page, "Run").click();
    await page.getByText("Finished.").waitFor();
    expect(await shown(page, "code").textContent()).toBe(
      "nqueens compare --methods backtracking,bitmask --sizes 4,6..8 --goal all --runs 2 --seed 1 --timeout 20",
    );
    const rows = parse((await downloaded(page, "All rows as CSV")).bytes, { columns: true, bom: true });
    expect(rows.map(({ method, n, solutions }) => `${method} ${n} ${solutions}`)).toEqual(
      ["4 2", "6 4", "7 40", "8 92"].flatMap((row) => [`backtracking ${row}`, `bitmask ${row}`]),
    );
    await eventually(() =>
      page
        .locator(".chart img")
        .first()
        .evaluate((image) => image.naturalWidth),
    ).toBeGreaterThan(200);
    expect(String((await downloaded(page, "time.svg")).bytes)).toMatch(/^<svg xmlns[\s\S]*bitmask/);
  });

  test("fills its charts in while it runs, and keeps them when stopped", async () => {
    const page = await open("view=compare&methods=backtracking&sizes=4..6,60&runs=1&timeout=600");
    await button(page, "Run").click();
    const rows = page.getByRole("table").first().locator("tbody tr");
    await eventually(() => rows.count()).toBe(3);
    await page.locator(".chart img").first().waitFor();
    await button(page, "Stop").click();
    await page.getByText("Stopped early.").waitFor();
    expect(await rows.count()).toBe(3);
  });

  test("offers the five papers, and shows printed values beside fresh ones", async () => {
    const page = await open("view=compare");
    await page.getByRole("radio", { name: "Kesri" }).check();
    expect(await page.locator(".segments").first().getByRole("radio").count()).toBe(6);
    await page.getByText("Finished.").waitFor();
    const claims = page.getByRole("table", { name: "Claims" }).getByRole("row");
    // The paper's Figure 12 has two misprints, and its Figure 5 none.
    expect(await claims.filter({ hasText: "Figure 12" }).textContent()).toContain("differs");
    expect(await claims.filter({ hasText: "Figure 5" }).textContent()).toContain("confirmed");
  });

  test("counts 14,772,512 solutions of size 16, and the edge cases", async () => {
    const page = await open("view=count&n=16");
    await button(page, "Count exactly").click();
    await total(page).toBe("14,772,512");
    for (const [size, count] of [
      ["0", "1"],
      ["2", "0"],
      ["1", "1"],
      ["3", "0"],
      ["8", "92"],
    ]) {
      await enter(page, "Size", size);
      await total(page).toBe(count);
    }
    await enter(page, "Size", "1e3");
    await page.getByText('The size must be a whole number from 0 to 1,000,000, not "1e3".').waitFor();
    await total(page).toBe("92");
  });

  test("pauses a count, and resumes it after a reload", async () => {
    const page = await open("view=count&n=18");
    await button(page, "Count exactly").click();
    // Pausing from within the page leaves a fast machine no time to finish first.
    await page.waitForFunction(() => {
      if (!(document.querySelector("progress")?.value > 0.02)) return false;
      document.querySelector(".answer .primary").click();
      return true;
    });
    await page.getByText(/^Paused: .* so far, about .* left/).waitFor();
    const before = await percent(page);
    await eventually(() => page.evaluate(() => localStorage.getItem("nqueens.v1.count.18"))).toContain(
      "thirds",
    );
    await page.reload();
    await button(page, "Resume").waitFor();
    expect(await percent(page)).toBeGreaterThanOrEqual(before);
    await button(page, "Resume").click();
    await total(page).toBe("666,090,624");
  });

  test("a worker's error keeps its message after a count, an estimate and a comparison", async () => {
    const page = await open("view=count&n=16");
    await button(page, "Count exactly").click();
    await total(page).toBe("14,772,512");
    await follow(page, "view=count&n=27");
    await page.locator("[aria-busy=false] .total").waitFor();
    await follow(page, "view=compare&methods=bitmask&sizes=4&runs=1");
    await button(page, "Run").click();
    await page.getByText("Finished.").waitFor();
    await follow(page, "view=compare&methods=annealing&sizes=4&goal=all");
    await eventually(() => shown(page, "code").textContent()).toContain("annealing");
    await button(page, "Run").click();
    await page.getByText(/^annealing cannot find every solution\./).waitFor();
    await follow(page, "view=watch&n=6&queens=1,2&methods=annealing");
    await page.getByText(/^annealing cannot honour fixed queens\./).waitFor();
  });

  test("a damaged saved count is refused, and can be started again", async () => {
    const page = await open("view=count&n=4");
    await page.evaluate(() => {
      const progress = { fraction: 0.5, seconds: 1, secondsLeft: 1 };
      localStorage.setItem("nqueens.v1.count.16", JSON.stringify({ saved: { format: "other" }, progress }));
    });
    await follow(page, "view=count&n=16");
    await button(page, "Resume").click();
    await page.getByText("is not a saved count").waitFor();
    await button(page, "Start again").click();
    await total(page).toBe("14,772,512");
  });

  test("estimates a large count, and draws a million queens", async () => {
    const page = await open("view=count&n=27&seed=5");
    const figure = await page.locator("[aria-busy=false] .total").textContent();
    const command = await shown(page, "code").first().textContent();
    const { log10 } = JSON.parse(nqueens(`${command.replace("nqueens ", "")} --json`).stdout);
    expect(figure).toBe(`≈ ${(10 ** (log10 - 17)).toFixed(2)} × 10 to the power 17`);
    expect(log10).toBeCloseTo(Math.log10(2.349e17), 1);

    await enter(page, "Size", "1,000,000");
    await page.getByText("Rows 1 to 1,000,000, columns 1 to 1,000,000.").waitFor();
    const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL().length);
    await eventually(picture).toBeGreaterThan(50_000);
    await page.locator("canvas").press("+");
    await eventually(() => page.locator(".solution figcaption").textContent()).toMatch(
      /^Rows 33\d,\d+ to 66\d,\d+,/,
    );
    await enter(page, "Find the queen in row", "500000");
    const { queens } = JSON.parse(nqueens("solve 1000000 --seed 5 --json").stdout);
    await page.getByText(`stands in column ${(queens[499_999] + 1).toLocaleString("en")}.`).waitFor();
  });
});
