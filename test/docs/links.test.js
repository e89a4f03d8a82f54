import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { PAGES, ROOT, readPage } from "./markdown.js";

/** The anchors that GitHub gives to a page's headings. */
const anchorsOf = (page) =>
  [...readPage(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link leads to a file, and to a heading that it has", () => {
  const broken = PAGES.flatMap((page) =>
    [...readPage(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test("every file of the code that a page names is there", () => {
  const missing = PAGES.flatMap((page) =>
    [...readPage(page).matchAll(/`((?:src|web|test|bench|build)\/[a-z0-9./-]*)`/g)]
      .filter(([, path]) => !existsSync(join(ROOT, path)))
      .map(([, path]) => `${page}: ${path}`),
  );
  expect(missing).toEqual([]);
});
