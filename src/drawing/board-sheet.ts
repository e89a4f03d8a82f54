// Puzzles, or their answers, as pages to print.

import { refuseValue, requireChoice, requireWhole } from "../base/support/arguments.ts";
import { NQueensError } from "../base/support/errors.ts";
import { limits } from "../base/support/limits.ts";
import { checkOptions } from "../base/support/options.ts";
import { type Board, toAnyBoard } from "../problem/board.ts";
import { fromBoard } from "../problem/placement.ts";
import type { PuzzleSet } from "../solvers/completion/generators/puzzle-set.ts";
import { DIFFICULTIES, type Difficulty } from "../solvers/deduction/deduction.ts";
import { tikzPicture } from "../text/notation/formats/tikz.ts";
import type { Worked } from "../text/report/worked.ts";
import { drawBoard } from "./board.ts";
import { gallery } from "./board-gallery.ts";
import { printedHtml, printedLatex } from "./printed.ts";
import { plainSvg } from "./step-picture.ts";
import { requireWorked, WORKED_MACROS, WORKED_STYLE, workedHtml, workedLatex } from "./worked-pages.ts";

const SHEET_FORMATS = ["html", "latex", "svg"] as const;

export interface DrawSheetOptions {
  /** Default `html`. */
  format?: (typeof SHEET_FORMATS)[number];
  /** Draw the answers. Given queens are solid, and the others are outlines. */
  key?: boolean;
  /** What `explain` gave for each puzzle. A key in HTML or LaTeX then ends with these worked solutions. */
  worked?: readonly Worked[];
}

interface Sheet {
  title: string;
  instructions: string;
  isKey: boolean;
  /** Each page's puzzles. A picture is in the sheet's own markup. */
  pages: { label: string; picture: string }[][];
  millimetres: number;
  worked: readonly Worked[];
}

/** Each fits the room under the heading on both A4 and US Letter, and keeps a square large enough to write in. */
const LAYOUTS = [
  { largest: 10, perPage: 6, millimetres: 64 },
  { largest: 13, perPage: 4, millimetres: 84 },
  { largest: 16, perPage: 2, millimetres: 100 },
  { largest: limits.sheetSize, perPage: 1, millimetres: 175 },
];

const workedTitle = (at: number) => `Puzzle ${at + 1}, step by step`;

function html({ title, instructions, isKey, pages, millimetres, worked }: Sheet): string {
  const heading = `<header><h1>${title}</h1>${isKey ? "" : '<p class="name">Name</p>'}</header>\n<p>${instructions}</p>`;
  const sections = pages.map((page) => {
    const figures = page.map(
      ({ label, picture }) => `<figure><figcaption>${label}</figcaption>${picture}</figure>`,
    );
    return `<section>\n${heading}\n<div class="puzzles">\n${figures.join("\n")}\n</div>\n</section>`;
  });
  const style = `
header { display: flex; justify-content: space-between; align-items: baseline; }
.name { width: 45%; border-bottom: 1px solid; }
.puzzles { display: flex; flex-wrap: wrap; justify-content: space-evenly; gap: 2mm 6mm; margin-top: 4mm; }
.puzzles figcaption { font-weight: bold; text-align: center; }
.puzzles svg { width: ${millimetres}mm; }
`;
  const steps = worked.map((each, at) => workedHtml(each, workedTitle(at)));
  return printedHtml(title, style + (steps.length > 0 ? WORKED_STYLE : ""), [...sections, ...steps]);
}

function latex({ title, instructions, isKey, pages, millimetres, worked }: Sheet): string {
  const name = isKey ? "" : "\\hfill Name \\rule{70mm}{0.4pt}";
  const heading = `{\\Large\\bfseries ${title}}${name}\\par\\medskip\n${instructions}`;
  const box = ({ label, picture }: Sheet["pages"][0][0]) => `\\puzzle{${label}}{%\n${picture.trimEnd()}}`;
  const bodies = pages.map(
    (page) => `\\heading\n\\begin{center}\n${page.map(box).join("\n")}\n\\end{center}`,
  );
  const macros = `\\newcommand{\\heading}{${heading}}
\\newcommand{\\puzzle}[2]{\\parbox{${Math.max(millimetres + 4, 80)}mm}{\\centering\\textbf{#1}\\\\[1mm]\\resizebox{${millimetres}mm}{!}{#2}\\vspace{3mm}}}`;
  const steps = worked.map((each, at) => workedLatex(each, workedTitle(at)));
  return printedLatex(steps.length > 0 ? `${macros}\n${WORKED_MACROS}` : macros, [...bodies, ...steps]);
}

function wordsFor({ n, rules }: Board, seed: number, isKey: boolean): Pick<Sheet, "title" | "instructions"> {
  // The seed is only on the key, since it would let a student print one.
  if (isKey) {
    const legend = rules?.regions ? "" : "Solid queens were given, and outlined queens were to be found. ";
    return { title: "Queens puzzles: answers", instructions: `${legend}The seed of this set is ${seed}.` };
  }
  const task = rules?.regions
    ? "Place one queen in each row, each column and each region. No two queens may touch, even at a corner."
    : `Add queens until each board has ${n}. No two queens may share a row, a column or a diagonal.`;
  return { title: "Queens puzzles", instructions: `${task} Each puzzle has exactly one answer.` };
}

function requireWorkedKey({ key, format, worked }: DrawSheetOptions, puzzles: number): readonly Worked[] {
  if (worked === undefined) return [];
  if (!key || format === "svg")
    throw new NQueensError("invalid-argument", "Only a `key` in HTML or LaTeX can be `worked`.", {
      option: "worked",
    });
  if (!Array.isArray(worked) || worked.length !== puzzles)
    refuseValue(["The worked solutions", "worked"], "an array with one for each puzzle", worked);
  for (const each of worked) requireWorked("A worked solution", each);
  return worked;
}

/** What `generatePuzzles` gave, as a whole document: pages of HTML or LaTeX, or one SVG. */
export function drawSheet(set: PuzzleSet, options: DrawSheetOptions = {}): string {
  checkOptions("drawSheet", options);
  const format = requireChoice(["The format", "format"], options.format ?? "html", SHEET_FORMATS);
  if (!Array.isArray(set?.puzzles) || set.puzzles.length === 0)
    refuseValue("The puzzles", "what generatePuzzles gives", set);
  const isKey = Boolean(options.key);
  const worked = requireWorkedKey(options, set.puzzles.length);
  const boards = set.puzzles.map(({ board }) => toAnyBoard(board));
  const n = Math.max(...boards.map((board) => board.n));
  const layout = LAYOUTS.find(({ largest }) => n <= largest);
  if (!layout)
    throw new NQueensError("too-large", `A sheet takes sizes up to ${limits.sheetSize}, not ${n}.`);
  const words = wordsFor(boards[0], requireWhole("The seed", set.seed, 0, limits.seed), isKey);
  const pictures = boards.map((board, at) => {
    const shown = isKey ? toAnyBoard({ ...board, queens: set.puzzles[at].solution as never }) : board;
    const given = board.queens;
    if (format === "latex") return tikzPicture(fromBoard(shown), given);
    // A printer without colour turns coloured regions into greys that hide the squares.
    const isPlain = format === "html" && board.rules?.regions;
    return isPlain
      ? plainSvg(board, `Puzzle ${at + 1}`, { queens: shown.queens })
      : drawBoard(shown, { given });
  });
  const labels = set.puzzles.map(
    ({ difficulty }, at) =>
      `Puzzle ${at + 1}${DIFFICULTIES.includes(difficulty as Difficulty) ? ` (${difficulty})` : ""}`,
  );
  if (format === "svg") return gallery(pictures, labels, words.title);
  const { perPage, millimetres } = layout;
  const items = pictures.map((picture, at) => ({ label: labels[at], picture }));
  const pages = Array.from({ length: Math.ceil(items.length / perPage) }, (_, page) =>
    items.slice(page * perPage, (page + 1) * perPage),
  );
  return (format === "html" ? html : latex)({ ...words, isKey, pages, millimetres, worked });
}
