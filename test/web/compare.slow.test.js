import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { describeWithChromium } from "../support/needs.js";
import KEPT from "./fixtures/kept-report-v1.json";
import {
  button,
  downloaded,
  enter,
  eventually,
  follow,
  refuseStorage,
  shown,
  store,
  textbox,
  useWorkbench,
} from "./page.js";

const status = (page) => eventually(() => page.locator(".run-bar [role=status]").textContent());

describeWithChromium("Compare", () => {
  const open = useWorkbench();

  test("finishes a comparison, and saves its rows and its chart", async () => {
    const page = await open("view=compare&methods=backtracking&sizes=4&goal=all&runs=2&timeout=20");
    await button(page, "Add a method").click();
    await page.getByLabel("Method 2", { exact: true }).selectOption("bitmask");
    await enter(page, "Sizes", "8..4");
    await page.locator(".field .problem").waitFor();
    await button(page, "Run").click();
    expect(await page.locator(".run-bar [role=status]").textContent()).toBe("");
    await enter(page, "Sizes", "1,024");
    await eventually(() => shown(page, "code").textContent()).toContain("--sizes 1024 ");
    await enter(page, "Sizes", "1,500");
    await eventually(() => textbox(page, "Sizes").inputValue()).toBe("1, 500");
    await enter(page, "Sizes", "8..4");
    await textbox(page, "Sizes").fill("4, 6 .. 8");
    await button(page, "Run").click({ delay: 50 });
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
    const chart = String((await downloaded(page, "time.svg")).bytes);
    const caption = await page.locator(".chart figcaption > span").first().textContent();
    expect(chart).toMatch(/^<svg xmlns[\s\S]*bitmask/);
    expect(chart.split("</desc>")[1]).toContain(caption.slice(0, 20));
    const [first] = parse((await downloaded(page, "results-seconds.csv")).bytes, {
      columns: true,
      bom: true,
      cast: true,
    });
    expect(first).toMatchObject({ n: 4, Success: 2, "Success: out of": 2 });
  });

  test("keeps a result through other settings, bad links and a reload", async () => {
    const page = await open("view=count&n=4");
    await store(page, KEPT);
    await follow(page, "view=compare&methods=bitmask&sizes=4&runs=1");
    await page.getByText("1.25 ms").waitFor();
    await button(page, "Run").click();
    await page.getByText("Finished.").waitFor();
    const table = () => page.getByRole("table").first().textContent();
    const finished = await table();
    expect(finished).not.toContain("1.25 ms");
    const mark = page.getByText("was made with other settings");
    expect(await mark.count()).toBe(0);

    for (const [fields, fault] of [
      ["paper=kesry", 'no paper "kesry"'],
      ["methods=bitmsk", 'no method "bitmsk"'],
      ["methods=beam:wdth=3", 'no option "wdth"'],
      ["methods=beam:width=0", "width of beam must be"],
    ]) {
      await follow(page, `view=compare&sizes=9&${fields}`);
      await eventually(() => page.getByRole("alert").textContent()).toContain(fault);
      expect(await shown(page, "code").textContent()).toContain("--methods bitmask --sizes 4 ");
    }
    await button(page, "Increase runs").click();
    await mark.waitFor();
    await page.getByRole("link", { name: "Go back to them" }).click();
    await eventually(() => mark.count()).toBe(0);
    await page.reload();
    await eventually(table).toBe(finished);

    await refuseStorage(page);
    await button(page, "Run").click();
    await page.getByText("The browser refuses to store this result").waitFor();
  });

  test("fills its charts in while it runs, and keeps the whole comparison beside a stopped one", async () => {
    const page = await open("view=count&n=4");
    await store(page, KEPT);
    await follow(page, "view=compare&methods=backtracking&sizes=4..6,60&runs=1&timeout=600");
    await status(page).toBe("The result below is from an earlier run.");
    await button(page, "Run").click();
    const rows = page.getByRole("table").first().locator("tbody tr");
    await eventually(() => rows.count()).toBe(3);
    await page.locator(".chart img").first().waitFor();
    await page.getByRole("radio", { name: "Kesri" }).check();
    await status(page).toBe("Waiting for your own comparison to end.");
    await page.getByRole("radio", { name: "My own" }).check();
    await status(page).toBe("Running…");
    await button(page, "Stop").click();
    await status(page).toBe("Stopped early.");
    await page.reload();
    await status(page).toBe("The result below is from an earlier run, which was stopped.");
    expect(await rows.count()).toBe(3);
    await page.getByText("1.25 ms").waitFor();
    for (const file of ["Report as HTML", "All rows as CSV", "time.svg", "results-seconds.csv"])
      expect(String((await downloaded(page.locator(".report").first(), file)).bytes)).toContain(
        "stopped early",
      );

    await enter(page, "Sizes", "4");
    await button(page, "Run").click();
    await status(page).toBe("Finished.");
    expect(await page.locator(".report").count()).toBe(1);
  });

  test("offers the five papers, and shows printed values beside fresh ones", async () => {
    const page = await open("view=compare&methods=bitmask&sizes=4..9&seed=7");
    await page.getByRole("radio", { name: "Kesri" }).check();
    expect(await page.locator(".segments").first().getByRole("radio").count()).toBe(6);
    await page.getByText("Finished.").waitFor();
    const claims = page.getByRole("table", { name: "Claims" }).getByRole("row");
    // The paper's Figure 12 has two misprints, and its Figure 5 none.
    expect(await claims.filter({ hasText: "Figure 12" }).textContent()).toContain("differs");
    expect(await claims.filter({ hasText: "Figure 5" }).textContent()).toContain("confirmed");
    expect(await shown(page, ".command code").textContent()).toBe("nqueens reproduce kesri --quick --seed 1");

    await follow(page, "view=compare&paper=kesri");
    await page.reload();
    await page.getByRole("radio", { name: "My own" }).check();
    await status(page).toBe("");
    expect(await shown(page, "code").textContent()).toMatch(/--methods bitmask --sizes 4..9 .* --seed 7 /);
  });
});
