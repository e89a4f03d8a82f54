import { checkOptions } from "../../base/support/options.ts";
import {
  type Block,
  formatRows,
  oneLine,
  type Paragraph,
  type Report,
  type Table,
  verbatimLines,
} from "./report.ts";

/** Keeps text from turning into emphasis, links, tags, formulas or another cell. */
const escapeMarkdown = (text: string) => oneLine(text).replace(/[\\`*_[\]<>|&~$#]/g, "\\$&");

function tableMarkdown(table: Table): string {
  const line = (cells: string[]) => `| ${cells.join(" | ")} |`;
  return [
    line(table.columns.map(({ title }) => escapeMarkdown(title))),
    line(table.columns.map(({ format }) => (format === "text" ? "---" : "--:"))),
    ...formatRows(table).map((row) => line(row.map(escapeMarkdown))),
  ].join("\n");
}

function paragraphMarkdown(block: Paragraph): string[] {
  const code = verbatimLines(block).map((line) => `    ${line}`);
  return [
    block.heading ? `**${escapeMarkdown(block.heading)}**` : [],
    escapeMarkdown(block.text),
    code.join("\n") || [],
  ].flat();
}

function blockMarkdown(block: Block, prefix: string | undefined): string[] {
  if (block.type === "text") return paragraphMarkdown(block);
  const title = escapeMarkdown(block.title);
  const caption = block.caption ? [escapeMarkdown(block.caption)] : [];
  const command = block.command ? [`Command: \`${oneLine(block.command).replaceAll("`", "'")}\``] : [];
  if (block.type === "table") return [`**${title}**`, tableMarkdown(block), ...caption, ...command];
  if (prefix === undefined) return [];
  const link = encodeURIComponent(`${prefix}${block.name}.svg`).replace(/[()]/g, (bracket) =>
    bracket === "(" ? "%28" : "%29",
  );
  return [`![${title}](${link})`, [`**${title}.**`, ...caption].join(" "), ...command];
}

/** With a `figurePrefix`, each figure links to the file PREFIX + NAME.svg. Without, figures are left out. */
export function reportMarkdown(report: Report, options: { figurePrefix?: string } = {}): string {
  checkOptions("reportMarkdown", options);
  const sections = report.sections.flatMap(({ title, blocks }) => {
    const parts = blocks.flatMap((block) => blockMarkdown(block, options.figurePrefix));
    return parts.length > 0 ? [`## ${escapeMarkdown(title)}`, ...parts] : [];
  });
  return `${[`# ${escapeMarkdown(report.title)}`, ...sections].join("\n\n")}\n`;
}
