import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readComparison } from "../../src/experiments.ts";
import { cutRows } from "../../src/studies/cut-rows.ts";

const saved = readFileSync(new URL("fixtures/comparison-1.json", import.meta.url), "utf8");

test("the rows and the frame add up to what JSON.parse gives, however the text is sliced", () => {
  const text = fc.string({ unit: fc.constantFrom(...'"\\{}[],', "rows") });
  const object = fc.dictionary(text, fc.oneof(text, fc.jsonValue({ maxDepth: 2 })), { maxKeys: 3 });
  const property = fc.property(
    object,
    fc.array(object),
    fc.nat(2),
    fc.nat(20),
    (others, rows, indent, width) => {
      const json = JSON.stringify({ ...others, rows, last: [{ rows }] }, null, indent);
      const frame = { text: "", marks: 0, offset: 0 };
      const cut = [...cutRows(json.match(new RegExp(`.{1,${width + 1}}`, "gs")), frame)];
      expect(JSON.parse(frame.text).rows).toEqual(rows.map(() => 0));
      expect({ ...JSON.parse(frame.text), rows: cut.map(({ text }) => JSON.parse(text)) }).toEqual(
        JSON.parse(json),
      );
    },
  );
  fc.assert(property);
});

test("a file that is cut short in a row is refused", () => {
  expect(() => readComparison(saved.slice(0, saved.indexOf('"trials"')))).toThrow("it is not JSON");
});

test("a later version is named, though its rows come first and differ", () => {
  const later = JSON.stringify({ rows: [{}, {}], format: "nqueens-comparison", version: 2 });
  expect(() => readComparison(later)).toThrow("has version 2");
});
