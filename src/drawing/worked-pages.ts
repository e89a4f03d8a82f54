// An explanation for people: as text, or as pages with a picture for each step.
import { refuseValue, requireChoice, requireWhole } from "../base/support/arguments.ts";
import { NQueensError } from "../base/support/errors.ts";
import { limits } from "../base/support/limits.ts";
import { checkOptions } from "../base/support/options.ts";
import { columnsOf, type Shape } from "../problem/problem.ts";
import { formatRows, type Table } from "../text/report/report.ts";
import { groundRules, scenesOf, type Worked, workedText } from "../text/report/worked.ts";
import { escapeMarkup } from "./markup.ts";
import { printedHtml, printedLatex } from "./printed.ts";
import { tableHtml } from "./report-page.ts";
import { LEGEND, stepSvg, stepTikz } from "./step-picture.ts";

const FORMATS = ["html", "latex", "text"] as const;

export interface DrawExplanationOptions {
  /** Default `html`. */
  format?: (typeof FORMATS)[number];
  /** For text, the longest line. Default 100. */
  width?: number;
}

/** The width of a picture, so that three, two or one fit across a page. */
export function millimetresFor(shape: Shape): number {
  const side = Math.max(shape.n, columnsOf(shape));
  if (side > limits.sheetSize)
    throw new NQueensError(
      "too-large",
      `Pictures of steps take sides up to ${limits.sheetSize}, not ${side}. Text takes more.`,
    );
  return Math.round(
    ((side <= 10 ? 54 : side <= 16 ? 84 : 170) * Math.max(columnsOf(shape) + 1, 0.7 * side)) / (side + 1),
  );
}

export const WORKED_STYLE = `
.legend { font-size: 9pt; }
.steps figure { display: inline-block; vertical-align: top; margin: 3mm 2mm 1mm 0; max-width: 100%; font-size: 9.5pt; }
.steps svg { width: 100%; }
.steps .case figcaption { border-left: 2px solid #888; padding-left: 1.5mm; }
table { border-collapse: collapse; font-size: 9.5pt; border-block: 2px solid; }
th, td { padding: 0.3mm 3mm; text-align: left; }
th { border-bottom: 1px solid; }
h2 { font-size: 12pt; margin: 5mm 0 1mm; break-after: avoid; }
.number { text-align: right; }
`;

export function workedHtml(worked: Worked, title: string): string {
  const { board, summary, textBase } = worked;
  const [scenes, millimetres] = [scenesOf(worked), millimetresFor(board)];
  const figures = scenes.map((scene) => {
    const caption = `<figcaption><b>${scene.label}.</b> ${escapeMarkup(scene.step.text)}</figcaption>`;
    const kind = scene.depth > 0 ? ' class="case"' : "";
    return `<figure${kind} style="width: ${millimetres}mm">${stepSvg(board, scene, textBase)}${caption}</figure>`;
  });
  const tables = scenes
    .flatMap(({ tables }) => tables)
    .map(
      (table) =>
        `<h2>${escapeMarkup(table.title)}</h2>${tableHtml(table)}<p>${escapeMarkup(table.caption ?? "")}</p>`,
    );
  const head = `<h1>${title}</h1>\n<p>${escapeMarkup(summary)}</p>\n<p class="legend">${groundRules(board)} ${LEGEND}</p>`;
  return `<section>\n${head}\n<div class="steps">\n${figures.join("\n")}\n</div>\n${tables.join("\n")}</section>`;
}

/** The texts are our own, and this is their only character that LaTeX would act on. */
const escapeLatex = (text: string) => text.replaceAll("\\", "$\\backslash$");

/** One box for each row, so that a long table can break across pages with no further package. */
function tableLatex(table: Table): string {
  const box = (text: string, at: number) =>
    at === 0
      ? `\\makebox[60mm][l]{${escapeLatex(text)}}`
      : `\\makebox[18mm][r]{${escapeLatex(text).replace(/^-/, "$$-$$")}}`;
  const [head, ...rows] = [table.columns.map(({ title }) => title), ...formatRows(table)].map((cells) =>
    cells.map(box).join(""),
  );
  return [`\\bigskip\\textbf{${table.title}}`, `\\underline{${head}}`, ...rows, table.caption ?? ""].join(
    "\\par\n",
  );
}

export const WORKED_MACROS = String.raw`\newcommand{\step}[4]{\parbox[t]{#1}{\vspace{0pt}\resizebox{#1}{!}{#4}\\[1mm]\raggedright\small\textbf{#2.} #3\vspace{5mm}}\hspace{4mm}}`;

export function workedLatex(worked: Worked, title: string): string {
  const { board, summary, textBase } = worked;
  const [scenes, millimetres] = [scenesOf(worked), millimetresFor(board)];
  const boxes = scenes.map(
    (scene) =>
      `\\step{${millimetres}mm}{${scene.label}}{${escapeLatex(scene.step.text)}}{%\n${stepTikz(board, scene, textBase).trimEnd()}}`,
  );
  const tables = scenes.flatMap(({ tables }) => tables.map(tableLatex));
  const head = `{\\Large\\bfseries ${title}}\\par\\medskip\n${summary}\\par\\smallskip\n{\\small ${groundRules(board)} ${LEGEND}\\par}`;
  return [head, "\\begin{flushleft}", ...boxes, "\\end{flushleft}", ...tables].join("\n");
}

export function requireWorked(subject: string, worked: Worked): void {
  if (!Array.isArray(worked?.steps) || !worked.board) refuseValue(subject, "what explain gives", worked);
}

/** What `explain` gave, as a whole document. */
export function drawExplanation(explanation: Worked, options: DrawExplanationOptions = {}): string {
  checkOptions("drawExplanation", options);
  const format = requireChoice(["The format", "format"], options.format ?? "html", FORMATS);
  requireWorked("The explanation", explanation);
  if (format === "text")
    return workedText(explanation, requireWhole(["The width", "width"], options.width ?? 100, 1));
  const title = "A queens puzzle, step by step";
  return format === "html"
    ? printedHtml(title, WORKED_STYLE, [workedHtml(explanation, title)])
    : printedLatex(WORKED_MACROS, [workedLatex(explanation, title)]);
}
