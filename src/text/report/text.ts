import {
  type Block,
  formatRows,
  oneLine,
  type Paragraph,
  type Report,
  type Table,
  verbatimLines,
  wrap,
} from "./report.ts";

const WIDTH = 100;

const lineLength = (widths: number[]) => widths.reduce((sum, one) => sum + one + 2, -2);

/** Narrows the widest column of prose until the table fits, or nothing is left to gain. */
function columnWidths({ columns }: Table, rows: string[][], width: number): number[] {
  const longest = (texts: string[]) => texts.reduce((most, { length }) => Math.max(most, length), 0);
  const longestWord = (texts: string[]) => longest(texts.flatMap((text) => text.split(" ")));
  const cells = columns.map((_, at) => rows.map((row) => row[at]));
  const widths = columns.map(({ title }, at) => longest([title, ...cells[at]]));
  const floors = columns.map(({ title, format }, at) => {
    const body = longest(cells[at]);
    return Math.max(longestWord([title, ...cells[at]]), format === "text" ? Math.min(body, 24) : body);
  });
  while (lineLength(widths) > width) {
    const slack = widths.map((one, at) => one - floors[at]);
    if (Math.max(...slack) <= 0) break;
    widths[slack.indexOf(Math.max(...slack))]--;
  }
  return widths;
}

function tableLines(table: Table, width: number): string[] {
  const rows = formatRows(table).map((row) => row.map(oneLine));
  const widths = columnWidths(table, rows, width);
  const pad = (text: string, at: number) =>
    table.columns[at].format === "text" ? text.padEnd(widths[at]) : text.padStart(widths[at]);
  const rowLines = (row: string[]) => {
    const cells = row.map((text, at) => wrap(text, widths[at]));
    return Array.from({ length: Math.max(...cells.map(({ length }) => length)) }, (_, line) =>
      cells
        .map((cell, at) => pad(cell[line] ?? "", at))
        .join("  ")
        .trimEnd(),
    );
  };
  return [table.columns.map(({ title }) => title), widths.map((one) => "-".repeat(one)), ...rows].flatMap(
    rowLines,
  );
}

const withColumns = (table: Table, chosen: number[]): Table => ({
  ...table,
  columns: chosen.map((at) => table.columns[at]),
  rows: table.rows.map((row) => chosen.map((at) => row[at])),
  tones: table.tones?.map(({ column, byRow }) => ({ column: chosen.indexOf(column), byRow })),
});

/** Cuts a table that a terminal would wrap into several, each with the leading columns that name a row. */
function fittingTables(table: Table, width: number): Table[] {
  const narrowest = columnWidths(table, formatRows(table), 0);
  const fits = (chosen: number[], room = width) => lineLength(chosen.map((at) => narrowest[at])) <= room;
  const lastName = table.columns.slice(0, 3).findLastIndex(({ format }) => format === "text");
  const all = [...table.columns.keys()];
  const names = all.slice(0, Math.max(1, lastName + 1));
  while (names.length > 1 && !fits(names, 0.6 * width)) names.pop();
  const parts = [[...names]];
  for (const at of all.slice(names.length)) {
    const part = parts[parts.length - 1];
    if (part.length === names.length || fits([...part, at])) part.push(at);
    else parts.push([...names, at]);
  }
  return parts.map((chosen) => withColumns(table, chosen));
}

function paragraphLines(block: Paragraph, width: number): string[] {
  const indent = block.heading === undefined ? "" : "  ";
  return [
    ...(block.heading === undefined ? [] : wrap(block.heading, width)),
    ...wrap(block.text, width - indent.length).map((line) => indent + line),
    ...verbatimLines(block).map((line) => `    ${line}`.trimEnd()),
  ];
}

function blockLines(block: Block, width: number): string[] {
  if (block.type === "text") return paragraphLines(block, width);
  if (block.type !== "table") return [];
  return [
    ...wrap(block.title, width),
    ...fittingTables(block, width).flatMap((part, at) => [
      ...(at > 0 ? [""] : []),
      ...tableLines(part, width),
    ]),
    ...(block.caption ? wrap(block.caption, width) : []),
    ...(block.command ? [`$ ${oneLine(block.command)}`] : []),
  ];
}

/** A report's paragraphs and tables for a terminal. Figures are left out. */
export function reportText(report: Report, width = WIDTH): string {
  const sections = report.sections
    .map(({ title, blocks }) => ({
      title: oneLine(title),
      parts: blocks.map((block) => blockLines(block, width).join("\n")).filter(Boolean),
    }))
    .filter(({ parts }) => parts.length > 0);
  const heading = (title: string) => (sections.length > 1 ? [`${title}\n${"=".repeat(title.length)}`] : []);
  return `${sections.flatMap(({ title, parts }) => [...heading(title), ...parts]).join("\n\n")}\n`;
}
