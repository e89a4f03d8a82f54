// Puzzles, or their answers, as pages to print.

import { refuseValue, requireChoice, requireWhole } from "../base/support/arguments.ts";
import { NQueensError } from "../base/support/errors.ts";
import { limits } from "../base/support/limits.ts";
import { checkOptions } from "../base/support/options.ts";
import { toBoard } from "../problem/board.ts";
import { fromBoard } from "../problem/placement.ts";
import type { PuzzleSet } from "../solvers/completion/generators/puzzle-set.ts";
import { tikzPicture } from "../text/notation/formats/tikz.ts";
import { drawBoard } from "./board.ts";
import { gallery } from "./board-gallery.ts";
import { htmlPage } from "./markup.ts";

const SHEET_FORMATS = ["html", "latex", "svg"] as const;

export interface DrawSheetOptions {
  /** Default `html`. */
  format?: (typeof SHEET_FORMATS)[number];
  /** Draw the answers. Given queens are solid, and the others are outlines. */
  key?: boolean;
}

interface Sheet {
  title: string;
  instructions: string;
  isKey: boolean;
  /** Each page's puzzles. A picture is in the sheet's own markup. */
  pages: { label: string; picture: string }[][];
  millimetres: number;
}

/** Each fits the room under the heading on both A4 and US Letter, and keeps a square large enough to write in. */
const LAYOUTS = [
  { largest: 10, perPage: 6, millimetres: 64 },
  { largest: 13, perPage: 4, millimetres: 84 },
  { largest: 16, perPage: 2, millimetres: 100 },
  { largest: limits.sheetSize, perPage: 1, millimetres: 175 },
];

function html({ title, instructions, isKey, pages, millimetres }: Sheet): string {
  const heading = `<header><h1>${title}</h1>${isKey ? "" : '<p class="name">Name</p>'}</header>\n<p>${instructions}</p>`;
  const sections = pages.map((page) => {
    const figures = page.map(
      ({ label, picture }) => `<figure><figcaption>${label}</figcaption>${picture}</figure>`,
    );
    return `<section>\n${heading}\n<div>\n${figures.join("\n")}\n</div>\n</section>`;
  });
  const style = `
@page { margin: 15mm; }
body { font: 11pt/1.35 system-ui, sans-serif; color: #000; background: #fff; max-width: 180mm; margin: 0 auto; }
@media screen { section { margin: 15mm 5mm; } }
section + section { break-before: page; }
header { display: flex; justify-content: space-between; align-items: baseline; }
h1 { font-size: 16pt; margin: 0; }
p { margin: 2mm 0; }
.name { width: 45%; border-bottom: 1px solid; }
div { display: flex; flex-wrap: wrap; justify-content: space-evenly; gap: 2mm 6mm; margin-top: 4mm; }
figure { margin: 0; break-inside: avoid; }
figcaption { font-weight: bold; text-align: center; }
svg { display: block; width: ${millimetres}mm; max-width: 100%; height: auto; }
`;
  return htmlPage(title, style, sections.join("\n"));
}

function latex({ title, instructions, isKey, pages, millimetres }: Sheet): string {
  const name = isKey ? "" : "\\hfill Name \\rule{70mm}{0.4pt}";
  const heading = `{\\Large\\bfseries ${title}}${name}\\par\\medskip\n${instructions}`;
  const box = ({ label, picture }: Sheet["pages"][0][0]) => `\\puzzle{${label}}{%\n${picture.trimEnd()}}`;
  const bodies = pages.map(
    (page) => `\\heading\n\\begin{center}\n${page.map(box).join("\n")}\n\\end{center}`,
  );
  return `\\documentclass[11pt]{article}
\\usepackage[a4paper,margin=15mm]{geometry}
\\usepackage{tikz}
\\pagestyle{empty}
\\setlength{\\parindent}{0pt}
\\newcommand{\\heading}{${heading}}
\\newcommand{\\puzzle}[2]{\\parbox{${Math.max(millimetres + 4, 80)}mm}{\\centering\\textbf{#1}\\\\[1mm]\\resizebox{${millimetres}mm}{!}{#2}\\vspace{3mm}}}
\\begin{document}
${bodies.join("\n\\newpage\n")}
\\end{document}
`;
}

function wordsFor(n: number, seed: number, isKey: boolean): Pick<Sheet, "title" | "instructions"> {
  // The seed is only on the key, since it would let a student print one.
  if (isKey) {
    const instructions = `Solid queens were given, and outlined queens were to be found. The seed of this set is ${seed}.`;
    return { title: "Queens puzzles: answers", instructions };
  }
  const task = `Add queens until each board has ${n}. No two queens may share a row, a column or a diagonal.`;
  return { title: "Queens puzzles", instructions: `${task} Each puzzle has exactly one answer.` };
}

/** What `generatePuzzles` gave, as a whole document: pages of HTML or LaTeX, or one SVG. */
export function drawSheet(set: PuzzleSet, options: DrawSheetOptions = {}): string {
  checkOptions("drawSheet", options);
  const format = requireChoice(["The format", "format"], options.format ?? "html", SHEET_FORMATS);
  if (!Array.isArray(set?.puzzles) || set.puzzles.length === 0)
    refuseValue("The puzzles", "what generatePuzzles gives", set);
  const isKey = Boolean(options.key);
  const boards = set.puzzles.map(({ board }) => toBoard(board));
  const n = Math.max(...boards.map((board) => board.n));
  const layout = LAYOUTS.find(({ largest }) => n <= largest);
  if (!layout)
    throw new NQueensError("too-large", `A sheet takes sizes up to ${limits.sheetSize}, not ${n}.`);
  const words = wordsFor(n, requireWhole("The seed", set.seed, 0, limits.seed), isKey);
  const pictures = boards.map((board, at) => {
    const shown = isKey ? toBoard({ ...board, queens: set.puzzles[at].solution as never }) : board;
    const given = board.queens;
    return format === "latex" ? tikzPicture(fromBoard(shown), given) : drawBoard(shown, { given });
  });
  const labels = pictures.map((_, at) => `Puzzle ${at + 1}`);
  if (format === "svg") return gallery(pictures, labels, words.title);
  const { perPage, millimetres } = layout;
  const items = pictures.map((picture, at) => ({ label: labels[at], picture }));
  const pages = Array.from({ length: Math.ceil(items.length / perPage) }, (_, page) =>
    items.slice(page * perPage, (page + 1) * perPage),
  );
  return (format === "html" ? html : latex)({ ...words, isKey, pages, millimetres });
}
