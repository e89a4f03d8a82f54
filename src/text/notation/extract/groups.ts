import { quote } from "../../../base/support/text.ts";
import { EMPTY } from "../../../problem/board.ts";
import { cutShort } from "../entry.ts";
import { factsPart } from "../formats/asp.ts";
import { chessPart } from "../formats/chess.ts";
import { rowOf, rowOfCells } from "../formats/grid-row.ts";
import { BOARD_KEYS, JSON_MARKER } from "../formats/json.ts";
import { type Group, isGroup, plainValue, type Value } from "../scan/brackets.ts";
import { joinNumbers, zip } from "../scan/numbers.ts";
import { type Context, faultPart, type Label, type Part, partOf, type Style, squaresPart } from "../span.ts";
import { axisOf, fieldsLabel, isOtherData, labelOf } from "./labels.ts";
import { countsUp } from "./numbers.ts";

// Finds the boards in a bracket, however deep.

export interface Place extends Context {
  readonly line: number;
  /** Reads a quoted text as if it stood on this line. */
  reread(text: string): Part[];
}

const BLANK = /^(|_\w*|[.?-]|-1|null|none|nil|nan|undefined)$/i;

const isCoordinate = (item?: Value): item is number => Number.isInteger(item) && Number(item) >= 0;
const fieldOf = ({ keys = [], items }: Group, name: string): Value | undefined => items[keys.indexOf(name)];
const enclosed = (parts: Part[], line: number) =>
  parts[0] ? [partOf("edge", line), ...parts, partOf("edge", line)] : [];

export const withLabel = (parts: Part[], label: Label | undefined, isHeaded?: boolean): Part[] =>
  label ? parts.map((part) => ({ ...part, label: part.label ?? label, isHeaded })) : parts;

function numberOf(item: Value): number | Int32Array | undefined {
  if (item instanceof Int32Array || isCoordinate(item)) return item;
  return /^\d{1,9}$/.test(String(item)) ? Number(item) : BLANK.test(String(item)) ? EMPTY : undefined;
}

/** (1, 2), or Prolog's 1/2 and 1-2. */
function pairOf(item: Value): number[] | undefined {
  if (typeof item === "string") return /^(\d+)[/-](\d+)$/.exec(item)?.slice(1).map(Number);
  const items = isGroup(item) && !item.keys ? item.items : [];
  return items.length === 2 && items.every(isCoordinate) ? items : undefined;
}

function isRecord(group: Group): boolean {
  const has = (name: string) => fieldOf(group, name) !== undefined;
  const fits = (item: Value) =>
    isGroup(item) ? !item.keys && item.items.length === 2 : /^-?\d/.test(`${item}`);
  const isList = (name: string, list = fieldOf(group, name)) => isGroup(list) && list.items.every(fits);
  if (fieldOf(group, "format") === JSON_MARKER || (has("n") && (has("outcome") || has("cells")))) return true;
  if (has("n") && isGroup(fieldOf(group, "rules"))) return true;
  const hasQueens = isList("queens") && (has("n") || has("classSize"));
  return hasQueens || isList("blocks") || isList("blocked") || has("diagonals");
}

const valueParts = (value: Value | undefined, place: Place) =>
  isGroup(value) ? groupParts(value, place) : typeof value === "string" ? place.reread(value) : [];

/** A message of MiniZinc's JSON stream. A solution has several sections, which all show the same board. */
function streamParts(group: Group, place: Place): Part[] | undefined {
  const [type, output, status] = ["type", "output", "status"].map((name) => fieldOf(group, name));
  if (/^(status|statistics|comment|time|warning|error|trace|checker)$/.test(`${type}`))
    return valueParts(status, place);
  if (type !== "solution" || !isGroup(output)) return undefined;
  const sections = output.items.map((item) => valueParts(item, place));
  return enclosed(sections.find((parts) => parts[0]) ?? [], place.line);
}

function objectParts(group: Group, place: Place): Part[] {
  const { line, settings } = place;
  const { items } = group;
  const keys = Array.from(items, (_, at) => group.keys?.[at]?.toLowerCase() ?? "");
  const repeated = BOARD_KEYS.find((key) => keys.indexOf(key) !== keys.lastIndexOf(key));
  if (repeated) return [faultPart(line, `"${repeated}" is given twice.`)];
  if (isRecord(group)) return [partOf("record", line, { record: plainValue(group) as Part["record"] })];
  const squares = items.every((item) => typeof item === "string") && chessPart(keys, line);
  const other = items.find((item) => !/^[wb]?(q|queen)$/i.test(String(item)));
  if (squares)
    return [other ? faultPart(line, `${quote(other)} is not a queen.`) : { ...squares, isWhole: true }];
  const indexes = keys.map((key) => Number(/^\D{0,8}(\d+)$/.exec(key)?.[1]));
  const axes = [0, 1].map((axis) => keys.map(axisOf).indexOf(axis));
  const entries = indexes.every(isCoordinate) ? items : axes.includes(-1) ? [] : axes.map((at) => items[at]);
  if (entries.some(Number.isInteger) && !entries.some(isGroup)) {
    // A queen that is off the board must not vanish, or the rest might pass.
    const flaw = entries.find((entry) => !isCoordinate(entry));
    if (!entries.every(isCoordinate)) return [faultPart(line, `${quote(flaw)} is not a row or a column.`)];
    if (entries === items) return [squaresPart(line, "indexed", zip(indexes, entries), { isWhole: true })];
    const fields = keys.map((key, at) => [key, String(items[at])]);
    return [squaresPart(line, "named", entries, { label: fieldsLabel(fields, axes, settings) })];
  }
  const partsAt = (key: string, at: number) =>
    isOtherData(key) ? [] : withLabel(valueParts(items[at], place), labelOf(`${key}:`, settings));
  const inner = streamParts(group, place) ?? keys.flatMap(partsAt);
  const n = items[keys.findIndex((key) => /^(n|size|board_?size)$/.test(key))];
  return isCoordinate(n)
    ? [partOf("size", line, { values: [n], isWhole: keys.length < 2 }), ...inner]
    : inner;
}

function flatParts({ items, bracket }: Group, place: Place): Part[] {
  const { line, settings } = place;
  const style = bracket as Style;
  const isText = items.every((item) => typeof item === "string");
  const isRow = (text: string) => text.length === items.length && !/^(none|null)$/i.test(text);
  const isRows = isText && items.length > 1 && items.every(isRow);
  const numbers = isRows || (isText && !/\d|\bn[ou]/i.test(`${items}`)) ? [undefined] : items.map(numberOf);
  // R heads the columns of a matrix with [,1] [,2].
  if (items.length === 2 && items[0] === "" && isCoordinate(items[1])) return [];
  if (numbers.every((value) => value !== undefined))
    return [partOf("numbers", line, { style, values: joinNumbers(numbers) })];
  const texts = items.map(String);
  const row = items.length > 1 ? rowOfCells(texts, line, "fields", settings) : undefined;
  if (row) return [partOf("row", line, { style, row })];
  // Strings may be chess squares, the answers in clingo's JSON, rows, or whole boards.
  const squares = isText && (chessPart(texts, line) ?? factsPart(texts.join(" "), line, settings));
  if (squares) return items.length > 1 ? enclosed([squares], line) : [squares];
  const stringParts = (text: string) => {
    const tight = isRows ? rowOfCells([...text], line, "tight", settings, true) : undefined;
    const row = tight ?? (!/\d/.test(text) && rowOf(text, line, settings));
    return row ? [partOf("row", line, { style, row })] : place.reread(text);
  };
  const inner = texts.map((text) => (isText && !/\d\.\d/.test(text) ? stringParts(text) : []));
  if (inner.every((parts) => parts[0])) return enclosed(inner.flat(), line);
  // Mostly numbers or rows, so a board with a flaw. Anything else is the program's own business.
  const flaws = items.filter((item, at) => !isCoordinate(item) && !pairOf(item) && !inner[at][0]);
  const isBoard = 2 * flaws.length < items.length || (flaws.length === 1 && /^(-\d+|\D)$/.test(texts[1]));
  return isBoard ? [faultPart(line, `${quote(flaws[0] ?? items[0])} does not belong in a board.`)] : [];
}

/** The boards, or the part of one, that a bracket holds. */
export function groupParts(group: Group, place: Place): Part[] {
  const { items, name = "" } = group;
  const { line, settings, notes } = place;
  const hasDots = items.some((item) => typeof item === "string" && /^\d*\.\.\.\d*$/.test(item));
  const isData = (item: Value) => typeof item !== "string" || /\d/.test(item) || /^[.q]{4,}$/i.test(item);
  if (hasDots && items.some(isData)) throw cutShort(line);
  const label = name && !/^[A-Z]/.test(name) ? labelOf(name, settings) : undefined;
  const styleOf = (item: Value) => (isGroup(item) && item.bracket === "[" ? "[" : "(");
  const pair = pairOf(group);
  if (pair) return [squaresPart(line, styleOf(group), [...pair], { label })];
  if (items.length === 0) return [];
  if (group.keys) return withLabel(objectParts(group, place), label);
  // A pair with a name, such as block(1, 2), stays apart and keeps it as its label.
  const pairs = items.map((item) => (/^(?!q)[a-z]/.test((item as Group).name ?? "") ? [] : pairOf(item)));
  if (pairs.every((each) => each?.length))
    return [squaresPart(line, styleOf(items[0]), pairs.flat() as number[], { isWhole: true })];
  if (!items.some(isGroup)) return flatParts(group, place);
  const odd = pairs.indexOf(undefined);
  if (odd >= 0 && items.every(isGroup) && 2 * pairs.filter(Boolean).length >= Math.max(items.length, 3))
    return [faultPart(line, `item ${odd + 1} is not a pair of whole numbers from 0 up.`)];
  const parts = items.flatMap((item) => (isGroup(item) ? groupParts(item, place) : []));
  const [rows = [], columns = []] = parts.map(({ shape, values }) => (shape === "numbers" ? values : []));
  const isTwoLists = parts.length === 2 && rows.length > 2 && rows.length === columns.length;
  if (!isTwoLists || !countsUp(rows) || settings.from === "list") return enclosed(parts, line);
  notes.assume(line, 'a list of rows and a list of columns as one board (else give `from: "list"`)');
  return [squaresPart(line, "[", zip(rows, columns), { isWhole: true })];
}
