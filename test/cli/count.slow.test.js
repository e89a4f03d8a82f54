import { expect, test, vi } from "vitest";
import { ALL } from "../counting/known.js";
import { nqueens, startNqueens } from "../support/cli.js";
import { PATIENCE } from "../support/patience.js";

test("count prints the bare number, and nothing else", () => {
  expect(nqueens("count 3")).toEqual({ status: 0, stdout: "0\n", stderr: "" });
  expect(nqueens("count 16")).toEqual({ status: 0, stdout: `${ALL[16]}\n`, stderr: "" });
});

test("several boards get one line each", () => {
  expect(nqueens("count 5 8 --fundamental").stdout).toBe("5: 2\n8: 12\n");
  const lines = nqueens("count 0 8 --json").stdout.trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { n: 0, count: "1", seconds: expect.any(Number) },
    { n: 8, count: "92" },
  ]);
  expect(nqueens("count 24 25 --timeout 0.05"), "a timeout does not stop the next board").toMatchObject({
    status: 3,
    stderr: expect.stringMatching(/\b24: .*did not finish.*\b25: .*did not finish/s),
  });
});

test("each line of a batch file gets its count, and a bad line does not stop the rest", () => {
  const { status, stdout, stderr } = nqueens("count - --json", { input: "6 1 3 4 5\n6 1 1\n50\n5 2 2\n" });
  expect(stdout.match(/(?<="count":")\d+/g)).toEqual(["1", "0", "2"]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/3.*from 0 to 30/)]);
});

test("constraints, methods and dimensions come through the one command", () => {
  expect(nqueens("count 10 --queen 1,2").stdout).toBe("48\n");
  expect(nqueens("count 10 --queen 1,2 --method bitmask").stdout).toBe("48\n");
  expect(nqueens("count 100 --queen 1,1 --queen 2,2").stdout).toBe("0\n");
  expect(JSON.parse(nqueens("count 3 --dimensions 3 --json").stdout)).toMatchObject({
    count: "16",
    maximum: 4,
  });
});

test("a part or a forecast cannot be mistaken for the total", () => {
  expect(nqueens("count 10 --part 1/2").stdout).toMatch(/^part 1\/2 of n = 10: .*not the total/);
  expect(JSON.parse(nqueens("count 10 --part 1/2 --json").stdout)).toMatchObject({
    count: null,
    part: "1/2",
    thirds: expect.any(String),
  });
  expect(nqueens("count 16 --forecast --samples 20 --seed 1").stdout).toMatch(
    /20 samples.*\nTime: .*95%.*\nMemory: .*\nSolutions: .*95%/,
  );
  expect(JSON.parse(nqueens("count 8 --forecast --json").stdout)).toMatchObject({
    n: 8,
    count: null,
    solutions: { estimate: 92 },
  });
});

test.each([
  ...["-3", "4.5", "abc", "1e3", "31", "99999999999999999999"].map((size) => [size, "from 0 to 30"]),
  ["8 --part 0/4", "I from 1 to K"],
  ["8 --memory 512", "like 512MB"],
  ["29 --memory 16MB", "64 MB or more"],
  ["8 --seed 1", "without --forecast"],
  ["8 --option a=1", "without --method"],
  ["8 9 --checkpoint unused", "one board"],
  ["8 --method bitmask --part 1/2", "cannot be used with"],
  ["8 --fundamental --queen 1,1", "no fundamental solutions"],
])("count %s is refused in one line", (words, message) => {
  const { status, stdout, stderr } = nqueens(`count ${words}`);
  expect([status, stdout, stderr.trimEnd().split("\n")]).toEqual([2, "", [expect.stringContaining(message)]]);
});

test("a long count says so at its start, and Ctrl-C ends it", async () => {
  const { child, output, ended } = startNqueens("count 27 --threads 1");
  await vi.waitUntil(() => output.stderr.includes("\n"), { timeout: PATIENCE });
  expect(output.stderr).toMatch(/expected to take about .* days.*--checkpoint/);
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ status: 130, stdout: "" });
});
