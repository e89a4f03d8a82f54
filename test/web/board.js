// Play's board, as a test sees and handles it.
import { eventually } from "./page.js";

export const square = (page, row, column) => page.locator(`[aria-label^="Row ${row}, column ${column}:"]`);

export const headline = (page) => eventually(() => page.locator(".headline").textContent());

export const labels = (page) =>
  page.locator("[role=grid] button").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

/** The squares that hold a piece, as "1,2 3,4". */
export const holding = (page, piece) =>
  eventually(async () =>
    (await labels(page))
      .filter((label) => label.match(`: ${piece}`))
      .map((label) => label.match(/\d+/g).slice(0, 2))
      .join(" "),
  );

export async function drag(page, from, ...path) {
  await square(page, ...from).hover();
  await page.mouse.down();
  for (const stop of path) await (stop === "away" ? page.mouse.move(2, 400) : square(page, ...stop).hover());
  await page.mouse.up();
}

/** Pastes text, or drops a file of these bytes, on the page. */
export const hand = (page, content) =>
  page.evaluate((content) => {
    const data = new DataTransfer();
    if (typeof content === "string") data.setData("text/plain", content);
    else data.items.add(new File([new Uint8Array(content)], "board.txt"));
    const event =
      typeof content === "string"
        ? new ClipboardEvent("paste", { clipboardData: data })
        : new DragEvent("drop", { dataTransfer: data });
    document.dispatchEvent(event);
  }, content);
