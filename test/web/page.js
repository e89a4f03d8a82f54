import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../support/browser.js";
import { PATIENCE } from "../support/patience.js";
import { startWorkbench } from "./site.js";

/** Waits for a value to come right: `await eventually(() => …).toBe(…)`. */
export const eventually = (read) => expect.poll(read, { timeout: PATIENCE, interval: 25 });

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const textbox = (page, name) => page.getByRole("textbox", { name, exact: true });

export const shown = (page, selector) => page.locator(`section:not([hidden]) ${selector}`);

export async function enter(page, label, text) {
  await textbox(page, label).fill(text);
  await page.keyboard.press("Enter");
}

/** Follows a link without loading the page again, as the address bar does. */
export const follow = (page, fields) => page.evaluate((hash) => location.assign(hash), `#v=1&${fields}`);

export const linkOf = (page) => page.evaluate(() => location.hash);

export async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/**
 * Starts a server and a browser for a suite. Gives a function that opens a link's fields in a fresh
 * profile; its test fails if the page throws, logs an error or asks another site for anything.
 */
export function useWorkbench() {
  let site;
  let browser;
  beforeAll(async () => {
    [site, browser] = await Promise.all([startWorkbench(), launchChromium()]);
  });
  afterAll(async () => {
    site?.stop();
    await browser?.close();
  });

  return async (fields, { base = site.url, ...options } = {}) => {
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
      expect(faults).toEqual([]);
    });
    await page.goto(fields.startsWith("#") ? base + fields : `${base}#v=1&${fields}`);
    return page;
  };
}
