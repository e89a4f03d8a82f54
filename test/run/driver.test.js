import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { listChunks, methods, solutions, solve } from "../../src/index.ts";
import { parseMethod } from "../../src/methods/options.ts";
import { scratchFolder } from "../support/cli.js";

const ENDLESS = [40, { method: "backtracking" }];

test("a run that times out keeps its counters", async () => {
  const result = await solve(ENDLESS[0], { ...ENDLESS[1], timeout: 0.05 });
  expect(result).toMatchObject({ outcome: "timeout", queens: null });
  expect(result.counters.placements).toBeGreaterThan(0);
});

test("an abort rejects, after a last report of the counters", async () => {
  const controller = new AbortController();
  let counters;
  const onProgress = (latest) => {
    counters = latest;
    setTimeout(() => controller.abort());
  };
  const run = solve(ENDLESS[0], { ...ENDLESS[1], signal: controller.signal, onProgress });
  await expect(run).rejects.toMatchObject({ code: "aborted" });
  expect(counters.placements).toBeGreaterThan(0);
});

test("a run waits while onProgress does", async () => {
  const controller = new AbortController();
  let calls = 0;
  const onProgress = async () => {
    calls++;
    await sleep(100);
    controller.abort();
  };
  const run = solve(ENDLESS[0], { ...ENDLESS[1], signal: controller.signal, onProgress });
  await expect(run).rejects.toMatchObject({ code: "aborted" });
  expect(calls).toBe(1);
});

test.each(methods())("$name honours each constraint or refuses it", async ({ name, can }) => {
  const boards = {
    queens: { n: 5, queens: [[0, 3]] },
    blocked: {
      n: 5,
      blocked: [
        [0, 0],
        [0, 1],
      ],
    },
    diagonals: { n: 5, diagonals: [{ kind: "sum", index: 0 }] },
  };
  for (const [kind, board] of Object.entries(boards)) {
    const run = solve(board, { method: name, seed: 1 });
    if (can.constraints.includes(kind)) expect((await run).outcome).toMatch(/solved|stuck/);
    else await expect(run).rejects.toMatchObject({ code: "unsupported" });
  }
});

test.each([
  [{ method: "quantum" }, /no method "quantum".*backtracking/],
  [{ method: "constructor" }, /no method "constructor"/],
  [{ options: { speed: 2 } }, /construction has no option "speed"/],
  [{ seed: -1 }, /seed must be a whole number/],
  [{ timeout: 0 }, /timeout must be a number of seconds above 0/],
  [{ method: "backtracking", start: [0, 1, 2, 3] }, /cannot start from a given placement.*hill-climbing/],
  [{ start: [0, 1, 2] }, /3 rows and the board has 4/],
  [{ method: "backtracking", first: true }, /`first` cannot be used with the method backtracking/],
])("the options %j are refused", async (options, message) => {
  await expect(solve(4, options)).rejects.toThrow(message);
});

test.each([
  ["annealing", "annealing", {}],
  ["beam:width=3:x=y", "beam", { width: "3", x: "y" }],
  ["C:\\mine.mjs:depth=2", "C:\\mine.mjs", { depth: "2" }],
  ["file:///a/mine.mjs", "file:///a/mine.mjs", {}],
])("the method spec %s is split", (spec, method, options) => {
  expect(parseMethod(spec)).toEqual({ method, options });
});

test.each([
  ["Hill_Climbing", "hill-climbing"],
  ["simulated-annealing", "annealing"],
])("the name %s leads to %s", async (method, meant) => {
  await expect(solve(8, { method })).rejects.toThrow(`Did you mean ${meant}?`);
});

test("a method's name may carry its options", async () => {
  const { counters } = await solve(12, { method: "beam", options: { width: 3 }, seed: 1 });
  expect((await solve(12, { method: "beam:width=3", seed: 1 })).counters).toEqual(counters);
  expect((await solve(12, { method: "beam", seed: 1 })).counters).not.toEqual(counters);
});

test("solve honours dimensions", async () => {
  const { dimensions, cells } = await solve(3, { dimensions: 3, seed: 1 });
  expect([dimensions, cells.length, cells[0].length]).toEqual([3, 4, 3]);
  await expect(solve(4, { dimensions: 3, first: true })).rejects.toMatchObject({ option: "first" });
});

test("a list that runs out of time says so", async () => {
  const notices = [];
  const chunks = listChunks(24, { timeout: 0.01, onNotice: (text) => notices.push(text) });
  let step = await chunks.next();
  while (!step.done) step = await chunks.next();
  expect([step.value, ...notices]).toEqual([
    "timeout",
    expect.stringMatching(/^timeout: the list is unfinished/),
  ]);
});

describe("solutions", () => {
  test("come in order, each in its own array", () => {
    const all = [...solutions(8)].map((queens) => queens.join(""));
    expect(new Set(all).size).toBe(92);
    expect(all).toEqual(all.toSorted());
  });

  test("are not disturbed by a caller who changes them", () => {
    let count = 0;
    for (const queens of solutions(8)) count += queens.fill(0).length / 8;
    expect(count).toBe(92);
  });

  test("of the smallest boards", () => {
    expect([0, 1, 2, 3].map((n) => [...solutions(n)])).toEqual([[[]], [[0]], [], []]);
  });

  test("match A002562 when fundamental", () => {
    const counts = [1, 4, 5, 6, 7, 8, 9, 10].map((n) => [...solutions(n, { fundamental: true })].length);
    expect(counts).toEqual([1, 1, 2, 1, 6, 12, 46, 92]);
  });

  test("of a parallel method are its group", () => {
    expect([...solutions(8, { method: "rakhya" })]).toHaveLength(6);
  });

  test("are refused at the call, not at the first read", () => {
    expect(() => solutions(8, { method: "annealing" })).toThrow(/cannot list every solution/);
    expect(() => solutions({ n: 8, queens: [[0, 0]] }, { fundamental: true })).toThrow(
      /no fundamental solutions/,
    );
  });
});

describe("a user's own module", () => {
  function moduleWith(source) {
    const path = join(scratchFolder(), "mine.mjs");
    writeFileSync(path, source);
    return path;
  }

  test("may be a bare generator function", async () => {
    const method = moduleWith(
      'export default function* () { yield { type: "solution", queens: [1, 3, 0, 2] }; }',
    );
    expect(await solve(4, { method })).toMatchObject({ method: "mine", queens: Int32Array.of(1, 3, 0, 2) });
  });

  test.each([1, 3])("gets its tasks' results in order on %i threads", async (threads) => {
    const method = moduleWith(`export default {
      task: (row) => (2 * row) % 5,
      *run() { yield { type: "solution", queens: yield { type: "tasks", inputs: [0, 1, 2, 3, 4] } }; },
    };`);
    expect([...(await solve(5, { method, threads })).queens]).toEqual([0, 2, 4, 1, 3]);
  });

  test("times out inside a task that never ends", async () => {
    const method = moduleWith(
      'export default { task() { for (;;); }, *run() { yield { type: "tasks", inputs: [1] }; } };',
    );
    expect((await solve(5, { method, threads: 2, timeout: 0.1 })).outcome).toBe("timeout");
  });

  test.each([
    ['export default function* () { yield { type: "solution", queens: [0, 1, 2, 3] }; }', /no solution/],
    ["export default function* () { yield [1, 3, 0, 2]; }", /mine yielded/],
    ["export default () => [1, 3, 0, 2];", /must be a generator function/],
    ["export default function* ( {", /Cannot load the method/],
  ])("is refused when it is %s", async (source, message) => {
    await expect(solve(4, { method: moduleWith(source) })).rejects.toThrow(message);
  });
});
