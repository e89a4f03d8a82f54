import { expect, test } from "vitest";
import { nqueens } from "../support/cli.js";
import { describeWithChromium } from "../support/needs.js";
import KEPT from "./fixtures/finished-counts-v1.json";
import {
  button,
  enter,
  eventually,
  follow,
  refuseStorage,
  shown,
  store,
  textbox,
  touch,
  useWorkbench,
} from "./page.js";

const total = (page) => eventually(() => page.locator(".total").first().textContent());
const percent = async (page) => Number.parseInt(await page.locator(".total").first().textContent(), 10);

describeWithChromium("Count", () => {
  const open = useWorkbench();

  test("counts 14,772,512 solutions of size 16 with what Safari 16 has, and keeps the total", async () => {
    const prepare = () => {
      delete AbortSignal.any;
      delete Promise.withResolvers;
      delete Object.groupBy;
      delete URLSearchParams.prototype.size;
      delete CanvasRenderingContext2D.prototype.reset;
    };
    const page = await open("view=count&n=16", { prepare });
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
    await enter(page, "Size", "16");
    await total(page).toBe("14,772,512");
    await page.reload();
    await total(page).toBe("14,772,512");
  });

  test("starts on no refused size, and on the first click after it is mended", async () => {
    const page = await open("view=count&n=20");
    await enter(page, "Size", "2o");
    for (const label of ["Count exactly", "Estimate it in a moment"]) {
      await button(page, label).click();
      expect(await page.evaluate(() => document.activeElement.value)).toBe("2o");
      expect(await button(page, label).count()).toBe(1);
    }
    await textbox(page, "Size").fill("16");
    await button(page, "Count exactly").click({ delay: 50 });
    await total(page).toBe("14,772,512");
  });

  test("shows the totals that were kept, within their space, and says when it cannot keep one", async () => {
    const page = await open("view=count&n=4");
    await store(page, KEPT);
    for (const [n, digits] of [
      [22, "2,691,008,701,644"],
      [23, "24,233,937,684,440"],
    ]) {
      await follow(page, `view=count&n=${n}`);
      await total(page).toBe(digits);
      for (const width of [360, 1280]) {
        await page.setViewportSize({ width, height: 700 });
        expect(await page.locator(".total").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
      }
    }
    await refuseStorage(page);
    await follow(page, "view=count&n=16");
    await button(page, "Count exactly").click();
    await total(page).toBe("14,772,512");
    await button(page, "Decrease size").click();
    await button(page, "Increase size").click();
    await total(page).toBe("14,772,512");
    await page.getByText("The browser refuses to store this count").waitFor();
  });

  test("a pinch zooms the solution, and not the page", async () => {
    const page = await open("view=count&n=2000", { hasTouch: true });
    const { x, y } = await page.locator("canvas").boundingBox();
    await touch(
      page,
      ...[50, 75, 100, 150, 200].map((gap) => [-gap, gap].map((by) => [x + 250 + by, y + 250])),
    );
    await eventually(async () => {
      const [first, last] = (await page.locator(".solution figcaption").textContent())
        .replaceAll(",", "")
        .match(/\d+/g);
      return Math.round((last - first) / 100);
    }).toBe(5);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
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
    page.once("dialog", (question) => question.dismiss());
    await button(page, "Start again").click();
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
    const refusal = page.getByText(/^annealing cannot find every solution\./);
    await refusal.waitFor();
    await page.getByRole("radio", { name: "One solution" }).check();
    await refusal.waitFor({ state: "detached" });
    await follow(page, "view=watch&n=6&queens=1,2&methods=kesri");
    await page.getByText(/^kesri cannot honour fixed queens\./).waitFor();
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
    page.once("dialog", (question) => question.accept());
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
