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
});
