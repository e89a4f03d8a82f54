import { expect, test } from "vitest";
import { methods, trace } from "../../src/index.ts";
import { raceResult } from "../../web/watch/race.ts";
import { record } from "../../web/watch/record.ts";
import { columnsAt, marksAt, typeAt } from "../../web/watch/recording.ts";
import { timelineOf } from "../../web/watch/timeline.ts";

const recorded = (n, method, rejects = false, goal = "one") => record(n, trace(n, { method, goal }), rejects);

test("rejected squares add steps to a race, but the two boards change as they did", () => {
  const boards = (rejects) => {
    const runs = ["backtracking", "forward-checking"].map((method) => recorded(8, method, rejects));
    const { steps, changes } = timelineOf(runs);
    return changes.map(
      (count, at) => `${count}: ${runs.map((run, lane) => columnsAt(run, steps[lane][at]))}`,
    );
  };
  expect(boards(true).length).toBeGreaterThan(boards(false).length);
  expect([...new Set(boards(true))]).toEqual(boards(false));
});

test("at each step of forward checking, the struck squares of the empty rows are the attacked ones", () => {
  const n = 6;
  const recording = recorded(n, "forward-checking", false, "all");
  for (let step = 0; step <= recording.lastStep; step++) {
    const columns = [...columnsAt(recording, typeAt(recording, step) === "remove" ? step - 1 : step)];
    const { own, struckEarlier } = marksAt(recording, step);
    const struck = [...own, ...struckEarlier].filter(
      ({ kind, row }) => kind === "struck" && columns[row] < 0,
    );
    const isAttacked = (row, column) =>
      columns.some((other, at) => other >= 0 && [0, Math.abs(row - at)].includes(Math.abs(column - other)));
    const attacked = columns.flatMap((queen, row) =>
      columns.flatMap((_, column) => (queen < 0 && isAttacked(row, column) ? `${row},${column}` : [])),
    );
    expect(struck.map(({ row, column }) => `${row},${column}`).sort()).toEqual(attacked);
  }
});

test.each([
  [["solved", 9], ["solved", 4], "b wins, with a solution in 4 changes to the board; a needs 9."],
  [["solved", 9], ["stuck", 4], "a wins, with a solution in 9 changes to the board; b gave up after 4."],
  [
    ["impossible", 4],
    ["impossible", 4],
    "A tie: both reach a proof that there is no solution in 4 changes to the board.",
  ],
  [
    [undefined, 9],
    ["stuck", 4],
    "Nobody wins: b gave up after 4 changes to the board, and a had not finished after 9.",
  ],
])("a race of %j against %j has its result", (one, other, headline) => {
  const [info] = methods("backtracking");
  const racers = [one, other].map(([outcome, changes], at) => ({
    name: "ab"[at],
    info,
    outcome,
    changes,
    counters: {},
  }));
  expect(raceResult(racers).headline).toBe(headline);
});
