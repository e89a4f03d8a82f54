import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import axe from "axe-core";
import { expect, onTestFinished, test } from "vitest";
import { nqueens } from "../support/cli.js";
import { describeWithChromium } from "../support/needs.js";
import { button, eventually, follow, linkOf, tab, textbox, useWorkbench } from "./page.js";

async function openImportAndExport(page) {
  for (const name of ["Import", "How to read it", "Export"])
    await page.getByText(name, { exact: true }).click();
  await page.getByText("attacking pair").waitFor();
}

async function openExport(page) {
  await page.locator(".race-result").waitFor();
  await page.getByText("Export", { exact: true }).click();
}

async function runComparison(page) {
  await button(page, "Run").click();
  await page.getByText("Finished.").waitFor();
  await page.locator(".chart img").first().waitFor();
}

const VIEWS = [
  ["view=play&n=6&queens=1,1;2,2&blocked=4,5&overlay=attacks", openImportAndExport],
  ["view=watch&n=8&methods=backtracking,annealing@999&step=100000", (page) => openExport(page)],
  ["view=compare&methods=backtracking,annealing&sizes=4..5&runs=1", runComparison],
  ["view=count&n=20", (page) => page.locator("canvas").waitFor()],
];

async function findings(page) {
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
}

describeWithChromium("The page", () => {
  const open = useWorkbench();

  test.each(VIEWS)("%s passes axe-core in both themes, and fits 360 pixels", async (fields, prepare) => {
    const page = await open(fields);
    await prepare(page);
    await page.evaluate(axe.source);
    expect(await findings(page)).toEqual([]);
    await page.emulateMedia({ colorScheme: "dark" });
    await page.setViewportSize({ width: 360, height: 740 });
    await eventually(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await findings(page)).toEqual([]);
  });

  test("follows the system's theme and motion settings, and remembers a chosen theme", async () => {
    const page = await open("view=play&n=4", { colorScheme: "dark" });
    const style = (selector, name) =>
      page
        .locator(selector)
        .first()
        .evaluate((element, name) => getComputedStyle(element)[name], name);
    expect(await style("html", "backgroundColor")).toBe("rgb(14, 18, 23)");
    await button(page, "Switch between light and dark").click();
    await page.reload();
    expect(await style("html", "backgroundColor")).toBe("rgb(246, 243, 236)");
    expect(await style(".tile", "transitionDuration")).not.toBe("0s");
    await page.emulateMedia({ reducedMotion: "reduce" });
    expect(await style(".tile", "transitionDuration")).toBe("0s");
  });

  test("a bad link gets a message in plain text, and its own view as it was", async () => {
    const page = await open("view=play&n=6&queens=1,2");
    const markup = "<img src=x onerror=alert(1)>";
    for (const field of ["view", "n", "queens", "view=watch&methods", "view=compare&paper"]) {
      await follow(page, "view=play&n=6&queens=1,2");
      await eventually(() => page.getByRole("alert").count()).toBe(0);
      await follow(page, `${field}=${encodeURIComponent(markup)}`);
      await eventually(() => page.getByRole("alert").textContent()).toContain(markup);
      expect(await page.title()).toMatch(new RegExp(`^${field.match(/=(\w+)/)?.[1] ?? "play"}`, "i"));
      expect(await page.locator("img").count()).toBe(0);
      await eventually(() => page.locator(".headline").textContent()).toBe("1 solution");
    }
  });

  test("a bad link that is opened first shows its own view", async () => {
    const page = await open("view=compare&sizes=8..4");
    await page.getByText("This link cannot be opened.").waitFor();
    await button(page, "Run").waitFor();
  });

  test("a part that could not be loaded is tried again", async () => {
    const page = await open("view=play&n=4", { excused: /Failed to (load|fetch)/ });
    await page.getByText("2 solutions").waitFor();
    const whileOffline = async (files, act, problem) => {
      await page.context().route(files, (route) => route.fulfill({ status: 503 }));
      await act();
      await page.getByText(problem).waitFor();
      await button(page, "Try again").first().waitFor();
      await page.context().unroute(files);
      await button(page, "Try again").first().click();
    };
    const link = "view=compare&methods=bitmask&sizes=4..5&runs=1";
    await whileOffline("**/compare-view-*.js", () => follow(page, link), "could not be loaded");
    await whileOffline("**/chart-marks-*.js", () => button(page, "Run").click(), "Finished.");
    await page.locator(".chart img").first().waitFor();
    await whileOffline("**/worker-*.js", () => page.reload(), "This link cannot be opened");
    await page.getByText("compare --methods bitmask --sizes 4..5").waitFor();
  });

  test("a reload while another view is still loading keeps Play's board", async () => {
    const page = await open("view=play&n=6&queens=1,2&fixed=1,2");
    await page.getByText("1 solution", { exact: true }).waitFor();
    await page.context().route("**/worker-*.js", () => {});
    await tab(page, "Watch");
    await page.context().unrouteAll();
    await page.reload();
    await page.getByText("Step 0 of").waitFor();
    await tab(page, "Play");
    await eventually(() => linkOf(page)).toContain("view=play&n=6&queens=1,2&fixed=1,2");
  });

  test("a click lands, although leaving a field shows or ends a message above the button", async () => {
    const page = await open("view=compare&sizes=8..4", { viewport: { width: 360, height: 1400 } });
    await page.getByText("This link cannot be opened.").waitFor();
    await textbox(page, "Sizes").fill("5");
    await button(page, "Run").click({ delay: 50 });
    await page.getByText("Finished.").waitFor();
    expect(await page.getByRole("table").first().locator("tbody td").first().textContent()).toBe("5");
    await follow(page, "view=count&n=4");
    await textbox(page, "Size").fill("abc");
    await button(page, "8").click({ delay: 50 });
    await eventually(() => page.locator(".total").textContent()).toBe("92");
  });

  test("each view keeps its state, and Back returns to it", async () => {
    const page = await open("view=play&n=5");
    await page.getByRole("button", { name: "Row 2, column 2:" }).click();
    await page.getByRole("link", { name: "Count" }).click();
    await page.getByText("14,200").waitFor();
    await page.goBack();
    await eventually(() => linkOf(page)).toBe("#v=1&view=play&n=5&queens=2,2&overlay=heat");
    await page.getByRole("link", { name: "Watch a search" }).click();
    await page.getByText("nqueens solve 5 --queen 2,2 --method backtracking").waitFor();
  });

  test("works from any folder of a plain file server", async () => {
    const folder = nqueens("workbench --folder").stdout.trim();
    const types = { js: "text/javascript", css: "text/css", svg: "image/svg+xml", html: "text/html" };
    const server = createServer(({ url }, response) => {
      const path = url.replace("/course/week-3/", "") || "index.html";
      response.setHeader("content-type", types[path.split(".").at(-1)]).end(readFileSync(folder + path));
    }).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const page = await open("view=count&n=15", {
      base: `http://127.0.0.1:${server.address().port}/course/week-3/`,
    });
    await page.getByText("2,279,184").waitFor();
    await page.locator("canvas").waitFor();
  });
});
