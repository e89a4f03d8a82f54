import { hasCode, NQueensError } from "../../../base/support/errors.ts";
import { ambiguous, MAX, pastLimit, requireSize, unreadable } from "../entry.ts";
import { factsPart } from "../formats/asp.ts";
import { fenPart } from "../formats/chess.ts";
import { rowOf } from "../formats/grid-row.ts";
import { ownRecord } from "../formats/json.ts";
import { type Line, type Lines, Lookahead, splitLines } from "../scan/lines.ts";
import { isPermutation, spreadOf } from "../scan/numbers.ts";
import { type Context, hasValues, type Part, partOf, squaresPart } from "../span.ts";
import type { Place } from "./groups.ts";
import { axisOf, claimIn, labelOf, namesBlocked, SIZE } from "./labels.ts";
import { numberParts } from "./numbers.ts";
import { entryPart } from "./phrases.ts";
import { type Table, tableUnder } from "./tables.ts";
import { wordedParts } from "./words.ts";

// Cuts each line into parts. Whether `0 1 0 0` is a list or a row is left to its neighbours.

const QUOTED = /^\s*(["'`])([^"'`]+?)(?:\\n)?\1[\s,;+]*$/;
const LINE_END = /\s(#|%|\/\/)\s?[a-z]{2}[^[({]{0,200}$|\s?(\\\\|<br ?\/?>)\s*$/i;
const NOT_READ = /^\s*(p cnf \d|<svg|<\?xml|<!doctype|<html|\\begin\{tikz|\{\\rtf)/i;
const LINK = /#((?:\w+=[^&\s]*&)*v=\d+(?:&[^\s"'<>)\]]*[\w=])?)(?![\w=])/g;
const FIELD = /^\s*"?(\w+)"?\s*(?:[:=,;\t]\s*(\d+))?\s*$/;
const CRASH = /\b(traceback|\w*exception|\w*error|segmentation fault|panicked)\b/i;
const CODE = [
  /^\s*((def|class|function|func|fn) \w+.*[(:{]|import [\w.]+( as \w+|;|,.*)?$|from [\w.]+ import |\/\*)/,
  /^\s*(for \w+(, ?\w+)* in .*[:{]$|(for|while|if) ?\(.*\) ?\{?$|(if|elif|while) .*[=<>(].*:$|return\b)/,
  /^\s*((print(f|ln)?|cat|plot|library)\(|console\.log|System\.out|(std::)?cout|assert\b|constraint\b|[\w(), ]*:-)/,
  /^\s*((public|private|static|final|const|let|var|int|void|bool|char|auto)[[\]*]* +)+\w+.*[=(;]/,
  /^\s*\w+ = .*(\] ?\* ?\w|\b(?!array)[a-z]\w+\()|^\s*[a-zA-Z][\w.]* <- (\d|[\w.]+ ?\()/,
];
const MAX_STATEMENTS = 10_000;

const isStatement = (text: string) => CODE.some((pattern) => pattern.test(text.slice(0, 200)));
const isData = ({ shape }: Part) => !/^(prose|comment|gap|rule|edge|size)$/.test(shape);

const isSure = ({ shape, label, values }: Part) =>
  (shape === "squares" && label?.role === "queens") || (values.length > 3 && isPermutation(values));
const isSkipped = ({ shape, label, values }: Part) =>
  shape === "prose" ||
  (label?.role === "unknown" && (values.length < 3 || spreadOf(values).max > values.length + 1));

/** `texts` is the first lines, which show whether the text is a program's source. */
export function* partsOf(lines: Lines, texts: string[], { settings, notes }: Context): Generator<Part> {
  const isSource = texts.filter(isStatement).length > 1;
  notes.isProgram ||= isSource;
  let [table, size]: [Table | undefined, number | undefined] = [undefined, undefined];
  /** `codeDepth` is the brackets that code has left open, or -1 if the last line was no code. */
  let [previous, codeDepth, idleLines, boardLabel] = ["", -1, 0, ""];

  /** In a program's source, only a line that stands by itself at the margin can be its output. */
  function isCode(text: string): boolean {
    const isInside = codeDepth > 0 || (codeDepth === 0 && /^\s|^$|^[})\]]/.test(text));
    const isCode = isInside || isStatement(text) || /=|[;{]\s*$|^(?!array|queen)[\w.]+\(/.test(text);
    const count = (pattern: RegExp) => text.replace(/"[^"]*"|'[^']*'|#.*|\/\/.*/g, "").split(pattern).length;
    codeDepth = isCode ? Math.max(Math.max(codeDepth, 0) + count(/[[({]/) - count(/[\])}]/), 0) : -1;
    return isCode;
  }

  /** "Row: 1" above "Column: 2", as PowerShell prints an object. */
  function fieldsPart(text: string, line: number, rest: Lines): Part | undefined {
    const [, name = "", value] = FIELD.exec(text.slice(0, 80)) ?? [];
    const [, below = "", second] = FIELD.exec(rest.peek()?.text.slice(0, 80) ?? "") ?? [];
    if (/^rows?$/i.test(name) && !value && /^\d+$/.test(below) && !settings.perColumn)
      throw ambiguous(line, "there are rows but no columns. For the row of each column, give `perColumn`.");
    if (axisOf(name) + axisOf(below) !== 1 || !value || !second || /s$|^.$/.test(name)) return undefined;
    rest.next();
    return squaresPart(line, "named", (axisOf(name) === 0 ? [value, second] : [second, value]).map(Number));
  }

  /** A line that is one thing as a whole. */
  function wholePart(text: string, place: Place, rest: Lines): Part | undefined {
    const { line } = place;
    if (NOT_READ.test(text))
      throw new NQueensError("invalid-input", "SVG, HTML, RTF, TikZ and CNF cannot be read as boards.");
    if (/^\s*Columns 1 through \d+:?\s*$/.test(text))
      throw unreadable(line, "the board is cut to fit a window. Print it whole, with mat2str.");
    if (settings.isPuzzle && /^\s*(-\d+|-?\d+\.\d+)\s*$/.test(text)) requireSize(line, Number(text));
    const headed = tableUnder(text, line, settings);
    table = headed ?? table;
    const row = headed ? undefined : rowOf(text, line, settings);
    if (headed || row) return partOf(row ? "row" : "edge", line, { row });
    if (/^[\s\-=+*_~|:#─-╿]*$/.test(text)) return partOf("rule", line);
    return fenPart(text, line) ?? fieldsPart(text, line, rest) ?? entryPart(text, place);
  }

  /** The boards in a quoted text, which stands on one line of the file. */
  function reread(text: string, line: number): Part[] {
    const inner = new Lookahead(splitLines(text), (each) => ({ ...each, number: line }));
    const parts: Part[] = [];
    for (let each = text.length > 3 && inner.next(); each; each = inner.next())
      parts.push(...lineParts(each, inner));
    const isBoard = (part: Part) =>
      part.values.length > 3 || /^\d{4,10}$/.test(part.text) || part.shape === "fen";
    return parts.some(isBoard) || parts.filter(isData).length > 3 ? parts : [];
  }

  /** A remark is dropped, unless it names blocked squares, or is a word or two that may change a puzzle's square. */
  function keptOf(end: string, ...[, , at, text]: [string, string, number, string]): string {
    const [, words = ""] = /^\W+(\p{L}+(?: \p{L}+)?)\s*$/u.exec(end) ?? [];
    const isSquare = settings.isExact && /^\W*(\d+\W+|[a-z])\d+\W*$/i.test(text.slice(0, at));
    return namesBlocked(end) ? end : isSquare && labelOf(words, settings) ? ` ${words}` : "";
  }

  function lenientParts(source: Line, rest: Lines): Part[] {
    const line = source.number;
    const place: Place = { settings, notes, line, reread: (text) => reread(text, line) };
    let { text } = source;
    if (text.length <= MAX.proseLine) {
      text = text.replace(LINE_END, keptOf).replace(QUOTED, "$2");
      if (text !== source.text) return lineParts({ ...source, text }, rest);
      const links = Array.from(text.matchAll(LINK), ([, text]) => partOf("link", line, { text }));
      if (links[0]) return links;
      text = text
        .replace(/<(\d[\d, ]*)>/g, "($1)")
        .replace(/(?<![\w\]] ?(?=\[.*\].*\].*\])|[\w\]])\[(-?\d+)\] ?\[(-?\d+)\](?! ?\[)/g, "($1, $2)");
      const whole = wholePart(text, place, rest);
      if (whole) return [whole];
      text = text.replace(/\w+:\/\/\S+/g, "link");
    }
    const around = [previous, rest.peek()?.text ?? ""].filter(({ length }) => length < MAX.proseLine);
    const parts = wordedParts({ ...source, text }, rest, around, place);
    size = parts[0].shape === "size" ? parts[0].values[0] : size;
    const claim = claimIn(text.slice(-1000));
    if (claim && notes.statements.length < MAX_STATEMENTS) notes.statements.push({ ...claim, line, n: size });
    // A reason why there is no solution may name squares.
    if (claim?.kind === "no-solution")
      return parts.map((part) => (part.shape === "squares" ? partOf("prose", line) : part));
    const [, label, content] = /^([^:=]*)[:=]((?:[\s\d,()[\]_-]|none)*)$/i.exec(text.slice(0, 200)) ?? [];
    const stem = label?.replace(/\d/g, "");
    const isAttempt = stem && /(?<!-)[2-9]|\w[ ,]+[\w)]/.test(content);
    if (parts.some(isSure)) boardLabel = stem ?? "";
    else if (isAttempt && stem === boardLabel && parts.every(isSkipped))
      throw unreadable(line, "this has the label of the board above, but it is no whole board.");
    const prose = parts.find(({ shape }) => shape === "prose")?.text ?? "";
    notes.isProgram ||= CRASH.test(prose);
    if (settings.isExact && namesBlocked(prose) && /(row|col|diag)\D*\d|\d\D{1,5}\d|: *\d+ *\S/i.test(prose))
      throw unreadable(line, "write blocked squares as pairs, like Blocked: (1,2).");
    return parts;
  }

  function lineParts(source: Line, rest: Lines): Part[] {
    const { text, number: line, folded, comment } = source;
    if (comment !== undefined) {
      table = tableUnder(comment, line, settings) ?? table;
      const n = isSource ? undefined : SIZE.exec(comment.slice(0, 200))?.[1];
      return [n ? partOf("size", line, { values: [Number(n)] }) : partOf("comment", line, { text: comment })];
    }
    if (isSource && isCode(text)) return [partOf("prose", line)];
    if (/^[ \t]*$/.test(text) && !text.includes("\t\t\t")) return [partOf("gap", line)];
    // One 1000 may be a size, but not two that start a square of digits.
    const isRow = (at: number) => rest.peek(at)?.text.replace(/[01#x*]/gi, "0") === "0".repeat(text.length);
    if (/^10{3,99}$/.test(text) && rest.peek()?.text === text && isRow(text.length - 2))
      return [partOf("row", line, { row: rowOf(text, line, settings) })];
    try {
      const plain = table?.(text, line) ?? numberParts(text, line, settings, folded);
      if (plain) return plain;
      const pair = /^\s*([([])(\d{1,9}), ?(\d{1,9})[)\]],?\s*$/.exec(text);
      if (pair) return [squaresPart(line, pair[1] === "(" ? "(" : "[", [Number(pair[2]), Number(pair[3])])];
      const strict = factsPart(text, line, settings) ?? ownRecord(text, line);
      return strict ? [strict] : lenientParts(source, rest);
    } catch (error) {
      if (!hasCode(error, "invalid-input", "ambiguous-input") || error.line === undefined) throw error;
      return [partOf("fault", line, { error })];
    }
  }

  for (let line = lines.next(); line; line = lines.next()) {
    if (++idleLines > MAX.proseLines)
      throw pastLimit(line.number, MAX.proseLines, "lines in a row without a board");
    for (const part of lineParts(line, lines)) {
      if (part.shape === "prose" || part.shape === "comment") notes.skip(part.line);
      else if (hasValues(part) || isData(part)) idleLines = 0;
      notes.hasProse ||= part.shape === "prose";
      notes.hasText ||= part.shape !== "gap" && part.shape !== "edge";
      yield part;
    }
    previous = line.text;
  }
}
