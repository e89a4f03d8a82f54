import { expect, test } from "vitest";
import { nqueens } from "../support/cli.js";

test.each([
  ["count", "--fundamental", "--checkpoint"],
  ["solve", "--seed", "--threads"],
  ["check", "--size", "--encoding"],
  ["grade", "--sizes", "--no-sandbox"],
])("the help of %s has %s on top, and %s further down", (command, usual, rare) => {
  const [top, ...groups] = nqueens(`help ${command}`).stdout.split("\nOptions:\n")[1].split("\n\n");
  expect(top).toContain(`  ${usual} `);
  expect(top).not.toContain(`  ${rare} `);
  expect(groups.join()).toContain(`  ${rare} `);
});
