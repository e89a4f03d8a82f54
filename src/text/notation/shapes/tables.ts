import { parse } from "csv-parse/browser/esm/sync";
import { quote } from "../../../base/support/text.ts";
import { EMPTY } from "../../../problem/board.ts";
import { type Context, Run } from "../run.ts";
import type { Line } from "../scan/lines.ts";
import { axisOf, labelOf, namesBlocked } from "../words.ts";

const WHOLE = /^\d+(\.0+)?(e\+?\d+)?$/i;

function fieldsOf(text: string, delimiter = /[,;\t|]/.exec(text)?.[0]): string[] {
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

/** The fields of a list's entries, which have one name and a number each. Other letters make chess squares. */
function entryFields(names: readonly string[]): number[] {
  const numberOf = (field: number) => Number(/\d{1,9}$/.exec(names[field])?.[0]);
  const kept = [...names.keys()]
    .filter((at) => numberOf(at) >= 0)
    .sort((one, other) => numberOf(one) - numberOf(other));
  const [, prefix, first] = /^([a-z_ ]{2,8}|[qxr]|[a-z](?=0))([01])$/.exec(names[kept[0]] ?? "") ?? [];
  const isList = prefix && kept.every((field, at) => names[field] === `${prefix}${Number(first) + at}`);
  return isList && (kept.length > 1 || names[0] === "row 1") ? kept : [];
}

/** Another field says what a square is: by its word, or as a number by the name of its column. */
function wordOf(field: string, name: string): string {
  if (/^(0|false|no)$/i.test(field)) return namesBlocked(name) ? "" : `no ${name}`;
  return /^(true|yes|[\d.-]+)$/i.test(field) ? name : field;
}

/** Gives the runs of a line, if it is one of the table's. `plain` is all of the line's numbers, if it has only those. */
export type Table = (line: Line, context: Context, plain?: Run) => Run[] | undefined;

/** The table under a header that names a row and a column, or the entries of a list. */
export function tableUnder({ text: header, number }: Line): Table | undefined {
  if (/[[(=:]/.test(header) || !/\p{L}/u.test(header)) return undefined;
  const names = fieldsOf(header.toLowerCase().replace(/'|[,;\t]{1,99}$/g, ""));
  const axes = [0, 1].map((axis) => names.findIndex((name) => axisOf(name) === axis));
  const isPairs = !axes.includes(-1) && !names.some((name) => /^a$|\d/.test(name));
  const kept = isPairs ? axes : entryFields(names);
  if (kept.length === 0) return undefined;
  const group = names.findIndex((name) => /^(solution|board)/.test(name));
  // A first column of numbers counts the lines.
  const isRemark = (at: number, field: string) =>
    !kept.includes(at) && at !== group && (at > 0 || !WHOLE.test(field) || namesBlocked(names[0]));
  let [lastLine, board]: [number, unknown?] = [number];
  return ({ text, number: line }, context, plain) => {
    const fields: (string | number)[] =
      plain?.values.length === names.length && !isPairs ? (plain.values as number[]) : fieldsOf(text);
    while (fields.length > names.length && fields.at(-1) === "") fields.pop();
    // A printed data frame has an index that its header does not name.
    if (fields.length === names.length + 1 && /^\s[^,;|]*$/.test(header)) fields.shift();
    const values = kept.map((at) =>
      typeof fields[at] === "number" || WHOLE.test(fields[at]) ? Number(fields[at]) : EMPTY,
    );
    const run = new Run(isPairs ? "squares" : "list", line, context, isPairs ? "named" : "", values);
    const { max, zeros, blanks } = run.spread;
    const isGridRow = !isPairs && values.length > 3 && max <= 1 && zeros >= values.length - 1;
    if (max < 0 || isGridRow || /^\W*(total|count|sum)/i.test(text)) return undefined;
    const isNext = line === lastLine + 1;
    if (fields.length !== names.length)
      return isNext && isPairs
        ? [run.unreadable(`the header has ${names.length} fields, but this line has ${fields.length}.`)]
        : undefined;
    // Skipping a line with a bad field would lose a queen.
    const flaw =
      blanks > 0
        ? kept
            .map((at) => `${fields[at]}`)
            .find((field) => !WHOLE.test(field) && (isPairs || !/^(|_|-1)$/.test(field)))
        : undefined;
    if (flaw && /\p{L}{2}/u.test(flaw) && !(isNext && /[,;\t|]/.test(text))) return undefined;
    lastLine = line;
    if (flaw !== undefined)
      return [run.unreadable(`${flaw ? quote(flaw) : "an empty field"} is no row or column.`)];
    run.isClosed = !isPairs;
    if (isPairs && names[2])
      run.label = labelOf(
        fields.map((field, at) => (isRemark(at, `${field}`) ? wordOf(`${field}`, names[at]) : "")).join(" "),
      );
    const isNew = isPairs && fields[group] !== board;
    board = fields[group];
    return isNew ? [new Run("text", line, context), run] : [run];
  };
}
