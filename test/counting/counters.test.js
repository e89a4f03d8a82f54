// The seam between a count and its counter.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { chooseCounter } from "../../src/counting/counters.ts";
import { count, countAndReport, countPart, forecast } from "../../src/index.ts";
import { countWithCheckpoint, merge } from "../../src/node.ts";
import { toBoard } from "../../src/problem/board.ts";
import { nqueens, scratchFolder } from "../support/cli.js";
import { ALL, FUNDAMENTAL } from "./known.js";

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

function copyOf(name) {
  const path = join(scratchFolder(), name);
  copyFileSync(fixture(name), path);
  return path;
}

test.each([
  [17, {}, "half-join"],
  [18, {}, "colour-split"],
  [30, {}, "colour-split"],
  [8, { engine: "gpu" }, "colour-split"],
  [30, { engine: "all" }, "colour-split"],
  [{ n: 18, queens: [[0, 1]] }, {}, "half-join"],
  [{ n: 23, queens: [[0, 1]] }, {}, "colour-split"],
])("a new count of %j with %j takes the %s", async (board, options, name) => {
  expect((await chooseCounter(toBoard(board), options)).name).toBe(name);
});

test.each([
  [30, { method: "half-join" }, "too-large", "up to 29, not 30"],
  [12, { method: "half-join", engine: "gpu" }, "unsupported", "GPU"],
])("count(%i, %j) is refused", (n, options, code, words) =>
  expect(count(n, options)).rejects.toMatchObject({ code, message: expect.stringContaining(words) }),
);

describe.each(["colour-split", "half-join"])("the method %s", (method) => {
  test("goes with the options of a long count", async () => {
    const options = { method, fundamental: true, doubleCheck: true, memory: "16MB" };
    expect(await countAndReport(12, options)).toMatchObject({ count: FUNDAMENTAL[12], counter: method });
    const path = join(scratchFolder(), "1.ckpt");
    await countWithCheckpoint(12, path, { ...options, part: "1/2" });
    const { saved } = await countPart(12, "2/2", options);
    expect(await merge([path, saved], { fundamental: true, audit: 1000 })).toMatchObject({
      count: FUNDAMENTAL[12],
      counter: method,
      doubleChecked: true,
    });
  });

  test("gives a forecast that covers the count", async () => {
    const { counter, solutions } = await forecast(17, { method, samples: 400, seed: 1, threads: 1 });
    expect(counter).toBe(method);
    expect(Math.abs(solutions.estimate - Number(ALL[17]))).toBeLessThan(solutions.high - solutions.low);
    expect(solutions.high / solutions.low).toBeLessThan(1.5);
  });
});

describe("a stored count keeps its counter", () => {
  test("as a released checkpoint or state of a size that now takes the other", async () => {
    const expected = { count: ALL[18], counter: "half-join" };
    expect(await countWithCheckpoint(18, copyOf("v1-unfinished-18.ckpt"))).toMatchObject(expected);
    const resume = JSON.parse(readFileSync(fixture("v1-state-18.json"), "utf8"));
    expect(await countAndReport(18, { resume })).toMatchObject(expected);
  });

  test("as a checkpoint of piece format 2", async () => {
    const result = await countWithCheckpoint(13, copyOf("v1-colour-split.ckpt"));
    expect(result).toMatchObject({ count: ALL[13], counter: "colour-split" });
  });

  test("as a half-join's checkpoint beside a GPU, which leaves it to the threads", async () => {
    const notices = [];
    const options = { engine: "gpu", onNotice: (text) => notices.push(text) };
    const result = await countWithCheckpoint(18, copyOf("v1-unfinished-18.ckpt"), options);
    expect(result).toMatchObject({ count: ALL[18], counter: "half-join", engines: [{ name: "cpu" }] });
    expect(notices).toEqual([expect.stringContaining("the threads take it")]);
  });

  test("and refuses another by name, unchanged", async () => {
    const path = copyOf("v1-unfinished-18.ckpt");
    await expect(countWithCheckpoint(18, path, { method: "colour-split" })).rejects.toThrow(
      "counted by half-join",
    );
    expect(readFileSync(path)).toEqual(readFileSync(fixture("v1-unfinished-18.ckpt")));
  });
});

test("merge refuses to mix counters, and its commands lead to the total", async () => {
  const cwd = scratchFolder();
  for (const [index, method] of ["colour-split", "colour-split", "half-join"].entries())
    await countWithCheckpoint(13, join(cwd, `${index + 1}.ckpt`), { method, part: `${index + 1}/3` });
  const commandIn = ({ stderr }) => /`nqueens (.*) \S*FILE`/.exec(stderr)[1];
  const mixed = nqueens("merge 1.ckpt 2.ckpt 3.ckpt", { cwd });
  expect(mixed).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("half-join counted 3.ckpt"),
  });
  expect(commandIn(mixed)).toBe("count 13 --method colour-split --part 3/3 --checkpoint");
  expect(commandIn(nqueens("merge 1.ckpt 2.ckpt", { cwd }))).toBe(commandIn(mixed));
  nqueens(`${commandIn(mixed)} new.ckpt`, { cwd });
  expect(nqueens("merge 1.ckpt 2.ckpt new.ckpt", { cwd })).toMatchObject({
    status: 0,
    stdout: `${ALL[13]}\n`,
  });
});
