import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { groupDigits } from "../../src/base/support/text.ts";
import { TEXTBOOK_METHODS } from "./support.js";

const page = readFileSync(new URL("../../docs/methods.md", import.meta.url), "utf8");

test.each(TEXTBOOK_METHODS)(
  "the manual has $name's largest size and defaults",
  ({ name, maxSize, options }) => {
    expect(page).toMatch(new RegExp(`^\\| \`${name}\` \\|.* ${groupDigits(maxSize)} \\|$`, "m"));
    const section = page.split("\n### ").find((text) => text.startsWith(`${name}\n`));
    for (const [option, declared] of Object.entries(options))
      expect(section).toContain(`| \`${option}\` | ${declared.default} |`);
  },
);
