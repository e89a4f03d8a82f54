import { expect, test } from "vitest";
import { methods } from "../../dist/index.js";
import { describeWithChromium } from "../support/needs.js";
import { square } from "./board.js";
import { button, eventually, follow, linkOf, outOfView, tab, useWorkbench } from "./page.js";
import { expectFairVerdict } from "./race.js";

const verdict = (page) => eventually(() => page.locator(".race-result").textContent());

const lanesOf = (page) =>
  page.locator(".lane").evaluateAll((lanes) =>
    lanes.map((lane) => ({
      name: lane.querySelector("h2 span").textContent,
      counters: Object.fromEntries(
        Array.from(lane.querySelectorAll(".figures div"), ({ children: [name, value] }) => [
          name.textContent.toLowerCase(),
          Number(value.textContent.replaceAll(",", "")),
        ]),
      ),
    })),
  );

describeWithChromium("A race", () => {
  const open = useWorkbench();

  test("has a sentence that agrees with the counters on the screen", async () => {
    const page = await open("view=watch&n=12&methods=batched,backtracking&step=999999");
    await verdict(page).toBe(
      "backtracking wins: it finds a solution with 261 placements; batched finds a solution with 8,947 placements.",
    );
    // race.test.js tries every pair without a browser. Here each method meets one rival, unless all are asked for.
    const names = methods().map(({ name }) => name);
    const rivalsOf = (at) => (process.env.NQUEENS_TEST_ALL_RACES ? names.slice(at + 1) : [names.at(at - 1)]);
    for (const pair of names.flatMap((name, at) => rivalsOf(at).map((rival) => [name, rival]))) {
      await follow(page, `view=watch&n=5&methods=${pair}&step=100000`);
      await eventually(async () => (await lanesOf(page)).map(({ name }) => name)).toEqual(pair);
      expectFairVerdict(await page.locator(".race-result").textContent(), await lanesOf(page));
    }
    await follow(page, "view=watch&n=3&methods=cuckoo,backtracking&step=99");
    await verdict(page).toMatch(
      /^No winner: backtracking proves .* 5 placements; cuckoo .* proves nothing\.$/,
    );
    await follow(page, "view=watch&n=4&queens=1,2;2,4&methods=backtracking,las-vegas&step=99");
    await verdict(page).toMatch(/^A tie: .* 2 placements; .* 2 placements\.$/);
    expect((await lanesOf(page)).map(({ counters }) => counters.placements)).toEqual([2, 2]);
  });

  test("is decided while its loser runs on, and leaves a phone's boards readable", async () => {
    const page = await open("view=watch&n=30&methods=backtracking,forward-checking", {
      viewport: { width: 360, height: 640 },
    });
    await button(page, "Next solution").click();
    await verdict(page).toMatch(/^No winner yet: forward-checking finds a solution/);
    await page.getByRole("slider", { name: "Step", exact: true }).fill("400");
    await verdict(page).toMatch(/^forward-checking wins: .*; backtracking is still searching after/);
    expectFairVerdict(await page.locator(".race-result").textContent(), await lanesOf(page));
    await button(page, "To the end").click();
    await verdict(page).toMatch(/^forward-checking wins: .*; backtracking is unfinished after/);
    for (const viewport of [
      { width: 360, height: 640 },
      { width: 750, height: 342 },
    ]) {
      await page.setViewportSize(viewport);
      await page.evaluate(() => scrollTo(0, 0));
      await eventually(() => outOfView(page, ".lane .board, .race-result, .transport")).toEqual([]);
      expect((await page.locator(".lane .board").first().boundingBox()).width).toBeGreaterThanOrEqual(135);
    }
  });
});

describeWithChromium("Watch and the address", () => {
  const open = useWorkbench();

  test("a step link that is opened during playback stays at its step", async () => {
    const page = await open("view=watch&n=8&methods=backtracking");
    await page.getByRole("slider", { name: "Speed" }).fill("4");
    await button(page, "Play").click();
    await eventually(() => linkOf(page)).toMatch(/step=\d\d/);
    await follow(page, "view=watch&n=8&methods=backtracking&step=3");
    await button(page, "Play").waitFor();
    await page.getByText("Step 3 of").waitFor();
    await follow(page, "view=watch&n=4&methods=backtracking&step=12345678901234567890");
    await page.getByText("Step 32 of 32").waitFor();
  });

  test("Watch follows a change in Play after Back and Forward, and a lesson of its own stays", async () => {
    const page = await open("view=play&n=6");
    await tab(page, "Watch");
    await page.getByText("solve 6 --method").waitFor();
    await page.goBack();
    await square(page, 1, 2).click();
    await page.goForward();
    await page.getByText("solve 6 --queen 1,2 --method").waitFor();

    await follow(page, "view=watch&n=7&methods=bitmask");
    await page.getByText("solve 7 --method").waitFor();
    await follow(page, "view=watch&n=6&queens=1,2&methods=backtracking&step=3");
    await page.getByText("Step 3 of").waitFor();
    await tab(page, "Play");
    await square(page, 2, 4).click();
    await page.goBack();
    await page.getByText("Step 3 of").waitFor();
    await page.goForward();
    await tab(page, "Watch");
    await page.getByText("solve 6 --queen 1,2 --queen 2,4 --method").waitFor();
  });
});
