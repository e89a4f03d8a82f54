import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toBoard } from "../../src/problem/board.ts";
import { methods } from "../../src/run/registry.ts";
import { Run } from "../../src/run/run.ts";
import { solve } from "../../src/run/solve.ts";
import { attackingPairs, constrainedBoards, referenceSolutions, run, TEXTBOOK_METHODS } from "./support.js";

const boards = ({ name, can }) =>
  constrainedBoards({ "brute-force": 5, permutations: 6 }[name] ?? 8, can.constraints);

/** Applies the steps to an empty board, and checks all that they claim on the way. */
function replay(n, steps) {
  let queens = new Array(n).fill(-1);
  const standing = [];
  for (const step of steps) {
    const { type, row, column } = step;
    const fail = (why) => expect.fail(`${why}: ${JSON.stringify(step)} on ${queens}`);
    if (type === "solution" && String(step.queens) !== String(queens)) fail("The steps built another board");
    if (type === "place" && queens[row] !== -1) fail("The row is taken");
    if (type === "remove" && standing.pop() !== `${row},${column}`) fail("Not the latest queen");
    if (type === "remove" && !step.note) fail("No reason is given");
    for (const { row, column, rows = 1, columns = 1 } of step.marks ?? [])
      if (!(row >= 0 && column >= 0 && row + rows <= n && column + columns <= n))
        fail("A mark is off the board");
    if (type === "move" && queens[row] === column) fail("The queen stayed");
    if (type === "place") standing.push(`${row},${column}`);
    if (type === "place" || type === "move") queens[row] = column;
    if (type === "remove") queens[row] = -1;
    if (type === "board") queens = [...step.queens];
    if (step.conflicts !== undefined && step.conflicts !== attackingPairs(queens)) fail("Wrong conflicts");
  }
}

const SHORT_RUNS = {
  genetic: { generations: 20 },
  "min-conflicts": { restarts: 3 },
  annealing: { cooling: 0.8 },
  beam: { patience: 5 },
  cuckoo: { sweeps: 20, patience: 2 },
  "ant-colony": { patience: 5, restarts: 2 },
  "particle-swarm": { patience: 10, restarts: 2 },
  "las-vegas": { restarts: 30 },
};

describe.each(methods())("$name", (info) => {
  const { name, can } = info;

  test.runIf(can.trace)("tracing changes nothing, and the steps rebuild every solution", () => {
    fc.assert(
      fc.property(boards(info), fc.nat(), fc.constantFrom("one", "all"), (board, seed, goal) => {
        const settings = { seed, goal, options: SHORT_RUNS[name] };
        const { steps, ...traced } = run(name, board, { ...settings, traced: true });
        expect({ ...traced, steps: [] }).toEqual(run(name, board, settings));
        replay(board.n, steps);
      }),
      { numRuns: 30 },
    );
  });

  test.runIf(can.random && can.constraints.length > 0)(
    "keeps to the constraints, and proves only what is true",
    () => {
      fc.assert(
        fc.property(boards(info), fc.nat(), (board, seed) => {
          const { solutions, exhausted } = run(name, board, { seed, options: SHORT_RUNS[name] });
          expect(referenceSolutions(board)).toEqual(exhausted ? [] : expect.arrayContaining(solutions));
        }),
        { numRuns: 30 },
      );
    },
  );

  test.runIf(can.exhaustive)("lists what a plain reference lists, under any constraints", () => {
    fc.assert(
      fc.property(boards(info), (board) => {
        const { solutions, exhausted } = run(name, board, { goal: "all" });
        expect(can.ordered ? solutions : solutions.toSorted()).toEqual(referenceSolutions(board));
        expect(exhausted).toBe(true);
      }),
    );
  });
});

describe.each(TEXTBOOK_METHODS)("$name", (method) => {
  const { name, can, maxSize } = method;

  test("solves n = 1, and calls n = 2 and 3 impossible unless it searches them in vain", async () => {
    expect((await solve(1, { method: name })).queens).toEqual(Int32Array.of(0));
    for (const n of [2, 3]) {
      const { outcome } = await solve(n, { method: name, seed: 1, options: SHORT_RUNS[name] });
      expect(outcome).toBe(
        can.exhaustive || ["kesri", "rakhya", "cuckoo"].includes(name) ? "impossible" : "stuck",
      );
    }
  });

  test("ticks at its largest size, so a budget stops it", async () => {
    expect(new Run(method, toBoard(maxSize), { seed: 1 }).next().type).toBe("tick");
    const { outcome, counters } = await solve(maxSize, { method: name, seed: 1, timeout: 1e-6 });
    expect(outcome).toBe("timeout");
    expect(Object.values(counters).every(Number.isSafeInteger)).toBe(true);
  });
});
