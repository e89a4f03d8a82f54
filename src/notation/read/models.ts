import type { Diagonal, Square } from "../../board/board.ts";
import { fromBoard } from "../../board/placement.ts";
import { quote } from "../../support/errors.ts";
import { DZN_QUEENS_COMMENT } from "../write/models.ts";
import { isGroup, Scanner, type Value } from "./brackets.ts";
import { offBoard } from "./coordinates.ts";
import type { Line, Lines } from "./lines.ts";
import { type Reading, requireSize, unreadable } from "./reading.ts";

// The data files of constraint models: Essence .param and MiniZinc .dzn. Both are lists of assignments.

const LINES_SEARCHED = 200;

export function isModel(lines: Lines): boolean {
  const texts = lines
    .peek(LINES_SEARCHED)
    .map(({ text }) => text.slice(0, 1_000_000).replace(/[$%].*|\/\*[^*]{0,999}\*\//g, ""));
  const assigns = (name: string) => {
    const pattern = new RegExp(
      `(^|;|\\bletting)\\s{0,9}(${name})(\\s{0,9}:[^=]{0,99})?\\s{0,9}(=|be\\b)\\s{0,9}($|\\[|array)`,
      "i",
    );
    return texts.some((text) => pattern.test(text));
  };
  const states = texts.some((text) => /(^|;|\bletting)\s{0,9}n\s{0,9}(=|be\b)/i.test(text));
  return (
    assigns("blocks|diags") ||
    (states && assigns("init")) ||
    (assigns("row") && assigns("col")) ||
    texts.some((text) => /^\s{0,9}letting\s+\w+\s*(=|be\b)/i.test(text))
  );
}

interface Assignment {
  readonly line: number;
  readonly value: Value;
}

type Model = Map<string, Assignment>;

const NAME = /(?:letting\s+)?[a-z_]\w*(?:\s*:[^=]{0,99})?\s*(?:=|be\b)/iy;
const FIXED = "fixed queens";

function readValue(scanner: Scanner): Value {
  while (scanner.match(/\s*$/y) !== undefined && scanner.nextLine());
  const { number } = scanner.line;
  const isCall = scanner.match(/\s*(array\dd)?(?=[[({])/iy)?.trim();
  if (isCall === undefined) {
    const word = scanner.match(/\s*[^\s;]*/y)?.trim() ?? "";
    return /^\d+(\.0+)?$/.test(word) ? Number(word) : word;
  }
  const group = scanner.group();
  if (!group) throw unreadable(number, "a bracket is never closed, so the board may be cut short.");
  return isCall ? (group.items.at(-1) ?? "") : group;
}

/** Each model in turn. A name that comes again starts the next. */
function* modelsOf(lines: Lines, reading: Reading): Generator<Model> {
  let model: Model = new Map();
  let inComment = false;
  const next = (): Line | undefined => {
    const line = lines.next();
    if (!line) return undefined;
    if (line.text.startsWith(DZN_QUEENS_COMMENT))
      return { ...line, text: `fixed_queens = [${line.text.slice(DZN_QUEENS_COMMENT.length)}]` };
    const text = `${inComment ? "/*" : ""}${line.text}`.replace(/\/\*.*?\*\/|[$%#].*|\/\/.*/g, " ");
    inComment = text.includes("/*");
    // Conjure ends a matrix with its index domain, as in [1, 2; int(1..2)].
    return { ...line, text: text.replace(/\/\*.*|;\s*int\([^)]*\)/g, "") };
  };
  const scanner = new Scanner({ number: 0, text: "", folded: [] }, { next });
  while (scanner.match(/[\s;,.]*$/y) === undefined || scanner.nextLine()) {
    scanner.match(/[\s;,.]*/y);
    const { number: line, text } = scanner.line;
    const name = scanner
      .match(NAME)
      ?.replace(/^letting\s+/i, "")
      .match(/\w+/)?.[0]
      .toLowerCase();
    if (name === undefined) {
      const rest = text.slice(scanner.at);
      if (/[[\]]|^\d/.test(rest) && model.size > 0)
        throw unreadable(line, `${quote(rest)} is not an assignment like "n = 8".`);
      if (rest !== "") reading.skip(line);
      scanner.at = text.length;
      continue;
    }
    if (model.has(name)) {
      yield model;
      model = new Map();
    }
    model.set(name, { line, value: readValue(scanner) });
  }
  yield model;
}

function itemsOf(model: Model, name: string): Value[] {
  const { value, line } = model.get(name) ?? {};
  if (value === undefined || line === undefined) return [];
  if (!isGroup(value)) throw unreadable(line, `${name} must be a list in brackets, not ${quote(value)}.`);
  return value.items.some((item) => item instanceof Int32Array)
    ? value.items.flatMap((item) => (item instanceof Int32Array ? Array.from(item) : item))
    : value.items;
}

function pairsIn(model: Model, name: string): [number, number][] {
  return itemsOf(model, name).map((item, at) => {
    if (isGroup(item) && item.items.length === 2 && item.items.every(Number.isInteger))
      return item.items as [number, number];
    throw unreadable(model.get(name)?.line ?? 1, `item ${at + 1} of ${name} is not a pair of whole numbers.`);
  });
}

function squaresOf(pairs: readonly (readonly Value[])[], base: number, n: number, line = 1): Square[] {
  const index = (value: Value) => {
    if (typeof value !== "number" || !Number.isInteger(value))
      throw unreadable(line, `${quote(value)} is not a whole number.`);
    if (value < base || value >= n + base) throw offBoard(line, value, n, base);
    return value - base;
  };
  return pairs.map(([row, column]) => [index(row), index(column)]);
}

function requireCount(model: Model, countName: string, listName: string): void {
  const count = model.get(countName);
  const { length } = itemsOf(model, listName);
  if (count && count.value !== length)
    throw unreadable(
      count.line,
      `${countName} is ${quote(count.value)}, but ${listName} has ${length} entries.`,
    );
}

function diagonalsIn(model: Model, n: number): Diagonal[] {
  requireCount(model, "numdiags", "diags");
  return pairsIn(model, "diags").map(([index, kind]) => {
    if (index >= 0 && index <= 2 * n - 2 && (kind === 0 || kind === 1))
      return { kind: kind ? "sum" : "difference", index };
    throw unreadable(
      model.get("diags")?.line ?? 1,
      `[${index}, ${kind}] is no diagonal: the first runs from 0 to ${2 * n - 2}, and the second is 0 or 1.`,
    );
  });
}

function readDzn(model: Model, n: number, line: number, reading: Reading): void {
  const [rows, columns] = ["row", "col"].map((name) => itemsOf(model, name));
  if (rows.length !== columns.length)
    throw unreadable(line, `row has ${rows.length} entries, but col has ${columns.length}.`);
  requireCount(model, "m", "row");
  const closed = squaresOf(
    rows.map((row, at) => [row, columns[at]]),
    1,
    n,
    model.get("row")?.line,
  );
  const queens = squaresOf(pairsIn(model, "fixed_queens"), 1, n, line);
  const fixed = new Map<number, number>();
  for (const [row, column] of queens) fixed.set(row, fixed.has(row) ? Number.NaN : column);
  // The writer blocked the rest of each fixed queen's row.
  const blocked = closed.filter(([row, column]) => (fixed.get(row) ?? column) === column);
  reading.note(`MiniZinc data: blocked squares${queens.length > 0 ? ` and ${FIXED}` : ""}, 1-based`);
  reading.addBoard(line, "dzn", fromBoard({ n, queens, blocked, diagonals: [] }));
}

const PARTS = {
  init: "fixed queens, 0-based",
  blocks: "blocked squares, 1-based",
  diags: "excluded diagonals",
};

function readModel(model: Model, reading: Reading): void {
  const size = model.get("n");
  const line = size?.line ?? 1;
  if (!size && reading.options.size === undefined)
    throw unreadable(line, 'the size is missing. Add "n = 8", or give `size`.');
  const n = requireSize(line, size ? size.value : reading.options.size);
  const isDzn = model.has("row") || model.has("col");
  for (const [name, { value, line: at }] of model)
    if (isGroup(value) && !(isDzn ? ["row", "col", "fixed_queens"] : Object.keys(PARTS)).includes(name))
      throw unreadable(
        at,
        `${quote(name)} is unknown here. The lists are init, blocks and diags, or row and col.`,
      );
  if (isDzn) {
    readDzn(model, n, line, reading);
    return;
  }
  const squares = (name: string, base: number) =>
    squaresOf(pairsIn(model, name), base, n, model.get(name)?.line);
  const board = {
    n,
    queens: squares("init", 0),
    blocked: squares("blocks", 1),
    diagonals: diagonalsIn(model, n),
  };
  const parts = Object.entries(PARTS).flatMap(([name, part]) => (model.has(name) ? [part] : []));
  reading.note(`Essence parameters: ${parts.join("; ") || "a size"}`);
  reading.addBoard(line, "param", fromBoard(board));
}

/** Pauses after each board, so that a long file streams. */
export function* readModels(lines: Lines, reading: Reading): Generator<void> {
  for (const model of modelsOf(lines, reading))
    yield reading.attempt(model.get("n")?.line ?? 1, () => readModel(model, reading));
}
