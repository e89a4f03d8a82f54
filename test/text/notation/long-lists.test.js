// Long lists, and the fast paths for them, each beside the same text in a spelling that takes none.
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkEach, checkText, solve } from "../../../src/index.ts";
import { grid } from "./picture.js";

const SOLUTIONS = [
  [1, 3, 0, 2],
  [2, 0, 3, 1],
  [0, 2, 4, 1, 3],
  [3, 1, 4, 2, 0],
];
const permutations = (n) => fc.shuffledSubarray([...Array(n).keys()], { minLength: n });
const boards = fc.oneof(
  fc.constantFrom(...SOLUTIONS),
  permutations(4),
  permutations(5),
  fc.array(fc.nat(4), { minLength: 2, maxLength: 5 }),
);
const options = fc.record(
  {
    size: fc.constantFrom(4, 5),
    base: fc.nat(1),
    from: fc.constantFrom("list", "pairs"),
    perColumn: fc.boolean(),
    all: fc.boolean(),
    rules: fc.constant({ names: ["torus"] }),
  },
  { requiredKeys: [] },
);
const styles = fc.constantFrom(
  (values) => values.join(" "),
  (values) => values.join(","),
  (values) => `[${values.join(", ")}]`,
  (values) => `(${values})`,
);
const counted = (columns, base) => columns.map((column) => column + base);

function findings(text, options) {
  const each = checkEach(text, options);
  const verdicts = [];
  let next = each.next();
  for (; !next.done; next = each.next())
    verdicts.push([next.value.verdict, [...next.value.placement.columns]]);
  const { status, counts, notes, errors } = next.value;
  const readings = notes.filter((note) => !note.includes("skipped"));
  return { verdicts, status, counts, readings, errors: errors.map(({ code }) => code) };
}

const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { numRuns, seed: 25 });

test("a plain line reads as it does through the tokenizer", () => {
  const lists = fc.array(boards, { minLength: 1, maxLength: 3 });
  holds(800, lists, styles, fc.nat(1), options, (lists, style, base, options) => {
    const texts = lists.map((list) => style(counted(list, base)));
    const spaced = texts.map((text) => `${text}\t `);
    expect(findings(texts.join("\n"), options)).toEqual(findings(spaced.join("\n"), options));
  });
});

test("a plain grid reads as it does when its marks are weighed", () => {
  const grids = fc
    .integer({ min: 4, max: 9 })
    .chain((n) => fc.array(fc.nat(n - 1), { minLength: n, maxLength: n }));
  holds(
    300,
    grids,
    fc.constantFrom("Q.", "Q_", "10"),
    fc.constantFrom("", " ", ","),
    (columns, [queen, empty], sign) => {
      const text = grid(counted(columns, 1).join(" "), queen, empty, sign);
      expect(findings(text, {})).toEqual(findings(text, { blockMark: "@" }));
    },
  );
});

test("a list down a column is one board, though its numbers have digits enough for grids", async () => {
  const { queens } = await solve(30_000, { seed: 1 });
  expect(checkText(counted(Array.from(queens), 1).join("\n"))).toMatchObject({
    valid: true,
    sizes: [30_000],
  });
});

test("a counter on each line stays one however far it counts", () => {
  const text = Array.from({ length: 250_010 }, (_, at) => `${at + 1} 2 4 1 3`).join("\n");
  expect(checkText(text)).toMatchObject({ valid: true, boards: 250_010, sizes: [4] });
});

test("many lists that repeat a column are all judged", () =>
  expect(checkText("1 1 2 4 3\n".repeat(260_000)).counts.invalid).toBe(260_000));

test.each(["\n", "\r\n", "\r", "\r\r\n"])(
  "lines that end in %j keep their numbers, wherever the chunks end",
  (end) => {
    const bytes = Buffer.from(["2 4 1 3", "", "3 1 4 2", "1 2 3 4", ""].join(end));
    for (const text of [bytes, Array.from(bytes, (byte) => Uint8Array.of(byte))])
      expect(checkText(text)).toMatchObject({ boards: 3, faults: [{ line: 4 }] });
  },
);

test("a table's lists read as they do with a space after each comma", () => {
  holds(500, fc.array(boards, { maxLength: 4 }), fc.nat(1), options, (lists, base, options) => {
    const table = (sign) =>
      lists.map((list) => counted(list, base).join(list.length === 4 ? sign : ",")).join("\n");
    const [quick, slow] = [",", ", "].map((sign) => `row 1,row 2,row 3,row 4\n${table(sign)}`);
    expect(findings(quick, options)).toEqual(findings(slow, options));
  });
});
