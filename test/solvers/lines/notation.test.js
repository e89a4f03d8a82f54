import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { drawBoard } from "../../../src/drawing.ts";
import { checkText, formatBoard, listChunks, readBoards, solve } from "../../../src/index.ts";
import { toAnyBoard } from "../../../src/problem/board.ts";
import { strictly } from "../../support/json.js";
import { isClosed, referenceSolutions, ruledBoards } from "./reference.js";

const read = (text, options) => readBoards(text, { purpose: "solve", ...options }).boards;
const REGIONS = ["AAAAC", "BAAAC", "DDEEC", "DDDEE", "DEEEE"];

test("version 2 of the JSON keeps its meaning", () => {
  const text = readFileSync(new URL("fixtures/board-2.json", import.meta.url), "utf8");
  const rules = {
    names: ["torus", "superqueen"],
    columns: 4,
    place: 2,
    walls: [[1, 3]],
    regions: ["AABB", "ACCB", "CCCB"],
  };
  const board = { n: 3, queens: [[0, 3]], blocked: [[2, 0]], diagonals: [], rules };
  expect(read(text)).toEqual([board]);
  expect(read(JSON.stringify(JSON.parse(text), null, 2))).toEqual([board]);
  expect(toAnyBoard(JSON.parse(text))).toEqual(board);
  expect(formatBoard(board, { format: "json" })).toBe(text);
});

test("JSON needs only a size and rules", () => {
  expect(read('{"n":5,"rules":{"place":2}}')).toMatchObject([{ n: 5, rules: { place: 2 } }]);
});

test("a link of version 2 gives its board", () => {
  const links = JSON.parse(
    readFileSync(new URL("../../web/fixtures/links-v2.json", import.meta.url), "utf8"),
  );
  for (const [fragment, { settings }] of Object.entries(links))
    expect(read(`http://localhost/${fragment}`)).toEqual([{ ...settings.board, diagonals: [] }]);
});

test.each(["json", "grid", "unicode"])("any board with rules reads back from %s", (format) => {
  const sets = ({ queens, blocked, ...rest }) => ({
    ...rest,
    squares: [queens, blocked].map((all) => new Set(all.map(String))),
  });
  const readsBack = (input) => {
    const { rules, queens, blocked } = input;
    const walls = rules.regions ? [] : rules.walls;
    const board = toAnyBoard({
      ...input,
      rules: { ...rules, walls },
      blocked: blocked.filter((square) => !isClosed({ rules }, square)),
      queens: queens.filter((square) => !isClosed(input, square)),
    });
    if (board.rules)
      expect(read(strictly(format, formatBoard(board, { format }))).map(sets)).toEqual([sets(board)]);
  };
  fc.assert(fc.property(ruledBoards, readsBack));
});

describe("grids", () => {
  test.each([
    ["as it is", REGIONS.join("\n")],
    ["with a title and blank lines", `Puzzle\n\n${REGIONS.join("\r\n\r\n")}\r\n`],
    ["with spaces", REGIONS.map((row) => [...row].join(" ")).join("\n")],
    ["from a spreadsheet", REGIONS.map((row) => `"${[...row].join('";"')}"`).join("\n")],
  ])("letters %s", (_, text) => {
    expect(read(text).map(({ rules }) => rules)).toEqual([{ regions: REGIONS }]);
  });

  test("walls need no line of rules", () => {
    expect(read("#.W\n...\nQ..")).toMatchObject([
      { blocked: [[0, 0]], queens: [[2, 0]], rules: { walls: [[0, 2]] } },
    ]);
  });

  test.each(['"rules: 2x2, torus",', "Rule = Torus"])("the line %s gives rules", (line) => {
    expect(read(`${line}\n.,.\n.,.`)[0].rules).toEqual({ names: ["torus"] });
  });

  test("prose about the rules is skipped", () => {
    expect(checkText("Rules: no two queens attack\n2 4 1 3").valid).toBe(true);
  });

  test.each(["grid", "unicode"])("the regions Q and W read back from %s", (format) => {
    for (const regions of [
      ["QAAA", "BBQA", "BQCC", "BCCQ"],
      ["WWQQ", "AAQQ", "AABB", "ABBB"],
    ]) {
      const board = { n: 4, queens: [[0, 1]], blocked: [[0, 3]], diagonals: [], rules: { regions } };
      expect(read(formatBoard(board, { format }))).toEqual([board]);
    }
  });

  test("an ordinary grid of letters stays one", () => {
    for (const text of ["a b c d\nx Q x x\nx x x Q\nQ x x x\nx x Q x", ".W..\n...W\nW...\n..W."])
      expect(checkText(text).headline).toBe("valid: 4 queens on a 4 × 4 board, none attacking");
  });

  test.each([
    [REGIONS.with(2, "DDEC"), /Line 3: this row has 4 squares, but the first has 5/],
    [REGIONS.with(2, "DD3EC"), /Line 3: this is no row/],
    [REGIONS.slice(1), /has 4 rows of 5 squares, not 5.*rules: 4x5/],
    [[...REGIONS, "DEEEE"], /has 6 rows of 5 squares, not 5/],
    [REGIONS.with(0, "AAFAC"), /needs 5 regions, but its letters name 6/],
    [["rules: torus"], /need a size/],
    [["rules: 4x4, tours"], /Line 1: .*torus, superqueen/],
    [["rules: toroidal", "...", "...", "..."], /Line 1: "toroidal" is no rule/],
    [["rules: 3x3, place 2, place 1"], /both "place 2" and "place 1"/],
    [["rules: 3x3, regions"], /need a grid of letters/],
    [['{"n":4,"rules":"torus","queens":[1,3,0,2]}'], /must be an object/],
    [['{"n":4,"rules":{"names":["torus"]},"place":2}'], /"place" is no part of a board/],
  ])("%j is refused", (lines, message) => {
    expect(() => read(lines.join("\n"))).toThrow(message);
  });
});

describe("answers", () => {
  const listed = async (board, format) => {
    let text = "";
    for await (const chunk of listChunks(board, { format })) text += chunk;
    return strictly(format, text);
  };

  test.each([
    [{ n: 5, rules: { names: ["torus"] } }, ["list", "csv", "chess", "json"]],
    [{ n: 4, rules: { columns: 6 } }, ["list", "pairs", "grid"]],
    [{ n: 6, rules: { columns: 4 } }, ["list", "pairs", "unicode"]],
    [{ n: 3, rules: { columns: 7 } }, ["list", "csv"]],
    [{ n: 2, rules: { columns: 5 } }, ["list", "pairs"]],
    [{ n: 6, rules: { columns: 3 } }, ["list", "pairs"]],
    [{ n: 4, rules: { columns: 1 } }, ["list", "pairs"]],
    [{ n: 5, rules: { place: 1 } }, ["list", "pairs", "csv"]],
    [{ n: 5, rules: { place: 5, walls: [[2, 2]] } }, [undefined, "json"]],
  ])("the list of %j passes as whole", async (board, formats) => {
    for (const format of formats) {
      const { valid, lists } = checkText(await listed(board, format), { board, all: true });
      expect([format, valid, lists[0].distinct]).toEqual([format, true, referenceSolutions(board).length]);
    }
  });

  test("a rectangle's grid is read beside its puzzle, and a missing solution is named", () => {
    const board = { n: 2, rules: { columns: 3 } };
    expect(checkText("Q..\n..Q", { board }).valid).toBe(true);
    expect(checkText("Q..\n..Q", { board, all: true }).details).toEqual(["missing: 3 1"]);
  });

  test("a rectangle's short list is no pair, but a pair on each line is", () => {
    const board = { n: 2, rules: { columns: 5 } };
    for (const text of ["4 2", "4 0", "1 4\n2 2"])
      expect(checkText(text, { board })).toMatchObject({ valid: true, boards: 1 });
    expect(checkText("4 3", { board }).attackingPairs).toBe(1);
  });

  test("a long list of a rectangle may end in other text", async () => {
    const board = { n: 3, rules: { columns: 10 } };
    const { valid, boards } = checkText(`${await listed(board)}That is all.`, { board, all: true });
    expect([valid, boards]).toEqual([true, referenceSolutions(board).length]);
    expect(boards).toBeGreaterThan(200);
  });

  test("the option `rules` holds for a board of any size", () => {
    expect(checkText("2 4 1 3\n\n1 3 5 2 4", { rules: { names: ["torus"] } }).counts).toMatchObject({
      valid: 1,
      invalid: 1,
    });
  });

  test("a format without rules takes a solution, and refuses a puzzle", async () => {
    const board = { n: 5, rules: { regions: REGIONS } };
    expect(formatBoard(await solve(board), { format: "list" })).toBe("3 1 5 2 4\n");
    for (const format of ["list", "param", "chess"])
      expect(() => formatBoard(board, { format })).toThrow(/cannot hold/);
  });
});

test("a picture has a rectangle's shape, and a colour for each region", () => {
  expect(drawBoard({ n: 2, rules: { columns: 5 } })).toContain('width="240" height="120"');
  expect(new Set(drawBoard({ n: 5, rules: { regions: REGIONS } }).match(/hsl\(.*?\)/g)).size).toBe(5);
});
