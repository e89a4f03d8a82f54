import { csvLine } from "../../base/support/csv.ts";
import { formatSeconds, groupDigits } from "../../base/support/text.ts";

// A report is plain data, so that it can cross threads and be stored as JSON.

/** How a number is shown: `number` rounds a fraction to three digits, and `exact` does not. Text stays as it is. */
export type ValueFormat = "text" | "number" | "exact" | "seconds" | "percent";

/** Null is a value that does not exist. */
export type TableValue = string | number | null;

export interface Paragraph {
  type: "text";
  text: string;
  /** Stands above the text. */
  heading?: string;
  /** Stand below it, with their spaces kept, as a compiler's message needs. */
  lines?: string[];
}

interface Item {
  /** Unique within its report, and fit for a file name. */
  name: string;
  title: string;
  /** What a reader needs in order to understand it. */
  caption?: string;
  /** A command line that makes it, or the values in it that are ours. */
  command?: string;
}

export type Tone = "good" | "bad" | "neutral";

/** Signs that tell the tones apart where there is no colour. */
const TONE_SIGNS: Record<Tone, string> = { good: "✓", bad: "✗", neutral: "?" };

export interface Table extends Item {
  type: "table";
  columns: { title: string; format: ValueFormat }[];
  rows: TableValue[][];
  /** Sets off the cells of some columns, such as verdicts, with a tone for each row. */
  tones?: { column: number; byRow: (Tone | null)[] }[];
  /** Where a cell shows several numbers, such as a range: the same table with a column for each number. */
  numbers?: Pick<Table, "columns" | "rows">;
}

export interface Axis {
  label: string;
  format: ValueFormat;
  log?: boolean;
  reverse?: boolean;
}

export interface Point {
  x: number;
  y: number;
  /** The ends of an error bar. */
  low?: number;
  high?: number;
  /** Drawn as an open symbol; the caption says why. */
  open?: boolean;
  /** Rings the point and writes this below it. */
  note?: string;
  /** No line leads to it, because a value is missing before it. */
  afterGap?: boolean;
}

export interface Series {
  label: string;
  points: Point[];
  /** How the points are joined. Solid unless given. */
  line?: "solid" | "dashed" | "none";
  /** Series with the same number share a colour and a symbol. It defaults to the series' position. */
  look?: number;
  /** Drawn in grey behind the others. All such series share one entry of the legend. */
  faint?: boolean;
}

export interface Chart extends Item {
  type: "chart";
  /** With null, the series are listed down the side and their `y` values run across. */
  x: Axis | null;
  y: Axis;
  series: Series[];
  /** Gives both axes the same length, as on a board. */
  square?: boolean;
}

export interface Picture extends Item {
  type: "picture";
  /** A whole SVG document, drawn by this package. It is embedded as it is. */
  svg: string;
}

export type Block = Paragraph | Table | Chart | Picture;

export interface Report {
  title: string;
  sections: { title: string; blocks: Block[] }[];
}

export const paragraph = (text: string): Paragraph => ({ type: "text", text });

export const blocksOf = (report: Report): Block[] => report.sections.flatMap(({ blocks }) => blocks);

/** A cell that people read as one text. The keys of `numbers` follow the column's title in a CSV's header. */
export interface Compound {
  text: TableValue;
  numbers: Record<string, number | null>;
}

/** A column's compounds all have the same keys. A plain cell among them has no numbers. */
export type Column<Item> = [title: string, format: ValueFormat, cell: (item: Item) => TableValue | Compound];

/** "9/10". */
export const outOf = (count: number, total: number): Compound => ({
  text: `${groupDigits(count)}/${groupDigits(total)}`,
  numbers: { "": count, "out of": total },
});

const isCompound = (cell: TableValue | Compound) => typeof cell === "object" && cell !== null;

export const shownValue = (cell: TableValue | Compound) => (isCompound(cell) ? cell.text : cell);

/** A table with one row per item. */
export function tableOf<Item>(
  heading: Pick<Table, "name" | "title" | "caption" | "command" | "tones">,
  items: readonly Item[],
  columns: Column<Item>[],
): Table {
  const grid = (columns: Column<Item>[]) => ({
    columns: columns.map(([title, format]) => ({ title, format })),
    rows: items.map((item) => columns.map(([, , cell]) => shownValue(cell(item)))),
  });
  const split = columns.flatMap((column): Column<Item>[] => {
    const [title, format, cell] = column;
    const compound = items.map(cell).find(isCompound);
    if (!compound) return [column];
    return Object.keys(compound.numbers).map((key) => [
      key ? `${title}: ${key}` : title,
      format,
      (item) => (cell(item) as Partial<Compound> | null)?.numbers?.[key] ?? null,
    ]);
  });
  const isSplit = split.some((column, at) => column !== columns[at]);
  return { type: "table", ...heading, ...grid(columns), ...(isSplit && { numbers: grid(split) }) };
}

/** A report's table with its numbers unrounded: times in seconds, and shares from 0 to 1. */
export function tableCsv(table: Table): string {
  const { columns, rows } = table.numbers ?? table;
  const titles = columns.map(({ title, format }) => (format === "seconds" ? `${title} (s)` : title));
  return [titles, ...rows].map(csvLine).join("");
}

const threeDigits = (value: number) => groupDigits(Number(value.toPrecision(3)));

/** Only none and all may read as 0% and 100%. */
function formatPercent(fraction: number): string {
  const rounded = Math.round(fraction * 100);
  if (rounded === 0 && fraction > 0) return "<1%";
  return rounded === 100 && fraction < 1 ? ">99%" : `${rounded}%`;
}

/** A table's value as text for people. */
export function formatCell(cell: TableValue, format: ValueFormat): string {
  if (cell === null) return "–";
  if (typeof cell === "string" || format === "text") return String(cell);
  if (format === "exact") return groupDigits(cell);
  if (format === "seconds") return formatSeconds(cell, threeDigits);
  if (format === "percent") return formatPercent(cell);
  return Math.abs(cell) >= 100 ? groupDigits(Math.round(cell)) : threeDigits(cell);
}

export const toneAt = ({ tones }: Table, row: number, column: number) =>
  tones?.find((each) => each.column === column)?.byRow[row] ?? null;

export function formatRows(table: Table): string[][] {
  return table.rows.map((cells, row) =>
    cells.map((cell, column) => {
      const [text, tone] = [formatCell(cell, table.columns[column].format), toneAt(table, row, column)];
      return tone ? `${TONE_SIGNS[tone]} ${text}` : text;
    }),
  );
}

/** Users' names can hold line breaks and terminal escapes, which no report may pass on. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, " ");
}

/** A paragraph's `lines`, with nothing in them that a terminal would act on. */
export const verbatimLines = ({ lines = [] }: Paragraph) =>
  lines.map((line) => oneLine(line.replaceAll("\t", " ")));

/** Breaks text into lines of at most `width` characters, where its words allow. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of oneLine(text).split(/ +/)) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < width) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}
