import { expect, test, vi } from "vitest";
import { count, solutions, solve, trace, tree } from "../../src/index.ts";
import { nameOptions } from "../../src/text.ts";

test.each([
  [count, "fundemental", "fundamental"],
  [count, "double_check", "doubleCheck"],
  [count, "thread", "threads"],
  [solve, "timeOut", "timeout"],
  [solve, "sede", "seed"],
  [solve, "seeds", "seed"],
  [tree, "maxnodes", "maxNodes"],
  [solutions, "methd", "method"],
  [trace, "gaol", "goal"],
])("misspelling %# names the right option", async (call, typed, option) => {
  await expect((async () => call(4, { [typed]: 1 }))()).rejects.toMatchObject({
    code: "invalid-argument",
    option,
    message: expect.stringContaining(`"${typed}". Did you mean ${option}?`),
  });
});

test("a program's own key gets one warning, and another function's option gets none", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  for (const n of [4, 5]) expect((await solve(n, { speed: 2, fundamental: true })).outcome).toBe("solved");
  expect(warn.mock.calls).toEqual([['nqueens: solve has no option "speed", so it is ignored.']]);
  warn.mockRestore();
});

test("a bad value carries its option", async () => {
  for (const option of ["seed", "timeout", "threads"])
    await expect(solve(4, { [option]: -1 })).rejects.toMatchObject({ option });
});

test("a front end rewords options, but not what a user wrote", () => {
  const asFlag = (option, value) => (option === "run" ? undefined : `--${option}${value ? ` ${value}` : ""}`);
  expect(nameOptions('Not "a `base`": give `base: 0` or `origin: "top"`, and `run`.', asFlag)).toBe(
    'Not "a `base`": give --base 0 or --origin top, and `run`.',
  );
});
