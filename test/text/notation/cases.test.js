import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkEach, count, NQueensError, readBoards } from "../../../src/index.ts";

const file = (name) => readFileSync(new URL(`fixtures/inputs/${name}`, import.meta.url));

/** A case's flags as the library's options. */
function optionsOf(command) {
  const flags = [...command.matchAll(/--(\w+)(?: (\w+))?/g)].filter(([, name]) => name !== "timeout");
  return Object.fromEntries(flags.map(([, name, value]) => [name, value ? Number(value) || value : true]));
}

function checked(bytes, options) {
  const verdicts = checkEach(bytes, options);
  const boards = [];
  let next = verdicts.next();
  for (; !next.done; next = verdicts.next()) boards.push(next.value);
  const { rows, columns = [] } = boards[0]?.placement ?? {};
  const queens = [];
  for (const [at, column] of Array.from(columns).entries()) queens[rows?.[at] ?? at] = column;
  const status = { valid: 0, unreadable: 2 }[next.value.status] ?? 1;
  const valid = boards.map(({ verdict }) => verdict.valid);
  return { status, valid, queens, boards: boards.length, error: next.value.errors[0] };
}

async function counted(bytes, options) {
  try {
    const { boards } = readBoards(bytes, { ...options, purpose: "solve" });
    return {
      status: 0,
      boards: boards.length,
      count: String(await count(boards[0]).then((result) => result.count ?? result)),
    };
  } catch (error) {
    if (!(error instanceof NQueensError)) throw error;
    return { status: 2, boards: 0, error };
  }
}

test.each(JSON.parse(file("cases.json")))("$file: $kind", async (given) => {
  const { file: name, kind: _, command, mayRefuse, ...expected } = given;
  const result = await (command.startsWith("check") ? checked : counted)(file(name), optionsOf(command));
  if (mayRefuse && result.status === 2) expect(result.error).toMatchObject({ line: expect.any(Number) });
  else expect(result).toMatchObject(expected);
});
