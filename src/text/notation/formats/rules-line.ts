// The line of rules above a grid, such as "rules: 6x9, torus, place 4".

import { quote } from "../../../base/support/text.ts";
import { RULE_NAMES, type Shape } from "../../../problem/problem.ts";
import { unreadable } from "../entry.ts";
import type { Settings } from "../options.ts";
import type { Context } from "../run.ts";

/** A spreadsheet puts the line in quotes. */
const LABEL = /^[\s"'#*;/<!-]{0,20}rules?\b["*\s]*[:=]?/i;
const WORD = /\d+\s*[x×]\s*\d+(?![^\s,;"])|place\s+\d+(?![^\s,;"])|[^\s,;"]+/g;
const SHAPE = /^(\d+)\s*[x×]\s*(\d+)$/;
const PLACE = /^place\s+(\d+)$/;
const MISSPELT = /rules?:(?!(\D*\d+\b){4}) *[a-z\d][\w=-]* *(,|$)/i;

const wordsOf = (text: string): string[] =>
  text
    .replace(LABEL, "")
    .replace(/\*\/|-->/, "")
    .toLowerCase()
    .match(WORD) ?? [];

const isKnown = (word: string) =>
  SHAPE.test(word) || PLACE.test(word) || [...RULE_NAMES, "regions", "walls"].includes(word);

/** Beside an answer, "Rules: no two queens attack" is prose. In a puzzle, it may be a rule that would be lost. */
export const isRulesLine = (text: string, { isPuzzle }: Settings): boolean =>
  LABEL.test(text) && (isPuzzle || isKnown(wordsOf(text)[0] ?? "") || MISSPELT.test(text));

export const STARS =
  /\b([2-9]|two|three)[ -]?(stars?\b|★)|\bstars?(\W?per\W?\w+)?\W{1,4}[2-9]\b|(?<!no )\b(2|two) \w+ (per|in each|in every) (row|line|col)/i;

export const manyStars = (line: number) =>
  unreadable(
    line,
    "this puzzle asks for two stars or more in each line. Only puzzles with one are supported.",
  );

export function parseRulesLine(text: string, line: number): NonNullable<Context["header"]> {
  const words = wordsOf(text);
  const unknown = words.find((word) => !isKnown(word));
  if (unknown) {
    const known = `${RULE_NAMES.join(", ")}, regions, walls, a shape such as 6x9, and place 4`;
    throw unreadable(line, `${quote(unknown)} is no rule. This line takes ${known}.`);
  }
  const [[n, columns], [place]] = [SHAPE, PLACE].map((pattern) => {
    const [word = "", other] = new Set(words.filter((each) => pattern.test(each)));
    if (other) throw unreadable(line, `the rules say both ${quote(word)} and ${quote(other)}.`);
    return pattern.exec(word)?.slice(1).map(Number) ?? [];
  });
  if (n === 0 || columns === 0) throw unreadable(line, "a board needs a row and a column.");
  const names = RULE_NAMES.filter((name) => words.includes(name));
  return { n, rules: { names, columns, place }, hasRegions: words.includes("regions") };
}

/** The rules that a grid does not show by itself. Q, W and the few letters of a tiny board could be marks. */
export function rulesLine({ n, rules = {} }: Shape): string {
  const { names = [], columns, place, regions, walls } = rules;
  const words = [
    ...(columns === undefined ? [] : [`${n}x${columns}`]),
    ...names,
    ...(place === undefined ? [] : [`place ${place}`]),
  ];
  const letters = new Set(regions?.join("").toLowerCase());
  if (regions && (words.length > 0 || letters.size < 4 || letters.has("q") || letters.has("w")))
    words.push("regions");
  if (walls) words.push("walls");
  return words.length > 0 ? `rules: ${words.join(", ")}\n` : "";
}
