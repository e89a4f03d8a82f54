// Reads a line as rows of cells. Whether they are a grid shows only in the lines together.
import { MAX_GRID_SIZE } from "../../../problem/attack-counts.ts";
import { isMark, QUEENS } from "../marks.ts";

export interface Row {
  readonly cells: string[];
  readonly layout: "tight" | "spaced" | "fields" | "bars";
  /** `marks` has empty squares and few others. The other kinds are rows only among regions. */
  readonly kind: "marks" | "numbers" | "letters";
  /** The cell of its one queen, if all the others, but for a label, are plainly empty. */
  readonly queen: number;
  /** Its only mark, if it has no other. It may then be a drawn line. */
  readonly filler: string | undefined;
  readonly text: string;
}

/** `rest` is the other text of the line. A grid goes on across a border, which is a line of its frame. */
export type Rows = Readonly<{ rows: readonly Row[]; rest: string; isBorder?: true }>;

const IS_BORDER = /^(?=.*[─-╿=]|.*--)(?=.*[─-╿+|=])[\s|+:=─-╿-]*$/;
/** A frame's corner shows it after any prefix. */
const PREFIXED_BORDER = /^[^|]{1,80}\s[┌├└+][─-╿+-]{5,}\s*$/;
const BOUNDARY = /(\\n|<\/?\w+ ?\/?>|(?<!\p{L})\p{L}+["']?(?= {0,9}[:=]|\()|[()[\]{}<>"'`:=←\\]+)/u;
const WORD =
  /((?<![\p{L}\d])(?!(?:true|false|none|null|[qxow]+|q\d+|\de\+0+)(?![\p{L}\d]))[\d_]*\p{L}[\d_]*\p{L}[^\s|,;]*)/iu;
/** A decimal, a size such as 8 x 8, chess squares and a FEN are made of marks too. */
const NO_ROW =
  /^\s*(\d+\.\d+(?!\d)\s?\w*|[1-9]\d? ?[x×] ?[1-9]\d?|-?\d\d?\.?)\s*$|\b[a-pr-z]\d+\b|(^|\s)[1-9q][\dq]*(\/[1-9q][\dq]*){1,9999}(\s|$)| w - -/i;
const CELL = /^(?:|\d+\.?|\d\.0+|\d(?:\.0+)?e\+0+|-1|--|.|[\p{L}\d]\d?[*♛#]|true|false|none|null|q\d+)$/iu;
const SPELLINGS = new Map(Object.entries({ true: "1", false: "0", none: ".", null: ".", "--": "-" }));

function cellOf(word: string): string {
  if (word.length === 1) return word;
  if (/^\d[\d.e+]*$/i.test(word)) return String(Number(word));
  return /^q\d+$/i.test(word) ? "Q" : (SPELLINGS.get(word.toLowerCase()) ?? word);
}

function cut(text: string): Pick<Row, "cells" | "layout"> {
  const sign = /[|,;&]/.exec(text)?.[0] ?? "\t";
  const fields = text.split(sign).map((field) => field.trim().replace(/^_{1,2}(.)_{0,2}$/u, "$1"));
  if (fields.length > 1 && fields.every((field) => CELL.test(field) && !/^[01]{4}/.test(field)))
    return { cells: fields.map(cellOf), layout: sign === "|" ? "bars" : "fields" };
  const words = text.match(/[^\s|,;&/]+/g) ?? [];
  const isTight = (word: string) =>
    !CELL.test(word) ||
    (words.length === 1 && /^[\d.-]{2}|^[qw]#/i.test(word)) ||
    (/^\d{4}/.test(word) && words.length < 100);
  const cells = words.flatMap((word) =>
    isTight(word)
      ? (word.match(/^[^.]*[a-np-vyz]/i.test(word.replace(/q/gi, "")) ? /.[*♛#]?/gu : /./gu) ?? [])
      : cellOf(word),
  );
  return { cells, layout: words.some(isTight) ? "tight" : "spaced" };
}

function rowOf(text: string): Row {
  const { cells, layout } = cut(text);
  const inner = cells.filter((cell) => cell !== "" && !/^\d+$/.test(cell));
  const others = inner.filter((cell) => !isMark(cell.toLowerCase()));
  const positive = cells.filter((cell) => Number(cell) > 0);
  const isDense =
    new Set(positive).size > 2 ||
    (positive.some((cell) => cell !== "1") &&
      positive.length > (cells.length > 4 ? Math.max(3, cells.length / 2) : 2));
  const kind = isDense
    ? "numbers"
    : new Set(others).size > 2 || 2 * others.length > cells.length
      ? "letters"
      : "marks";
  const odd = cells.filter(
    (cell, at) =>
      !(at === 0 && inner[1] && Number(cell) >= 0) && !(inner[0] ? /^[.·_-]$/.test(cell) : cell === "0"),
  );
  const queen = odd.length === 1 && QUEENS.has(odd[0].toLowerCase()) ? cells.indexOf(odd[0]) : -1;
  return {
    cells,
    layout,
    kind,
    queen,
    filler: cells.every((cell) => cell === cells[0]) ? cells[0] : undefined,
    text,
  };
}

/** The rows of a long list of grids are few, and come again and again. */
function remembered<Result>(read: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    if (text.length > 200) return read(text);
    if (known.size > 1000) known.clear();
    return known.get(text) ?? (known.set(text, read(text)).get(text) as Result);
  };
}

const knownRow = /* @__PURE__ */ remembered(rowOf);

/** A remark leaves an empty last field, which among regions cannot pass for an empty square. */
const hasHoles = ({ cells, kind }: Row) =>
  cells.slice(0, kind !== "marks" && cells.length > 4 ? -1 : undefined).includes("");

function readRows(line: string): Rows {
  if (IS_BORDER.test(line.slice(0, 200))) return { rows: [], rest: "", isBorder: true };
  if (PREFIXED_BORDER.test(line)) return { rows: [], rest: line, isBorder: true };
  // Our own framed row.
  const [, framed] = /^ *\d+ \| ([^|]+) \|$/.exec(line) ?? [];
  if (framed?.trim()) return { rows: [knownRow(framed)], rest: "" };
  const [bare, remark = ""] = line.split(/(\s(?:#|%|\/\/) ?[a-z]{2}.*)/);
  const text = bare
    .replace(/(["'])([^"',;]|\d+|[a-z\d][*♛#]|)\1/giu, (_, __, cell) => (cell === " " ? "." : cell))
    .replace(/^[^[\]]*(?:\[[^[\]]{1,3}\] ?){3,2000}$/, (cells) => cells.replace(/\] ?\[|[[\]]/g, "|"));
  const isOneWord = (part: string) =>
    /^[\s,;|]*(\d+[\s|]+)?[^\s,;|]+[\s,;|]*$/.test(part) &&
    !/^\W*([A-Z][a-pr-z][a-z]+|true|false|none)\W*$/.test(part);
  // Even parts may be rows, and odd ones part them.
  const parts = text
    .split(BOUNDARY)
    .flatMap((part, at) =>
      at % 2 === 1 || (part.length < 200 && isOneWord(part)) ? part : part.split(WORD),
    );
  const mayBeRow = (part: string, at: number) =>
    at % 2 === 0 &&
    part.length <= 10 * MAX_GRID_SIZE &&
    !NO_ROW.test(part) &&
    (/[^\s,;]/.test(part) || parts.length === 1);
  const all = parts.map((part, at) => (mayBeRow(part, at) ? knownRow(part) : undefined));
  const marked = all.find((row) => row && row.queen >= 0 && row.cells.length > 2);
  const hasWords = /\p{L}{3}/u.test(bare);
  const widthOf = (row?: Row) =>
    !row ||
    (row.layout === "fields" && hasWords && row.queen < 0 && hasHoles(row)) ||
    (marked && row.kind !== "marks" && (row.kind === "letters" || !marked.cells.includes("0")))
      ? 0
      : row.cells.length;
  const widest = all.reduce((most, row) => Math.max(most, widthOf(row)), 1);
  const isRow = (row?: Row): row is Row => widthOf(row) >= (widest > 3 ? widest - 1 : widest);
  const rest = parts.filter((_, at) => !isRow(all[at])).join("");
  return {
    rows: all.filter(isRow),
    rest: /[\p{L}\d]/u.test(rest) || /\d\W+\d/.test(remark) ? rest + remark : "",
  };
}

export const rowsIn = /* @__PURE__ */ remembered(readRows);
