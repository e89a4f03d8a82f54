import { expect, test } from "vitest";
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

test.each([
  [() => solve(4, { colour: "red" }), /solve has no option "colour". It has signal, /],
  [() => solve(4, { fundamental: true }), /solve has no option "fundamental"/],
  [() => count(6, { rules: { names: ["torus"] } }), /They belong to the board/],
  [() => count({ n: 8, columns: 10 }), /\{ n, rules: \{ columns \} \}/],
  [() => count({ n: 4, dimensions: 3 }), /It is an option of count and solve/],
  [() => count({ n: 8, fundamental: true }), /A board has no field "fundamental"/],
  [() => solve({ n: 8, seed: 1 }), /A board has no field "seed"/],
])("unknown or misplaced key %# is an error", async (call, message) => {
  await expect(call()).rejects.toMatchObject({
    code: "invalid-argument",
    message: expect.stringMatching(message),
  });
});

test("options are an object, or the index that map passes", async () => {
  for (const options of [null, "bitmask", true])
    await expect(solve(4, options)).rejects.toThrow("The options of solve must be an object.");
  expect(await Promise.all([4, 5].map(count))).toEqual([2n, 10n]);
});

test("a key without a value asks nothing", async () => {
  expect(await count({ n: 6, columns: undefined }, { colour: undefined })).toBe(4n);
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
