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
const COMMENT = /^\s*(?:%+|\$|\/\/+|\?-|>>>|#+(?!\s?\d+[:.)]|\d|[A-Z/0]+[!?][,;\t]|N\/A)) ?/;
/** A row that starts with a blocked square. */
const ROW = /^\s*#(?!.* #\d| \S{3,}\s*$| +\d+( \d+)?\s*$| +\d* ?\|.*\|$| $)[\s#.·_*,;|♛qxow01-]*$/iu;

function withoutPrefix(line: Line): Line {
  return BARE.test(line.text)
    ? line
    : {
        ...line,
        text: line.text
          .replace(PREFIX, "")
          .replace(QUOTED, "$2")
          .replace(BOLD, "$1")
          .replace(/\[,(\d+)\]/g, "  $1 "),
      };
}

const tagOf = (line?: Line) => TAG.exec(line?.text ?? "")?.[0] ?? "";
const masked = (tag: string) => tag.replace(/\d+|[A-Z]{4,}|\s/g, "");

/** A tag could change a puzzle, so with `isPuzzle` it is a prefix only if it has been one since the first line. */
export function* undecorated(source: Iterable<Line>, isPuzzle = false): Generator<Line> {
  const lines = new Lookahead(source, withoutPrefix);
  let [above, mayShare] = ["", true];
  for (let line = lines.next(); line; line = lines.next()) {
    const isBare = BARE.test(line.text);
    const tag = isBare ? "" : tagOf(line);
    const isShared =
      tag && mayShare && [above, tagOf(lines.peek())].some((other) => other && masked(other) === masked(tag));
    if (isShared) line = withoutPrefix({ ...line, text: line.text.slice(tag.length) });
    else if (isPuzzle && line.text !== "") mayShare = false;
    above = tag;
    const sign = !isBare && COMMENT.exec(line.text)?.[0];
    yield sign && !ROW.test(line.text)
      ? { ...line, text: line.text.slice(sign.length), isComment: true }
      : line;
  }
}

const FIELD = /^\s*"?(\p{L}{2,})"?\s*[:=,;\t]\s*\d+\s*$/u;

/** A line together with those that end its bracket of plain values, or name its square's other axis. */
function joined(first: Line, lines: Lines): Line {
  const axis = axisOf(FIELD.exec(first.text.slice(0, 80))?.[1] ?? "");
  let count = Number(
    axis >= 0 && axisOf(FIELD.exec(lines.peek()?.text.slice(0, 80) ?? "")?.[1] ?? "") === 1 - axis,
  );
  const opener = Math.max(...[..."([{"].map((bracket) => first.text.lastIndexOf(bracket)));
  const isOpen =
    opener >= 0 &&
    !/[)\]}]|^\(.*\p{L}/u.test(first.text.slice(opener)) &&
    first.text.slice(opener - 1, opener + 1) !== ":(";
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

export function* unwrapped(lines: Lines): Generator<Line> {
  for (let line = lines.next(); line; line = lines.next())
    yield /^[\d\s.,Q]*$/.test(line.text) ? line : joined(line, lines);
}
