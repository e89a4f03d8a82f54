import { quote } from "../../../base/support/text.ts";
import { EMPTY, MAX_SIZE } from "../../../problem/board.ts";
import { toPlacement } from "../../../problem/placement.ts";
import { RULE_NAMES, type Rules } from "../../../problem/problem.ts";
import { attempt, type Entry, offBoard, requireSize, unreadable } from "../entry.ts";
import { shift } from "../resolve.ts";
import { joinNumbers, spreadOf } from "../scan/numbers.ts";
import { type Context, type Parser, type Part, partOf } from "../span.ts";
import { jsonItems } from "./pairs.ts";
import { fullColumns, type Writer } from "./writer.ts";

export const JSON_MARKER = "nqueens-board";

/** Version 2 adds `rules`, and calls the queens `cells`. */
const versionFor = (hasRules: boolean) => (hasRules ? 2 : 1);

export const json: Writer & Parser = {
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
  takes: (part) => part.shape === "record",
  parse: (span) =>
    span.head.map(({ record = {}, line }) => attempt(line, () => parseRecord(record, line, span))),
};

/** Our own board is strict JSON. What is not, or repeats a key, is left to the forgiving parser. */
export function ownRecord(text: string, line: number): Part | undefined {
  const isOurs =
    text.startsWith(`{"format":"${JSON_MARKER}"`) && !/("(queens|blocked|diagonals)").*\1/.test(text);
  try {
    return isOurs ? partOf("record", line, { record: JSON.parse(text) }) : undefined;
  } catch {
    return undefined;
  }
}

export const BOARD_KEYS = ["queens", "cells", "blocks", "blocked", "diagonals"];

/** Converters from CSV and XML put numbers in quotes. */
function unquoted(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(unquoted);
  return typeof value === "string" && /^\d{1,9}$/.test(value) ? Number(value) : value;
}

/** Our own board, the answers of `solve` and `check`, and PyCSP3 data. */
function parseRecord(record: Record<string, unknown>, line: number, context: Context): Entry {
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
  const isAnswer = outcome !== undefined || valid !== undefined;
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
  if (isUnsolved) return { kind: "unsolved", line, n, outcome: String(outcome), reason };
  if (isColumns && values.length > n)
    throw refuse(`"queens" has ${values.length} entries, but the size is ${n}.`);
  if (isColumns && !hasRules && max >= n + base) throw offBoard(line, max, n, base);
  const frame = { n, rules, blocked: [...blocks, ...blocked], diagonals };
  const counted = (cell: number[]) => (base && Array.isArray(cell) ? shift(cell, 1) : cell);
  const placement = toPlacement(
    isColumns
      ? { ...frame, columns: shift(values, base) }
      : { ...frame, queens: given.map(counted) as number[][] },
  );
  return { kind: "board", line, notation: "json", placement, base };
}
