import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../support/browser.js";
import { PATIENCE } from "../support/patience.js";
import { startWorkbench } from "./site.js";

/** Waits for a value to come right: `await eventually(() => …).toBe(…)`. */
export const eventually = (read, message) => expect.poll(read, { timeout: PATIENCE, interval: 25, message });

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const textbox = (page, name) => page.getByRole("textbox", { name, exact: true });

export const tab = (page, name) => page.getByRole("link", { name, exact: true }).click();

export const shown = (page, selector) => page.locator(`section:not([hidden]) ${selector}`);

export async function enter(page, label, text) {
  await textbox(page, label).fill(text);
  await page.keyboard.press("Enter");
}

/** Follows a link without loading the page again, as the address bar does. */
export const go = (page, link) => page.evaluate((hash) => location.assign(hash), link);

export const follow = (page, fields) => go(page, `#v=1&${fields}`);

export const linkOf = (page) => page.evaluate(() => location.hash);

/** `place` is a page, or a part of one. */
export async function downloaded(place, label) {
  const page = place.page?.() ?? place;
  const [download] = await Promise.all([page.waitForEvent("download"), button(place, label).click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** The names of those elements that lie partly outside the window, or under something else. */
export const outOfView = (page, selector) =>
  page.locator(selector).evaluateAll((all) => {
    const isInView = (element) => {
      const { top, bottom, left, right } = element.getBoundingClientRect();
      const corners = [top + 4, bottom - 4].flatMap((y) => [left + 4, right - 4].map((x) => [x, y]));
      return corners.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
    };
    return all.length === 0
      ? ["nothing"]
      : all.filter((one) => !isInView(one)).map(({ className }) => className);
  });

/** Sends touches through the browser's own input. Each of `moments` lists the fingers as [x, y]. */
export async function touch(page, ...moments) {
  const fingers = await page.context().newCDPSession(page);
  for (const [at, points] of [...moments, []].entries()) {
    await fingers.send("Input.dispatchTouchEvent", {
      type: at === 0 ? "touchStart" : points.length > 0 ? "touchMove" : "touchEnd",
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  }
}

/** Puts a fixture's keys into the browser's storage. */
export const store = (page, fixture) =>
  page.evaluate((records) => {
    for (const [key, record] of Object.entries(records)) localStorage.setItem(key, JSON.stringify(record));
  }, fixture);

export const refuseStorage = (page) =>
  page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("The storage is full.", "QuotaExceededError");
    };
  });

/**
 * Starts a server and a browser for a suite. Gives a function that opens a link's fields in a fresh
 * profile; its test fails if the page throws, logs an error or asks another site for anything. Errors
 * that match `excused` are the test's own doing.
 */
export function useWorkbench(browserOptions) {
  let site;
  let browser;
  beforeAll(async () => {
    [site, browser] = await Promise.all([startWorkbench(), launchChromium(browserOptions)]);
  });
  afterAll(async () => {
    site?.stop();
    await browser?.close();
  });

  return async (fields, { base = site.url, prepare, excused, ...options } = {}) => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
    const page = await context.newPage();
    const faults = [];
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      if (!request.url().startsWith(base) && !/^(blob|data):/.test(request.url())) faults.push(request.url());
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults.filter((fault) => !excused?.test(fault))).toEqual([]);
    });
    if (prepare) await page.addInitScript(prepare);
    await page.goto(fields.startsWith("#") ? base + fields : `${base}#v=1&${fields}`);
    return page;
  };
}
