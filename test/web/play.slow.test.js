import { expect, test } from "vitest";
import { explain } from "../../dist/index.js";
import { nqueens } from "../support/cli.js";
import { describeWithChromium } from "../support/needs.js";
import { drag, hand, headline, holding, labels, square } from "./board.js";
import {
  button,
  downloaded,
  enter,
  eventually,
  follow,
  linkOf,
  outOfView,
  shown,
  textbox,
  touch,
  useWorkbench,
} from "./page.js";
import { plainSolutions } from "./queens.js";

const numbers = async (page) => (await page.locator(".mark").allTextContents()).map(Number);

describeWithChromium("Play", () => {
  const open = useWorkbench();

  test("shows the 92 solutions of size 8 and their heat map, and follows each move", async () => {
    const page = await open("view=play&n=8");
    const solutions = plainSolutions(8);
    const through = (among, row, column) => among.filter((queens) => queens[row - 1] === column).length;
    await headline(page).toBe("92 solutions");
    const heat = Array.from({ length: 64 }, (_, at) => through(solutions, (at >> 3) + 1, (at % 8) + 1));
    expect(await numbers(page)).toEqual(heat);
    expect(heat.slice(0, 8)).toEqual([4, 8, 16, 18, 18, 16, 8, 4]);

    await square(page, 1, 2).click();
    await headline(page).toBe("8 solutions");
    const left = solutions.filter(([first]) => first === 2);
    const free = (await labels(page))
      .filter((label) => /solutions?$/.test(label))
      .map((label) => label.match(/\d+/g).map(Number));
    expect(free).toHaveLength(64 - 22);
    for (const [row, column, count] of free) expect(count).toBe(through(left, row, column));
    expect(await shown(page, "code").textContent()).toBe("nqueens count 8 --queen 1,2");

    await square(page, 3, 4).click();
    await headline(page).toBe("1 attacking pair");
    expect(await page.locator(".attack-lines").getAttribute("d")).toBe("M1.5 0.5L3.5 2.5");
    await button(page, "Hint").click();
    await page.getByText("Take back the queen on (3,4).").waitFor();
    await button(page, "Undo").click();
    await headline(page).toBe("8 solutions");
    await button(page, "Redo").click();
    await holding(page, "queen").toBe("1,2 3,4");
  });

  test("hints, completes, turns and mirrors a board, and shows its attack counts", async () => {
    const page = await open("view=play&n=6&queens=1,3;4,5");
    await headline(page).toBe("1 solution");
    await button(page, "Hint").click();
    const [step] = (
      await explain(6, {
        placed: [
          [0, 2],
          [3, 4],
        ],
        steps: 1,
      })
    ).steps;
    await page.getByText(step.text).waitFor();
    expect(await page.locator(".highlight.good").count()).toBe(step.highlights.length);
    await button(page, "Complete").click();
    await headline(page).toBe("Solved");
    await holding(page, "queen").toBe("1,3 2,6 3,2 4,5 5,1 6,4");

    await follow(page, "view=play&n=6&queens=1,1");
    await headline(page).toBe("No solution");

    await follow(page, "view=play&n=3&queens=1,2&blocked=1,1&overlay=none");
    await button(page, "Rotate").click();
    await holding(page, "queen").toBe("2,3");
    await button(page, "Reflect").click();
    await eventually(() => linkOf(page)).toBe("#v=1&view=play&n=3&queens=2,1&blocked=1,1&overlay=none");

    await follow(page, "view=play&n=4&queens=1,2;2,4;3,1;4,3&overlay=attacks");
    await eventually(() => numbers(page)).toEqual([2, 1, 4, 2, 4, 3, 3, 1, 1, 3, 3, 4, 2, 4, 1, 2]);
  });

  test("shows a dead end's proof step by step, with its squares", async () => {
    const page = await open("n=8&queens=1,1;2,3;3,5");
    await page.getByText("Hint shows why.").waitFor();
    await button(page, "Hint").click();
    const { steps } = await explain(8, {
      placed: [
        [0, 0],
        [1, 2],
        [2, 4],
      ],
    });
    const lit = () =>
      page
        .locator(".highlight")
        .evaluateAll((all) => all.map(({ x, y }) => [y, x].map(({ baseVal }) => Math.floor(baseVal.value))));
    for (const [at, { text, highlights }] of steps.entries()) {
      if (at > 0) await button(page, "Step forward").dispatchEvent("click");
      await eventually(() => page.locator(".hint p").textContent()).toBe(text);
      expect(new Set((await lit()).map(String))).toEqual(new Set(highlights.map(String)));
    }
    await button(page, "Hint").click();
    await button(page, "Do it").click();
    await holding(page, "queen").toBe("1,1 3,5");

    await follow(page, "n=6&queens=1,2;2,6;4,1;5,4");
    await eventually(() => page.locator(".verdict").textContent()).toMatch(/^No solutionRow 6 /);
    expect(await lit()).toHaveLength(6);

    // Only line prices prove this one briefly.
    const all = Array.from({ length: 256 }, (_, at) => [(at >> 4) + 1, (at % 16) + 1]);
    const blocked = all.filter(([row, column]) => row + column >= 25 || row + column === 17);
    await follow(page, `n=16&blocked=${blocked.join(";")}`);
    await page.getByText("Hint shows why.").waitFor();
    await button(page, "Hint").click();
    await eventually(() => page.locator(".hint table").first().textContent()).toMatch(/total[-−]\d/);
  });

  test("takes drags and touches, and undoes a whole drag at once", async () => {
    const page = await open("view=play&n=5&queens=1,1;5,4", { hasTouch: true });
    await drag(page, [1, 1], [2, 2], [2, 3]);
    await holding(page, "queen").toBe("2,3 5,4");
    await drag(page, [2, 3], [2, 1]);
    await drag(page, [2, 1], "away");
    await holding(page, "queen").toBe("5,4");
    await page.getByRole("radio", { name: "Block" }).check();
    await drag(page, [3, 1], [3, 5]);
    await holding(page, "blocked").toBe("3,1 3,2 3,3 3,4 3,5");
    await button(page, "Undo").click();
    await square(page, 1, 5).tap();
    await holding(page, "blocked").toBe("1,5");

    const boxes = await Promise.all([5, 4, 3].map((row) => square(page, row, 4).boundingBox()));
    await touch(page, ...boxes.map(({ x, y }) => [[x + 20, y + 20]]));
    await holding(page, "queen").toBe("3,4");
  });

  test("is played with the keyboard alone", async () => {
    const page = await open("view=play&n=4");
    const isOnBoard = () => page.evaluate(() => document.activeElement.closest("[role=grid]") !== null);
    await headline(page).toBe("2 solutions");
    for (let presses = 0; presses < 10 && !(await isOnBoard()); presses++) await page.keyboard.press("Tab");
    for (const key of [
      "b",
      "ArrowRight",
      "Enter",
      "ArrowDown",
      "End",
      "Space",
      "ArrowDown",
      "Enter",
      "Control+z",
    ]) {
      await page.keyboard.press(key);
    }
    await holding(page, "queen").toBe("1,2 2,4");
    await holding(page, "blocked").toBe("1,1");
    await headline(page).toBe("1 solution");
    for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await headline(page).toBe("Solved");
  });

  test("refuses a bad size beside its field, and solves size 50 without freezing", async () => {
    const page = await open("view=play&n=8&queens=1,2");
    for (const size of ["-3", "4.5", "abc", "65", ""]) {
      await enter(page, "Size", size);
      await eventually(() => page.locator(".field .problem").textContent()).toBe(
        `The size must be a whole number from 1 to 64, not ${size === "65" ? size : `"${size}"`}.`,
      );
    }
    await headline(page).toBe("8 solutions");
    await enter(page, "Size", "50");
    await headline(page).toBe("Can be completed");
    await enter(page, "Size", "20");
    await button(page, "Count anyway").click();
    await page.getByText("Counting the ways…").waitFor();
    await button(page, "Stop").click();
    await button(page, "Complete").click();
    await headline(page).toBe("Solved");
    await follow(page, "n=31");
    await page.getByText("There are too many ways to count.").waitFor();
  });

  test("reads a pasted or dropped board, and keeps its own when it cannot", async () => {
    const page = await open("view=play&n=8");
    await headline(page).toBe("92 solutions");
    await hand(page, "1Q3/3Q1/Q4/2Q2/4Q");
    await holding(page, "queen").toBe("1,2 2,4 3,1 4,3 5,5");
    await hand(page, [...Buffer.from("\ufeff. . Q .\r\n# . . .\r\n. . . .\r\n. . . .\r\n", "utf16le")]);
    await holding(page, "queen").toBe("1,3");
    await holding(page, "blocked").toBe("2,1");

    const markup = '<img src="x" onerror="document.title = `owned`">';
    await hand(page, markup);
    await page.locator(".exchange .problem").waitFor();
    expect(await textbox(page, "A board in any notation").inputValue()).toBe(markup);
    expect(await page.locator("img").count()).toBe(0);
    await hand(page, Array.from({ length: 70 }, (_, at) => at + 1).join(" "));
    await page.getByText("This board has size 70; Play shows sizes from 1 to 64.").waitFor();
    await headline(page).toBe("Not shown");
    await holding(page, "queen").toBe("1,3");
  });

  test("keeps a puzzle through clicks, drags and Clear, and Undo stays within one link", async () => {
    const page = await open("n=4&blocked=1,2;1,3");
    await headline(page).toBe("No solution");
    await square(page, 1, 2).click();
    await page.getByText("The puzzle blocks this square.").waitFor();
    await square(page, 1, 3).press("Delete");
    await square(page, 2, 4).click();
    await drag(page, [2, 4], [1, 2]);
    await holding(page, "queen").toBe("2,4");
    await button(page, "Hint").click();
    await eventually(() => page.locator(".hint p").textContent()).not.toContain("Take back");
    await button(page, "Clear").click();
    await holding(page, "queen").toBe("");
    await hand(page, "2 4 1 3");
    await headline(page).toBe("Not allowed");
    await holding(page, "(queen, )?blocked").toBe("1,2 1,3");

    await follow(page, "n=6&queens=1,2");
    await headline(page).toBe("1 solution");
    await page.keyboard.press("Control+z");
    expect(await button(page, "Undo").getAttribute("aria-disabled")).toBe("true");
    await button(page, "Fix the queens").click();
    await square(page, 1, 2).click();
    await page.getByText("The puzzle fixes this queen.").waitFor();
    await button(page, "Complete").click();
    await button(page, "Clear").click();
    await eventually(() => linkOf(page)).toBe("#v=1&view=play&n=6&queens=1,2&fixed=1,2&overlay=heat");
    await button(page, "Remove the puzzle").click();
    await headline(page).toBe("4 solutions");

    await follow(page, "n=6&queens=1,1;2,4;6,6");
    await headline(page).toBe("1 attacking pair");
    await button(page, "Hint").click();
    await page.getByText(/^Take back the queens on \(1,1\) and \(6,6\)/).waitFor();
    expect(await page.locator(".highlight.bad").count()).toBe(2);

    await follow(page, "n=40");
    await headline(page).toBe("Can be completed");
    expect(nqueens((await shown(page, "code").textContent()).replace("nqueens ", "")).status).toBe(0);
  });

  test("judges each pasted board in view, and leaves no verdict beside another text", async () => {
    const page = await open("n=8", { viewport: { width: 390, height: 664 } });
    const box = textbox(page, "A board in any notation");
    await headline(page).toBe("92 solutions");
    await hand(page, "[0, 4, 7, 5, 2, 6, 1, 3]");
    await headline(page).toBe("Solved");
    await eventually(() => outOfView(page, ".headline, .judged")).toEqual([]);
    await hand(page, "[1, 4, 7, 5, 2, 6, 1, 3]");
    await headline(page).toBe("2 attacking pairs");

    await hand(page, "2 4 1 3\n1 2 3 4\n3 1 4 2\n");
    await eventually(() => page.locator(".judged li").allTextContents()).toEqual([
      "Line 1: valid: 4 queens on a 4 × 4 board, none attacking",
      "Line 2: invalid: 6 attacking pairs among 4 queens on a 4 × 4 board",
      "Line 3: valid: 4 queens on a 4 × 4 board, none attacking",
    ]);
    await headline(page).toBe("6 attacking pairs");
    await page.getByRole("button", { name: "Line 3" }).click();
    await holding(page, "queen").toBe("1,3 2,1 3,4 4,2");
    await hand(page, "no board");
    await headline(page).toBe("Cannot be read");
    expect(await page.locator(".queen.solved, .judged").count()).toBe(0);

    await box.fill("2 4 1 3");
    await headline(page).toBe("Not read yet");
    await page.getByText("How to read it").click();
    await page.getByLabel("Order").selectOption("columns first");
    await headline(page).toBe("Solved");
    expect(await box.inputValue()).toBe("2 4 1 3");
    await page.getByLabel("Notation", { exact: true }).selectOption("param");
    await eventually(() => page.locator(".exchange .problem").textContent()).toMatch(/^[^`]*$/);
    expect(await page.locator(".exchange").textContent()).not.toContain("--");
  });

  test("exports text, SVG and PNG", async () => {
    const page = await open("view=play&n=4&queens=1,2;2,4;3,1;4,3");
    await page.getByText("Export", { exact: true }).click();
    await page.getByLabel("Format").selectOption("fen");
    await eventually(() => textbox(page, "The board as text").inputValue()).toBe("1Q2/3Q/Q3/2Q1 w - - 0 1\n");
    expect(String((await downloaded(page, "Save")).bytes)).toBe("1Q2/3Q/Q3/2Q1 w - - 0 1\n");
    expect(String((await downloaded(page, "SVG picture")).bytes)).toContain(
      "A board of size 4 with 4 queens",
    );
    expect(await page.getByLabel("Format").textContent()).toContain("LaTeX");
    await follow(page, "n=8&blocked=1,1");
    await headline(page).toBe("88 solutions");
    const picture = String((await downloaded(page, "SVG picture")).bytes);
    const drawn = [...picture.matchAll(/<text transform[^>]*>(\d+)</g)].map(([, number]) => Number(number));
    expect(drawn).toEqual(await numbers(page));
    expect(picture).not.toMatch(/class=|var\(|oklab/);
    const { name, bytes } = await downloaded(page, "PNG picture");
    expect([name, bytes.toString("latin1", 1, 4), bytes.readUInt32BE(16)]).toEqual([
      "queens-8.png",
      "PNG",
      1600,
    ]);
  });
});
