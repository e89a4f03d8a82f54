// Finds the lists and squares in one line, each with the words beside it as its label.
import { type Context, numbersRun, Run, type Style } from "../run.ts";
import type { Line } from "../scan/lines.ts";
import { FOLD, scanNumbers } from "../scan/numbers.ts";
import { type Token, tokensIn } from "../scan/tokens.ts";
import { axisOf, labelOf } from "../words.ts";
import { CUT_SHORT, groupsIn, NO_ENTRY } from "./groups.ts";

function squareOf({ kind, text, before }: Token, run: Run): Run {
  const square = run.with({
    kind: "squares",
    style: kind as Style,
    values: (text.match(/\d+/g) ?? []).map(Number),
  });
  const [flaw] = NO_ENTRY.exec(text) ?? /(?<![a-z])_/i.exec(text) ?? [];
  if (flaw) return square.spoilt(flaw, 1);
  const [name = ""] = /\p{L}+/u.exec(text) ?? /\p{L}{2,}(?= $)/u.exec(before.slice(-20)) ?? [];
  const [first, second] = square.values;
  if (kind === "chess") return square.with({ values: [first, Number.parseInt(name.slice(-1), 36) - 9] });
  // "Column 1: 3" gives the row of that column's queen, whereas `col[1] = 3` gives a column.
  if (axisOf(name) === 1) [square.style, square.values] = ["named", [second, first]];
  if (kind === "named")
    square.label = labelOf(text.replace(/\p{L}+/gu, (word) => (axisOf(word) < 0 ? word : "")));
  else square.text = text.replace(/.*\D/, "");
  return square;
}

/** A bracket in which at least half of the fields are numbers was meant as a list or a square. */
function flawedRuns({ text }: Token, run: Run): Run[] {
  const fields = text.slice(1, -1).split(/\s*[,;]\s*/);
  const flaws = fields.filter((field) => !/^["'\s]*(\d+|_)["'\s]*$/.test(field));
  if (text.includes("...")) return [run.unreadable(CUT_SHORT, 0)];
  const width = fields.length > 2 ? fields.length : 1;
  return 2 * flaws.length > fields.length ? [] : [run.spoilt(flaws[0] || "_", width)];
}

/** `run` has all of the token's numbers. */
function runsOfToken(token: Token, run: Run): Run[] {
  const { kind } = token;
  if (kind === "named" || kind === "indexed" || kind === "chess") return [squareOf(token, run)];
  if (kind === "pairs" && run.values.length > 2) return [run.with({ kind: "squares" })];
  return kind === "end" ? [] : kind === "flawed" ? flawedRuns(token, run) : groupsIn(token, run);
}

function styleOf({ kind, text, before }: Token): Style {
  if (kind !== "pairs" && kind !== "bracket" && kind !== "flawed") return "";
  return text[0] === "[" ? "[" : /\bq(ueen)?$/.test(before) ? "asp" : "(";
}

/** Whether the squares of `run` are more of the `last` run's, with only the text `between` them. */
function goesOn(last: Run | undefined, between: string, run?: Run): last is Run {
  const isAlike = run?.kind === "squares" && last?.kind === "squares" && run.style === last.style;
  return isAlike && run.style !== "" && !run.label && /^[\s,;|"'`&]*(and |queen|q)?$/.test(between);
}

/** What may follow a run that ends its line: a time, a remark in brackets, a comment or a closing tag. */
const REMARK = /\([^()]*\)|\[[^[\]]*\]|(#|%|\/\/).*|<\/?\w+ ?\/?>|[\d.]+ ?m?s\b/g;
const ONE_WORD = /^[\s,;"']*(\p{L}+|[^\s\w,;.:=|()[\]{}<>"'`*])[\s,;"']*$/u;

/** `texts` are before each run, and at the end of the line. */
function label(runs: readonly Run[], texts: readonly string[]): void {
  const isInside = /[\p{L}\d]|^\s*[:?]/u.test(texts[runs.length].slice(0, 200).replace(REMARK, ""));
  // Where no word comes first, the words follow their squares. So do those up to the end of an object.
  const isTrailing = labelOf(texts[0]) === "";
  for (const [at, run] of runs.entries()) {
    const [[lead, own], [after, next]] = [texts[at], texts[at + 1]].map((text) => text.split(/\}(.*)/s, 2));
    const isSquares = run.kind === "squares";
    const before = own ?? (at > 0 && isTrailing && isSquares ? "" : lead);
    const hasAfter = next !== undefined || (isSquares && (isTrailing || at === runs.length - 1));
    run.label = [labelOf(before), run.label, hasAfter && labelOf(after)].filter(Boolean).join(" ");
    run.isInside = isInside;
    const isEnclosed = /[([{]\s*$/.test(texts[at].slice(-40)) && /^[\s,]*[)\]}]/.test(texts[at + 1]);
    run.isClosed ||= isEnclosed && run.values.length > 2 && run.style !== "named";
    const word = ONE_WORD.exec(after) ?? ONE_WORD.exec(at === 0 ? lead : "");
    if (run.kind === "list") run.text = run.style ? before : (word?.[1] ?? "");
  }
}

/** Two numbers in a sentence are a square if enough such sentences make a board. */
function looseRuns(text: string, line: number, context: Context): Run[] {
  const numbers = text.slice(0, 200).match(/(?<![\d.]|\W-)\d+(?!\.?\d)/g) ?? [];
  if (numbers.length < 2 || numbers.length > 3) return [];
  const run = new Run("squares", line, context, "loose", numbers.slice(-2).map(Number));
  return [Object.assign(run, { label: labelOf(text), isInside: true })];
}

/** A number, or a name such as Q1, beside other runs belongs to their label. */
const isName = ({ kind, style, width }: Run) => kind === "number" || (style === "chess" && width === 1);

export function runsIn({ text, number: line, folded }: Line, context: Context): Run[] {
  const [runs, texts, unread]: [Run[], string[], Int32Array[]] = [[], [""], [...folded]];
  for (const token of tokensIn(text, line)) {
    const values = scanNumbers(token.text, unread[0] && unread.splice(0, token.text.split(FOLD).length - 1));
    const found = runsOfToken(token, numbersRun(line, context, styleOf(token), values));
    const [before, last] = [texts[runs.length] + token.before, runs.at(-1)];
    if (goesOn(last, before, found[0])) (last.values as number[]).push(...found[0].values);
    else {
      texts.splice(-1, 1, found[0] ? before : before + token.text, ...found.map(() => ""));
      runs.push(...found);
    }
  }
  if (!runs[0]) return looseRuns(texts[0], line, context);
  label(runs, texts);
  // A puzzle would lose a square whose bracket could not be read.
  const broken = /[([][^)\]]{0,20}\d[^)\]]{0,20}./.exec(context.settings.isPuzzle ? texts.join("]") : "");
  if (broken && runs[0].kind === "squares") return [runs[0].spoilt(broken[0])];
  const isKept = (run: Run) => !isName(run) || (run.style === "chess" && runs.at(-1)?.style === "chess");
  return runs.every(isName) ? runs : runs.filter(isKept);
}
