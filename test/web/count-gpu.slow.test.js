import { expect, test } from "vitest";
import { describeWithChromium } from "../support/needs.js";
import { button, eventually, useWorkbench } from "./page.js";

describeWithChromium("Count, in a browser with WebGPU", () => {
  const open = useWorkbench({ hasGpu: true });

  test("counts on both engines, names the adapter and shows each rate", async () => {
    const page = await open("view=count&n=16");
    await page.getByText("Both", { exact: true }).click();
    await button(page, "Count exactly").click();
    await eventually(() => page.locator(".total").first().textContent()).toBe("14,772,512");
    expect(await page.locator(".engine-rates").textContent()).toMatch(/^CPU: .* a secondGPU: .* a second$/);
    await page.getByText("this adapter is software").waitFor();
  });

  test("tells no time left before it has measured the GPU", async () => {
    const page = await open("view=count&n=23");
    await page.getByText("GPU", { exact: true }).click();
    await button(page, "Count exactly").click();
    await page.getByText("this adapter is software").waitFor();
    expect(await page.getByText(/^Counting:/).textContent()).toMatch(/ so far\.$/);
  });

  test("says why plain HTTP has no GPU", async () => {
    const prepare = () => {
      delete Navigator.prototype.gpu;
      Object.defineProperty(window, "isSecureContext", { value: false });
    };
    const page = await open("view=count&n=16", { prepare });
    await page.getByText("open this page by HTTPS or on localhost").waitFor();
    expect(await page.getByText("Count on", { exact: true }).count()).toBe(0);
  });
});
