// The workbench in Chromium: its first load, the heat map, counting beside Node, and its responsiveness.
import { gzipSync } from "node:zlib";
import { launchChromium } from "../test/support/browser.js";
import { startWorkbench } from "../test/web/site.js";
import { measure, median, nqueens, rounded, target } from "./harness.js";

const COUNT_ROUNDS = 3;
/** A wait of 100 ms still feels immediate; browsers report no task under 50 ms. */
const MAX_BUSY_MILLISECONDS = 100;

const site = await startWorkbench();
const browser = await launchChromium();
const longestTasks = {};

/** Runs in the page, before its own code. */
function instrument() {
  window.longestTask = 0;
  new PerformanceObserver((list) => {
    window.longestTask = Math.max(window.longestTask, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });

  /** Milliseconds from a click until a frame has been drawn in which `selector` holds new text that matches. */
  window.timeClick = async (button, selector, pattern) => {
    const text = () => document.querySelector(selector)?.textContent ?? "";
    const start = performance.now();
    document.querySelector(button).click();
    await new Promise((resolve) => {
      new MutationObserver(() => pattern.test(text()) && resolve()).observe(document.body, {
        subtree: true,
        childList: true,
        characterData: true,
      });
    });
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  };
}

/** Opens a link in a fresh profile, and notes the page's longest task from when `ready` shows. */
async function visit(name, fields, ready, use) {
  const page = await browser.newPage();
  const addresses = new Set();
  page.on("request", (request) => addresses.add(request.url()));
  await page.addInitScript(instrument);
  await page.goto(`${site.url}#v=1&${fields}`);
  await page.getByText(ready).first().waitFor();
  await page.evaluate("longestTask = 0");
  const result = await use(page, addresses);
  longestTasks[name] = Math.max(longestTasks[name] ?? 0, await page.evaluate("longestTask"));
  await page.close();
  return result;
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function gzippedKilobytes(_page, addresses) {
  const files = [...addresses].filter((address) => address.startsWith(site.url));
  const bodies = await Promise.all(files.map(async (address) => (await fetch(address)).arrayBuffer()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}

/** Puts a queen on each square of a diagonal and takes her off: the empty board is the dearest to map. */
async function heatMapTimes(page) {
  const times = [];
  for (let move = 0; move < 24; move++) {
    const square = `[aria-label^="Row ${(move >> 1) + 1}, column ${(move >> 1) + 1}:"]`;
    times.push(await page.evaluate((square) => timeClick(square, ".headline", /\d solutions/), square));
  }
  return times;
}

async function countSeconds() {
  const times = { node: [], page: [] };
  const inPage = (page) => page.evaluate(() => timeClick(".answer .primary", ".total", /^666,090,624$/));
  for (let round = 0; round < COUNT_ROUNDS; round++) {
    times.node.push(JSON.parse((await measure(nqueens("count 18 --json"))).stdout).seconds);
    times.page.push((await visit("count 18", "view=count&n=18", "One at random", inPage)) / 1000);
  }
  return { node: median(times.node), page: median(times.page) };
}

async function exerciseTheRest() {
  await visit("replay 100,000 steps", "view=watch&n=29&methods=backtracking", "Ready", async (page) => {
    await page.getByRole("button", { name: "Increase size" }).click();
    await page.getByText("Ready").waitFor();
    await page.getByRole("slider", { name: "Speed" }).press("End");
    await press(page, "Play");
    await page.waitForTimeout(1000);
  });
  await visit("compare", "view=compare&runs=3", "Add a method", async (page) => {
    await press(page, "Run");
    await page.getByText("Finished.").waitFor();
    await page.waitForTimeout(500);
  });
  await visit("a million queens", "view=count&n=8", "One at random", async (page) => {
    await press(page, "1,000,000");
    await page.getByText("Rows 1 to 1,000,000").waitFor();
    for (let zoom = 0; zoom < 11; zoom++) await press(page, "Zoom in");
  });
}

try {
  const kilobytes = await visit("first view", "view=play", "92 solutions", gzippedKilobytes);
  const moves = await visit("heat map", "view=play&n=12", "14,200 solutions", heatMapTimes);
  const count = await countSeconds();
  await exerciseTheRest();

  console.log(`Chromium ${browser.version()}`);
  console.log(`Heat map at n = 12: median ${rounded(median(moves))} ms over ${moves.length} moves`);
  console.log(
    `count 18, median of ${COUNT_ROUNDS}: ${rounded(count.page)} s from click to answer, ${rounded(count.node)} s in Node, start-up aside`,
  );
  console.log("Longest task on the page's thread, in ms (0 is under 50):", longestTasks);
  target("first view with its worker, KB gzipped", kilobytes, { atMost: 150 });
  target("slowest heat map at n = 12, ms", Math.max(...moves), { atMost: 200 });
  target("count 18, page / Node", count.page / count.node, { atMost: 1.3 });
  target("longest task, ms", Math.max(...Object.values(longestTasks)), { atMost: MAX_BUSY_MILLISECONDS });
} finally {
  site.stop();
  await browser.close();
}
