// Reads a text line by line: with a strict parser where one fits, then as a grid, and else by the shape of its tokens.
import { NQueensError } from "../../../base/support/errors.ts";
import { columnsOf, RULE_NAMES } from "../../../problem/problem.ts";
import { attempt, type Entry, MAX, neverClosed, pastLimit, requireSize, unreadable } from "../entry.ts";
import { factsRun } from "../formats/asp.ts";
import { withoutFens } from "../formats/chess.ts";
import { takeRecords } from "../formats/json.ts";
import { withoutLinks } from "../formats/link.ts";
import { isRulesLine, manyStars, parseRulesLine, STARS } from "../formats/rules-line.ts";
import { type Context, entryRun, faultRun, Run } from "../run.ts";
import { comingTexts, depthAfter, type Line, type Lines } from "../scan/lines.ts";
import { CRASH, claimIn, labelOf, namesBlocked, SIZE } from "../words.ts";
import { gridsAt } from "./grids.ts";
import { isSureList, labelledRun, plainRun } from "./plain.ts";
import { rowsIn } from "./rows.ts";
import { runsIn } from "./runs.ts";
import { type Table, tableUnder } from "./tables.ts";

const NOT_READ = /^\s*(p cnf \d|<svg|<\?xml|<!doctype|<html|\\begin\{tikz|\{\\rtf)/i;
/** A call with a name or nothing in it, a comparison, a declaration or an arrow. Two such lines make a program. */
const STATEMENT =
  /^\s*(?:[a-z][\w.<>[\]*]* ){0,4}(?:= )?[a-z][\w.]* ?\((?![\d[(]|s\)|\w+=\d).*[):;{]\s*$|\S [=!]= \S|\w <- [\w.]+(\(|$)|^#?include <|\] ?\* ?\w|^\s*[a-z]+ [\w[\]]+ = .*;$/;
const MAX_STATEMENTS = 10_000;

/** Why a puzzle cannot pass over this text, if it may change the problem. */
function objection(text: string, line: number): NQueensError | undefined {
  const rule = RULE_NAMES.find((name) => new RegExp(`\\b${name.replace("us", "(us|oid)")}`, "i").test(text));
  if (rule)
    return unreadable(
      line,
      `if this sets a rule, write "rules: ${rule}" above the board. If not, leave it out.`,
    );
  const hasSquares =
    (namesBlocked(labelOf(text)) || /diag\w*\W*[:=]/i.test(text)) &&
    /(row|col|diag)\D*\d|\d\D{1,5}\d|: *\d+ *\S/i.test(text);
  return hasSquares ? unreadable(line, "write blocked squares as pairs, like Blocked: (1,2).") : undefined;
}

export function* runsOf(lines: Lines, context: Context): Generator<Run> {
  const { settings, notes } = context;
  const isSource =
    !settings.from && comingTexts(lines).filter((text) => STATEMENT.test(text.slice(0, 200))).length > 1;
  notes.isProgram ||= isSource;
  const mayBeGrid = /^(grid|csv|json)$/.test(settings.from ?? "grid");
  let table: Table | undefined;
  let [idle, noGridUntil, depth, opened, code] = [0, 0, 0, 0, ""];

  /** A line with words or marks. */
  function wordedRuns(source: Line): Run[] {
    const { number: line, isComment } = source;
    const head = source.text.slice(0, 1000);
    if (NOT_READ.test(head) && !isComment)
      throw new NQueensError("invalid-input", "SVG, HTML, RTF, TikZ and CNF cannot be read as boards.");
    if (/^\s*Columns 1 through \d+:?\s*$/.test(head))
      throw unreadable(line, "the board is cut to fit a window. Print it whole, with mat2str.");
    if (settings.isPuzzle && /^\s*(-\d+|-?\d+\.\d+)\s*$/.test(head)) requireSize(line, Number(head));
    const headed = source.text.length < MAX.proseLine ? tableUnder(source.text, line) : undefined;
    table = headed ?? table;
    if (headed) return [new Run("text", line, context)];
    const entries: Entry[] = [];
    let text = withoutFens(withoutLinks(source.text, line, context, entries), line, context, entries);
    const [stated = "", named, side = named] = SIZE.exec(text.slice(0, 1000)) ?? [];
    if (side && !(isSource && code)) context = { ...context, size: Number(side) };
    text = text
      .replace(stated, " ")
      .replace(/\b[a-z]+\.\w+\((\d+)\)/g, "$1")
      .replace(/\w{1,9}:\/\/\S+/g, "link");
    const runs = [
      ...entries.map((entry) => entryRun(entry, context)),
      ...runsIn({ ...source, text }, context),
    ];
    const isText = runs.every(({ style, shape }) => style === "loose" || shape === "number");
    if (isText && text.length > MAX.proseLine)
      throw pastLimit(line, MAX.proseLine, "characters in a line of other text");
    const claim = claimIn(source.text.slice(-1000));
    // On one line with a board, a denial counts as later if it follows the last digit or bracket.
    const isLate = !isText && claimIn(/[^\d\])]*$/.exec(text.slice(-200))?.[0] ?? "")?.kind === "no-solution";
    if (claim && !isComment && notes.statements.length < MAX_STATEMENTS)
      notes.statements.push({ ...claim, line, n: context.size, ...(isLate && { isLate }) });
    notes.isProgram ||= CRASH.test(head);
    const fault = settings.isExact && isText && !(isComment && head.length > 40) && objection(head, line);
    if (fault && settings.isPuzzle) throw fault;
    const isAlone = !isComment && labelOf(text) === "";
    const size =
      side && !(isSource && code)
        ? [
            new Run("size", line, context).with({
              size: Number(side),
              isClosed: isAlone || (!isComment && settings.isPuzzle),
            }),
          ]
        : [];
    // A reason why there is no solution may name squares.
    if (claim?.kind === "no-solution")
      for (const run of runs) if (run.shape === "squares") run.place = "inside";
    if (runs[0] || (side && isAlone)) return [...size, ...runs];
    const isDrawn = !/[\p{L}\d]/u.test(text);
    if (!isDrawn || /[^\s()[\]{},]/.test(text)) notes.hasText = true;
    if (!isDrawn) notes.skip(line);
    notes.hasProse ||= !isDrawn && !isComment;
    return [...size, new Run(isDrawn ? "gap" : "text", line, context).with({ text: head })];
  }

  /** Takes one line or more. */
  function next(first: Line): Run[] {
    const { text, number: line } = first;
    const inTable = table?.(first, context);
    if (inTable) {
      lines.next();
      return inTable;
    }
    const plain = plainRun(first, context) ?? labelledRun(first, context);
    const isSure = plain
      ? plain.values.length > 2
        ? isSureList(plain)
        : plain.style !== "" || !/\b[01]{4}|\d{4}$|^ {4}|[,;\t]{2}/.test(text)
      : text === "";
    if (settings.isPuzzle && !isSure && STARS.test(text.slice(0, MAX.proseLine))) throw manyStars(line);
    const facts = plain || text === "" ? undefined : factsRun(text, line, context);
    if (!isSure && !facts && isRulesLine(text, settings)) {
      lines.next();
      const header = parseRulesLine(text, line);
      context = {
        ...context,
        header,
        size: header.n ? Math.max(header.n, columnsOf({ n: header.n, rules: header.rules })) : context.size,
      };
      return [new Run("size", line, context, "grid").with({ size: header.n, isClosed: true })];
    }
    const records = isSure || facts ? undefined : takeRecords(lines, context);
    if (records)
      return records.flatMap((found) => ("kind" in found ? entryRun(found, context) : wordedRuns(found)));
    const grids = isSure || facts || !mayBeGrid || line < noGridUntil ? undefined : gridsAt(lines, context);
    if (grids?.runs.length === 0) noGridUntil = lines.peek(grids.taken)?.number ?? line + grids.taken;
    const runs = grids?.runs[0] ? [...grids.runs] : undefined;
    for (let left = runs ? (grids?.taken ?? 0) : 1; left > 0; left--) {
      const taken = lines.next() as Line;
      if (depth === 0) opened = taken.number;
      if (!plain && (depth > 0 || /[[{]\s*([[({"]|$)/.test(taken.text))) depth = depthAfter(taken, depth);
      if (!runs) {
        const only = text === "" ? new Run("gap", line, context) : (plain ?? facts);
        return only ? [only] : wordedRuns(taken);
      }
      // The text around a row may hold a size, a total or another board.
      const { rest } = rowsIn(taken.text);
      if (rest !== "")
        runs.push(
          ...wordedRuns({ ...taken, text: rest }).filter(({ values, entry }) => entry ?? values.length > 3),
        );
    }
    return runs ?? [];
  }

  for (let first = lines.peek(); first; first = lines.peek()) {
    const line: Line = first;
    if (isSource)
      code =
        STATEMENT.test(line.text.slice(0, 200)) ||
        /=|[;{]\s*$/.test(line.text) ||
        (code && (/^[\s})\]]/.test(line.text) || /[,[(]$/.test(code)))
          ? line.text.trimEnd()
          : "";
    const runs = attempt(line.number, () => next(line));
    if (lines.peek() === line) lines.next();
    if (line.text !== "" && ++idle > MAX.proseLines)
      throw pastLimit(line.number, MAX.proseLines, "lines in a row without a board");
    for (const run of "kind" in runs ? [faultRun(runs.error, context)] : runs) {
      if (run.values.length > 0 || run.entry || run.style === "asp") idle = 0;
      const isObeyed =
        run.shape === "size" || (run.shape === "fault" && settings.isPuzzle && run.size === undefined);
      if (!isObeyed)
        run.aside = code || (isSource && line.isComment) ? "code" : line.isComment ? "comment" : undefined;
      yield run;
    }
  }
  if (depth > 0 && !isSource) yield faultRun(neverClosed(opened), context);
}
