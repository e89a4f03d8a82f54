// Reads a text whose answer is a number. Elsewhere a bare number may be a size or a board, but here it is the count.

import { NQueensError } from "../../base/support/errors.ts";
import { ambiguous, MAX, type Statement, unreadable } from "../../text/notation/entry.ts";
import { undecorated } from "../../text/notation/scan/decoration.ts";
import { Lookahead, type Source, splitLines } from "../../text/notation/scan/lines.ts";
import { claimIn, SIZE } from "../../text/notation/words.ts";

/** A whole number that is no part of a word, a decimal, a time of day or a heading such as "Solution 3:". */
const NUMBER =
  /(?<![\p{L}\d_.#-]|\d:)(?:[1-9]\d{0,2}(?:,\d{3})+|0|[1-9]\d*)(?:\.0+)?(?![\p{L}\d_%]|[.:]\d)/gu;
const COUNT_WORD = /\b(solutions?|ways|total|count|answer|result|found)\b[^\p{L}]*(is|are)?\W*$/iu;
const OTHER_WORDS = "[mµnu]?s|(?:milli|micro|nano)?sec(?:ond)?s?|nodes|steps|calls|backtracks|threads|[kmg]b";
const OTHER_AFTER = new RegExp(String.raw`^\s*(?:${OTHER_WORDS})(?![\p{L}:=])|^\s*:\s*$`, "iu");
const OTHER_BEFORE = new RegExp(
  String.raw`\b(?:${OTHER_WORDS}|elapsed|took|duration|line|solution)\)?\s*[:=]?\s*$|\btime\b`,
  "i",
);

const OTHER_DATA =
  /\b(conflict|attack|fitness|score|cost|timing|counter|node|step|move|iteration|generation|seed|version)s?\W*$/i;
/** As in clingo's "Models : 4+", which says that it stopped before the end. */
const LOWER_BOUND = /\d\+(?![\w+(])|(\bat least|>=|≥) ?\d[\d,]* (\w+ )?(solution|model)/i;

/** From the surest kind of count to the least sure. The last is a number that may only repeat the size. */
const KINDS = ["labelled", "bare", "no-solution", "size"] as const;

function countsIn(text: string, size: number | undefined): [(typeof KINDS)[number], bigint][] {
  let end = 0;
  const numbers = [...text.matchAll(NUMBER)].flatMap(({ 0: digits, index }) => {
    const before = text.slice(end, index).replace(/.*[,;|]/, "");
    end = index + digits.length;
    const isLabelled = COUNT_WORD.test(before) && !/node|step|call|time/i.test(before);
    const isOther =
      OTHER_AFTER.test(text.slice(end)) ||
      OTHER_BEFORE.test(before) ||
      (!isLabelled && !/size/i.test(before) && OTHER_DATA.test(before));
    return isOther ? [] : { isLabelled, count: BigInt(digits.replace(/,|\..*/g, "")) };
  });
  const labelled = numbers.findLast(({ isLabelled }) => isLabelled);
  const others = numbers.filter(({ count }) => Number(count) !== size);
  const claim = claimIn(text);
  // In "n: 8 solutions: 92", the size only happens to stand before the word.
  const isSize = Number(claim?.count) === size && labelled && others.includes(labelled);
  if (claim && !isSize) return [[claim.kind === "total" ? "labelled" : claim.kind, claim.count]];
  if (labelled && (others.length === 0 || others.includes(labelled))) return [["labelled", labelled.count]];
  if (others.length === 1) return [["bare", others[0].count]];
  return others.length === 0 && numbers.length > 0 ? [["size", numbers[0].count]] : [];
}

const MAX_KEPT = 1000;

/** The numbers that a text gives as the count of solutions, in order. There is at least one. */
export function readCounts(source: Source, size: number | undefined): Statement[] {
  const found = new Map(KINDS.map((kind) => [kind, [] as Statement[]]));
  let n: number | undefined;
  const lines = new Lookahead(undecorated(splitLines(source)));
  for (let next = lines.next(); next; next = lines.next()) {
    const { text, number: line, isComment } = next;
    if (isComment || text.length > MAX.proseLine / 100 || text.trim() === "") continue;
    if (LOWER_BOUND.test(text))
      throw unreadable(line, "this count is only a lower bound. Let the search run to its end.");
    const [, named, stated = named] = SIZE.exec(text) ?? [];
    n = stated ? Number(stated) : n;
    for (const [kind, count] of countsIn(text, size ?? n)) {
      const alike = found.get(kind) ?? [];
      if (alike.push({ kind: "total", line, n, count }) > MAX_KEPT) alike.shift();
    }
  }
  const kind = KINDS.find((each) => found.get(each)?.length);
  const counts = kind && found.get(kind);
  const example = "as in Total: 92";
  if (!counts)
    throw new NQueensError("invalid-input", `No count was found in the text. Write it alone, or ${example}.`);
  const own = counts.some((each) => each.n === size) ? counts.filter((each) => each.n === size) : counts;
  const other = own.find(({ count }) => count !== own[0].count);
  if (kind === "bare" && other)
    throw ambiguous(
      other.line,
      `both ${own[0].count} and ${other.count} could be the count. Label it, ${example}.`,
    );
  return own;
}
