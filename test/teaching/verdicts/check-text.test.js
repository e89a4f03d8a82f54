import { expect, test } from "vitest";
import { check, checkEach, checkText, formatBoard, solutions, solve } from "../../../src/index.ts";

test("a board that cannot be read does not stop the rest", () => {
  const text = "2 4 1 3\n[1, 2, 3, 4]\n[2, 4, ...]\n3 1 4 2\n";
  expect(Array.from(checkEach(text), ({ line, verdict }) => [line, verdict.status])).toEqual([
    [1, "complete"],
    [2, "invalid"],
    [4, "complete"],
  ]);
  expect(checkText(new TextEncoder().encode(text))).toMatchObject({
    valid: false,
    status: "unreadable",
    counts: { valid: 2, incomplete: 0, invalid: 1, unreadable: 1 },
    attackingPairs: 6,
    errors: [{ code: "invalid-input", line: 3 }],
  });
});

test("`all` names a repeated and a missing solution", () => {
  const [first, ...others] = Array.from(solutions(6), (queens) => formatBoard(queens, { format: "list" }));
  expect(checkText([first, ...others].join(""), { all: true }).valid).toBe(true);
  expect(checkText([others[0], ...others].join(""), { all: true })).toMatchObject({
    status: "invalid",
    details: [`repeated: ${others[0].trim()}`, `missing: ${first.trim()}`],
  });
});

test("an empty text is the whole list only for a board without solutions", () => {
  const statuses = [{ all: true, size: 3 }, { all: true, size: 4 }, {}].map(
    (options) => checkText("", options).status,
  );
  expect(statuses).toEqual(["valid", "incomplete", "unreadable"]);
});

test("the reason of an impossible answer proves its own board, and no other", async () => {
  const board = { n: 4, blocked: [0, 1, 2].flatMap((row) => [0, 1].map((column) => [row, column])) };
  const answer = JSON.stringify(await solve(board));
  const statuses = [{ board }, { board: 4 }, {}].map((options) => checkText(answer, options).status);
  expect(statuses).toEqual(["valid", "invalid", "incomplete"]);
});

test("a hint names an option, not a flag", () => {
  const { details } = checkText("4 1 5 2 6 3", { board: { n: 6, queens: [[0, 1]] } });
  expect(details.at(-1)).toBe("Read per column it is valid: give `perColumn` if that is meant.");
});

test("a cube is judged too", () => {
  expect(checkText("3x3x3\n(1,1,1) (3,3,3)").details).toEqual(["(1,1,1) attacks (3,3,3)"]);
});

test("a placement in flat arrays is taken back, and checked", () => {
  const [{ placement, verdict }] = checkEach("n = 4\n(1,2) (1,4) (3,1)");
  expect(check(placement)).toEqual(verdict);
  expect(() => check({ ...placement, n: 3 })).toThrow("columns[1] must be a column from 0 to 2");
});

test.each(["1\xa02\xa03\xa04", "Q\xa0.\xa0.\xa0.\n".repeat(4)])(
  "a wrong board in another encoding never passes: %j",
  (wrong) => {
    const bytes = Buffer.from(`2 4 1 3\n${wrong}`, "latin1");
    expect(checkText(bytes)).toMatchObject({
      status: "unreadable",
      errors: [{ option: "encoding", line: 2 }],
    });
    expect(checkText(bytes, { encoding: "windows-1252" }).status).toBe("invalid");
  },
);

test("a rectangle goes by both of its sides", () => {
  const board = { n: 3, rules: { columns: 4 } };
  const square = '{"n":4,"queens":[1,3,0,2]}';
  expect(checkText("1 4 2\n2 4 1\n", { board, all: true }).headline).toMatch(
    /2 boards of size 3 × 4, .* of the 4 solutions of size 3 × 4$/,
  );
  expect(checkText(square, { board }).details).toEqual(["the size is 4, not 3 × 4"]);
});
