import { expect, test } from "vitest";
import { annealing } from "../../src/methods/local/annealing.ts";
import { parseMethod, resolveOptions } from "../../src/methods/options.ts";

test.each([
  ["cuckoo:literal", "cuckoo", { literal: "true" }],
  ["cuckoo:literal:sweeps=5", "cuckoo", { literal: "true", sweeps: "5" }],
  ["cuckoo:literal,sweeps=5", "cuckoo", { literal: "true", sweeps: "5" }],
  ["beam:width=5,patience=3", "beam", { width: "5", patience: "3" }],
  ["annealing:cooling=0,9", "annealing", { cooling: "0,9" }],
  ["C:mine.mjs:backwards", "C:mine.mjs", { backwards: "true" }],
])("%s is a method and its settings", (spec, method, options) => {
  expect(parseMethod(spec)).toEqual({ method, options });
});

test("a number may have an exponent, but no decimal comma", () => {
  expect(resolveOptions(annealing, { frozen: "1e-3" }).frozen).toBe(0.001);
  expect(() => resolveOptions(annealing, { cooling: "0,9" })).toThrow(/must be a number from 0 to 0.999999/);
});
