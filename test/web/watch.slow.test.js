import { expect, test } from "vitest";
import { nqueens } from "../support/cli.js";
import { describeWithChromium } from "../support/needs.js";
import {
  button,
  downloaded,
  enter,
  eventually,
  follow,
  linkOf,
  outOfView,
  shown,
  tab,
  textbox,
  useWorkbench,
} from "./page.js";
import { plainSolutions } from "./queens.js";

const sentence = (page) => eventually(() => page.locator(".sentence").first().textContent());
const columns = async (page, lane = 0) => {
  const label = await page.locator(".lane .squares > svg").nth(lane).getAttribute("aria-label");
  return [...label.matchAll(/column (\d+)/g)].map(([, column]) => Number(column));
};
const counters = (page) =>
  page
    .locator(".figures div")
    .evaluateAll((all) =>
      Object.fromEntries(all.map(({ children: [name, value] }) => [name.textContent, value.textContent])),
    );
const timeline = (page) => page.getByRole("slider", { name: "Step", exact: true });

describeWithChromium("Watch", () => {
  const open = useWorkbench();

  test("steps through backtracking on size 4, forwards and back", async () => {
    const page = await open("view=watch&n=4&methods=backtracking");
    const steps = "+11 +23 -23 +24 +32 -32 -24 -11 +12 +24 +31 +43".split(" ");
    const wording = ([sign, row, column]) =>
      sign === "+"
        ? `Place a queen in row ${row}, column ${column}.`
        : `, so the queen in row ${row} is taken back.`;
    await sentence(page).toContain("Ready");
    const boards = [];
    for (const step of steps) {
      await page.keyboard.press("ArrowRight");
      await sentence(page).toContain(wording(step));
      boards.push(await columns(page));
    }
    await sentence(page).toContain("This is solution 1.");
    expect(await counters(page)).toEqual({
      Depth: "4",
      "Squares tested": "26",
      Placements: "8",
      Backtracks: "4",
      Solutions: "1",
    });
    expect(await page.locator(".tree .node").count()).toBe(9);

    await button(page, "Step back").click();
    expect(await columns(page)).toEqual([2, 4, 1]);
    for (let at = steps.length - 3; at >= 0; at--) {
      await page.keyboard.press("ArrowLeft");
      await sentence(page).toContain(wording(steps[at]));
      expect(await columns(page)).toEqual(boards[at]);
    }

    await page.keyboard.press("ArrowRight");
    await page.getByLabel("Rejected squares").check();
    await page.getByText("Step 4 of").waitFor();
    expect(await columns(page)).toEqual([1, 3]);
    await timeline(page).fill("3");
    await sentence(page).toBe("Row 2, column 2 is attacked by the queen in row 1.");
  });

  test("skips to solutions, plays to the end, and folds finished subtrees", async () => {
    const page = await open("view=watch&n=8&methods=backtracking");
    for (const solution of plainSolutions(8).slice(0, 3)) {
      await button(page, "Next solution").click();
      await eventually(() => columns(page)).toEqual(solution);
    }
    await page.getByRole("slider", { name: "Speed" }).press("End");
    await button(page, "Play").click();
    await sentence(page).toContain("The search is over: 92 solutions.");
    expect(await counters(page)).toMatchObject({
      "Squares tested": "15,720",
      Placements: "2,056",
      Solutions: "92",
    });
    expect(await page.locator(".tree").getAttribute("aria-label")).toContain(
      "2,056 placements, with 8 finished subtrees folded",
    );
  });

  test("a copied link shows the same step of a seeded race, and its command gives the same board", async () => {
    const page = await open("view=watch&n=10&methods=backtracking", {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await page.getByLabel("Race").check();
    await page.getByLabel("Rival").selectOption("min-conflicts");
    await enter(page, "Seed", "77");
    await sentence(page).toContain("Ready");
    await timeline(page).fill("5");
    await button(page, "Copy link").click();
    const link = new URL(await page.evaluate(() => navigator.clipboard.readText())).hash;
    expect(link).toMatch(/^#v=1&view=watch&n=10&methods=backtracking@\d+,min-conflicts@\d+&seed=77&step=5$/);
    await eventually(() => linkOf(page)).toBe(link);

    const reopened = await open(link);
    await eventually(() => reopened.locator(".lanes").innerHTML()).toBe(
      await page.locator(".lanes").innerHTML(),
    );
    expect(await reopened.locator(".curve").count()).toBe(1);

    await timeline(page).press("End");
    const command = await shown(page, "code").last().textContent();
    const { queens } = JSON.parse(nqueens(`${command.replace("nqueens ", "")} --json`).stdout);
    expect(await columns(page, 1)).toEqual(queens.map((column) => column + 1));
  });

  test("every registered method can be watched to its end", async () => {
    const page = await open("view=watch&n=5");
    const solutions = plainSolutions(5).map(String);
    for (const { name } of JSON.parse(nqueens("methods --json").stdout).methods) {
      await follow(page, `view=watch&n=5&methods=${name}&step=100000`);
      await eventually(() => page.locator(".settings summary").first().textContent()).toContain(`: ${name},`);
      await sentence(page).toMatch(/This is .*solution|The search is over|stuck/);
      expect(await page.locator(".figure, .no-figure").count(), name).toBe(1);
      const isSolved = /This is/.test(await page.locator(".sentence").textContent());
      if (isSolved) expect(solutions, name).toContain(String(await columns(page)));
    }
  });

  test("shows stages, a stuck search and the end of a recording for what they are", async () => {
    const page = await open("view=watch&n=9&methods=kesri&step=4");
    await eventually(() => page.locator(".stages [aria-current]").textContent()).toContain("Rule 2");
    await page.locator(".queen.leaving").waitFor();
    expect(await page.locator(".step-mark.area, .step-mark.fault").count()).toBe(2);
    await follow(page, "view=watch&n=9&methods=rakhya&step=9");
    await eventually(() => page.locator(".stages").textContent()).toMatch(
      /base pattern.*jiggle.*shift.*shift/i,
    );
    const command = await shown(page, "code").textContent();
    const { queens } = JSON.parse(nqueens(`${command.replace("nqueens ", "")} --json`).stdout);
    expect(await columns(page)).toEqual(queens.map((column) => column + 1));
    await follow(page, "view=watch&n=4&methods=forward-checking&step=2");
    await sentence(page).toContain("Row 3 has run out of squares.");
    expect((await page.locator(".struck").first().getAttribute("d")).match(/M/g)).toHaveLength(6);
    expect(await page.locator(".step-mark.fault").getAttribute("y")).toBe("2.08");
    await follow(page, "view=watch&n=4&methods=hill-climbing&start=1,3,4,2&step=99");
    await sentence(page).toContain("stuck");
    expect(await counters(page)).toMatchObject({ "Attacking pairs": "1" });
    await follow(page, "view=watch&n=30&methods=backtracking&step=100000");
    await sentence(page).toContain("The recording stops here, after 100,000 steps");
  });

  test("a link to a revised method keeps its board, and one to an unknown method changes nothing", async () => {
    const page = await open("view=watch&n=6&queens=1,2&methods=backtracking@999&step=3");
    await eventually(() => page.getByRole("alert").textContent()).toContain(
      "made with revision 999 of backtracking",
    );
    await eventually(() => columns(page)).toEqual([2, 4, 1]);
    await follow(page, "view=watch&n=7&methods=gone@1");
    await page.getByText('There is no method "gone"').waitFor();
    expect(await columns(page)).toEqual([2, 4, 1]);
  });

  test("a race names its winner, whether or not rejected squares are shown", async () => {
    const page = await open("view=watch&n=11&methods=backtracking,forward-checking&step=100000");
    const result = await page.locator(".race-result").textContent();
    expect(result).toMatch(/^[\w-]+ wins: it finds a solution with \d+ placements; /);
    await page.getByText("How the race is scored").click();
    await page.getByText(/Squares tested: [\d,]+ against/).waitFor();
    const length = await timeline(page).getAttribute("max");
    await page.getByLabel("Rejected squares").check();
    await eventually(async () => Number(await timeline(page).getAttribute("max"))).toBeGreaterThan(
      Number(length),
    );
    await eventually(() => page.locator(".race-result").textContent()).toBe(result);
    await page.keyboard.press("ArrowLeft");
    await eventually(() => page.locator(".lane:has(.badge) h2").allTextContents()).toEqual([
      `${result.split(" ")[0]} solved`,
    ]);
  });

  test("takes Play's board, keeps its method, and follows the keys and a hasty click", async () => {
    const page = await open("view=watch&n=5&methods=forward-checking");
    await page.getByText("Step 0 of").waitFor();
    await tab(page, "Play");
    await page.getByRole("button", { name: "Row 1, column 2:" }).click();
    await tab(page, "Watch");
    await page.getByText("solve 8 --queen 1,2 --method forward-checking").waitFor();
    await page.getByLabel("Race").check();
    await eventually(() => page.locator(".lane").count()).toBe(2);
    expect(await page.getByLabel("Rival").textContent()).not.toContain("kesri");
    const controls = [page.getByLabel("Race"), page.getByLabel("Rival"), page.getByLabel("Speed")];
    for (const [at, control] of controls.entries()) {
      await control.press("ArrowRight");
      await page.getByText(`Step ${at + 1} of`).waitFor();
    }
    await textbox(page, "Size").fill("9");
    await button(page, "Play").click();
    await eventually(() => linkOf(page)).toMatch(/n=9&.*step=[1-9]/);
  });

  test("does not deny a faulty search its solutions, or offer the command of a refused run", async () => {
    const page = await open("view=watch&n=6&methods=backtracking:skipLast=true&step=999");
    await page.getByText("ends with 3 solutions. That does not prove that there are no more.").waitFor();
    await follow(page, "view=watch&n=40&methods=batched");
    await page.getByText("batched takes sizes up to 30").waitFor();
    expect(await page.locator("code").count()).toBe(0);
  });

  test("exports a step as a picture, and a range of steps as a GIF", async () => {
    const page = await open("view=watch&n=4&methods=backtracking&step=2");
    await page.getByText("Export", { exact: true }).last().click();
    const picture = await downloaded(page, "SVG picture");
    expect(picture.name).toBe("backtracking-4-step-2.svg");
    expect(String(picture.bytes)).toContain("Place a queen in row 2, column 3.");
    await enter(page, "To step", "3");
    // Export is closed in the same moment in which the GIF is begun.
    await button(page, "Animated GIF").evaluate((start) =>
      start.addEventListener("click", () => start.closest("details").removeAttribute("open")),
    );
    const { bytes } = await downloaded(page, "Animated GIF");
    const frames = await page.evaluate(async (base64) => {
      const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const decoder = new ImageDecoder({ type: "image/gif", data });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      return decoder.tracks.selectedTrack.frameCount;
    }, bytes.toString("base64"));
    expect(frames).toBe(3);
  });

  test.each([
    [
      "a laptop and a tablet",
      [
        [1366, 650],
        [768, 950],
        [1024, 690],
      ],
    ],
    [
      "a phone",
      [
        [390, 664],
        [750, 342],
      ],
    ],
  ])("boards, sentences and transport are in view together on %s", async (_, sizes) => {
    const viewports = sizes.map(([width, height]) => ({ width, height }));
    const page = await open("view=watch", { viewport: viewports[0] });
    for (const [methods, lanes] of [
      ["kesri&step=4", 1],
      ["backtracking,forward-checking&step=9999", 2],
    ]) {
      await follow(page, `view=watch&n=9&methods=${methods}`);
      await eventually(() => page.locator(".lane .board[style*='9']").count()).toBe(lanes);
      for (const viewport of viewports) {
        await page.setViewportSize(viewport);
        await eventually(() => outOfView(page, ".lane .board, .sentence, .transport")).toEqual([]);
      }
    }
  });
});
