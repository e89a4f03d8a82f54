import { describe, expect, test } from "vitest";
import {
  analyze,
  fitsRuleTwo,
  kesriQueens,
  kesriSeries,
  kesriStages,
} from "../../src/methods/constructions/kesri.ts";
import {
  applyOperations,
  basePattern,
  fitness,
  RAKHYA_SEQUENCES,
  rakhyaCase,
  rakhyaGroup,
  rakhyaQueens,
  sequenceName,
} from "../../src/methods/constructions/rakhya.ts";
import { toBoard } from "../../src/problem/board.ts";
import { isSolution } from "../../src/problem/check.ts";
import { runMethod } from "../../src/run/open-method.ts";
import * as papers from "../support/fixtures/papers.js";
import { run } from "./support.js";

const sizes = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
const solves = (queens) => isSolution(toBoard(queens.length), queens);
const kesriBoard = (n, stage) => [...kesriStages(n)].findLast(({ name }) => name === (stage ?? name)).rows;

test("Kesri's board and all of Rakhya's sequences are solutions from 4 to 1,000", () => {
  const boards = (n) => [
    kesriQueens(kesriBoard(n)),
    ...RAKHYA_SEQUENCES[rakhyaCase(n)].map((steps) => rakhyaQueens(applyOperations(basePattern(n), steps))),
  ];
  expect(sizes(4, 1000).filter((n) => !boards(n).every(solves))).toEqual([]);
});

test.each(["kesri", "rakhya"])("%s explains every stage", (name) => {
  for (const n of sizes(4, 15)) {
    const stages = run(name, n, { traced: true }).steps.slice(0, -1);
    expect(stages.map(({ note }) => note)).toEqual(stages.map(() => expect.stringMatching(/^[A-Z].*\.$/)));
  }
});

test("two queens fit rule 2 at n = 33, and the leftmost is taken", () => {
  const fitting = sizes(1, 33).filter((column) => fitsRuleTwo(kesriBoard(33, "grow"), column));
  expect(fitting).toHaveLength(2);
  expect(kesriBoard(33, "rule-2-remove")[fitting[0] - 1]).toBe(0);
});

test("Rakhya's group has the size of its case from 4 to 300", () => {
  const groupSizes = { A: 1, B: 5, C: 6, D: 4, E: 1, F: 1 };
  expect(sizes(4, 300).filter((n) => rakhyaGroup(n).length !== groupSizes[rakhyaCase(n)])).toEqual([]);
});

test.each([1, 3])("Rakhya's master gets the same group from %i threads", async (threads) => {
  const group = [];
  const onSolution = (queens) => void group.push(Array.from(queens));
  const { counters } = await runMethod(toBoard(104), { method: "rakhya", goal: "all", threads, onSolution });
  expect(group).toEqual(rakhyaGroup(104).map(({ rows }) => Array.from(rakhyaQueens(rows))));
  expect(counters.evaluations).toBe(15);
});

describe("the papers' verified values", () => {
  const [kesri, kaur] = [papers.kesri.verified, papers.kaur.verified];

  test("Kesri's series and boards", () => {
    expect(sizes(12, 23).map(kesriSeries)).toEqual(Object.values(kesri.seriesByNMod12));
    for (const [n, rows] of Object.entries(kesri.rowByColumn1Based)) {
      const [queens] = run("kesri", Number(n)).solutions;
      expect(rows.map((_, column) => queens.indexOf(column) + 1)).toEqual(rows);
    }
  });

  test("Kesri's analyzer grids", () => {
    const grid = (n, stage) =>
      sizes(1, n).map((row) => sizes(1, n).map((column) => analyze(kesriBoard(n, stage), row, column)));
    expect({
      figure5: grid(4),
      figure7: grid(5, "grow"),
      figure8: grid(5),
      figure10: grid(8),
      figure12: grid(9, "rule-2-remove"),
      figure13: grid(9),
      n21: grid(21),
    }).toEqual(kesri.analyzerGrids);
  });

  test("Rakhya's cases and examples", () => {
    expect(sizes(12, 23).map(rakhyaCase)).toEqual(Object.values(kaur.caseByNMod12));
    for (const [n, letter, name, rows] of kaur.examples.rows) {
      const steps = RAKHYA_SEQUENCES[letter].find(
        (it) => sequenceName(n, it).toUpperCase() === name.toUpperCase(),
      );
      expect(Array.from(applyOperations(basePattern(n), steps))).toEqual(rows);
    }
  });

  test("Rakhya's groups", () => {
    for (const [n, size] of Object.entries(kaur.groupSize))
      expect(run("rakhya", Number(n), { goal: "all" }).solutions).toHaveLength(size);
    expect(rakhyaGroup(8).map(({ operations, rows }) => [sequenceName(8, operations), [...rows]])).toEqual(
      Object.entries(kaur.group8RowByColumn1Based),
    );
  });

  test("both readings of the fitness", () => {
    const value = (text) => text.split("/").reduce((above, below) => above / below) * 1;
    for (const [rows, corrected, printed] of kaur.fitness.rows) {
      expect(fitness(rows)).toBeCloseTo(value(corrected), 12);
      expect(fitness(rows, "printed")).toBeCloseTo(value(printed), 12);
    }
  });
});
