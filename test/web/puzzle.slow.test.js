// The puzzle, the player's moves and the pasted answers are three things.
import fc from "fast-check";
import { expect, test } from "vitest";
import { check, checkText, count } from "../../dist/index.js";
import { describeWithChromium } from "../support/needs.js";
import { drag, hand, headline, holding, labels, square } from "./board.js";
import ENTRY from "./fixtures/history-entry-v1.json";
import { button, eventually, follow, linkOf, tab, textbox, useWorkbench } from "./page.js";

const LINK = "#v=1&view=play&n=8&queens=1,2&blocked=2,4;5,5&fixed=1,2&overlay=heat";
const PUZZLE = {
  n: 8,
  queens: [[0, 1]],
  blocked: [
    [1, 3],
    [4, 4],
  ],
};
const RIGHT = "2 5 7 1 3 8 6 4";
const THREE = "[1, 4, 6, 0, 2, 7, 5, 3]\n[0, 4, 7, 5, 2, 6, 1, 3]\n[1, 3, 5, 7, 2, 0, 6, 4]\n";
const WITHOUT_FIXED = "(2,5) (3,7) (4,1) (5,3) (6,8) (7,6) (8,4)";
const SMALL_GRID = ". Q . .\n. . . Q\nQ . . .\n. . Q .\n";
const REGIONS = "http://127.0.0.1:8092/#v=2&view=play&n=5&regions=AAAAC;BAAAC;DDEEC;DDDEE;DEEEE";

const gridOf = (list) =>
  list
    .split(" ")
    .map((queen, row) =>
      Array.from({ length: 8 }, (_, column) =>
        column + 1 === Number(queen)
          ? "Q"
          : PUZZLE.blocked.join(" ").includes(`${row},${column}`)
            ? "#"
            : ".",
      ).join(" "),
    )
    .join("\n");

const rows = (page) => page.locator(".judged li");

describeWithChromium("A puzzle in Play", () => {
  const open = useWorkbench();

  test("outlasts every paste, as the player's moves do, and each answer gets one verdict", async () => {
    const page = await open(LINK);
    await square(page, 8, 4).click();
    const played = LINK.replace("queens=1,2", "queens=1,2;8,4");
    for (const [text, verdict, detail] of [
      [SMALL_GRID, /^Wrong size$/, "still shows your puzzle"],
      [RIGHT, /^Solved$/, "Your own is kept"],
      [RIGHT.slice(0, -2), /^(Wrong size|Cannot be read|1 solution)$/, ""],
      [THREE, /^Queen missing$/, "1 valid, 2 invalid"],
      [gridOf(RIGHT), /^Solved$/, ""],
      [`${THREE}[1, 3, 0, 2]`, /^Queen missing$/, "1 valid, 3 invalid"],
      [gridOf("2 6 1 7 4 8 3 5").replace("Q", "."), /^Queen missing$/, ""],
      [WITHOUT_FIXED, /^Queen missing$/, "The fixed queen in row 1, column 2 is missing."],
    ]) {
      await hand(page, text);
      await rows(page).first().waitFor();
      await headline(page).toMatch(verdict);
      await eventually(() => page.locator(".verdict").textContent()).toContain(detail);
      await holding(page, "(queen, )?blocked").toBe("2,4 5,5");
      expect(await linkOf(page)).toBe(played);
    }
    await holding(page, "fixed queen missing").toBe("1,2");
    await button(page, "Back to my moves").click();
    await holding(page, "queen").toBe("1,2 8,4");

    await hand(page, THREE);
    await page.getByRole("button", { name: "Line 1" }).click();
    await headline(page).toBe("Solved");
    await page.getByText("Other rules").click();
    await page.getByLabel("Torus").check();
    await headline(page).toMatch(/attacking pairs$/);
    expect(await rows(page).count()).toBe(0);
    await button(page, "Undo").click();
    await eventually(() => linkOf(page)).toBe(played);

    await hand(page, SMALL_GRID);
    await button(page, "Replace the puzzle").click();
    await holding(page, "queen").toBe("1,2 2,4 3,1 4,3");
    await button(page, "Undo").click();
    await eventually(() => linkOf(page)).toBe(played);
  });

  test("is read back from its link or its JSON with its fixed queens, and hides its solution", async () => {
    const page = await open(LINK, { permissions: ["clipboard-read", "clipboard-write"] });
    await square(page, 8, 4).click();
    await button(page, "Link to the puzzle").click();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(new URL(link).hash).toBe(LINK.replace("heat", "none"));
    await page.getByText("Export", { exact: true }).click();
    await page.getByLabel("Format").selectOption("json");
    await page.getByLabel("Without my moves").check();
    const exported = () => textbox(page, "The board as text").inputValue();
    await eventually(exported).toContain('"queens":[[0,1]]');
    for (const text of [link, await exported()]) {
      await follow(page, "n=5");
      await headline(page).toBe("10 solutions");
      await hand(page, text);
      await eventually(() => linkOf(page)).toBe(new URL(link).hash);
    }
    await hand(page, REGIONS);
    await button(page, "Replace the puzzle").click();
    await headline(page).toBe("1 solution");
    await follow(page, "n=5");
    await headline(page).toBe("10 solutions");
    await hand(page, REGIONS);
    await headline(page).toBe("1 solution");
    expect(await page.locator(".mark").count()).toBe(0);

    await follow(page, "n=6&queens=1,2");
    await button(page, "Fix the queens").dblclick();
    await holding(page, "queen, fixed").toBe("1,2");
  });

  test("has crosses that are the player's own, and all of it outlasts a reload in another view", async () => {
    const page = await open(`#${REGIONS.split("#")[1]}&overlay=none`);
    const link = await linkOf(page);
    await page.getByRole("radio", { name: "Cross" }).check();
    await drag(page, [1, 1], [1, 3]);
    await square(page, 2, 2).press("x");
    await square(page, 5, 5).click({ button: "right" });
    await square(page, 1, 1).press("Delete");
    await holding(page, "crossed").toBe("1,2 1,3 2,2 5,5");
    // The solution has a queen in row 1, column 3.
    await headline(page).toBe("1 solution");
    expect(await linkOf(page)).toBe(link);
    await tab(page, "Count");
    await page.getByText("14,200").waitFor();
    await page.reload();
    await tab(page, "Play");
    await holding(page, "crossed").toBe("1,2 1,3 2,2 5,5");
    await button(page, "Hint").click();
    await page.getByText("Take back the cross on (1,3).").waitFor();
    await button(page, "Do it").click();
    await holding(page, "crossed").toBe("1,2 2,2 5,5");
    await button(page, "Clear").click();
    await holding(page, "crossed").toBe("");

    await page.evaluate((entry) => history.pushState(entry, "", "#v=1&view=count&n=5"), ENTRY);
    await page.reload();
    await tab(page, "Play");
    await holding(page, "(queen|crossed)").toBe("1,2 3,3 4,1 8,4");
    await tab(page, "Watch");
    await page.getByText("Step 3 of").waitFor();
  });

  test("is never lost in random actions, and the headline is always the library's verdict", async () => {
    const TEXTS = [
      RIGHT,
      RIGHT.slice(0, -2),
      THREE,
      `${THREE}[1, 3, 0, 2]`,
      WITHOUT_FIXED,
      SMALL_GRID,
      gridOf(RIGHT),
      "1 2 3 4 5 6 7 8",
      REGIONS,
      "(1,2) (3,7)",
      "no board",
    ];
    const page = await open(LINK);
    await page.getByText("Other rules").click();
    let [isTorus, text] = [false];
    const puzzle = () => ({ ...PUZZLE, ...(isTorus && { rules: { names: ["torus"] } }) });
    const torus = page.getByLabel("Torus");

    async function awayAndBack(comeBack) {
      await tab(page, "Count");
      await eventually(() => page.title()).toMatch(/^Count/);
      await comeBack();
      await eventually(() => page.title()).toMatch(/^Play/);
    }

    async function reload() {
      await page.reload();
      text = undefined;
    }

    const ACTIONS = {
      async paste(at) {
        text = TEXTS[at % TEXTS.length];
        await hand(page, text);
        await page.locator(".judged, .exchange .problem").waitFor();
      },
      async move(at) {
        // The puzzle would refuse a click on one of its own squares.
        if ([1, 11, 36].includes(at)) return;
        await square(page, (at >> 3) + 1, (at % 8) + 1).click();
        text = undefined;
      },
      async rule() {
        await torus.evaluate((box) => box.click());
        [isTorus, text] = [!isTorus];
      },
      async undo() {
        await page.keyboard.press("Control+z");
        [isTorus, text] = [await torus.isChecked()];
      },
      reload: () => awayAndBack(() => reload().then(() => tab(page, "Play"))),
      back: () => awayAndBack(() => page.goBack()),
    };

    async function headlineFor(queens) {
      const whole = text && checkText(text, { board: puzzle() });
      if (whole && whole.counts.invalid === 0 && whole.errors.length > 0) return "Cannot be read";
      const worst = whole?.faults.find(({ verdict }) => verdict.status === "invalid") ?? whole?.faults[0];
      const verdict = worst?.verdict ?? check({ n: 8, queens }, { board: puzzle() });
      if (whole?.valid) return verdict.valid ? "Solved" : "the pasted solution, which is not on the board";
      const kinds = verdict.violations.map(({ kind }) => kind);
      if (verdict.valid) return "Solved";
      if (kinds.includes("wrong-size")) return "Wrong size";
      if (verdict.attackingPairs > 0)
        return `${verdict.attackingPairs} attacking pair${verdict.attackingPairs > 1 ? "s" : ""}`;
      if (kinds.length > 0) return kinds.includes("missing-queen") ? "Queen missing" : "Not allowed";
      const ways = await count({ ...puzzle(), queens });
      return ways === 0n ? "No solution" : `${ways} solution${ways > 1n ? "s" : ""}`;
    }

    async function differences() {
      const [all, shown] = await Promise.all([labels(page), page.locator(".headline").textContent()]);
      const where = (fact) => all.flatMap((label, at) => (label.includes(fact) ? [[at >> 3, at % 8]] : []));
      const seen = [all.length, where("fixed"), where("blocked"), await torus.isChecked(), shown];
      const wanted = [64, PUZZLE.queens, PUZZLE.blocked, isTorus, await headlineFor(where(": queen"))];
      return String(seen) === String(wanted) ? "" : `${seen.join(" | ")} is not ${wanted.join(" | ")}`;
    }

    const names = [
      "paste",
      "paste",
      "paste",
      "move",
      "move",
      "move",
      "rule",
      "undo",
      "undo",
      "reload",
      "back",
    ];
    const numRuns = Number(process.env.NQUEENS_TEST_ACTIONS ?? 50);
    const actions = fc.sample(fc.noBias(fc.tuple(fc.constantFrom(...names), fc.nat(63))), { numRuns });
    for (const [done, [name, at]] of actions.entries()) {
      await ACTIONS[name](at);
      await eventually(
        differences,
        `after ${actions
          .slice(0, done + 1)
          .slice(-8)
          .join(" ")}`,
      ).toBe("");
    }
    await eventually(() => linkOf(page)).toContain("&blocked=2,4;5,5&fixed=1,2&");
  });
});
