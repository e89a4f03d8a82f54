// The shortcuts for long lists, each beside the same text in a spelling that takes no shortcut.
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkEach } from "../../../src/index.ts";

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

test("the lists that open a text read as they do below a blank line", () => {
  const others = fc.constantFrom("", "No solution", "Blocked: (1,2)", "n = 5", "92", "rules: torus");
  const rest = fc.array(fc.oneof(boards, others), { maxLength: 4 });
  const openings = fc.record({ first: boards, count: fc.integer({ min: 198, max: 206 }), base: fc.nat(1) });
  holds(120, openings, rest, styles, options, ({ first, count, base }, rest, style, options) => {
    const lines = [...Array(count).fill(first), ...rest];
    const text = lines.map((line) => (Array.isArray(line) ? style(counted(line, base)) : line)).join("\n");
    expect(findings(text, options)).toEqual(findings(`\n${text}`, options));
  });
});

test("a labelled list reads as it does before a semicolon", () => {
  const words = [
    "Solution ",
    "Lösung #",
    "",
    "Row ",
    "Blocked ",
    "No solution ",
    "Error ",
    "rules ",
    "n",
    "Q",
  ];
  const lines = fc.array(fc.tuple(fc.constantFrom(...words), fc.constantFrom("", 1, 12), boards), {
    minLength: 1,
    maxLength: 3,
  });
  holds(800, lines, styles, fc.nat(1), options, (lines, style, base, options) => {
    const texts = lines.map(([word, number, board]) => `${word}${number}: ${style(counted(board, base))}`);
    const isWhole = (at) => lines[at][2].length > 3 && new Set(lines[at][2]).size === lines[at][2].length;
    const slow = texts.map((text, at) => (isWhole(at) ? `${text};` : text));
    expect(findings(texts.join("\n"), options)).toEqual(findings(slow.join("\n"), options));
  });
});

test("a table's lists read as they do with a space after each comma", () => {
  holds(500, fc.array(boards, { maxLength: 4 }), fc.nat(1), options, (lists, base, options) => {
    const table = (sign) =>
      lists.map((list) => counted(list, base).join(list.length === 4 ? sign : ",")).join("\n");
    const [quick, slow] = [",", ", "].map((sign) => `row 1,row 2,row 3,row 4\n${table(sign)}`);
    expect(findings(quick, options)).toEqual(findings(slow, options));
  });
});
