import { parse } from "csv-parse/browser/esm/sync";
import { quote } from "../../../base/support/text.ts";
import { EMPTY } from "../../../problem/board.ts";
import { type Context, Run } from "../run.ts";
import type { Line } from "../scan/lines.ts";
import { axisOf, labelOf, namesBlocked } from "../words.ts";

const WHOLE = /^\d+(\.0+)?(e\+?\d+)?$/i;
const CSV = { trim: true, relax_quotes: true, skip_records_with_error: true };

function fieldsOf(text: string): string[] {
  const [bare, delimiter] = [text.replace(/^\s*\||\|\s*$/g, ""), /[,;\t|]/.exec(text)?.[0]];
  if (!delimiter) return bare.replaceAll('"', "").match(/(?:row|column) \d+|\S+/g) ?? [];
  // A parser for each line of a long list would cost many times the rest of the reading.
  if (!bare.includes('"')) return bare.split(delimiter).map((field) => field.trim());
  return parse(bare, { ...CSV, delimiter })[0] ?? [bare];
}

/** The fields of a list's entries, which have one name and a number each. Other letters make chess squares. */
function entryFields(names: readonly string[]): number[] {
  const numberOf = (field: number) => Number(/\d{1,9}$/.exec(names[field])?.[0]);
  const kept = [...names.keys()].filter((at) => numberOf(at) >= 0);
  kept.sort((one, other) => numberOf(one) - numberOf(other));
  const [, prefix, first] =
    /^((?!q[a-z]\d)[a-z_ ]{2,8}|[qxr]|[a-z](?=0))([01])$/.exec(names[kept[0]] ?? "") ?? [];
  const isList = prefix && kept.every((field, at) => names[field] === `${prefix}${Number(first) + at}`);
  return isList && (kept.length > 1 || names[0] === "row 1") ? kept : [];
}

/** Another field says what a square is: by its word, or as a number by the name of its column. */
function wordOf(field: string, name: string, at: number): string {
  // A first column of numbers counts the lines.
  if (at === 0 && WHOLE.test(field) && !namesBlocked(name)) return "";
  if (/^(0|false|no)$/i.test(field)) return namesBlocked(name) ? "" : `no ${name}`;
  return /^(true|yes|[\d.-]+)$/i.test(field) ? name : field;
}

/** Gives the runs of a line, if it is one of the table's, and does not read the same without it. */
export type Table = (line: Line, context: Context) => Run[] | undefined;

/** The table under a header that names a row and a column, or the entries of a list. */
export function tableUnder({ text, number }: Line): Table | undefined {
  const header = text.replace(/^[^,;\t|:]{1,40}: (?=\D*$)/, "");
  if (/[[(=:]/.test(header) || !/\p{L}/u.test(header)) return undefined;
  const names = fieldsOf(header.toLowerCase().replace(/'|[,;\t]{1,99}$/g, ""));
  const axes = [0, 1].map((axis) => names.findIndex((name) => axisOf(name) === axis));
  const isPairs = !axes.includes(-1) && !names.some((name) => /^a$|\d/.test(name));
  const kept = isPairs ? axes : entryFields(names);
  if (kept.length === 0) return undefined;
  const isOnlyList = names.length > 3 && names.every((_, at) => kept[at] === at);
  const group = isPairs ? names.findIndex((name) => /^(solution|board)/.test(name)) : -1;
  let [lastLine, board]: [number, string?] = [number];
  return ({ text, number: line }, context) => {
    if (isOnlyList && /^\d[\d,]*\d$/.test(text) && (context.settings.from ?? "csv") === "csv")
      return undefined;
    const fields = fieldsOf(text);
    while (fields.length > names.length && fields.at(-1) === "") fields.pop();
    // A printed data frame has an index that its header does not name.
    if (fields.length === names.length + 1 && /^\s[^,;|]*$/.test(header)) fields.shift();
    const wanted = kept.map((at) => fields[at] ?? "");
    const values = wanted.map((field) => (WHOLE.test(field) ? Number(field) : EMPTY));
    const run = new Run(isPairs ? "squares" : "list", line, context, isPairs ? "named" : "", values);
    // Such as a line of units, or the rule under a Markdown header.
    if (isPairs && line === number + 1 && !/\d/.test(text) && fields.length === names.length)
      return [new Run("gap", ++lastLine, context)];
    const isGridRow = wanted.length > 3 && /^0*10*$/.test(wanted.join(""));
    if (run.spread.max < 0 || isGridRow || /^\W*(total|count|sum)/i.test(text)) return undefined;
    // Skipping a line with a bad field would lose a queen, but other text may follow the table.
    const flaw = wanted.find((field) => !WHOLE.test(field) && (isPairs || !/^(|_|-1)$/.test(field)));
    const isOwn = line === lastLine + 1 && (/[,;\t|]/.test(text) || WHOLE.test(fields[0]));
    const misfit = `the header has ${names.length} fields, but this line has ${fields.length}.`;
    if (fields.length !== names.length)
      return isOwn && isPairs && WHOLE.test(fields[0]) ? [run.unreadable(misfit)] : undefined;
    if (flaw && /\p{L}{2}/u.test(flaw) && !isOwn) return undefined;
    if (flaw !== undefined)
      return [run.unreadable(`${flaw ? quote(flaw) : "an empty field"} is no row or column.`)];
    const words = names.map((name, at) =>
      !isPairs || kept.includes(at) || at === group ? "" : wordOf(fields[at], name, at),
    );
    const runs = fields[group] === board ? [run] : [new Run("text", line, context), run];
    [run.label, run.isClosed, lastLine, board] = [labelOf(words.join(" ")), !isPairs, line, fields[group]];
    return runs;
  };
}
