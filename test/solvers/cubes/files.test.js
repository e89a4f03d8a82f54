import fc from "fast-check";
import { expect, test } from "vitest";
import { formatBoard } from "../../../src/index.ts";
import { readEntries } from "../../../src/text/notation/read.ts";
import { strictly } from "../../support/json.js";

const cellsOf = ({ placement }) => JSON.parse(formatBoard(placement, { format: "json" })).cells;
const read = (text, options) => [...readEntries(text, options).entries];

test("every text format reads back, in either base", async () => {
  const placements = fc
    .tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 3, max: 5 }))
    .chain(([n, length]) => {
      const cell = fc.array(fc.nat(n - 1), { minLength: length, maxLength: length });
      return fc.record({
        n: fc.constant(n),
        cells: fc.uniqueArray(cell, { minLength: 1, selector: String }),
      });
    });
  const formats = fc.constantFrom("grid", "unicode", "pairs", "json");
  await fc.assert(
    fc.asyncProperty(placements, formats, fc.nat(1), async ({ n, cells }, format, base) => {
      const [entry, ...others] = read(strictly(format, formatBoard({ n, cells }, { format, base })), {
        base,
      });
      expect([entry.placement.n, cellsOf(entry).toSorted(), others]).toEqual([n, cells.toSorted(), []]);
    }),
  );
});

test.each([
  "4x4x4\n1 1 1\n2,3,4\n",
  "\ufeff# mine\r\n4 X 4 X 4\r\n(1, 1, 1); (2, 3, 4)",
  "(1,1,1) (2,3,4)",
  "[(0, 0, 0), (1, 2, 3)]",
  "[[0,0,0],\n [1,2,3]]",
])("reads %j", (text) => {
  expect(read(text).map((entry) => [entry.placement.n, cellsOf(entry)])).toEqual([
    [4, JSON.parse("[[0,0,0],[1,2,3]]")],
  ]);
});

test.each(["(1,3,2)\n(2,1,3)", "[[0,1,0],[0,0,1],[1,0,0]]", "(1,3,0,2)\n(2,0,3,1)", "Board 4 x 4:\n2 4 1 3"])(
  "leaves %j to the ordinary readers",
  (text) => expect(read(text)[0].placement).not.toHaveProperty("layers"),
);

test.each([
  ["2x2x2\nLayer 1\nQ .\n. .\n", /Line 1: the board needs 2 layers, but has 1/],
  ["Layer 1\nQ .\n. .\nLayer 2\n. .\n", /Line 4: layer 2 ends after 1 rows/],
  ["Layer 1\nQ .\n. . .\n", /Line 3: this row has 3 cells, not 2/],
  ["Layer 1\nQ ?\n", /Line 2: "\?" is neither/],
  ["Layer 1\nQ\nLayer 1\n.", /Line 3: layer 1 is given twice/],
  ["3x3x3\n(1,2,4)", /\(1,2,4\) is off the board, which runs from 1 to 3/],
  ["3x3x3\n(1,2,3)\n(1,2)", /Line 3: a cell here has 2 coordinates, not 3/],
])("refuses %j", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
