import fc from "fast-check";
import { expect, test } from "vitest";
import { formatLink, parseLink } from "../../web/link/link.ts";
import FIRST_LINKS from "./fixtures/links-v1.json";
import PUZZLE_LINKS from "./fixtures/links-v1-puzzles.json";
import RULE_LINKS from "./fixtures/links-v2.json";

const LINKS = { ...FIRST_LINKS, ...PUZZLE_LINKS, ...RULE_LINKS };

/** A link excludes no diagonals, so the fixtures leave out that empty list. */
const meaningOf = (text) => JSON.parse(JSON.stringify(parseLink(text)).replace(',"diagonals":[]', ""));

test.each(Object.entries(LINKS))("%s keeps its meaning", (text, link) => {
  expect(meaningOf(text)).toEqual(link);
  expect(formatLink(link)).toBe(text);
});

test("missing fields keep their defaults", () => {
  const filledIn = (text) => formatLink(parseLink(text));
  expect(filledIn("")).toBe("#v=1&view=play&n=8&overlay=heat");
  expect(filledIn("#v=1&view=watch")).toBe("#v=1&view=watch&n=6&seed=1&step=0");
  expect(filledIn("#v=1&view=count&unknown=1")).toBe("#v=1&view=count&n=12&seed=1");
});

test("a link that a mail program has escaped reads the same", () => {
  for (const [text, link] of Object.entries(LINKS))
    expect(meaningOf(text.replace(/[,;:@]/g, encodeURIComponent))).toEqual(link);
});

test.each([
  ["#n=8", "must start with #v=1"],
  ["#v=3&view=play", 'version "3", and this workbench reads versions 1 and 2'],
  ["#v=2&view=watch&rules=torus", "Only Play"],
  ["#v=1&n=7&rules=torus", "starts with #v=2 takes the field rules"],
  ["#v=2&rules=tours", "torus, superqueen, semiqueen"],
  ["#v=2&n=2&regions=AB;A", "2 letters"],
  ["#v=1&view=__proto__", "one of play, watch, compare, count"],
  ["#v=1&n=4.5", "from 1 to 64"],
  ["#v=1&n=4&queens=5,1", "A queen's row must be a whole number from 1 to 4"],
  ["#v=1&blocked=1", "row,column"],
  ["#v=1&view=watch&methods=./mine.mjs", "name@revision"],
  ["#v=1&view=watch&methods=beam:width=5;ls", "name@revision"],
  ["#v=1&view=watch&methods=a,b,c", "at most 2"],
  ["#v=1&view=watch&n=4&start=1,2", "4 columns"],
  ["#v=1&view=compare&sizes=1..5000", "at most 100"],
  ["#v=1&view=compare&sizes=4;ls", "Sizes are written like"],
  ["#v=1&view=compare&timeout=0", "seconds"],
])("%s is refused", (text, message) => {
  expect(() => parseLink(text)).toThrow(message);
});

test("a damaged link is refused with a sentence, or reads as one that can be written back", () => {
  const damage = fc.string({ unit: fc.constantFrom(..."019,;:@=&.%-+ a<"), maxLength: 3 });
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.keys(LINKS)),
      fc.nat(120),
      fc.nat(3),
      damage,
      (text, at, cut, added) => {
        let link;
        try {
          link = parseLink(text.slice(0, at) + added + text.slice(at + cut));
        } catch (error) {
          return void expect(`${error.name}: ${error.message}`).toMatch(/^(NQueens)?Error: [A-Z].*\.$/);
        }
        expect(parseLink(formatLink(link))).toEqual(link);
      },
    ),
    { numRuns: 1000 },
  );
});
