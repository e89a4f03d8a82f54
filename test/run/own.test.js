import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { count, listChunks, solutions, solve, trace, tree } from "../../src/index.ts";
import { scratchFolder } from "../support/cli.js";

const QUICK_LOAD = 0.2;

// A module that never loads would otherwise cost the whole allowance.
vi.mock("../../src/run/own/load.ts", async (original) => ({
  ...(await original()),
  loadTimeout: (timeout) => (timeout === QUICK_LOAD ? timeout : 60),
}));

const CAN = "{ exhaustive: true, tree: true, trace: true, constraints: ['queens'] }";
const sourceOf = (body) => `{ name: "mine", can: ${CAN}, *run({ board, counters }) {\n${body}\n} }`;

function moduleWith(source) {
  const path = join(scratchFolder(), "mine.mjs");
  writeFileSync(path, source);
  return path;
}

const asModule = (body) => moduleWith(`export default ${sourceOf(body)};`);
const asObject = (body) => new Function(`"use strict"; return ${sourceOf(body)};`)();

async function listed(board, options) {
  let text = "";
  for await (const chunk of listChunks(board, options)) text += Buffer.from(chunk);
  return text;
}

const ANYWHERE = { count, listed, tree };
const HERE = {
  solutions: async (board, options) => [...solutions(board, options)],
  trace: async (board, options) => [...trace(board, { ...options, goal: "all" })],
};

const FIRST = 'yield { type: "solution", queens: [1, 3, 0, 2] };';
const SECOND = 'yield { type: "solution", queens: [2, 0, 3, 1] };';
const END = "return { exhausted: true };";

describe.each([
  ["a module", asModule, ANYWHERE],
  ["an object", asObject, { ...ANYWHERE, ...HERE }],
])("%s", (_, make, calls) => {
  test("that is right is believed", async () => {
    const method = make(SECOND + FIRST + END);
    expect(await count(4, { method })).toBe(2n);
    expect(await listed(4, { method, limit: 1 })).toBe("3 1 4 2\n");
    expect(await solve(4, { method })).toMatchObject({ method: "mine", queens: Int32Array.of(2, 0, 3, 1) });
    expect((await solve(3, { method: make(END) })).outcome).toBe("impossible");
  });

  test.each([
    [END, "claims that there is no solution, but there is one"],
    [FIRST + END, "It ended with 1 solution, but the board has 2"],
    [FIRST + SECOND + FIRST + END, "gave the same solution twice: [1,3,0,2]"],
    [`${FIRST} yield { type: "solution", queens: [0, 1, 2, 3] };`, "no solution: [0,1,2,3]"],
  ])("that does `%s` is caught by every caller", async (body, message) => {
    const method = make(body);
    for (const call of Object.values(calls)) {
      const failure = { code: "self-check", message: expect.stringContaining(message) };
      await expect(call(4, { method })).rejects.toMatchObject(failure);
    }
  });

  test.each(["board.queens.length = 0;", "board.queens[0][1] = 1;", "board.queens = [];"])(
    "cannot do `%s`",
    async (body) => {
      const board = { n: 4, queens: [[0, 2]] };
      await expect(solve(board, { method: make(body + FIRST) })).rejects.toThrow(/mine threw an error/);
      expect(board.queens).toEqual([[0, 2]]);
    },
  );
});

test("a declared order is checked", () => {
  const method = { ...asObject(SECOND + FIRST + END), can: { exhaustive: true, ordered: true } };
  expect(() => [...solutions(4, { method })]).toThrow(/out of its declared order/);
});

test.each([
  ["const rows = [];\nrows[3].column = 1;", /mine threw an error at line 3: Cannot set/],
  ["return [1, 3, 0, 2];", /returned its board\. It must yield it/],
  ['return { type: "solution", queens: [1, 3, 0, 2] };', /returned its board/],
  ['yield { type: "soluton" };', /yielded the type "soluton", not /],
  ['yield { type: "solution", board: [1, 3, 0, 2] };', /a solution without `queens`/],
  ["const rows = [;", /`node --check FILE` shows the line/],
  ["counters.swaps++;", /has no counter "swaps"\. The counters are squaresTested, /],
  ['yield { type: "solution", queens: [2, 4, 1, 3] };', /uses column 4, and a method counts from 0 to 3/],
])("a module that does `%s` is told so", async (body, message) => {
  await expect(solve(4, { method: asModule(body) })).rejects.toThrow(message);
});

test("a module that never ticks is ended at its timeout", async () => {
  const method = asModule("for (;;);");
  expect(await solve(4, { method, timeout: 0.05 })).toMatchObject({ outcome: "timeout", method: "mine" });
});

test.each([
  ["await new Promise(() => {});", QUICK_LOAD, /Cannot load the method .*still running after/],
  ["process.exit(0);", undefined, /Cannot load the method .*exited with status 0/],
])("a module that does `%s` while it loads is an error", async (source, timeout, message) => {
  await expect(solve(4, { method: moduleWith(source), timeout })).rejects.toThrow(message);
});

test("a synchronous function says why it takes no module", () => {
  expect(() => solutions(4, { method: "./mine.mjs" })).toThrow(/Import it, and give it as `method`/);
});

test.for([{ run() {} }, { run: 5 }, () => [1, 3, 0, 2]])(
  "a method that is no generator is refused: %#",
  async (method) => {
    await expect(solve(4, { method })).rejects.toMatchObject({
      name: "NQueensError",
      message: expect.stringContaining("generator function"),
    });
  },
);
