import { orNothing } from "../../../base/support/errors.ts";
import { quote } from "../../../base/support/text.ts";
import { EMPTY, MAX_SIZE, toAnyBoard } from "../../../problem/board.ts";
import { requireList } from "../../../problem/cell-lists.ts";
import { toPlacement } from "../../../problem/placement.ts";
import { RULE_NAMES, type Rules } from "../../../problem/problem.ts";
import { attempt, type Entry, MAX, pastLimit, requireSize, unreadable } from "../entry.ts";
import { shift } from "../resolve.ts";
import type { Context } from "../run.ts";
import { depthAfter, type Line, type Lines, splitLines } from "../scan/lines.ts";
import { FOLD, joinNumbers, type Numbers, spreadOf } from "../scan/numbers.ts";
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
/** A record with one of these is ours, so its other fields are no answers. */
const OWN_KEYS = ["format", "outcome", "cells", "classSize"];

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

/** JSON as Python and JavaScript print it, and with `_` for an empty row, as stored answers have it. */
const mended = (text: string) =>
  text
    .replaceAll("'", '"')
    .replace(/([{,]\s*)(\w+):/g, '$1"$2":')
    .replace(/,(?=\s*[\]}])/g, "")
    .replace(/None|\b_\b/g, "null");

/** Each folded run of numbers stays a typed array, as one item of its list. */
function parseLoosely(text: string, folded: readonly Int32Array[]): unknown {
  let folds = 0;
  const whole = text.replace(/,\s*$/, "").replaceAll(` ${FOLD}`, () => `,"fold ${folds++}"`);
  const unfold = (_: string, value: unknown) =>
    typeof value === "string" && /^fold \d+$/.test(value) ? folded[Number(value.slice(5))] : value;
  const parse = (json: string) => orNothing(() => JSON.parse(json, folds > 0 ? unfold : undefined));
  return parse(whole) ?? parse(mended(whole));
}

/** Takes the object that starts the next line, if it holds boards of ours, or is a message of MiniZinc's stream. */
export function takeRecords(lines: Lines, context: Context): (Entry | Line)[] | undefined {
  const first = lines.peek() as Line;
  if (!/^\s*(\[\s*)?\{/.test(first.text)) return undefined;
  const all: Line[] = [];
  let depth = 0;
  for (let line: Line | undefined = first; line; line = depth > 0 ? lines.peek(all.length) : undefined) {
    depth = depthAfter(line, depth);
    if (all.push(line) > MAX.values) throw pastLimit(line.number, MAX.values, "lines for one board");
  }
  const text = all.map((line) => line.text).join("\n");
  const folded = all.flatMap((line) => line.folded);
  const value = Object(parseLoosely(text, folded));
  const records = [isRecord(value) || Array.isArray(value) ? value : value.boards].flat();
  const isMessage =
    /^(solution|status|statistics)$/.test(value.type) && (value.output ?? value.status ?? value.statistics);
  if (!isMessage && !(records[0] && records.every(isRecord))) return undefined;
  for (const _ of all) lines.next();
  // A solution's sections all show the same board.
  if (isMessage)
    return [{ ...first, text: JSON.stringify(Object.values(value.output ?? {})[0] ?? value.status ?? "") }];
  const isLoneBoard = records[0] === value && !value.outcome;
  const twice = isLoneBoard && BOARD_KEYS.find((key) => text.split(`"${key}"`).length > 2);
  if (twice) throw unreadable(first.number, `"${twice}" is given twice.`);
  const entryOf = (record: Fields) => attempt(first.number, () => parseRecord(record, first.number, context));
  if (context.settings.isExact || OWN_KEYS.some((key) => key in records[0])) return records.map(entryOf);
  const parts = records.flatMap((record) => amidOtherFields(record, "queens", [entryOf(record)], first));
  return records[0] === value ? parts : amidOtherFields(value, "boards", parts, first);
}

const unfolded = (_: string, value: unknown) =>
  Array.isArray(value)
    ? value.flatMap((item) => (item instanceof Int32Array ? Array.from(item) : [item]))
    : value;

/** Puts `parts` in the place of the field `name`, among lines for the other fields that could hold a board. */
function amidOtherFields(
  record: Fields,
  name: string,
  parts: (Entry | Line)[],
  { number }: Line,
): (Entry | Line)[] {
  if (!(name in record)) return parts;
  return Object.entries(record).flatMap(([key, value]) => {
    if (key === name) return parts;
    if (key === "rules" || BOARD_KEYS.includes(key) || typeof value === "number") return [];
    const text = `${JSON.stringify(key)}: ${JSON.stringify(value, unfolded)}`;
    const mayHoldBoard = text.split(/[\dQ♛♕]/, 5).length > 4;
    return mayHoldBoard ? [...splitLines(text)].flat().map((line) => ({ ...line, number })) : [];
  });
}

/** Converters from CSV and XML put numbers in quotes. */
function unquoted(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(unquoted);
  return typeof value === "string" && /^\d{1,9}$/.test(value) ? Number(value) : value;
}

const listIn = (record: Fields, key: string) => requireList(key, unquoted(record[key] ?? []) as never[]);

/** Others' JSON may have a remark under `rules`. A rule's bare name counts, since to skip it would misread. */
const isRules = (value: unknown): value is Rules =>
  value instanceof Object || RULE_NAMES.some((name) => String(value).includes(name));

/** Refuses a field that looks like a part of the puzzle, which would otherwise be lost. */
function refuseStrangers(record: Fields, line: number, isPuzzle?: boolean): void {
  const hasRules = isRules(record.rules);
  for (const [key, value] of Object.entries(record)) {
    const mayBeRule =
      /^(columns|place)$/.test(key) && typeof value === "number"
        ? hasRules || value !== (record.n ?? value)
        : (isPuzzle || hasRules ? value : Object(value)[0]) instanceof Object;
    if (
      (mayBeRule || (value === true && RULE_NAMES.some((name) => name === key))) &&
      key !== "rules" &&
      !BOARD_KEYS.includes(key)
    )
      throw unreadable(
        line,
        `${quote(key)} is no part of a board, which has n, rules, queens, blocked and diagonals.`,
      );
  }
}

/** The queens as one column for each row, or else as cells. */
function queensIn(record: Fields, line: number): { columns?: Numbers; cells: readonly number[][] } {
  const hasCells = (record.cells ?? null) !== null;
  const items = hasCells ? listIn(record, "cells") : listIn(record, "queens").map((item) => item ?? EMPTY);
  if (items.length === 0 || Array.isArray(items[0])) return { cells: items };
  const flaw = items.find((item) => !ArrayBuffer.isView(item) && !(Number.isInteger(item) && item >= EMPTY));
  if (flaw !== undefined) throw unreadable(line, `${quote(flaw)} in "queens" is not a column.`);
  return { columns: joinNumbers(items), cells: [] };
}

/** Our own board, the answers of `solve` and `check`, and PyCSP3 data. */
function parseRecord(record: Fields, line: number, { settings, notes }: Context): Entry {
  const { format, version, outcome, valid, reason, constraints } = record;
  const rules = isRules(record.rules) ? record.rules : undefined;
  if (format === JSON_MARKER && unquoted(version) !== versionFor(!!rules))
    throw unreadable(line, `this board has version ${quote(version)}, not 1, or 2 with rules.`);
  const isAnswer = (outcome ?? valid ?? constraints) !== undefined;
  if (!isAnswer && (settings.isExact || rules)) refuseStrangers(record, line, settings.isPuzzle);
  const { columns, cells } = queensIn(record, line);
  const size = unquoted(record.n ?? record.size) ?? columns?.length ?? settings.size;
  if (size === undefined) throw unreadable(line, 'the size is missing. Add "n", or give `size`.');
  const n = requireSize(line, size);
  const blocked = [...listIn(record, "blocks"), ...listIn(record, "blocked")];
  // Only others' JSON may count from 1, and only if it reaches n and has no 0.
  const { max, zeros } = spreadOf(columns ?? cells.flat());
  const isOurs = format === JSON_MARKER || isAnswer || rules || blocked.length > 0;
  const base = !isOurs && max === n && zeros === 0 ? 1 : 0;
  const hasQueens = (columns ?? cells).length > 0;
  const isUnsolved = !hasQueens && outcome !== undefined && outcome !== "solved";
  notes.format(
    isUnsolved ? "an answer of solve, in JSON" : `JSON${rules ? " with rules" : ""}, ${base}-based`,
  );
  // A result of ours names its puzzle's squares apart from its own queens.
  const { fixed, ...closed } = Object(constraints ?? {});
  const diagonals = listIn(record, "diagonals");
  const puzzle = toAnyBoard({ n, rules, blocked, diagonals, ...closed, queens: fixed });
  if (isUnsolved) return { kind: "unsolved", line, n, outcome: String(outcome), reason, board: puzzle };
  const frame = { n, rules, blocked: puzzle.blocked, diagonals: puzzle.diagonals };
  const fromZero = (cell: number[]) => (base && Array.isArray(cell) ? (shift(cell, 1) as number[]) : cell);
  const queens = hasQueens ? cells.map(fromZero) : puzzle.queens;
  const placement = toPlacement(columns ? { ...frame, columns: shift(columns, base) } : { ...frame, queens });
  return { kind: "board", line, notation: "json", placement, base, ...(fixed && { fixed: puzzle.queens }) };
}
