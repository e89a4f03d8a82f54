// The main jobs in Firefox. Playwright drives only its own build of it, so this speaks WebDriver BiDi.
import puppeteer from "puppeteer-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { describeWithFirefox, FIREFOX } from "../support/needs.js";
import { PATIENCE } from "../support/patience.js";
import { eventually } from "./page.js";
import { startWorkbench } from "./site.js";

describeWithFirefox("The workbench in Firefox", () => {
  let site;
  let browser;
  let page;
  const faults = [];
  beforeAll(async () => {
    // The page is served on 127.0.0.1, and the browser needs no other host.
    const extraPrefsFirefox = { "network.dns.disabled": true };
    [site, browser] = await Promise.all([
      startWorkbench(),
      puppeteer.launch({ browser: "firefox", executablePath: FIREFOX, extraPrefsFirefox, timeout: PATIENCE }),
    ]);
    page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => faults.push(error.message));
    await page.setViewport({ width: 1280, height: 1000 });
    await page.goto(site.url);
  });
  afterAll(async () => {
    site?.stop();
    await browser?.close();
    expect(faults).toEqual([]);
  });

  const run = (script, ...values) => page.evaluate(script, ...values);
  const follow = (fields) => run((hash) => location.assign(hash), `#v=1&${fields}`);
  const text = (selector) =>
    eventually(() =>
      run((css) => document.querySelector(`section:not([hidden]) ${css}`)?.textContent ?? "", selector),
    );
  const click = async (selector) => (await page.waitForSelector(selector, { visible: true })).click();
  const press = (label) =>
    click(
      `xpath/(//nav | //section[not(@hidden)])//*[self::button or self::a or self::summary][normalize-space() = "${label}"]`,
    );

  test("plays a puzzle, judges an answer, and keeps both through a reload and Back", async () => {
    await follow("view=play&n=8&queens=1,2&blocked=2,4;5,5&fixed=1,2");
    await text(".headline").toBe("7 solutions");
    await click('[aria-label^="Row 2, column 5:"]');
    await text(".headline").toBe("2 solutions");
    await press("Import");
    await page.type("textarea", "(2,5) (3,7) (4,1) (5,3) (6,8) (7,6) (8,4)");
    await press("Read the board");
    await text(".headline").toBe("Queen missing");
    await press("Count");
    await text(".total").toBe("14,200");
    await page.reload();
    await text(".total").toBe("14,200");
    await run(() => history.back());
    await text(".headline").toBe("2 solutions");
    await press("Hint");
    await text(".hint").toMatch(/\d/);
    await press("Complete");
    await text(".headline").toBe("Solved");
  });

  test("plays a race to its verdict", async () => {
    await follow("view=watch&n=4&methods=backtracking,forward-checking&step=8");
    await text(".timeline").toContain("Step 8 of");
    await click(".transport .primary");
    await text(".race-result").toMatch(/wins: it finds a solution with \d+ placements|^A tie/);
  });

  test("compares two methods, and draws their chart", async () => {
    await follow("view=compare&methods=backtracking,bitmask&sizes=4..6&runs=1&timeout=20");
    await press("Run");
    await text(".run-bar [role=status]").toBe("Finished.");
    await eventually(() =>
      run(() => document.querySelector(".chart img")?.naturalWidth ?? 0),
    ).toBeGreaterThan(200);
  });

  test("counts on the first click after a refused size is mended", async () => {
    await follow("view=count&n=17");
    await text("h2").toContain("17 queens");
    await page.type(".count input", "x\n");
    await text(".problem").toContain("The size must be");
    await run(() => document.activeElement.select());
    await page.keyboard.type("16");
    await press("Count exactly");
    await text(".total").toBe("14,772,512");
  });
});
