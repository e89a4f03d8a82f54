// The line of rules above a grid, such as "rules: 6x9, torus, place 4".

import { quote } from "../../../base/support/text.ts";
import { RULE_NAMES, type Rules, type Shape } from "../../../problem/problem.ts";
import { unreadable } from "../entry.ts";

export interface Header {
  readonly line: number;
  readonly n?: number;
  readonly rules: Rules;
  readonly hasRegions: boolean;
}

/** A spreadsheet puts the line in quotes. */
const LABEL = /^[\s"]*rules?\s*[:=]/i;
const WORD = /\d+\s*[x×]\s*\d+(?![^\s,;"])|place\s+\d+(?![^\s,;"])|[^\s,;"]+/g;
const SHAPE = /^(\d+)\s*[x×]\s*(\d+)$/;
const PLACE = /^place\s+(\d+)$/;
const MISSPELT = /^\s*rules: *[a-z\d][\w=-]* *(,|$)/;

const wordsOf = (text: string): string[] => text.replace(LABEL, "").toLowerCase().match(WORD) ?? [];

const isKnown = (word: string) =>
  SHAPE.test(word) || PLACE.test(word) || [...RULE_NAMES, "regions", "walls"].includes(word);

/** "Rules: no two queens attack" is prose. But to skip a misspelt rule would change the board. */
export const isHeader = (text: string): boolean =>
  LABEL.test(text) && (isKnown(wordsOf(text)[0] ?? "") || MISSPELT.test(text));

export function parseHeader(text: string, line: number): Header {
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
  const names = RULE_NAMES.filter((name) => words.includes(name));
  return { line, n, rules: { names, columns, place }, hasRegions: words.includes("regions") };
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
