import { parse } from "csv-parse/browser/esm/sync";
import { quote } from "../../../base/support/text.ts";
import { EMPTY } from "../../../problem/board.ts";
import { unreadable } from "../entry.ts";
import { type Context, faultRun, Run } from "../run.ts";
import type { Line } from "../scan/lines.ts";
import { axisOf, labelOf, namesBlocked } from "../words.ts";
import { plainRun } from "./plain.ts";

const WHOLE = /^\d+(\.0+)?(e\+?\d+)?$/i;

function fieldsOf(text: string, delimiter: string | undefined): string[] {
  const bare = text.replace(/^\s*\||\|\s*$/g, "");
  if (!delimiter)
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

/** Gives the runs of a line, if it is one of the table's. */
export type Table = (line: Line, context: Context) => Run[] | undefined;

/** The table under a header that names a row and a column, or the entries of a list. */
export function tableUnder(header: string, lastLine: number): Table | undefined {
  if (/[[(=:]/.test(header) || !/\p{L}/u.test(header)) return undefined;
  const delimiter = /[,;\t|]/.exec(header)?.[0];
  const names = fieldsOf(header.toLowerCase().replace(/'|[,;\t]{1,99}$/g, ""), delimiter);
  const axes = [0, 1].map((axis) => names.findIndex((name) => axisOf(name) === axis));
  const isPairs = !axes.includes(-1) && !names.some((name) => /^a$|\d/.test(name));
  const numberOf = (field: number) => Number(/\d{1,9}$/.exec(names[field])?.[0]);
  const kept = isPairs
    ? axes
    : [...names.keys()]
        .filter((at) => numberOf(at) >= 0)
        .sort((one, other) => numberOf(one) - numberOf(other));
  // One name, with a number for each entry. Other single letters make chess squares, as in "b4 d5".
  const [, prefix, first] = /^([a-z_ ]{2,8}|[qxr]|[a-z](?=0))([01])$/.exec(names[kept[0]] ?? "") ?? [];
  const isList = prefix && kept.every((field, at) => names[field] === `${prefix}${Number(first) + at}`);
  if (!isPairs && !(isList && (kept.length > 1 || names[0] === "row 1"))) return undefined;
  const group = names.findIndex((name) => /^(solution|board)/.test(name));
  let board: string | undefined;
  const isOnlyList = !isPairs && names.length > 3 && names.every((_, at) => kept[at] === at);
  return (source, context) => {
    const { text, number: line } = source;
    const plain = isOnlyList ? plainRun(source, context) : undefined;
    if (plain?.style === "" && plain.width === names.length && plain.isPermutation) {
      lastLine = line;
      plain.isClosed = true;
      return [plain];
    }
    const fields = fieldsOf(text, text.includes(delimiter ?? "\n") ? delimiter : /[,;\t]/.exec(text)?.[0]);
    while (fields.length > names.length && fields.at(-1) === "") fields.pop();
    // A printed data frame has an index that its header does not name.
    if (!delimiter && fields.length === names.length + 1 && /^\s/.test(header)) fields.shift();
    const wanted = kept.map((at) => fields[at] ?? "");
    const refuse = (message: string) => [faultRun(unreadable(line, message), context)];
    const [isNext, isFull] = [line === lastLine + 1, fields.length === names.length];
    if (
      (!isPairs && wanted.length > 3 && /^0*10*$/.test(wanted.join(""))) ||
      !wanted.some((field) => WHOLE.test(field)) ||
      /^\W*(total|count|sum)/i.test(text)
    )
      return undefined;
    if (!isFull && isNext && isPairs && WHOLE.test(fields[0]))
      return refuse(`the header has ${names.length} fields, but this line has ${fields.length}.`);
    // Skipping a line with a bad field would lose a queen.
    const flaw = wanted.find((field) => !WHOLE.test(field) && (isPairs || !/^(|_|-1)$/.test(field)));
    if (!isFull || (flaw && (!isNext || !text.includes(delimiter ?? " ")) && /\p{L}{2}/u.test(flaw)))
      return undefined;
    lastLine = line;
    if (flaw !== undefined) return refuse(`${flaw ? quote(flaw) : "an empty field"} is no row or column.`);
    const values = wanted.map((field) => (WHOLE.test(field) ? Number(field) : EMPTY));
    const run = new Run(isPairs ? "squares" : "list", line, context, isPairs ? "named" : "", values);
    run.isClosed = !isPairs;
    // Another field says what the square is: by its word, or as a number by the name of its column.
    const wordOf = (name: string, at: number) => {
      if (kept.includes(at) || at === group || (at === 0 && WHOLE.test(fields[0]) && !namesBlocked(name)))
        return "";
      if (/^(0|false|no)$/i.test(fields[at])) return namesBlocked(name) ? "" : `no ${name}`;
      return /^(true|yes|[\d.-]+)$/i.test(fields[at]) ? name : fields[at];
    };
    if (isPairs && names.length > 2) run.label = labelOf(names.map(wordOf).join(" "));
    const isNew = fields[group] !== board;
    board = fields[group];
    return isNew ? [new Run("text", line, context), run] : [run];
  };
}
