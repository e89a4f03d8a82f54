import { orNothing } from "../../../base/support/errors.ts";
import { quote } from "../../../base/support/text.ts";
import { type Board, EMPTY, MAX_SIZE, toAnyBoard } from "../../../problem/board.ts";
import { toPlacement } from "../../../problem/placement.ts";
import { RULE_NAMES, type Rules } from "../../../problem/problem.ts";
import { attempt, type Entry, MAX, offBoard, pastLimit, requireSize, unreadable } from "../entry.ts";
import { shift } from "../resolve.ts";
import type { Context } from "../run.ts";
import { depthAfter, type Line, type Lines } from "../scan/lines.ts";
import { FOLD, joinNumbers, spreadOf } from "../scan/numbers.ts";
import { jsonItems } from "./pairs.ts";
import { fullColumns, type Writer } from "./writer.ts";

const JSON_MARKER = "nqueens-board";

/** Version 2 adds `rules`, and calls the queens `cells`. */
const versionFor = (hasRules: boolean) => (hasRules ? 2 : 1);

export const json: Writer = {
  summary: "our own board, which holds everything; 0-based",
  extensions: ["json", "jsonl"],
  maxSize: MAX_SIZE,
  separator: "",
  underRules: "board",
  *write(placement) {
    const { n, blocked, diagonals, rules } = placement;
    const head = JSON.stringify({ format: JSON_MARKER, version: versionFor(!!rules), n, rules });
    yield `${head.slice(0, -1)},"${rules ? "cells" : "queens"}":[`;
    yield* jsonItems((!rules && fullColumns(placement)) || placement);
    yield `],"blocked":${JSON.stringify(blocked)},"diagonals":${JSON.stringify(diagonals)}}\n`;
  },
};

type Fields = Record<string, unknown>;

const BOARD_KEYS = ["queens", "cells", "blocks", "blocked", "diagonals"];

function isRecord(value: unknown): value is Fields {
  const fields = Object(value);
  const fits = (item: unknown) =>
    Array.isArray(item) ? item.length === 2 : ArrayBuffer.isView(item) || /^-?\d|^null$/.test(`${item}`);
  const isList = (name: string) => Array.isArray(fields[name]) && fields[name].every(fits);
  if (fields.format === JSON_MARKER || (isList("queens") && (fields.n ?? fields.classSize) !== undefined))
    return true;
  const isOurs =
    "n" in fields &&
    ("outcome" in fields || "cells" in fields || (fields.rules ?? fields.constraints) instanceof Object);
  return isOurs || isList("blocks") || isList("blocked") || "diagonals" in fields;
}

/** JSON, also as Python and JavaScript print it, and with `_` for an empty row, as stored answers have it. */
function parseLoosely(text: string, folded: readonly Int32Array[]): unknown {
  let folds = 0;
  const whole = text.replaceAll(` ${FOLD}`, () => `,"fold ${folds++}"`);
  const unfold =
    folds > 0
      ? (_: string, value: unknown) =>
          typeof value === "string" && /^fold \d+$/.test(value) ? folded[Number(value.slice(5))] : value
      : undefined;
  const mended = () =>
    whole
      .replaceAll("'", '"')
      .replace(/([{,]\s*)(\w+):/g, '$1"$2":')
      .replace(/,(?=\s*[\]}])/g, "")
      .replace(/None|\b_\b/g, "null");
  return orNothing(() => JSON.parse(whole, unfold)) ?? orNothing(() => JSON.parse(mended(), unfold));
}

/** Takes the object that starts the next line, if it holds boards of ours, or is a message of MiniZinc's stream. */
export function takeRecords(lines: Lines, context: Context): (Entry | Line)[] | undefined {
  const first = lines.peek() as Line;
  if (!/^\s*(\[\s*)?\{/.test(first.text)) return undefined;
  const all: Line[] = [];
  let depth = 0;
  for (let line: Line | undefined = first; line && (depth > 0 || !all[0]); line = lines.peek(all.length)) {
    depth = depthAfter(line, depth);
    if (all.push(line) > MAX.values) throw pastLimit(line.number, MAX.values, "lines for one board");
  }
  const text = all
    .map((line) => line.text)
    .join("\n")
    .replace(/,\s*$/, "");
  const value = Object(
    parseLoosely(
      text,
      all.flatMap(({ folded }) => folded),
    ),
  );
  const records = [isRecord(value) || Array.isArray(value) ? value : value.boards].flat();
  const isMessage =
    /^(solution|status|statistics)$/.test(value.type) && (value.output ?? value.status ?? value.statistics);
  if (!isMessage && !(records[0] && records.every(isRecord))) return undefined;
  for (const _ of all) lines.next();
  // A solution's sections all show the same board.
  if (isMessage)
    return [{ ...first, text: JSON.stringify(Object.values(value.output ?? {})[0] ?? value.status ?? "") }];
  const twice = BOARD_KEYS.find(
    (key) => records[0] === value && !value.outcome && text.split(`"${key}"`).length > 2,
  );
  if (twice) throw unreadable(first.number, `"${twice}" is given twice.`);
  return records.map((record) => attempt(first.number, () => parseRecord(record, first.number, context)));
}

/** Converters from CSV and XML put numbers in quotes. */
function unquoted(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(unquoted);
  return typeof value === "string" && /^\d{1,9}$/.test(value) ? Number(value) : value;
}

/** Our own board, the answers of `solve` and `check`, and PyCSP3 data. */
function parseRecord(record: Fields, line: number, context: Context): Entry {
  const { settings, notes } = context;
  const { format, version, outcome, valid, reason } = record;
  const refuse = (message: string) => unreadable(line, message);
  // Others' JSON may have a remark under this key. A rule's bare name is refused, since to skip it would misread.
  const hasRules =
    record.rules instanceof Object || RULE_NAMES.some((name) => String(record.rules).includes(name));
  const rules = hasRules ? (record.rules as Rules) : undefined;
  if (format === JSON_MARKER && unquoted(version) !== versionFor(hasRules))
    throw refuse(
      `this board has version ${quote(version)}, and this program reads version 1, and 2 with rules.`,
    );
  const isAnswer = (outcome ?? valid ?? record.constraints) !== undefined;
  const mayBeRule = ([key, value]: [string, unknown]) =>
    /^(columns|place)$/.test(key) && typeof value === "number"
      ? hasRules || value !== (record.n ?? value)
      : (settings.isPuzzle || hasRules ? value : Object(value)[0]) instanceof Object &&
        ![...BOARD_KEYS, "rules"].includes(key);
  const [stranger] = Object.entries(record).find(mayBeRule) ?? [];
  if (stranger && !isAnswer && (settings.isExact || hasRules))
    throw refuse(
      `${quote(stranger)} is no part of a board, which has n, rules, queens, blocked and diagonals.`,
    );
  const [queens, cells, blocks, blocked, diagonals] = BOARD_KEYS.map((name) => {
    const value = name === "queens" && record.cells ? [] : unquoted(record[name] ?? []);
    if (Array.isArray(value)) return value;
    throw refuse(`"${name}" must be an array.`);
  });
  const given = cells.length > 0 ? cells : queens.map((item) => item ?? EMPTY);
  const isColumns = given.length > 0 && !Array.isArray(given[0]);
  const isColumn = (item: number) => ArrayBuffer.isView(item) || (Number.isInteger(item) && item >= EMPTY);
  const flaw = isColumns ? given.find((item) => !isColumn(item)) : undefined;
  if (flaw !== undefined) throw refuse(`${quote(flaw)} in "queens" is not a column.`);
  const values = isColumns ? joinNumbers(given) : given.flat();
  const size = unquoted(record.n ?? record.size) ?? (isColumns ? values.length : settings.size);
  if (size === undefined) throw refuse('the size is missing. Add "n", or give `size`.');
  const n = requireSize(line, size);
  // Only others' JSON may count from 1, and only if it reaches n and has no 0.
  const { max, zeros } = spreadOf(values);
  const isOurs = format === JSON_MARKER || isAnswer || hasRules || blocks.length + blocked.length > 0;
  const base = !isOurs && max === n && zeros === 0 ? 1 : 0;
  const isUnsolved = given.length === 0 && outcome !== undefined && outcome !== "solved";
  notes.format(
    isUnsolved ? "an answer of solve, in JSON" : `JSON${hasRules ? " with rules" : ""}, ${base}-based`,
  );
  // A result of ours names its puzzle's squares apart from its own queens.
  const { fixed, ...closed } = Object(record.constraints ?? {});
  const puzzle: Board = toAnyBoard({
    n,
    rules,
    blocked: [...blocks, ...blocked],
    diagonals,
    ...closed,
    queens: fixed,
  });
  if (isUnsolved) return { kind: "unsolved", line, n, outcome: String(outcome), reason, board: puzzle };
  if (isColumns && values.length > n)
    throw refuse(`"queens" has ${values.length} entries, but the size is ${n}.`);
  if (isColumns && !hasRules && max >= n + base) throw offBoard(line, max, n, base);
  const frame = { n, rules, blocked: puzzle.blocked, diagonals: puzzle.diagonals };
  const counted = (cell: number[]) => (base && Array.isArray(cell) ? shift(cell, 1) : cell);
  const placement = toPlacement(
    isColumns
      ? { ...frame, columns: shift(values, base) }
      : { ...frame, queens: given.length > 0 ? (given.map(counted) as number[][]) : puzzle.queens },
  );
  return { kind: "board", line, notation: "json", placement, base, ...(fixed && { fixed: puzzle.queens }) };
}
