// Reads a line as rows of cells. Whether they are a grid shows only in the lines together.
import { MAX_GRID_SIZE } from "../../../problem/attack-counts.ts";
import { isMark, QUEENS } from "../marks.ts";
import type { Line } from "../scan/lines.ts";

export interface Row {
  readonly text: string;
  readonly cells: string[];
  readonly layout: "tight" | "spaced" | "fields";
  /** Past a label, it has few kinds of cell, and at most one of them is a number above 0. */
  readonly isMarks: boolean;
  /** The cell of its one queen, if all the others are plainly empty, or else -1. */
  readonly queen: number;
}

/** A line of a frame. A corner shows one after any prefix. */
const BORDER = /^(?=.*(?:[─-╿=]|--))(?=.*[─-╿+|=])[\s|+:=─-╿-]*$|^[^|]{1,80}\s[┌├└+][─-╿+-]{5,}\s*$/;
export const isBorder = (text: string) => BORDER.test(text.slice(0, 200));
export const LONE_QUEEN = /^ *Q *$/;
/** Brackets, quotes, colons, tags, and the names before them. */
const BOUNDARY =
  /(\\n|<\/?\w+ ?\/?>|\[\/?[A-Z]{3,9}\]|(?<!\p{L})\p{L}+["']?(?= {0,9}[:=]|\()|(?<!\p{L})[a-z]{2,20}!?(?=\[)|[()[\]{}<>"'`:=←\\])/u;
/** Two letters or more, unless they spell a cell or a row of marks. */
const WORD =
  /((?<![\p{L}\d])(?!(?:true|false|none|null|nil|[qxow]+)(?!\p{L}))\p{L}{2}[^\s|,;]*(?:[ ,;]\d+[,;](?=\p{L}))?)/iu;
/** One word may be a row of regions, unless it is spelled as words are. */
const ONE_WORD = /^(?![\s,;|]*[A-Z][a-z]{3})[\s,;|]*(\d+[\s|]+|- )?[^\s,;|]{1,200}[\s,;|]*$/;
/** A short number, a size such as 8 x 8, names such as a2 or q_1, and a FEN are made of marks too. */
const NO_ROW =
  /^\s*(\d+\.\d+(?!\d)\s?\w*|[1-9]\d? ?[x×] ?\d+|-?\d\d?\.?|\d{4}-\d\d-\d\d)\s*$|\b(?:[a-pr-z]|[a-z]_)\d\d?\b|^\s*(q\d\d?|r\d+c\d+)\s*$|(^|\s)[1-9q][\dq]*(\/[1-9q][\dq]*){1,9999}(\s|$)/i;
const CELL =
  /^(?:|\d{1,3}\.?|-?\d(?:\.0+)?(?:e\+0+)?|--|.|[\p{L}\d]\d?[*♛#]|true|false|none|null|nil|q\d+)$/iu;
const SPELLINGS = new Map(
  Object.entries({ true: "1", false: "0", none: ".", null: ".", nil: ".", "--": "-" }),
);

function cellOf(word: string): string {
  if (/^-?\d[\d.e+]*$/i.test(word)) return String(Number(word));
  return /^q\d+$/i.test(word) ? "Q" : (SPELLINGS.get(word.toLowerCase()) ?? word);
}

function cut(text: string): [string[], Row["layout"]] {
  const parts = text.split(/[|,;&]/.exec(text)?.[0] ?? "\t");
  const fields = parts.map((field) => field.trim().replace(/^_{1,2}(.)_{0,2}$/u, "$1"));
  if (fields.length > 1 && fields.every((field) => CELL.test(field))) return [fields.map(cellOf), "fields"];
  // Spaces around a lone queen are empty squares.
  if (text !== "Q" && LONE_QUEEN.test(text)) return [Array.from(text, (cell) => cell.trim()), "fields"];
  const words = text.match(/[^\s|,;&/]+/g) ?? [];
  const isTight = (word: string) => !CELL.test(word) || (!words[1] && /^[\dq.-][\d.-]|^[qw]#/i.test(word));
  // Among letters, a star or a hash belongs to the letter before it.
  const split = (word: string) => word.match(/^[^.]*[a-npr-vyz]/i.test(word) ? /.[*♛#]?/gu : /./gu) ?? [];
  const cells = words.flatMap((word) => (isTight(word) ? split(word) : cellOf(word)));
  return [cells, words.some(isTight) ? "tight" : "spaced"];
}

const rankOf = (cell = "") => (/^[a-z]$/i.test(cell) ? cell.charCodeAt(0) : Number.parseInt(cell, 10));

/** Whether the cells count up or down, as labels do. */
export function counts(cells: readonly string[]): boolean {
  const step = rankOf(cells[1]) - rankOf(cells[0]);
  return Math.abs(step) === 1 && cells.every((cell, at) => rankOf(cell) === rankOf(cells[0]) + step * at);
}

function rowOf(text: string): Row {
  const [cells, layout] = cut(text);
  const kinds = [...new Set(cells.slice(1, /\d/.test(cells[1]) ? undefined : -1))];
  const strangers = kinds.filter((cell) => !isMark(cell.toLowerCase()));
  const isRuler = cells[2] && counts(cells.filter(Boolean)) && strangers[0];
  const isMarks = strangers.length < 3 && kinds.filter(Number).length < 2 && !isRuler;
  const empty = cells.includes("0") ? /^0$/ : /^[.·_-]$/;
  const odd = cells.filter((cell) => !empty.test(cell));
  const queen = odd.length === 1 && QUEENS.has(odd[0].toLowerCase()) ? cells.indexOf(odd[0]) : -1;
  return { text, cells, layout, isMarks, queen };
}

/** `rest` is the other text of the line. */
type Rows = Readonly<{ rows: readonly Row[]; rest: string }>;

/** The widest parts between a line's words and brackets are its rows. */
function readRows(line: string): Rows {
  if (isBorder(line)) return { rows: [], rest: "" };
  const [bare, remark = ""] = line.split(/(\s(?:#|%|\/\/) ?[a-z]{2}.*)/);
  // Takes off our own frame, the quotes around single cells, and a bracket around each cell.
  const text = bare
    .replace(/^ *\d+ \| (?= *[^|\s])([^|]+) \|$/, "$1")
    .replace(/(["'])([^"']*)\1(:?)/g, (all, _, cell, colon) =>
      CELL.test(cell) && !colon ? cell.replace(" ", ".") : all,
    )
    .replace(/^[^[\]]*(?:\[[^[\]]{1,3}\] ?){3,2000}$/, (cells) => cells.replace(/\] ?\[|[[\]]/g, "|"));
  // Even parts may be rows, and odd ones part them.
  const parts = text
    .split(BOUNDARY)
    .flatMap((part, at) => (at % 2 || ONE_WORD.test(part) ? part : part.split(WORD)));
  // Blank fields among words are no squares.
  const isBlank = (part: string) => parts.length > 1 && /^[\s,;]*(\d{1,2}[\s,;]*)?$/.test(part);
  const mayBeRow = (part: string) =>
    part.length <= 10 * MAX_GRID_SIZE && !NO_ROW.test(part) && !isBlank(part);
  const all = parts.map((part, at) => (at % 2 === 0 && mayBeRow(part) ? rowOf(part) : undefined));
  // Beside a row with a queen, what has none of its marks is a label. Among numbers, regions need share none.
  const marked = all.filter((row): row is Row => !!row && row.queen >= 0 && row.cells.length > 2);
  const marks = marked.sort((one, other) => other.cells.length - one.cells.length)[0]?.cells;
  const isMarked = (cell: string) =>
    !marks || marks.includes(cell) || (marks.includes("0") && Number(cell) > 0);
  const widths = all.map((row) => (row?.cells.some(isMarked) ? row.cells.length : 0));
  const widest = widths.reduce((most, width) => Math.max(most, width), 1);
  const isRow = (at: number) => widths[at] >= (widest > 3 ? widest - 1 : widest);
  const rest = parts.filter((_, at) => !isRow(at)).join("") + (/\d\W+\d/.test(remark) ? remark : "");
  return { rows: all.filter((_, at) => isRow(at)) as Row[], rest: /[\p{L}\d]/u.test(rest) ? rest : "" };
}

/** The rows of a long list of grids are few, and come again and again. A long line is kept only while it is in use. */
const [byText, byLine] = [new Map<string, Rows>(), new WeakMap<Line, Rows>()];

export function rowsIn(line: Line): Rows {
  const { text } = line;
  if (text.length > 200) return byLine.get(line) ?? (byLine.set(line, readRows(text)).get(line) as Rows);
  if (byText.size > 1000) byText.clear();
  return byText.get(text) ?? (byText.set(text, readRows(text)).get(text) as Rows);
}
