import { expect, test } from "vitest";
import { methods, trace } from "../../src/index.ts";
import { toAnyBoard } from "../../src/problem/board.ts";
import { canTake, choose } from "../../web/methods/choices.ts";
import { raceVerdict } from "../../web/watch/race.ts";
import { record } from "../../web/watch/record.ts";
import { recordRun } from "../../web/watch/record-run.ts";
import { columnsAt, marksAt, typeAt } from "../../web/watch/recording.ts";
import { timelineOf } from "../../web/watch/timeline.ts";
import { expectFairVerdict } from "./race.js";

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

/** Every method that takes the board, with its run in a race. */
function racersOn(board) {
  const settings = { board, methods: [{}, {}], seed: 1, start: [], rejects: false };
  return methods()
    .filter((info) => canTake(info, board))
    .map((info) => ({ name: info.name, info, recording: recordRun(info, choose(info), settings) }));
}

test.each([
  3,
  6,
  { n: 7, queens: [[0, 1]] },
  {
    n: 5,
    queens: [
      [0, 0],
      [1, 1],
    ],
  },
])("on %j, the verdict on every pair of methods agrees with their counters", (input) => {
  const racers = racersOn(toAnyBoard(input));
  for (const pair of racers.flatMap((one, at) => racers.slice(at + 1).map((other) => [one, other]))) {
    const ends = pair.map(({ recording }) => recording.lastStep);
    const winners = [Math.min(...ends), Math.max(...ends)].map((now) => {
      const lanes = pair.map((racer, lane) => ({ ...racer, step: Math.min(now, ends[lane]) }));
      const sentence = raceVerdict(lanes, now === Math.max(...ends));
      const shown = lanes.map(({ name, recording, step }) => ({
        name,
        counters: Object.fromEntries(recording.counters.map(([counter, values]) => [counter, values[step]])),
      }));
      expectFairVerdict(sentence, shown);
      return sentence.match(/^(\S+) wins/)?.[1];
    });
    // An early verdict is never taken back.
    expect([undefined, winners[1]]).toContain(winners[0]);
  }
});

test("fixed queens cost no method a placement", () => {
  const queens = [1, 3, 5, 0, 2, 4].map((column, row) => [row, column]);
  for (const { name, recording } of racersOn(toAnyBoard({ n: 6, queens })))
    expect(Object.keys(Object.fromEntries(recording.counters)), name).not.toContain("placements");
});

test("a traced run can be stopped after each of its tasks", () => {
  const log = [];
  const method = {
    can: { trace: true },
    task: (input) => log.push(input),
    *run() {
      yield { type: "tasks", inputs: ["a", "b"] };
    },
  };
  for (const { type } of trace(4, { method })) log.push(type);
  expect(log).toEqual(["a", "tick", "b", "tick", "end"]);
});
