// An explanation as a flat list of numbered scenes, which the text and the printed pages share.
import { orNothing } from "../../base/support/errors.ts";
import { counted, listAll } from "../../base/support/text.ts";
import { type Board, type Square, squareName } from "../../problem/board.ts";
import { fromBoard } from "../../problem/placement.ts";
import { columnsOf, type RuleName, wantedOf } from "../../problem/problem.ts";
import { cellsOf } from "../../problem/rules.ts";
import { type ExplainedStep, remarkStep } from "../../solvers/deduction/steps.ts";
import { openProblemOf } from "../../solvers/lines/problem.ts";
import { joinChunks, placementChunks } from "../notation/format.ts";
import { priceTables } from "./price-tables.ts";
import { type Table, wrap } from "./report.ts";
import { reportText } from "./text.ts";

/** The part of an explanation that is shown. */
export interface Worked {
  board: Board;
  summary: string;
  textBase: number;
  steps: readonly ExplainedStep[];
}

/** The board before a step. */
interface Stage {
  /** The given queens, and those that are proved. */
  queens: readonly Square[];
  /** The queens that hold only within a case. */
  supposed: readonly Square[];
  ruledOut: readonly Square[];
}

export interface Scene extends Stage {
  /** "5" for a step, "5a" for its first case, and "5a.1" for the first step there. */
  label: string;
  /** How many cases it lies in. */
  depth: number;
  step: ExplainedStep;
  tables: Table[];
}

/** The squares that are not free from the start, but for the queens' own. */
export function ruledOutOn(board: Board): Square[] {
  const problem = openProblemOf(board);
  if (!problem) return [...board.blocked];
  const open = new Set([...problem.free, ...problem.fixed]);
  const numbers = Array.from({ length: board.n * columnsOf(board) }, (_, square) => square);
  return cellsOf(
    board,
    numbers.filter((square) => !open.has(square)),
  );
}

/** a to z, then aa. */
const letterOf = (at: number): string =>
  (at < 26 ? "" : letterOf(Math.floor(at / 26) - 1)) + (10 + (at % 26)).toString(36);

export function scenesOf({ board, steps, textBase }: Worked): Scene[] {
  const scenes: Scene[] = [];
  function show(step: ExplainedStep, stage: Stage, label: string, depth: number): Stage {
    const tables = step.prices ? priceTables(board, step.prices, textBase) : [];
    scenes.push({ ...stage, label, depth, step, tables });
    for (const [at, { queen, text, removes, steps }] of (step.rule === "cases"
      ? (step.cases ?? [])
      : []
    ).entries()) {
      const name = label + letterOf(at);
      const opening = { ...remarkStep("cases", text), places: [queen], removes };
      const start = show(opening, stage, name, depth + 1);
      steps.reduce((before, inner, place) => show(inner, before, `${name}.${place + 1}`, depth + 1), start);
    }
    const list = depth === 0 ? "queens" : "supposed";
    return {
      ...stage,
      [list]: [...stage[list], ...step.places],
      ruledOut: [...stage.ruledOut, ...step.removes],
    };
  }
  const start: Stage = { queens: board.queens, supposed: [], ruledOut: ruledOutOn(board) };
  steps.reduce((stage, step, at) => show(step, stage, String(at + 1), 0), start);
  return scenes;
}

const RULE_SENTENCES: Record<RuleName, string> = {
  torus: "A line that leaves one edge comes back at the opposite edge.",
  superqueen: "A queen also attacks as a knight does.",
  semiqueen: "Queens do not attack along / diagonals.",
};

/** What a reader must know before the first step. */
export function groundRules(board: Board): string {
  const { names = [], regions, walls } = board.rules ?? {};
  const sentences = [
    `The board is to hold ${counted(wantedOf(board), "queen")}, and none may attack another.`,
    regions && "A queen attacks her row, her column, her region and the squares that touch hers.",
    ...names.map((name) => RULE_SENTENCES[name]),
    walls && "A wall cuts each line through it into segments.",
    "A square is named (row,column), and is free unless it is blocked, attacked or ruled out by a step.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Its grid fits a terminal of 80 columns. */
const MAX_SHOWN_SIZE = 24;

/** The board with every square marked that is not free, if a grid can show it. */
function gridOf({ board, textBase: base }: Worked, width: number): string | undefined {
  if (Math.max(board.n, columnsOf(board)) > MAX_SHOWN_SIZE) return undefined;
  const walls = new Set(board.rules?.walls?.map(String));
  const blocked = ruledOutOn(board).filter((square) => !walls.has(String(square)));
  const grid = orNothing(() =>
    joinChunks(placementChunks(fromBoard({ ...board, blocked }), { format: "unicode", base })),
  );
  const note = groundRules(board) + (blocked.length > 0 ? " Those with # are not free." : "");
  return grid && `${grid}${wrap(note, width).join("\n")}\n`;
}

/** Deeper cases are told apart by their labels alone. */
const MAX_INDENT = 5;

/** The steps as numbered sentences. Without pictures, each new queen is followed by the squares that she rules out. */
export function workedText(worked: Worked, width: number): string {
  const paragraphs = scenesOf(worked).map(({ label, depth, step: { text, places, removes }, tables }) => {
    const names = places.length > 0 ? removes.map((square) => squareName(square, worked.textBase)) : [];
    const head = `${"   ".repeat(Math.min(depth, MAX_INDENT))}${label}. `;
    const lines = wrap(
      names.length > 0 ? `${text} She rules out ${listAll(names)}.` : text,
      Math.max(40, width - head.length),
    );
    const added =
      tables.length > 0
        ? `\n${reportText({ title: "", sections: [{ title: "", blocks: tables }] }, width)}`
        : "";
    return `${head}${lines.join(`\n${" ".repeat(head.length)}`)}\n${added}`;
  });
  return [gridOf(worked, width), `${worked.summary}\n`, paragraphs.join("")].filter(Boolean).join("\n");
}
