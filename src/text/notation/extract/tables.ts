import { parse } from "csv-parse/browser/esm/sync";
import { quote } from "../../../base/support/text.ts";
import { unreadable } from "../entry.ts";
import type { Settings } from "../options.ts";
import { type Part, partOf, squaresPart } from "../span.ts";
import { axisOf, fieldsLabel, INERT_FIELD, ROW } from "./labels.ts";

const WHOLE = /^\d+(\.0*)?(e\+?\d+)?$/i;
const MAY_HEAD = new RegExp(`\\d|${ROW}|rank|\\b[ryi]([ _]?(index|number|no))?\\b`, "i");

function fieldsOf(text: string, delimiter: string | undefined): string[] {
  const bare = text.replace(/^\s*\||\|\s*$/g, "");
  if (delimiter === undefined)
    return bare
      .replaceAll('"', "")
      .trim()
      .split(/\s+(?<!(?:row|column) )|\s+(?!\d)/);
  // A parser for each line of a long list would cost many times the rest of the reading.
  if (!bare.includes('"')) return bare.split(delimiter).map((field) => field.trim());
  return (
    parse(bare, { delimiter, trim: true, relax_quotes: true, skip_records_with_error: true })[0] ?? [bare]
  );
}

/** Gives the parts of a line, if it is one of the table's. */
export type Table = (text: string, line: number) => Part[] | undefined;

/** The table under a header that names a row and a column, or the entries of a list. */
export function tableUnder(header: string, lastLine: number, settings: Settings): Table | undefined {
  if (!MAY_HEAD.test(header) || /[[(=:]/.test(header)) return undefined;
  const delimiter = /[,;\t|]/.exec(header)?.[0];
  const names = fieldsOf(header.toLowerCase().replace(/'|[,;\t]+$/g, ""), delimiter);
  const axes = [0, 1].map((axis) => names.map(axisOf).indexOf(axis));
  const isPairs = !axes.includes(-1) && !names.some((name) => /^a$|^\d|\d$/.test(name));
  const kept = isPairs ? axes : names.flatMap((name, at) => (INERT_FIELD.test(name) ? [] : [at]));
  const numberOf = (field: number) => Number(/\d{1,9}$/.exec(names[field])?.[0]);
  if (!isPairs) kept.sort((one, other) => numberOf(one) - numberOf(other));
  // One name, with a number for each entry. Other single letters make chess squares, as in "b4 d5".
  const [, prefix, first] = /^([a-z_ ]{2,8}|[qxr]|[a-z](?=0))([01])$/.exec(names[kept[0]] ?? "") ?? [];
  const isList = prefix && kept.every((field, at) => names[field] === `${prefix}${Number(first) + at}`);
  if (!isPairs && !(isList && (names.length > 1 || names[0] === "row 1"))) return undefined;
  const group = names.findIndex((name) => /^(solution|board|run|trial)/.test(name));
  let board: string | undefined;
  return (text, line) => {
    const plain = isPairs && names.length === 2 ? /^(\d+),(\d+)$/.exec(text) : null;
    if (plain) lastLine = line;
    if (plain) return [squaresPart(line, "named", [Number(plain[kept[0] + 1]), Number(plain[kept[1] + 1])])];
    const fields = fieldsOf(text, text.includes(delimiter ?? "\n") ? delimiter : /[,;\t]/.exec(text)?.[0]);
    while (fields.length > names.length && fields.at(-1) === "") fields.pop();
    // A printed data frame has an index that its header does not name.
    if (!delimiter && fields.length === names.length + 1 && /^\s/.test(header)) fields.shift();
    const wanted = kept.map((at) => fields[at] ?? "");
    const isNext = line === lastLine + 1 && WHOLE.test(fields[0]);
    if (!wanted.some((field) => WHOLE.test(field)) || /^\W*(total|count|sum|time)/i.test(text))
      return undefined;
    if (fields.length !== names.length && isNext && isPairs)
      throw unreadable(line, `the header has ${names.length} fields, but this line has ${fields.length}.`);
    // Skipping a line with a bad field would lose a queen.
    const flaw = wanted.find((field) => !WHOLE.test(field) && (isPairs || !/^(|_|-1)$/.test(field)));
    if (fields.length !== names.length || (flaw && line > lastLine + 1 && /\p{L}{2}/u.test(flaw)))
      return undefined;
    lastLine = line;
    if (flaw !== undefined)
      throw unreadable(line, `${flaw ? quote(flaw) : "an empty field"} is no row or column.`);
    const values = wanted.map((field) => (WHOLE.test(field) ? Number(field) : -1));
    if (!isPairs) return [partOf("numbers", line, { values, isWhole: values.length < 3 })];
    const others = names.map((name, at) => [name, fields[at]]);
    const edges = fields[group] === board ? [] : [partOf("edge", line)];
    board = fields[group];
    return [...edges, squaresPart(line, "named", values, { label: fieldsLabel(others, kept, settings) })];
  };
}
