import { MAX } from "../entry.ts";
import { type Line, Lookahead } from "../scan/lines.ts";
import { scanNumbers, spreadOf } from "../scan/numbers.ts";

// Takes off what loggers, consoles and mail programs put before each line, and sets comments apart.

const DATE = /\d{4}[-/.]\d\d[-/.]\d\d|\d\d[-/.]\d\d[-/.]\d{4}|(?:[A-Z][a-z]{2},? {1,2}){1,2}\d\d?(?= \d\d:)/;
const TIME = /T?\d\d?:\d\d:\d\d(?:[.,]\d+)?(?: ?[AP]M|Z|[+-]\d\d:?\d\d)?|\d+\.\d+ ?m?s?(?=[\])])/;
const LEVEL = /(?:INFO|DEBUG|WARN(?:ING)?|TRACE|NOTICE|LOG)\b(?::[\w.]+(?=:))?|1[5-9]\d{8}[\d.]*(?=[\]: ])/;
const GLOG = /[IWEF]\d{4,8} [\d:.]{8,18} +\d+ [\w.-]+:\d+(?=\])/;
const STAMP = `(?:\\| )?[[(<]? {0,6}(?:${[GLOG, DATE, TIME, LEVEL].map(({ source }) => source).join("|")})(?: {0,4}[\\])>])?:?`;
const PREFIX = new RegExp(`^(?: {0,3}(?:#>|>(?!>> )|##(?= )|•|Out\\[\\d+\\]:) ?|${STAMP}(?: +-(?= ))? ?)+`);

/** R numbers its rows "[1,]" and its lines "[1]"; lists of answers have "(1)". */
const COUNTER = /^\s*(?:\[\s*\d+,?\]|\(\d+\))(?=\s+(?:[^\s=:[(a-pr-zA-PR-Z]|TRUE|FALSE|[[(]\d+[, ]+\d))/;
const TIGHT_COUNTER = /^\s*\d+\)(?=(?:\d+[ ,]+){3}\d)/;
const BULLET = /^\s*([-*+]|--) +(?=[\d([{"]|\p{L}{2}|[a-z]\d|\S{4,}$)/u;

function withoutPrefix(line: Line): Line {
  if (/^\d{1,9}(?:[ ,\t]|$)|^[a-z.Q]|^\(\d+,/.test(line.text)) return line;
  const text = line.text.replace(PREFIX, "").replace(COUNTER, "").replace(TIGHT_COUNTER, "");
  const [bullet = "", mark] = BULLET.exec(text) ?? [];
  const rest = text.slice(bullet.length);
  // The sign of a bullet may instead be a cell of a grid, or an empty row of a list.
  const values = (mark?.length === 1 && scanNumbers(rest)) || [];
  const isCell = values.length > 2 && (spreadOf(values).max <= 1 || spreadOf(values).max > values.length);
  return { ...line, text: isCell || (mark && rest.split(" ").includes(mark)) ? text : rest };
}

const COMMENT = /^\s*(?:%+|\$|\/\/+|\?-|>>>|#+(?!\s?\d+[:.)]|\d|[A-Z/0]+[!?][,;\t]|N\/A)) ?/;
/** A row that starts with a blocked square. */
const ROW = /^\s*#(?! \S{3,}\s*$| [01] [01]\s*$)(?:[\s#.·_*,;|♛qxow01-]*|(?: \D)+\s*)$/iu;
/** A name such as "app_1 |" or "[worker]", or the sign of a comment, which a whole paragraph may share. */
const TAG =
  /^(?:#|--|;;+)(?= )|^(?![^|>\]]*(?:block|forbid|true|false))[^,|>\]"]*\p{L}{2}[^,|>\]"]*(?:\||(?<![-=])>|\]:?)(?= (?![=:])|$)/iu;
const MAX_COMPARED = 200;

/** The tag that every line of the paragraph has, if it has several lines. */
function sharedTag(first: Line, lines: Lookahead<Line>): string | undefined {
  const tag = TAG.exec(first.text.slice(0, 60))?.[0];
  const texts = [first.text];
  while (tag && texts.length < MAX_COMPARED && lines.peek(texts.length - 1)?.text.startsWith(tag))
    texts.push(lines.peek(texts.length - 1)?.text ?? "");
  const isWhole =
    tag && texts.length > 1 && (texts.length === MAX_COMPARED || !lines.peek(texts.length - 1)?.text);
  return isWhole && !texts.every((text) => ROW.test(text)) ? tag : undefined;
}

/** It also adds each comment to `comments`, as a line of its own. */
export function* undecorated(source: Iterable<Line>, comments: Line[]): Generator<Line> {
  const lines = new Lookahead(source, withoutPrefix);
  let [tag, isFirst]: [string | undefined, boolean] = [undefined, true];
  for (let line = lines.next(); line; line = lines.next()) {
    if (isFirst) tag = sharedTag(line, lines);
    isFirst = line.text === "";
    if (tag && tag !== "#" && line.text.startsWith(tag))
      line = { ...line, text: line.text.slice(tag.length + 1) };
    const sign = tag === "#" ? /^# ?/.exec(line.text) : COMMENT.exec(line.text);
    const comment =
      sign && (tag === "#" || !ROW.test(line.text)) ? line.text.slice(sign[0].length) : undefined;
    if (comments.length < MAX.proseLines && (comment !== undefined || comments.at(-1)?.text))
      comments.push({ ...line, text: comment ?? "" });
    yield comment === undefined ? line : { ...line, text: "", comment };
  }
}
