import {
  type Block,
  blocksOf,
  formatRows,
  type Paragraph,
  type Report,
  type Table,
  toneAt,
  verbatimLines,
} from "../text/report/report.ts";
import { drawChart } from "./chart.ts";
import { escapeMarkup, htmlPage } from "./markup.ts";

const STYLE = `
body { font: 16px/1.5 Georgia, "Times New Roman", serif; color: #1c2128; background: #fff; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
h1, h2, h3, table, nav { font-family: Helvetica, Arial, sans-serif; }
h2 { margin-top: 3rem; border-bottom: 1px solid #d0d7de; }
p, figcaption, .caption { overflow-wrap: anywhere; }
a { color: #0060a0; }
figure { margin: 2rem 0; break-inside: avoid; }
figure.picture { display: inline-block; vertical-align: top; margin: 1rem 2rem 1rem 0; max-width: 100%; }
figure.picture figcaption { width: 0; min-width: max(100%, 16rem); }
img, svg { display: block; max-width: 100%; height: auto; }
figcaption, .caption { max-width: 45rem; font-size: 0.9rem; margin: 0.5rem 0; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; font-size: 0.85rem; font-variant-numeric: tabular-nums; border-block: 2px solid; }
th { border-bottom: 1px solid; vertical-align: bottom; }
th, td { padding: 0.25rem 0.6rem; text-align: left; }
td { vertical-align: top; }
tbody tr:nth-child(even) { background: #f4f6f8; }
.number { text-align: right; }
td.number, td.good, td.bad, td.neutral { white-space: nowrap; }
td.good { background: #d9edda; color: #17552b; font-weight: bold; }
td.bad { background: #fbdcd8; color: #96231e; font-weight: bold; }
td.neutral { background: #e6e8eb; color: #424a53; font-weight: bold; }
code { display: block; margin-top: 0.25rem; font-size: 0.8rem; color: #424a53; overflow-wrap: anywhere; }
h3 { font-size: 0.95rem; margin: 1.25rem 0 0; overflow-wrap: anywhere; break-after: avoid; }
h3 + p { margin: 0.15rem 0; }
pre { font-size: 0.8rem; line-height: 1.35; margin: 0.25rem 0; padding: 0.4rem 0.6rem; background: #f4f6f8; white-space: pre-wrap; overflow-wrap: anywhere; break-inside: avoid; }
figure.long { break-inside: auto; }
.long th { position: sticky; top: 0; background: #fff; white-space: nowrap; }
.long td:not(.number) { overflow-wrap: break-word; max-width: 26rem; }
@media screen and (min-width: 62rem) { .long .scroll { overflow: visible; } .long table { width: max-content; max-width: calc(50vw + 29rem); } }
@media print { table { font-size: 0.65rem; } th, td { padding: 0.15rem 0.25rem; } .long th { position: static; } }
`;

export function tableHtml(table: Table): string {
  const row = (tag: string, cells: string[], index = -1) => {
    const align = (at: number) => {
      const name = [toneAt(table, index, at), table.columns[at].format !== "text" && "number"]
        .filter(Boolean)
        .join(" ");
      return name && ` class="${escapeMarkup(name)}"`;
    };
    return `<tr>${cells.map((text, at) => `<${tag}${align(at)}>${escapeMarkup(text)}</${tag}>`).join("")}</tr>`;
  };
  const head = row(
    "th",
    table.columns.map(({ title }) => title),
  );
  const body = formatRows(table).map((cells, index) => row("td", cells, index));
  return `<div class="scroll" tabindex="0"><table><thead>${head}</thead><tbody>\n${body.join("\n")}\n</tbody></table></div>`;
}

function paragraphHtml(block: Paragraph): string {
  const [heading, code] = [block.heading ?? "", verbatimLines(block).join("\n")].map(escapeMarkup);
  return `${heading && `<h3>${heading}</h3>`}<p>${escapeMarkup(block.text)}</p>${code && `<pre>${code}</pre>`}`;
}

/** A longer table keeps its head in view, and may break across printed pages. */
const ROWS_PER_SCREEN = 25;

async function blockHtml(block: Block): Promise<string> {
  if (block.type === "text") return paragraphHtml(block);
  const command = block.command ? `<code>$ ${escapeMarkup(block.command)}</code>` : "";
  const [title, caption] = [escapeMarkup(block.title), escapeMarkup(block.caption ?? "") + command];
  if (block.type === "table") {
    const note = caption && `<p class="caption">${caption}</p>`;
    const kind = block.rows.length > ROWS_PER_SCREEN ? ' class="long"' : "";
    return `<figure${kind}><figcaption><b>${title}</b></figcaption>${tableHtml(block)}${note}</figure>`;
  }
  if (block.type === "chart")
    return `<figure${block.square ? ' class="picture"' : ""}>${await drawChart(block)}<figcaption>${caption}</figcaption></figure>`;
  // As an image, a picture's ids and styles cannot clash with another's.
  const image = `<img alt="${title}" src="data:image/svg+xml,${encodeURIComponent(block.svg)}">`;
  return `<figure class="picture">${image}<figcaption><b>${title}.</b> ${caption}</figcaption></figure>`;
}

/** A report as one page that needs no script and no other file. */
export async function reportHtml({ title, sections }: Report): Promise<string> {
  const parts: string[] = [];
  for (const [at, section] of sections.entries()) {
    parts.push(`<h2 id="section-${at + 1}">${escapeMarkup(section.title)}</h2>`);
    for (const block of section.blocks) parts.push(await blockHtml(block));
  }
  const links = sections.map(
    (section, at) => `<li><a href="#section-${at + 1}">${escapeMarkup(section.title)}</a></li>`,
  );
  const contents = sections.length > 3 ? `<nav><ul>${links.join("")}</ul></nav>` : "";
  const body = ["<main>", `<h1>${escapeMarkup(title)}</h1>`, contents, parts.join("\n"), "</main>"];
  return htmlPage(title, STYLE, body.join("\n"));
}

/** Every chart and picture of a report as an SVG document. */
export async function reportFigures(report: Report): Promise<{ name: string; svg: string }[]> {
  const figures = blocksOf(report).filter((block) => block.type === "chart" || block.type === "picture");
  return Promise.all(
    figures.map(async (block) => ({
      name: block.name,
      svg: block.type === "chart" ? await drawChart(block) : block.svg,
    })),
  );
}
