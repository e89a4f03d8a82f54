// Random placements in every notation, inside random decoration and chatter: none may be misread.
import fc from "fast-check";
import { expect, test } from "vitest";
import { check, checkText, formatBoard, NQueensError } from "../../../src/index.ts";
import { grid, read } from "./picture.js";

const written = (format) => (columns, base) => formatBoard(columns, { format, base }).trimEnd();
const listOf = (columns) => columns.map((column) => column + 1).join(" ");
const drawn =
  (...marks) =>
  (columns) =>
    grid(listOf(columns), ...marks);
const spelt =
  (write, between, [open, close] = ["", ""]) =>
  (columns, base) =>
    open + columns.map((column, row) => write(row + base, column + base)).join(between) + close;

const NOTATIONS = [
  ...["grid", "unicode", "list", "pairs", "chess", "fen", "json", "csv", "leetcode", "asp"].map(written),
  ...["param", "dzn"].map(written),
  drawn("Q", ".", ""),
  drawn("Q", "_"),
  drawn("1", "0"),
  drawn("1", "0", ""),
  drawn("Q", " ", "|", (line) => `|${line}|`),
  drawn("True", "False", ", ", (line) => `[${line}]`),
  spelt((_, column) => column, ", ", "[]"),
  spelt((_, column) => column, ","),
  spelt((row, column) => `(${row}, ${column})`, ", ", "[]"),
  spelt((row, column) => `${row}: ${column}`, ", ", "{}"),
  spelt((row, column) => `${row} ${column}`, "\n"),
  spelt((row, column) => `${row} ${column}`, ", "),
  spelt((row, column) => `x[${row}] = ${column}`, "\n"),
  spelt((row, column) => `Queen at row ${row}, column ${column}`, "\n"),
  spelt((row, column) => `"Q${row}": ${column}`, ", ", "{}"),
  spelt((row, column) => `q_${row}=${column}`, " "),
  (columns) =>
    `http://localhost/#v=1&n=${columns.length}&queens=${spelt((...square) => square, ";")(columns, 1)}`,
];

const second = (at) => String(at % 60).padStart(2, "0");
const DECORATIONS = [
  (line) => line,
  (line) => `  ${line}  `,
  (line) => `#> ${line}`,
  (line) => `> ${line}`,
  (line) => `// ${line}`,
  (line) => `# ${line}`,
  (line) => `[INFO] ${line}`,
  (line) => `solver_1  | ${line}`,
  (line, at) => `[12:00:${second(at)}] ${line}`,
  (line, at) => `2026-01-05 12:00:${second(at)},123 DEBUG ${line}`,
  (line, at) => `Jan  3 04:10:${second(at)} host queens[123]: ${line}`,
  (line, at) => `2026-01-05 12:00:${second(at)},123 - solver - INFO - ${line}`,
  (line, at) => `17000000${second(at)} ${line}`,
  (line) => `Журнал: ${line}`,
  (line) => (line.includes('"') ? line : `"${line}"`),
];

const CHATTER = fc.array(
  fc.constantFrom(
    "Solving...",
    "Copyright (c) 2024 the class",
    "Answer to part (a):",
    "Time: 0.013 s",
    "Nodes visited: 2,057",
    "Gelöst in 12 Schritten (Versuch 3)",
    "Conflicts per step: 30 22 22 1 0",
    "How many queens (4-12)?",
    "Second try, 12 seconds, at 10:15",
    "True",
    "Score: 28/28",
    "共找到 2 个解，用时 3 毫秒",
    "Menu: 1) solve 2) count 3) quit",
    "The queens at (1,2) and (2,4) do not attack.",
    "See [1] and table [2, 3] for more",
    "Process finished with exit code 0",
    "==========",
  ),
  { maxLength: 3 },
);

/** Valid or not, and with repeated columns or without. The edge columns are used, so that the base shows. */
const PLACEMENTS = fc
  .integer({ min: 4, max: 12 })
  .chain((n) =>
    fc
      .oneof(
        fc.shuffledSubarray([...Array(n).keys()], { minLength: n }),
        fc.array(fc.nat(n - 1), { minLength: n, maxLength: n }),
      )
      .filter((columns) => columns.includes(0) && columns.includes(n - 1)),
  );

/** `samples` have a text and the boards in it. */
function expectReadOrRefused(samples) {
  const [misread, refused] = [[], []];
  for (const { text, wanted } of samples) {
    try {
      const boards = read(text);
      if (String(boards) !== String(wanted.map(listOf))) misread.push({ text, boards });
    } catch (error) {
      if (!(error instanceof NQueensError)) throw error;
      refused.push({ text, message: error.message });
    }
  }
  expect(misread).toEqual([]);
  expect(refused.length / samples.length).toBeLessThan(0.05);
}

test("a decorated board reads back exactly or is refused with a cause, and 95% are read", () => {
  const cases = fc.record({
    columns: PLACEMENTS,
    base: fc.nat(1),
    write: fc.constantFrom(...NOTATIONS),
    decorate: fc.constantFrom(...DECORATIONS),
    before: CHATTER,
    after: CHATTER,
    end: fc.constantFrom("\n", "\r\n"),
  });
  const samples = fc.sample(cases, { numRuns: 3000, seed: 14, unbiased: true });
  expectReadOrRefused(
    samples.map(({ columns, base, write, decorate, before, after, end }) => ({
      text: [...before, "", ...write(columns, base).split("\n").map(decorate), "", ...after].join(end),
      wanted: [columns],
    })),
  );
});

/** What programs print around each board of a list. */
const FRAMES = [
  (text) => text,
  (text) => `${text}\n`,
  (text) => `${text}\n----------`,
  (text) => `${text}\n\n==========\n`,
  (text) => `${text}\n**************`,
  ...[
    "ok",
    "xx",
    "-",
    "--",
    "* * *",
    "###",
    "~~~~",
    "____",
    "====",
    "+++",
    ":)",
    "OK!",
    "✓",
    "----\n----",
  ].map((mark) => (text) => `${text}\n${mark}`),
  (text, at) => `${at + 1}\n${text}\n`,
  (text, at) => `${at + 1}.\n${text}`,
  (text, at) => `[${at + 1}]\n${text}\n`,
  (text, at) => `(${at + 1})\n${text}\n`,
  (text, at) => `Board ${at} of 5\n${text}\nconflicts = ${at}`,
  (text, at) => `Generation ${at}, fitness 27\n${text}`,
  (text, at) => `Case #${at + 1}:\n${text}\nTime: 0.${at} s`,
  (text, at) => `Solution ${at + 1}:\n${text}`,
  (text, at) => `--- #${at + 1} ---\n${text}\n`,
  (text, at) => `Lösung ${at + 1}\n${text}`,
];

test("so does a list of boards, with the diagonals that a faulty search prints", () => {
  const lists = fc.integer({ min: 4, max: 9 }).chain((n) => {
    const diagonal = [...Array(n).keys()];
    const whole = fc.oneof(
      fc.shuffledSubarray(diagonal, { minLength: n }),
      fc.constantFrom(diagonal, diagonal.toReversed()),
    );
    const board = fc.oneof(whole, whole, fc.array(fc.nat(n - 1), { minLength: n, maxLength: n }));
    // The first board shows the base.
    return fc
      .tuple(whole, fc.array(board, { minLength: 1, maxLength: 4 }))
      .map(([first, rest]) => [first, ...rest]);
  });
  const cases = fc.record({
    wanted: lists,
    base: fc.nat(1),
    write: fc.constantFrom(...NOTATIONS),
    frame: fc.constantFrom(...FRAMES),
    decorate: fc.constantFrom(...DECORATIONS),
    after: CHATTER,
  });
  expectReadOrRefused(
    fc
      .sample(cases, { numRuns: 1500, seed: 14, unbiased: true })
      .map(({ wanted, base, write, frame, decorate, after }) => ({
        text: [
          ...wanted.flatMap((columns, at) => frame(write(columns, base), at).split("\n")).map(decorate),
          "",
          ...after,
        ].join("\n"),
        wanted,
      })),
  );
});

/** Words of every kind that a reader might know, and any letters of any script. */
const LABELS = fc.oneof(
  fc.constantFrom(
    ..."Second,Time,ms,Conflicts,Blocked,rows,column,x,n,Size,Rules,Total,No solution,None,Error".split(","),
    ..."Example,Q,INFO,True,queen,Models,Enter n,Bob,O'Brien,Team 7,Step 3 of 4,#2,(b),Zweite Lösung".split(
      ",",
    ),
    ..."Решение,解,الحل,उत्तर,Λύση 2,해답,👑".split(","),
  ),
  fc
    .array(
      fc.oneof(
        ...[0x61, 0x3b1, 0x430, 0x5d0, 0x3041, 0x4e00].map((min) => fc.integer({ min, max: min + 22 })),
      ),
      { minLength: 1, maxLength: 9 },
    )
    .map((codes) => String.fromCodePoint(...codes)),
);

const LABELLINGS = [
  ...[": ", " ", ":\n", "\n", " = ", " -> ", ","].map((sign) => (label, board) => label + sign + board),
  (label, board) => `**${label}**: ${board}`,
  (label, board) => `${board} (${label})`,
  (label, board) => `# ${label}: ${board}`,
  (label, board) => `${label} is ${board} I think`,
];

test("a wrong board of the same size, under any label, leaves no text valid", () => {
  const SOLUTIONS = [
    [1, 3, 0, 2],
    [1, 3, 0, 2, 4],
    [1, 3, 5, 0, 2, 4],
    [0, 4, 7, 5, 2, 6, 1, 3],
    [1, 3, 5, 7, 9, 11, 0, 2, 4, 6, 8, 10],
  ];
  const boards = fc.constantFrom(...SOLUTIONS).chain((right) => {
    const n = right.length;
    const diagonal = [...right.keys()];
    const wrong = fc.oneof(
      fc.constant(diagonal),
      fc.shuffledSubarray(diagonal, { minLength: n }),
      fc.array(fc.nat(n - 1), { minLength: n, maxLength: n }),
    );
    return fc.tuple(
      fc.constant(right),
      wrong.filter((columns) => !check(columns).valid),
    );
  });
  const cases = fc.record({
    boards,
    writers: fc.array(fc.constantFrom(...NOTATIONS), { minLength: 1, maxLength: 2 }),
    base: fc.nat(1),
    label: LABELS,
    labelled: fc.constantFrom(...LABELLINGS),
    between: fc.constantFrom("\n", "\n\n"),
    isFirst: fc.boolean(),
    hasSize: fc.boolean(),
  });
  const samples = fc.sample(cases, { numRuns: 2000, seed: 25, unbiased: true });
  const passed = samples.flatMap(({ boards: [right, wrong], writers, base, label, labelled, ...layout }) => {
    const parts = [writers[0](right, base), labelled(label, writers.at(-1)(wrong, base))];
    const options = layout.hasSize ? { size: right.length } : {};
    expect(checkText(parts[0], options).valid).toBe(true);
    const text = (layout.isFirst ? parts.reverse() : parts).join(layout.between);
    // Numbers that count up, alone on the line above a grid, number its columns.
    const isRuler =
      layout.isFirst && layout.between === "\n" && /\n(0 )?1\W2\W3[\d ,]*$|\n0,1,2/.test(parts[0]);
    return checkText(text, options).valid && !isRuler ? text : [];
  });
  expect(passed).toEqual([]);
});
