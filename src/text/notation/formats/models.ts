import { orNothing } from "../../../base/support/errors.ts";
import { quote } from "../../../base/support/text.ts";
import type { Diagonal, Square } from "../../../problem/board.ts";
import { allowedSquares } from "../../../problem/constraints.ts";
import { boardOf, fromBoard, type Placement, queenCount } from "../../../problem/placement.ts";
import { attempt, type Entry, NEVER_CLOSED, requireSize, unreadable } from "../entry.ts";
import type { Context } from "../run.ts";
import type { Line, Lines } from "../scan/lines.ts";
import { FOLD } from "../scan/numbers.ts";
import { pairChunks } from "./pairs.ts";
import { closedSquareList, type Writer } from "./writer.ts";

// The data files of constraint models: Essence .param and MiniZinc .dzn. Both are lists of assignments.

const MAX_MODEL_SIZE = 1_000_000;

/** These formats list closed squares one by one, of which there may be n². */
export const MAX_EXPANDED_SIZE = 1000;

export const asQueens = (n: number, queens: readonly Square[]): Placement =>
  fromBoard({ n, queens, blocked: [], diagonals: [] });

const ESSENCE_PAIR = { open: "[", close: "]", comma: ", ", between: ", " };

export const param: Writer = {
  summary: "Essence parameters, as in CSPLib problems 079 and 080",
  extensions: ["param"],
  maxSize: MAX_MODEL_SIZE,
  separator: "\n",
  *write(placement) {
    const { n, blocked, diagonals } = placement;
    yield `letting n = ${n}\n`;
    if (queenCount(placement) > 0 || blocked.length + diagonals.length === 0)
      yield* ["letting init = [", ...pairChunks(placement, 0, ESSENCE_PAIR), "]\n"];
    if (blocked.length > 0)
      yield* ["letting blocks = [", ...pairChunks(asQueens(n, blocked), 1, ESSENCE_PAIR), "]\n"];
    if (diagonals.length === 0) return;
    const items = diagonals.map(({ kind, index }) => `[${index}, ${kind === "sum" ? 1 : 0}]`);
    yield `letting numdiags = ${items.length}\nletting diags = [${items.join(", ")}]\n`;
  },
};

const DZN_QUEENS_COMMENT = "% The rest of each fixed queen's row is blocked. Fixed queens:";

export const dzn: Writer = {
  summary: "MiniZinc data for the blocked-queens model: n, m, row, col",
  extensions: ["dzn"],
  maxSize: MAX_EXPANDED_SIZE,
  separator: "\n",
  *write(placement) {
    const board = boardOf(placement);
    const isAllowed = allowedSquares(board);
    const closed = closedSquareList(placement, (row, column) => !isAllowed(row, column));
    const coordinates = (axis: number) => closed.map((square) => square[axis] + 1).join(",");
    yield `n = ${board.n};\nm = ${closed.length};\nrow = [${coordinates(0)}];\ncol = [${coordinates(1)}];\n`;
    const queens = board.queens.map(([row, column]) => `(${row + 1},${column + 1})`);
    if (queens.length > 0) yield `${DZN_QUEENS_COMMENT} ${queens.join(" ")}\n`;
  },
};

export function isModel(lines: readonly string[]): boolean {
  const text = lines.join("\n").replace(/[$%].*|\/\*[^*]{0,999}\*\//g, "");
  const sign = "( {0,9}:[^=]{0,99})? {0,9}(=|be\\b)";
  const assigns = (name: string, value = "\\s{0,9}(\\[|array)") =>
    new RegExp(`(^"?|;|\\bletting)[ \t]{0,9}(${name})${sign}${value}`, "im").test(text);
  const isDzn = assigns("row") && assigns("col") && (assigns("n", "") || /\];/.test(text));
  const isEssence = assigns("blocks|diags") || (assigns("n", "") && assigns("init"));
  return isDzn || isEssence || /^[ \t]{0,9}letting\s+\w+\s*(=|be\b)/im.test(text);
}

type Model = Map<string, { readonly line: number; text: string }>;

const NAME = /(?:^|;|\bletting\s)[\s"]{0,99}(?:letting\s+)?([a-z_]\w*)(?:\s*:[^=]{0,99})?\s*(?:=|be\b)/i;

/** Comments, and the index domain with which Conjure ends a matrix, as in [1, 2; int(1..2)]. */
const IGNORED = /\/\*.{0,999}?\*\/|[$%#].*|\/\/.*|;\s*int\([^)]{0,99}\)/g;

/** A comment says nothing, unless it is our own that names the fixed queens. */
function codeOf({ text, folded, isComment }: Line): string {
  let folds = 0;
  const [, queens] = `% ${text}`.split(DZN_QUEENS_COMMENT);
  if (queens) return `fixed_queens = [${queens.trim().replaceAll(" ", ",")}]`;
  return isComment ? "" : text.replaceAll(FOLD, () => `,${folded[folds++].join()}`);
}

const bracketsOpenedBy = (text: string) => text.split("[").length - text.split("]").length;

/** A value goes on while it is empty or has an open bracket. A name that comes again starts the next board. */
export function* parseModels(lines: Lines, context: Context, others: Line[]): Generator<Entry> {
  const model: Model = new Map();
  let [last, depth, openComment] = [{ line: 0, text: "" }, 0, ""];
  const finish = () => attempt(model.get("n")?.line ?? 1, () => parseModel(model, context));
  for (let line = lines.next(); line; line = lines.next()) {
    const [code, comment] = (openComment + codeOf(line)).replace(IGNORED, " ").split("/*");
    const [rest, ...assignments] = code.split(NAME);
    openComment = comment === undefined ? "" : "/*";
    if (model.size > 0 && (depth > 0 || last.text.trim() === "")) {
      last.text += ` ${rest}`;
      depth += bracketsOpenedBy(rest);
    } else if (/^[\d[\]]|[[\]][\s,;]*$/.test(rest) && model.size > 0 && context.settings.isExact)
      throw unreadable(line.number, `${quote(rest)} is not an assignment like "n = 8".`);
    else if (assignments.length === 0) others.push(line);
    for (let at = 0; at < assignments.length; at += 2) {
      const name = assignments[at].toLowerCase();
      if (model.has(name)) {
        yield finish();
        model.clear();
      }
      last = { line: line.number, text: assignments[at + 1] };
      depth = bracketsOpenedBy(last.text);
      model.set(name, last);
    }
  }
  yield finish();
}

/** A whole number, a list, or else the text. */
function valueIn(model: Model, name: string): unknown {
  const { text, line = 1 } = model.get(name) ?? {};
  const value = text
    ?.replace(/^\s*array\dd\([^[]*(.*)\)/, "$1")
    .replace(/[\s;,."]{1,99}$/, "")
    .trim();
  if (!value || !/^[[({]/.test(value)) return /^\d+(\.0+)?$/.test(value ?? "") ? Number(value) : value;
  const json = value
    .replace(/[({]/g, "[")
    .replace(/[)}]/g, "]")
    .replace(/,\s*(?=\])/g, "");
  if (bracketsOpenedBy(json) > 0) throw unreadable(line, NEVER_CLOSED);
  return orNothing(() => JSON.parse(json)) ?? value;
}

const ESSENCE = {
  init: "fixed queens, 0-based",
  blocks: "blocked squares, 1-based",
  diags: "excluded diagonals",
};
const LOOKS_LIKE_LIST = /[[({:]|\d\D{1,9}\d+\D{1,9}\d/;

function parseModel(model: Model, { settings, notes }: Context): Entry {
  const refuse = (name: string, message: string) => unreadable(model.get(name)?.line ?? 1, message);
  const [line, size] = [model.get("n")?.line ?? 1, valueIn(model, "n") ?? settings.size];
  if (size === undefined) throw refuse("n", 'the size is missing. Add "n = 8", or give `size`.');
  const n = requireSize(line, size);
  const listIn = (name: string, countName = ""): unknown[] => {
    const [items = [], count] = [valueIn(model, name), valueIn(model, countName)];
    if (!Array.isArray(items)) throw refuse(name, `${name} must be a list of numbers, not ${quote(items)}.`);
    if ((count ?? items.length) === items.length) return items;
    throw refuse(countName, `${countName} is ${quote(count)}, but ${name} has ${items.length} entries.`);
  };
  const pairsIn = (name: string, base: number, items = listIn(name), last = [n - 1 + base, n - 1 + base]) => {
    const fits = (value: number, at: number) => Number.isInteger(value) && value >= base && value <= last[at];
    return items.map((item): Square => {
      if (Array.isArray(item) && item.length === 2 && item.every(fits))
        return [item[0] - base, item[1] - base];
      throw refuse(name, `[${quote(item)}] in ${name} is not a pair from [${base},${base}] to [${last}].`);
    });
  };
  const isDzn = model.has("row") || model.has("col");
  const known = isDzn ? ["row", "col", "fixed_queens"] : Object.keys(ESSENCE);
  for (const [name, { text }] of model)
    if (LOOKS_LIKE_LIST.test(text) && !known.includes(name))
      throw refuse(name, `${quote(name)} is unknown. The lists are init, blocks and diags, or row and col.`);
  const [rows, columns] = [listIn("row", isDzn ? "m" : ""), listIn("col")];
  if (rows.length !== columns.length)
    throw refuse("n", `row has ${rows.length} entries, but col has ${columns.length}.`);
  const queens = isDzn ? pairsIn("fixed_queens", 1) : pairsIn("init", 0);
  const pairs = rows.map((row, at) => [row, columns[at]]);
  const closed = isDzn ? pairsIn("row", 1, pairs) : pairsIn("blocks", 1);
  // The writer of MiniZinc data blocked the rest of each fixed queen's row.
  const isAllowed = allowedSquares({ n, queens: isDzn ? queens : [], blocked: [], diagonals: [] });
  const blocked = closed.filter((square) => isAllowed(...square));
  const diags = pairsIn("diags", 0, listIn("diags", "numdiags"), [2 * n - 2, 1]);
  const diagonals = diags.map(([index, isSum]): Diagonal => ({ kind: isSum ? "sum" : "difference", index }));
  const parts = Object.entries(ESSENCE).flatMap(([name, part]) => (model.has(name) ? part : []));
  const data = `MiniZinc data: blocked squares${queens.length > 0 ? " and fixed queens" : ""}, 1-based`;
  notes.format(isDzn ? data : `Essence parameters: ${parts.join("; ") || "a size"}`);
  const placement = fromBoard({ n, queens, blocked, diagonals });
  return { kind: "board", line, notation: isDzn ? "dzn" : "param", placement };
}
