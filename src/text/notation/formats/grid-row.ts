import { MAX_GRID_SIZE } from "../../../problem/attack-counts.ts";
import { isMark } from "../marks.ts";
import type { Settings } from "../options.ts";
import type { Row } from "../span.ts";

const WORD = /\b(?!true|false|none|null|empty)([a-npr-wyz])(?!\1|[qxo]{3})[a-z]{3}/i;

type Layout = Row["layout"];

export const LABEL = /^(\d+[.:)]?|[a-z])$/;

/** No row of a grid that can be read is longer, even with padding and quotes. */
const MAX_ROW_TEXT = 10 * MAX_GRID_SIZE;

/** A table's border, a title such as "8 x 8" or "1-", a time such as "0.01" and the end of a FEN are made of marks too. */
const NO_ROW =
  /^(?=.*--)(?=.*[+|:=])[\s|+:=-]*$|^\s*[1-9]\d*\s*[x×*]\s*[1-9]\d?\s*$|^\s*\d+\.\d+\s?\w*\s*$| w - - |^\s*\d+[.):] \d+\s*$|^\s*[1-9]\d*[-.]\s*$/i;

const WORDS = new Map(
  Object.entries({ true: "1", false: "0", none: ".", null: ".", queen: "q", empty: "." }),
);

function cellOf(text: string): string {
  const cell = text.trim().toLowerCase();
  if (cell.length < 2) return cell;
  const bare = cell.replace(/^(["'])\s*(.*?)\s*\1$/, "$2");
  return WORDS.get(bare) ?? bare;
}

/** Some programs number their queens, as in "-- Q1 -- --". Without empty squares it would be a header. */
function withPlainQueens(cells: string[]): string[] {
  const isNumbered = (cell: string) => cell.length > 1 && /^q\d+$/.test(cell);
  const isEmpty = (cell: string) => /^[-._0*]{1,3}$/.test(cell);
  if (!cells.some(isNumbered) || cells.filter(isEmpty).length < 3) return cells;
  return cells.map((cell) => (isNumbered(cell) ? "q" : isEmpty(cell) ? cell[0] : cell));
}

/**
 * The cells as a row, if they are marks, perhaps between labels. One kind of unknown character may be
 * among them, such as the D of "Dame". Tight text must not be a word, unless `isSure`.
 */
export function rowOfCells(texts: string[], line: number, layout: Layout, marks: Settings, isSure = false) {
  if (texts.length === 0 || texts.length > MAX_ROW_TEXT) return undefined;
  const cells = layout === "tight" ? texts.map(cellOf) : withPlainQueens(texts.map(cellOf));
  const isLabel = (cell: string, at: number) =>
    at % (cells.length - 1) === 0 && layout !== "tight" && LABEL.test(cell);
  const inner = cells.filter((cell, at) => isMark(cell, marks) || !isLabel(cell, at));
  const unknown = inner.filter((cell) => !isMark(cell, marks));
  const isOdd = unknown.some((cell) => cell !== unknown[0] || !/^[^=:>()[\]]$/u.test(cell));
  const isWord = unknown.length > 0 && !isSure && (inner.length < 4 || 2 * unknown.length >= inner.length);
  const hasTwoLabels = inner.length === cells.length - 2 && cells[0] !== cells.at(-1);
  return inner.length === 0 || isOdd || isWord || hasTwoLabels ? undefined : ({ line, cells, layout } as Row);
}

function splitOnSpaces(text: string, line: number, settings: Settings): Row | undefined {
  const words = text.trim().split(/\s+/);
  const spaced = rowOfCells(words, line, "spaced", settings);
  if (spaced && (words.length > 1 || [...spaced.cells[0]].length === 1))
    return { ...spaced, indent: text.search(/\S/) };
  const first = words.length > 1 && LABEL.test(words[0].toLowerCase()) ? words.splice(0, 1) : [];
  const last = words.length > 1 && LABEL.test(words[words.length - 1].toLowerCase()) ? words.splice(-1) : [];
  const marks = words.length === 1 ? [...cellOf(words[0].replace(/[,;]$/, ""))] : [];
  const tight = rowOfCells(marks, line, "tight", settings);
  return tight && { ...tight, cells: [...first, ...tight.cells, ...last].map(cellOf) };
}

function splitRow(text: string, line: number, settings: Settings): Row | undefined {
  const barred = /\[.{1,3}\] ?\[.{1,3}\]/.test(text) ? text.replace(/\] ?\[|[[\]]/g, "|") : text;
  if (barred.includes("|")) {
    // A Markdown table has its labels inside the frame.
    const inside = /^\s*\|\s*(?=\d+\s*\|[^\d]*[^\d\s|][^\d]*$)/.exec(barred)?.[0].length ?? 0;
    const pieces = barred.slice(inside).split("|");
    const cells = pieces.map((cell) => cell.replace(/^_{1,2}(.)_{0,2}$/u, "$1"));
    const framed = rowOfCells(cells, line, "bars", settings);
    return (cells.length > 3 && framed) || (splitOnSpaces(cells.join(" "), line, settings) ?? framed);
  }
  const delimiter = /[,;&]/.exec(text)?.[0] ?? (text.includes("\t") ? "\t" : undefined);
  const fields = delimiter ? rowOfCells(text.split(delimiter), line, "fields", settings) : undefined;
  return fields ?? splitOnSpaces(text.replace(/[,;\s]{1,99}$/, ""), line, settings);
}

/** The line cut at its clearest breaks, if that gives rows of one width. */
function panelsOf(text: string, line: number, settings: Settings): string[][] | undefined {
  const gaps = text.trim().match(/[ \t]+/g) ?? [];
  const widest = gaps.reduce((most, gap) => (gap.length > most.length || gap === "\t" ? gap : most), " ");
  for (const sign of [/\|\s*\|/, "|", widest, ";", "/", ","]) {
    const texts = text.split(sign).filter((panel) => /[^\s|]/.test(panel));
    const width = (texts[1] && texts[0].length > 2 && splitRow(texts[0], line, settings)?.cells.length) || 0;
    const rows = width > 2 ? texts.map((panel) => splitRow(panel, line, settings)?.cells ?? []) : [];
    if (rows[0] && rows.every((cells) => cells.length === width)) return rows;
  }
  return undefined;
}

/** One line as a row of a grid, however its cells are set apart. */
export function rowOf(text: string, line: number, settings: Settings): Row | undefined {
  if (text.length > MAX_ROW_TEXT || WORD.test(text) || NO_ROW.test(text)) return undefined;
  const [row, panels] = [splitRow(text, line, settings), panelsOf(text, line, settings)];
  return panels ? { line, cells: panels.flat(), layout: "spaced", ...row, panels } : row;
}
