import { type Diagonal, EMPTY, type Square, toBoard } from "../../board/board.ts";
import { fromBoard, fromColumns, type Placement } from "../../board/placement.ts";
import { quote } from "../../support/errors.ts";
import { JSON_MARKER, JSON_VERSION } from "../write/json.ts";
import { type Group, isGroup, type Value } from "./brackets.ts";
import { offBoard, shift } from "./coordinates.ts";
import { joinNumbers, spreadOf } from "./numbers.ts";
import { type Reading, requireSize, unreadable } from "./reading.ts";

// JSON objects that name their parts: our own board, the answers of `solve` and `check`, and PyCSP3 data.

/** Converters from CSV and XML put numbers in quotes. */
function unquoted(value: Value): Value {
  if (typeof value === "string") return /^\d{1,9}$/.test(value) ? Number(value) : value;
  if (isGroup(value))
    for (let at = 0; at < value.items.length; at++) value.items[at] = unquoted(value.items[at]);
  return value;
}

function field({ items, keys }: Group, name: string): Value | undefined {
  const value = items[keys?.indexOf(name) ?? -1];
  return value === "null" || value === undefined ? undefined : unquoted(value);
}

const isNumeric = (item: Value): boolean =>
  isGroup(item)
    ? !item.keys && item.items.length === 2 && item.items.every(isNumeric)
    : typeof item !== "string";

export function isBoardRecord(group: Group): boolean {
  const queens = field(group, "queens");
  const has = (name: string) => group.keys?.includes(name) ?? false;
  if (field(group, "format") === JSON_MARKER || (has("n") && (has("outcome") || has("cells")))) return true;
  if (has("blocks") || has("blocked") || has("diagonals")) return true;
  return isGroup(queens) && (has("n") || has("classSize")) && queens.items.every(isNumeric);
}

/** The value as `JSON.parse` would give it, with words left as strings. */
export function plainValue(value: Value | undefined): unknown {
  if (!isGroup(value)) return value;
  const items = value.items.map(plainValue);
  return value.keys ? Object.fromEntries(items.map((item, at) => [value.keys?.[at], item])) : items;
}

function listField(group: Group, name: string, line: number): Value[] {
  const value = field(group, name);
  if (value === undefined || (isGroup(value) && !value.keys)) return value?.items ?? [];
  throw unreadable(line, `"${name}" must be an array.`);
}

function columnPlacement(
  items: readonly Value[],
  size: number | undefined,
  isOurs: boolean,
  line: number,
  reading: Reading,
): Placement {
  const parts = items.map((item) => (item === "null" ? EMPTY : item));
  const flaw = parts.find(
    (item) => !(item instanceof Int32Array || (Number.isInteger(item) && (item as number) >= EMPTY)),
  );
  if (flaw !== undefined) throw unreadable(line, `${quote(plainValue(flaw))} in "queens" is not a column.`);
  const columns = joinNumbers(parts as (number | Int32Array)[]);
  const n = size ?? columns.length;
  const { max, zeros } = spreadOf(columns);
  const base = !isOurs && max === n && zeros === 0 ? 1 : 0;
  if (columns.length > n)
    throw unreadable(line, `"queens" has ${columns.length} entries, but the size is ${n}.`);
  if (max >= n + base) throw offBoard(line, max, n, base);
  reading.note(`JSON, ${base}-based`);
  return fromColumns(shift(columns, base), n);
}

function cellPlacement(cells: number[][], n: number, isOurs: boolean, reading: Reading): Placement {
  const has = (value: number) => cells.some((cell) => cell.includes?.(value));
  const base = !isOurs && has(n) && !has(0) ? 1 : 0;
  const queens = (base
    ? cells.map((cell) => cell.map?.((value) => value - 1))
    : cells) as unknown as Square[];
  reading.note(`JSON, ${base}-based`);
  return fromBoard({ ...toBoard({ n, queens }), queens });
}

const BOARD_KEYS = ["queens", "cells", "blocks", "blocked", "diagonals"];

export function readRecord(group: Group, line: number, reading: Reading): void {
  const [version, outcome] = ["version", "outcome"].map((name) => field(group, name));
  const size = field(group, "n") ?? field(group, "size");
  const isMarked = field(group, "format") === JSON_MARKER;
  if (isMarked && version !== JSON_VERSION)
    throw unreadable(
      line,
      `this board has version ${quote(version)}, and this program reads version ${JSON_VERSION}.`,
    );
  const isAnswer = outcome !== undefined || field(group, "valid") !== undefined;
  const stranger = group.keys?.find((key, at) => isGroup(group.items[at]) && !BOARD_KEYS.includes(key ?? ""));
  const repeated = BOARD_KEYS.find((key) => group.keys?.indexOf(key) !== group.keys?.lastIndexOf(key));
  if (repeated) throw unreadable(line, `"${repeated}" is given twice.`);
  const [queens, cells, blocks, blocked, diagonals] = BOARD_KEYS.map((name) =>
    name === "queens" && field(group, "cells") ? [] : listField(group, name, line),
  );
  if (stranger && !isAnswer && reading.purpose === "solve")
    throw unreadable(
      line,
      `${quote(stranger)} is no part of a board, which has n, queens, blocked and diagonals.`,
    );
  const given = cells.length > 0 ? cells : queens;
  const isColumns = given.length > 0 && !isGroup(given[0]);
  const stated = size ?? (isColumns ? undefined : reading.options.size);
  if (stated === undefined && !isColumns)
    throw unreadable(line, 'the size is missing. Add "n", or give `size`.');
  const n = stated === undefined ? undefined : requireSize(line, plainValue(stated));
  if (n !== undefined && given.length === 0 && outcome !== undefined && outcome !== "solved") {
    const reason = field(group, "reason");
    reading.note("an answer of solve, in JSON");
    reading.add({
      kind: "unsolved",
      line,
      n,
      outcome: String(outcome),
      reason: plainValue(reason),
    });
  } else if (n !== undefined && isGroup(given[0]) && given[0].items.length > 2 && cells.length > 0) {
    reading.note("JSON, 0-based");
    reading.add({ kind: "cube", line, n, cells: cells.map(plainValue) as number[][] });
  } else {
    const isOurs = isMarked || isAnswer || blocks.length + blocked.length > 0;
    const placement = isColumns
      ? columnPlacement(given, n, isOurs, line, reading)
      : cellPlacement(given.map(plainValue) as number[][], n ?? 0, isOurs, reading);
    const closed = toBoard({
      n: placement.n,
      blocked: [...blocks, ...blocked].map(plainValue) as Square[],
      diagonals: diagonals.map(plainValue) as Diagonal[],
    });
    reading.addBoard(line, "json", { ...placement, blocked: closed.blocked, diagonals: closed.diagonals });
  }
}
