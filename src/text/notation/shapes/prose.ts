// Reads a line with words in it: its boards, the size that it states, and what it claims.
import { NQueensError } from "../../../base/support/errors.ts";
import { RULE_NAMES } from "../../../problem/problem.ts";
import { type Entry, MAX, pastLimit, requireSize, unreadable } from "../entry.ts";
import { withoutFens } from "../formats/chess.ts";
import { withoutLinks } from "../formats/link.ts";
import { type Context, entryRun, Run } from "../run.ts";
import type { Line } from "../scan/lines.ts";
import { CRASH, claimIn, labelOf, namesBlocked, SIZE } from "../words.ts";
import { isBorder } from "./rows.ts";
import { runsIn } from "./runs.ts";

const NOT_READ = /^\s*(p cnf \d|<svg|<\?xml|<!doctype|<html|\\begin\{tikz|\{\\rtf)/i;
/** The same field twice running. */
const LIKE_ROW =
  /(?<![^\s,;|["])([^\s,;|"[\]*#=-][^\s,;|"[\]]{0,20}|#\w{3,8})"?[\s,;|]{1,9}"?\1(?![^\s,;|"\]])/;
const MAX_STATEMENTS = 10_000;

/** Refuses other text that a puzzle cannot pass over, since it may change the problem. */
function requireHarmless(text: string, line: number): void {
  if (/^\s*(-\d+|-?\d+\.\d+)\s*$/.test(text)) requireSize(line, Number(text));
  const rule = RULE_NAMES.find((name) => RegExp(`\\b${name.replace("us", "(us|oid)")}`, "i").test(text));
  const advice = `write "rules: ${rule}" above the board. If not, leave it out.`;
  if (rule) throw unreadable(line, `if this sets a rule, ${advice}`);
  if (LIKE_ROW.test(text) && /[\p{L}\d]/u.test(text))
    throw unreadable(
      line,
      "this may be a row. Write each square as one mark, letter or number, or leave the line out.",
    );
  const closes = namesBlocked(labelOf(text)) || /diag\w*\W*[:=]/i.test(text);
  if (closes && /diagonal\b|(row|col|diag)\D*\d|\d\D{1,5}\d|: *\d+ *\S/i.test(text))
    throw unreadable(line, "write blocked squares as pairs, like Blocked: (1,2).");
}

function noteClaim({ text, number: line }: Line, runs: readonly Run[], { notes, size }: Context): void {
  const claim = claimIn(text.slice(-1000));
  if (!claim || notes.statements.length >= MAX_STATEMENTS) return;
  // On one line with a board, a denial counts as later if it follows the last bracket or run of numbers.
  const isLate =
    runs[0] &&
    claimIn(text.slice(-1000).replace(/.*(?:\d\W{0,3}\d|[a-z]\d|[\])])/, ""))?.kind === "no-solution";
  notes.statements.push({ ...claim, line, n: size, ...(isLate && { isLate }) });
  // A reason why there is no solution may name squares.
  for (const run of runs) run.isInside ||= claim.kind === "no-solution" && run.kind === "squares";
}

/** It gives at least one run, in whose context is any size that the line states. */
export function proseRuns(source: Line, above: Context, isCode: boolean): Run[] {
  const [{ number: line, isComment }, { settings, notes }] = [source, above];
  const head = source.text.slice(0, 1000);
  if (NOT_READ.test(head) && !isComment)
    throw new NQueensError("invalid-input", "SVG, HTML, RTF, TikZ and CNF cannot be read as boards.");
  if (/^\s*Columns 1 through \d+:?\s*$/.test(head))
    throw unreadable(line, "the board is cut to fit a window. Print it whole, with mat2str.");
  const entries: Entry[] = [];
  const rest = withoutFens(withoutLinks(source.text, line, above, entries), line, above, entries);
  const [stated = "", named, side = named] = SIZE.exec(rest.slice(0, 1000)) ?? [];
  const [text, context] = [
    rest.replace(stated, " "),
    side && !isCode ? { ...above, size: Number(side) } : above,
  ];
  const runs = [...entries.map((entry) => entryRun(entry, context)), ...runsIn({ ...source, text }, context)];
  const isText = runs.every(({ style, kind }) => style === "loose" || kind === "number");
  if (isText && text.length > MAX.proseLine)
    throw pastLimit(line, MAX.proseLine, "characters in a line of other text");
  if (isText && settings.isPuzzle && !(isComment && head.length > 40)) requireHarmless(head, line);
  if (!isComment) noteClaim(source, isText ? [] : runs, context);
  notes.isProgram ||= CRASH.test(head);
  const isSize = context !== above && !isComment && (settings.isPuzzle || labelOf(text) === "");
  const size = isSize ? [new Run("size", line, context).with({ size: context.size })] : [];
  if (runs[0] || (isSize && labelOf(text) === "")) return [...size, ...runs];
  const hasWords = /[\p{L}\d]/u.test(text) && !isBorder(head);
  notes.hasText ||= /[^\s()[\]{},]/.test(text);
  notes.hasProse ||= hasWords && !isComment;
  if (hasWords) notes.skip(line);
  return [...size, Object.assign(new Run(hasWords ? "text" : "gap", line, context), { text: head })];
}
