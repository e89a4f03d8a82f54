// All the words that the reader knows. They name an axis, a size, a kind of square or an outcome. None hides a board.
import type { Settings } from "./options.ts";
import type { Run } from "./run.ts";

/** The names of the rows and of the columns, as patterns. */
export const AXES = [
  "row|zeile|reihe|ligne|fila|linha|riga|rij|wiersz|строка|rank|[ryi]",
  "column|col|spalte|colonne|columna|coluna|colonna|kolom|kolumna|столбец|file|[cxj]",
].map((names) => `(?:${names})(?:[ _]?(?:index|idx|number))?`);
const AXIS_NAMES = AXES.map((names) => RegExp(`^(?:queens?[ _]?)?${names}$`, "i"));

/** 0 for a name of the rows, 1 for one of the columns, or else -1. */
export const axisOf = (name: string): number => AXIS_NAMES.findIndex((names) => names.test(name));

const BLOCKED = /^(block|blocked|forbidden|excluded|reserved|obstacle|hole)s?$/;
const QUEENS = /^(queen|w?q|♛|♕|fixed|given|placed?|initial|start|solution|answer)s?$/;
/** A puzzle's squares are refused under any other word, so a word that is missing here misreads nothing. */
const PLAIN =
  /^(board|puzzle|square|cell|position|row|col|column|type|kind|array|at|in|on|is|are|and|the|a)s?$/;

const LABEL_LENGTH = 200;

/** The words of a text, so that the lines of one kind share them. A sign that touches a bracket negates it. */
export function labelOf(text: string): string {
  const words = text.slice(-LABEL_LENGTH).match(/[\p{L}\p{M}\ufffd]+|[♛♕]|(?<!\S)[-!~¬]$/gu);
  return words?.join(" ").toLowerCase() ?? "";
}

/** A label without the letters that only number it, so that "Region A" and "Region B" are alike. */
export const stemOf = ({ label }: Run) => label.replace(/(^| ).(?= |$)/gu, "").trim();

export const namesBlocked = (label: string) => label.split(" ").some((word) => BLOCKED.test(word));

export function roleOf(label: string, { queenMark, blockMark }: Settings): Run["role"] {
  const has = (mark = "") => labelOf(mark) !== "" && ` ${label} `.includes(` ${labelOf(mark)} `);
  if (has(blockMark) || has(queenMark)) return has(blockMark) ? "blocked" : "queens";
  const words = label.split(" ").filter((word) => word !== "" && !PLAIN.test(word));
  if (words.length === 0) return "plain";
  if (words.every((word) => BLOCKED.test(word))) return "blocked";
  return words.every((word) => QUEENS.test(word)) ? "queens" : "unknown";
}

/** After a word, "n: 8" may be a prompt and then any output, since typed input is not saved. */
export const SIZE =
  /(?:(?<![\w-])n\s{0,9}=|(?:(?<!\w |[\w-])n|board[ _]?size|^\W{0,4}size)["']?\s{0,9}[=:])\s{0,9}(\d+)(?!\d|\.\d|[ ,\t]{1,3}\d)(?: ?[x×] ?\1\b)?|(?<![\w.])([1-9]\d*) ?[x×] ?\2\b(?![ ,]*[x×\d])/i;

export const CRASH = /\b(traceback|\w{0,40}(exception|error)|segmentation fault|panicked)\b/i;

const NO_SOLUTION =
  /\bno (?:\w+ )?(?:solution|arrangement)s?\b|\bsolutions? (?:do(?:es)? ?n[o']t exist|not found)|\bcannot (?:be solved|place \d+ queens)|\b(?:unsat(?:isfiable)?(?!:)|infeasible|impossible|unsolvable|none found|not (?:possible|solvable))\b(?! (?:for me )?to (?!place|put|solve|find|arrange))|(?:^|(?:solution|answer|result)s?\W*)\[\s*\]\W*$|\b(?:solution|answer)\W+(?:none|null|nil)\W*$|\b(?:unable to|could ?n[o']t|failed to) find (?:an?|any) (?:\w+ )?(?:solution|placement|arrangement)/i;
const GAVE_UP = /\b(more|other|further|yet|within|after \d+|gave up|limit|timed? ?out)\b/i;
const TOTAL =
  /(?<![\w=.,-]|= )(\d[\d,]*) (?:\w+ )?solutions?\b(?!\s*#?\d)|(?:solutions(?: found| for [^:]*)?|^\W*total|^\W*count|^models)\s*(?:[:=]|is|are)\s*(\d[\d,]*)\.?\s*$/i;

/** What a line claims about the number of solutions. */
export function claimIn(text: string) {
  if (/^\s*(false|none|null|nil|no)\.?\s*$/i.test(text))
    return { kind: "no-solution", count: 0n, isLoneWord: true } as const;
  const denial = NO_SOLUTION.exec(text);
  if (denial && GAVE_UP.test(text.slice(denial.index).split(". ")[0])) return undefined;
  if (denial) return { kind: "no-solution", count: 0n } as const;
  const [, before, digits = before] = TOTAL.exec(text) ?? [];
  return digits ? ({ kind: "total", count: BigInt(digits.replaceAll(",", "")) } as const) : undefined;
}
