import type { Settings } from "../options.ts";
import type { Label } from "../span.ts";

// What the words beside some numbers say about them. A word that is in no list here is never guessed at.

const vocabulary = (words: string) => new RegExp(`^(?:${words.replace(/\s+/g, "|")})s?$`);

const QUEENS = vocabulary(`queen q ♛ ♕ sol solution solved answer result output board placement place placed
  fixed given init initial start final best state config configuration permutation chromosome individual`);
const BLOCKED = vocabulary(
  "block blocked # forbidden reserved obstacle hole excluded banned disallowed closed",
);
const PLAIN = vocabulary(`a an the is are at on in of for to and here it my this row col column r c i j x y n
  position pos point square cell pair tuple coord coordinate location list array arrayd vector tensor matrix np
  puzzle line number found first second third next another last valid ok correct true yes index indices
  out just some`);
const OTHER_DATA = vocabulary(`conflict attack attacking fitness fitnesses score cost time timing second size
  history count counter node step move iteration generation seed shape version diag.* violation file note`);

/** The end of a text is what names the numbers after it. */
const LABEL_LENGTH = 80;

function wordsOf(text: string): string[] {
  const letters = text.toLowerCase().replace(/#\s*\d|\bno\.|\d(?:st|nd|rd|th)\b|(?<=array)\d/g, "");
  return letters.match(/[\p{L}\p{M}\ufffd]+|[#*♛♕]/gu) ?? [];
}

export const hasWords = (text: string) => wordsOf(text.slice(-LABEL_LENGTH)).some((word) => word !== "and");

export const namesBlocked = (text = "") => wordsOf(text).some((word) => word !== "#" && BLOCKED.test(word));

/** `after` is the words that follow the numbers, where `x` and `*` are marks rather than names. */
export function labelOf(before: string, { queenMark, blockMark }: Settings, after = ""): Label | undefined {
  const clause = before.slice(-LABEL_LENGTH).replace(/.*\b(?:enter|how many)\b[^:?]*|\*/gi, "");
  const marks = wordsOf(after.slice(0, LABEL_LENGTH));
  const words = [...wordsOf(clause.replace(/(?<!\S)[-!~¬]$/, "not")), ...marks];
  if (words.length === 0) return undefined;
  const has = (mark = "") => wordsOf(mark).length > 0 && wordsOf(mark).every((word) => words.includes(word));
  const isKnown = (word: string) => [QUEENS, BLOCKED, PLAIN].some((known) => known.test(word));
  const unknown = words.filter((word) => !isKnown(word) || (word === "x" && marks.length === 1));
  const [isQueens, isBlocked] = [QUEENS, BLOCKED].map((known) => words.some((word) => known.test(word)));
  const known = isBlocked ? "blocked" : isQueens ? "queens" : "plain";
  const isClear = unknown.length === 0 && !(isQueens && isBlocked);
  const role = has(blockMark) ? "blocked" : has(queenMark) ? "queens" : isClear ? known : "unknown";
  const isSentence = role === "unknown" && words.length > 2 && !/[:=]\W*$/.test(clause) && !isBlocked;
  return { text: (unknown.length > 0 ? unknown : words).slice(-3).join(" "), role, isSentence };
}

/** Whether the label names something that is no board, as "Conflicts per step:" does. */
export function isOtherData(label: string): boolean {
  const clause = /[^,;:|]*?(?=[^a-z\d]*$)/i.exec(label.slice(-LABEL_LENGTH))?.[0] ?? "";
  const subject = clause.replace(/\s+(per|by|for each|over|of each|tried)\b.*/i, "");
  if (/\bstep$/i.test(subject) && label.includes(":")) return false;
  const isQualified = /\d|\b(after|with|in|no|without)\b/i.test(subject);
  return OTHER_DATA.test(wordsOf(subject).at(-1) ?? "") && !isQualified;
}

export const ROW = "row|zeile|reihe|ligne|fila|linha|riga|rij|wiersz|строка";
export const COLUMN = "col|column|spalte|colonne|columna|coluna|colonna|kolom|kolumna|столбец";
const AXES = [`${ROW} r y i rank`, `${COLUMN} c x j file`].map(vocabulary);

/** The axis that a column's name or a label stands for: 0 for rows, 1 for columns, or else -1. */
export function axisOf(name = ""): number {
  const bare = name
    .toLowerCase()
    .replace(/^queens?[ _]?(?=row|col)|[ _]?(index|indices|idx|number|no)$/g, "");
  return /^(is|files)$/.test(bare) ? -1 : AXES.findIndex((axis) => axis.test(bare));
}

export const INERT_FIELD =
  /^(|#|id|n[or]\.?|index|solution.*|board|run|trial|class size|n|size|time.*|seconds|conflicts|fitness|valid|name|(note|comment|remark)s?)$/;

/** What the other fields of a table's line, or of an object, say about its square. */
export function fieldsLabel(fields: readonly string[][], axes: readonly number[], settings: Settings) {
  const words = fields.map(([name, value], at) => {
    if (namesBlocked(value) || value.toLowerCase() === settings.blockMark) return value;
    if (axes.includes(at) || INERT_FIELD.test(name) || (at === 0 && name === "queen")) return "";
    if (/^(0|false|no)$/i.test(value)) return namesBlocked(name) ? "" : `${name} off`;
    return /^(true|yes|[\d.-]+)$/i.test(value) ? name : value;
  });
  return labelOf("", settings, words.join(" "));
}

/** After a prompt, "N = 8" may be anything, since typed input is not saved. */
export const SIZE =
  /(?<!\b(?:enter|input|type|give)\b.{0,60})(?:(?:(?<![\w-])n|board[ _]?size|^\W{0,4}size)"?\s{0,9}[=:]\s{0,9}(\d+)(?!\d|\.\d|[ ,\t]{1,3}\d)(?: ?[x×] ?\1\b)?|(?<![\w.])(\d+) ?[x×] ?\2\b(?![ ,]*[x×\d]))/i;

const NO_SOLUTION =
  /\bno (?:\w+ )?(?:solution|arrangement)s?\b|\bsolutions? (?:do(?:es)? ?n[o']t exist|not found)|\bcannot (?:be solved|place \d+ queens)|\b(?:unsat(?:isfiable)?(?!:)|infeasible|impossible|unsolvable|none found|not (?:possible|solvable))\b(?! (?:for me )?to (?!place|put|solve|find|arrange))|(?:^|solutions?\W*)\[\s*\]\W*$/i;
const GAVE_UP = /\b(more|other|further|yet|within|after|gave up|limit|timed? ?out)\b/i;
const TOTAL =
  /(?<![\w=.,-]|= )(\d[\d,]*) (?:\w+ )?solutions?\b(?!\s*#?\d)|(?:solutions(?: found| for [^:]*)?|^\W*total|^\W*count|^models)\s*(?:[:=]|is|are)\s*(\d[\d,]*)\.?\s*$/i;

/** What a line claims about the number of solutions. */
export function claimIn(text: string) {
  if (/^\s*(false|none|null|nil|no)\.?\s*$/i.test(text))
    return { kind: "no-solution", count: 0n, isLoneWord: true } as const;
  if (NO_SOLUTION.test(text))
    return GAVE_UP.test(text) ? undefined : ({ kind: "no-solution", count: 0n } as const);
  const [, before, digits = before] = TOTAL.exec(text) ?? [];
  return digits ? ({ kind: "total", count: BigInt(digits.replaceAll(",", "")) } as const) : undefined;
}
