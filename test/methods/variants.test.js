import fc from "fast-check";
import { expect, test } from "vitest";
import { listChunks } from "../../src/run/list.ts";
import { constrainedBoards, referenceSolutions, run } from "./support.js";

const all = (name, board, options, traced) => run(name, board, { goal: "all", options, traced });

test.each([
  ["backtracking", { symmetry: true }],
  ["forward-checking", { fewestFirst: false }],
  ["forward-checking", { arcConsistency: true }],
  ["forward-checking", { fewestFirst: false, arcConsistency: true }],
])("%s with %o lists what the reference lists, traced or not", (name, options) => {
  const boards = fc.oneof(
    constrainedBoards(7),
    fc.integer({ min: 1, max: 8 }).map((n) => ({ n })),
  );
  fc.assert(
    fc.property(boards, (board) => {
      const result = all(name, board, options);
      const isOrdered = name === "backtracking" || options.fewestFirst === false;
      expect(isOrdered ? result.solutions : result.solutions.toSorted()).toEqual(referenceSolutions(board));
      expect({ ...all(name, board, options, true), steps: [] }).toEqual(result);
    }),
    { numRuns: 40 },
  );
});

test.each([8, 9])("symmetry breaking halves the placements at n = %i", (n) => {
  const [plain, halved] = [false, true].map(
    (symmetry) => all("backtracking", n, { symmetry }).counters.placements,
  );
  expect(halved).toBe(Math.ceil(plain / 2));
});

test("each idea of the course saves placements", () => {
  const placements = [
    all("backtracking", 9),
    all("forward-checking", 9, { fewestFirst: false }),
    all("forward-checking", 9),
    all("forward-checking", 9, { arcConsistency: true }),
  ].map(({ counters }) => counters.placements);
  for (const at of [1, 2, 3]) expect(placements[at]).toBeLessThan(placements[at - 1]);
});

test("Chiemeke's fault finds a later solution at n = 8, and proves nothing", () => {
  expect(run("backtracking", 8, { options: { skipLast: true } }).solutions).toEqual([
    [0, 5, 7, 2, 6, 3, 1, 4],
  ]);
  const { solutions, exhausted } = all("backtracking", 8, { skipLast: true });
  expect(solutions.length).toBeLessThan(92);
  expect(exhausted).toBe(false);
});

test("breadth-first search makes backtracking's placements, and merging saves some", () => {
  const [depth, breadth, merged] = ["backtracking", "breadth-first", "dynamic-programming"].map(
    (name) => all(name, 9).counters,
  );
  expect(breadth).toMatchObject({ placements: depth.placements, squaresTested: depth.squaresTested });
  expect(merged.placements).toBeLessThan(breadth.placements);
});

test("forward checking's marks are the attacked squares of the empty rows, and the row that ran out", () => {
  const standing = [];
  for (const step of all("forward-checking", 6, {}, true).steps) {
    if (step.type === "remove") standing.pop();
    if (step.type !== "place") continue;
    standing.push(step);
    const struck = standing.flatMap(({ marks }) => marks.filter(({ kind }) => kind === "struck"));
    const ranOut = [];
    for (let row = 0; row < 6; row++) {
      if (standing.some((queen) => queen.row === row)) continue;
      const attacked = [0, 1, 2, 3, 4, 5].filter((column) =>
        standing.some((queen) => [0, Math.abs(queen.row - row)].includes(Math.abs(queen.column - column))),
      );
      expect(struck.flatMap((mark) => (mark.row === row ? mark.column : [])).toSorted()).toEqual(attacked);
      if (attacked.length === 6) ranOut.push(row);
    }
    expect(step.marks.flatMap(({ kind, row }) => (kind === "fault" ? row : []))).toEqual(ranOut.slice(0, 1));
  }
});

test("Kesri's rule 2 marks the old board, the attacked corner and the queen that leaves", () => {
  const { marks } = run("kesri", 9, { traced: true }).steps.find(({ note }) => note?.includes("leaves"));
  expect(marks.slice(0, 3)).toEqual([
    { kind: "area", row: 1, column: 0, rows: 8, columns: 8 },
    { kind: "fault", row: 0, column: 8 },
    { kind: "leaving", row: 7, column: 0 },
  ]);
});

test("Rakhya's group shows each operation as a stage, and its list names them", async () => {
  const stages = all("rakhya", 9, {}, true).steps.map(({ note, recipe }) => recipe ?? note.split(",")[0]);
  expect(stages).toEqual([
    "Start from the base pattern",
    "Jiggle the right half",
    "Shift right",
    "Shift right",
    "R(B) J(r) S(r) S(r)",
  ]);
  const notices = [];
  const onNotice = (text) => notices.push(text);
  for await (const _ of listChunks(9, { method: "rakhya", threads: 1, onNotice }));
  expect(notices.at(-1)).toBe("Board 1 is R(B) J(r) S(r) S(r).");
});
