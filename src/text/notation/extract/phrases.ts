import { quote } from "../../../base/support/text.ts";
import { unreadable } from "../entry.ts";
import { rowOf } from "../formats/grid-row.ts";
import { zip } from "../scan/numbers.ts";
import { type Part, partOf, squaresPart } from "../span.ts";
import type { Place } from "./groups.ts";
import { axisOf, COLUMN, isOtherData, labelOf, ROW } from "./labels.ts";

// The lines that spell a board out in words, or put words around a row.

const ENTRY =
  /(?<![\p{L}\d_.])(\p{L}[\p{L}_]*)?[ _]?[[(]?(\d+)[\])]?(?: *(?:-+>|=>|→|:?=|:)|\[|[.)] )\s*(?!0\d|(?<!= ?)[01]{4})(-?\d+|none|null)\]?(?![\d.]\d)/giu;

/** `q[1] = 2`, `R_1[2]`, `Row 1: 2`, `1 -> 2` or `1. 2`, once or more under one name. */
export function entryPart(text: string, { line, settings }: Place): Part | undefined {
  if (!/\d/.test(text)) return undefined;
  const found = [...text.matchAll(ENTRY)];
  const [head, ...rest] = text.replace(ENTRY, "\n").split("\n");
  const [tail = "", name = ""] = [rest.pop(), found[0]?.[1]];
  const isRun = found.every((entry) => entry[1] === found[0][1]) && /^([\s,;.&]|and)*$/.test(rest.join());
  const isAlone =
    found.length > 3 ? !/^[\s,]*\d/.test(tail) : /^\s*$|:\s$/.test(head) && /^[\s,;.]*$/.test(tail);
  if (!found[0] || !isRun || !isAlone || /[[({]/.test(head) || /^(solution|answer|n$)/i.test(name)) return;
  if (isOtherData(head) || isOtherData(name)) return partOf("prose", line);
  const flaw = found.find((entry) => !/^\d/.test(entry[3]));
  if (flaw) throw unreadable(line, `${quote(flaw[3])} is not a row or a column.`);
  const [indexes, values] = [2, 3].map((field) => found.map((entry) => Number(entry[field])));
  const label = labelOf(`${head} ${name.length > 1 ? name : ""}:`, settings);
  // "Column 1: 3" gives the row of that column's queen, whereas `col[1] = 3` gives a column.
  const isColumn = axisOf(/^(\S{3,}) \d/.exec(found[0][0])?.[1]) === 1;
  if (isColumn) return squaresPart(line, "named", zip(values, indexes), { label });
  return squaresPart(line, "indexed", zip(indexes, values), { label });
}

const VALUE = /\s*[:=#]?\s*(-?\d+|none|null|nan)\b(?![ ,]+\d|\.\d)/;
const COORDINATE = new RegExp(`(?<![\\p{L}\\w])(${ROW}|${COLUMN}|queen|position|x|y)${VALUE.source}`, "giu");

/** As in "Queen 1 is in row 1, column 2". A numbered queen with only a column stands in the row of her number. */
export function namedPart(text: string, { line, settings }: Place): Part | undefined {
  const found = /\d/.test(text) ? [...text.matchAll(COORDINATE)] : [];
  const named = (name: number | string) =>
    found.flatMap(([, word, value]) => ([axisOf(word), word.toLowerCase()].includes(name) ? +value : []));
  const [rows, columns, queens] = [0, 1, "queen"].map(named);
  if (rows.length + columns.length === 0 && queens.length > 0) columns.push(...named("position"));
  const [firsts, seconds] = [rows, columns].map((values) => (values.length > 0 ? values : queens));
  if (rows.length + columns.length === 0 || firsts.length !== seconds.length) return undefined;
  const values = zip(firsts, seconds);
  if (!values.every((value) => value >= 0)) throw unreadable(line, `${quote(text)} is no square of a board.`);
  const label = labelOf(text.replace(COORDINATE, " "), settings);
  return squaresPart(line, rows.length === 0 ? "indexed" : "named", values, { label });
}

const WORD_OR_SIGN = /(?<!\S)(?!true|false)\S*?(?:[^\P{L}qxo]\p{L}|\p{L}[^\P{L}qxo])[^\s:]*|<-+|[:=?<>(←]/iu;

/** A row after a label or a prompt, or before a remark, as in "Row 1: . Q . ." and ". Q . .  <- row 1". */
export function labelledRow(text: string, { line, settings }: Place): Part | undefined {
  const [piece] = text.split(WORD_OR_SIGN).sort((one, other) => other.trim().length - one.trim().length);
  const before = text.slice(0, text.indexOf(piece));
  // Without a queen, only a numbered row can be told from a drawn line or a number.
  const isNumbered = /(row ?|^\W*)\d+\W*$/i.test(before) && /^\s*([01]{4,}|[\s._·]+)\s*$/.test(piece);
  const hasQueen = /[^\d\s,;|.*#=~+_-]/.test(piece);
  const row = (isNumbered || hasQueen) && rowOf(piece.replace(/^ /, ""), line, settings);
  return row && row.cells.length > 3 && !isOtherData(before) ? partOf("row", line, { row }) : undefined;
}
