import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { rolldown } from "rolldown";
import { afterAll, beforeAll, expect, test } from "vitest";
import { inline } from "../../../build/inline.js";
import { launchChromium } from "../../support/browser.js";
import { describeWithChromium } from "../../support/needs.js";
import { CASES } from "./cases.js";

describeWithChromium("the GPU's counter in Chromium", () => {
  // WebGPU needs a secure context, which a blank page is not.
  const server = createServer((_, response) => response.setHeader("content-type", "text/html").end());
  let browser;
  let page;
  beforeAll(async () => {
    const input = fileURLToPath(new URL("cases.js", import.meta.url));
    const build = await rolldown({ input, plugins: [inline()], checks: { pluginTimings: false } });
    const { output } = await build.generate({ format: "iife", name: "cases" });
    await once(server.listen(0, "127.0.0.1"), "listening");
    browser = await launchChromium({ hasGpu: true });
    page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await page.addScriptTag({ content: output[0].code });
    await page.evaluate(async () => {
      window.gpu = await window.cases.openGpu(navigator.gpu);
    });
  });
  afterAll(async () => {
    await browser?.close();
    server.close();
  });

  test.each(Object.keys(CASES))("gives the CPU's subtotals: %s", async (name) => {
    const count = (name) => window.cases.countOnBoth(window.gpu, window.cases.CASES[name]());
    const { onGpu, onCpu } = await page.evaluate(count, name);
    expect(onGpu).toEqual(onCpu);
  });
});
