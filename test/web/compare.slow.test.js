import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { describeWithChromium } from "../support/needs.js";
import { button, downloaded, enter, eventually, follow, shown, useWorkbench } from "./page.js";

describeWithChromium("Compare", () => {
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
});
