// Takes off what loggers, consoles and mail programs put before each line, and marks the comments.
import { MAX } from "../entry.ts";
import { axisOf } from "../words.ts";
import { type Line, type Lines, Lookahead } from "./lines.ts";
import { STAMP } from "./tokens.ts";

/** Most lines of a long file start so, and have no prefix. */
const BARE = /^(?:\d{1,9}(?:[ ,\t]|$)|[.Q][ .Q]|[([]["\d]+,\s?\d|$)/;
const TIMED = String.raw`[[(<]? {0,6}(?:${STAMP} ?|1[5-9]\d{8}(?:\.?\d{3,9})?(?= )|\d+\.\d+ ?m?s?(?=\])){1,2}[\])>]?:?(?: ?- [\w.]{1,40} - [A-Z]{4,8} -(?= |$))?(?: [-|](?= [A-Za-z]{2}))?(?: *\[?[A-Z]{4,7} ?\]?:?(?= |$)(?<!TRUE|FALSE)(?= .|(?<=\]) ?$))?`;
/** R numbers its rows "[1,]", its columns "[,1]" and its lines "[1]"; lists of answers have "(1)". */
const COUNTER = String.raw`\s*(?:\[ *\d+,?\]|\(\d+\))(?=\s+(?:[^\s=:[(-]|[[(]\d+[, ]+\d))`;
const PREFIX = new RegExp(`^(?:(?: {0,3}(?:#>|>(?!>> )|•)|${TIMED}|${COUNTER}) ?){1,9}`);
/** A name such as "app_1 |" or "[worker]". It is a prefix only if the line above or below has it too. */
const TAG =
  /^(?=\S{0,20}\p{L}{2})(?:\[[^\]"',]{2,40}\]:?|[\w.:-]{2,40} {0,9}[|>]|[A-Z]{4,7}:[\w.]{1,40}:|[\w. /-]{2,60}[[(] *\d{3,9}[\])]:)(?<!(?:true|false)\W*) ?/iu;
const QUOTED = /^(["'`])(?=.*\W.*.$|[\d.]{1,3}.$)([^"'`]+)\1$/;
/** Stars around a word are Markdown, and around marks they are cells. */
const BOLD = /\*\*(?=[^*]{0,40}(?:[a-pr-z]{2}|\d[x×]\d|\d\*\* ))([^*]{1,80})\*\*/gi;
const COMMENT =
  /^\s*(?:%+|\$(?![\\$]|.*\$)|\/\/+|\?-|>>>|#+(?!#|(?<=##) \p{L}|\s?\d+[:.)]|\d|[A-Z/0]+[!?][,;\t]|N\/A)) ?/u;
/** A row that starts with a blocked square. */
const ROW = /^\s*#(?!.* #\d| \S{3,}\s*$| +\d+( \d+)?\s*$| +\d* ?\|.*\|$| $)[\s#.·_*,;|♛qxow01-]*$/iu;

const withoutPrefix = (text: string) =>
  text
    .replace(PREFIX, "")
    .replace(QUOTED, "$2")
    .replace(BOLD, "$1")
    .replace(/\[,(\d+)\]/g, "  $1 ");

const tagOf = (text: string) => TAG.exec(text)?.[0] ?? "";
const masked = (tag: string) => tag.replace(/\d+|[A-Z]{4,}|\s/g, "");

/** A tag could change a puzzle, so with `isPuzzle` it is a prefix only if it has been one since the first line. */
export function undecorated(source: Iterable<Line[]>, isPuzzle = false): Iterable<Line[]> {
  const lines = new Lookahead(source);
  let [above, mayShare] = ["", true];
  return lines.batches((line) => {
    const isBare = BARE.test(line.text);
    let text = isBare ? line.text : withoutPrefix(line.text);
    const tag = isBare ? "" : tagOf(text);
    const isLike = (other: string) => other !== "" && masked(other) === masked(tag);
    if (tag && mayShare && (isLike(above) || isLike(tagOf(withoutPrefix(lines.peek()?.text ?? "")))))
      text = withoutPrefix(text.slice(tag.length));
    else if (isPuzzle && text !== "") mayShare = false;
    above = tag;
    if (isBare) return line;
    const sign = COMMENT.exec(text)?.[0];
    return sign && !ROW.test(text)
      ? { ...line, text: text.slice(sign.length), isComment: true }
      : { ...line, text };
  });
}

const FIELD = /^\s*"?(\p{L}{2,})"?\s*[:=,;\t]\s*\d+\s*$/u;

/** A line together with those that end its bracket of plain values, or name its square's other axis. */
function joined(first: Line, lines: Lines): Line {
  const axisIn = (line?: Line) => axisOf(FIELD.exec(line?.text.slice(0, 80) ?? "")?.[1] ?? "");
  let count = Number(FIELD.test(first.text.slice(0, 80)) && axisIn(first) + axisIn(lines.peek()) === 1);
  const opener = Math.max(
    first.text.lastIndexOf("("),
    first.text.lastIndexOf("["),
    first.text.lastIndexOf("{"),
  );
  const isOpen =
    opener >= 0 && !/[)\]}]|^\(.*\p{L}/u.test(first.text.slice(opener)) && !first.text.endsWith(":(");
  for (let at = 0; isOpen && at < MAX.values && lines.peek(at)?.text; at++) {
    const bracket = /[()[\]{}]/.exec(lines.peek(at)?.text ?? "")?.[0];
    if (bracket && ")]}".includes(bracket)) count = at + 1;
    if (bracket) break;
  }
  if (count === 0) return first;
  const all = [first, ...Array.from({ length: count }, () => lines.next() as Line)];
  return {
    ...first,
    text: all.map(({ text }) => text.trim()).join(" "),
    folded: all.flatMap(({ folded }) => folded),
  };
}

export const unwrapped = (lines: Lines): Lines =>
  new Lookahead(
    lines.batches((line) => (/^[\d.Q]|^[[(]\d.*[)\]]$/.test(line.text) ? line : joined(line, lines))),
  );
