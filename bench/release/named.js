// The differences from the last release that CHANGELOG.md names. Empty this list at each release.
import { readFileSync } from "node:fs";

/**
 * `logged` quotes the entry of the changelog. `masks` is text to take out of both answers. Or else the `cases` may
 * differ in any way, so long as this build's answer matches `now`.
 */
const NAMED = {
  "results name their counter": {
    logged: "results have the field `counter`",
    masks:
      /"counter":(?:"[\w-]+"|null),| by half-join(?=, from)|^stdout\| +counter: .*\n| counter: '[\w-]+',/gm,
  },
  "results name their problem": {
    logged: "has the board's `rules` and `constraints`",
    masks: /"constraints":\{.*?"diagonals":\[.*?\]\},|"rules":\{[^}]*\},(?="count")/g,
  },
  "a cluster's run has a name": { logged: "the run's `name`", masks: /"name":"?\d+"?,/g },
  "check has no fitness": {
    logged: "no longer has `fitness`",
    masks: /"fitness":[\w.]+,|^stdout\| +(?:fitness: |Every two queens|Kaur's fitness).*\n/gm,
  },
  "answers with rules have no format": {
    logged: "no longer have `format` and `version`",
    masks:
      /"format":"nqueens-board","version":2,(?="file"|"n":\d+,"outcome")|(?<=Read as )(?:JSON with rules|an answer of solve).*/g,
  },
  "an empty row is −1 in JSON": {
    logged: "`solve --json` writes −1 for an empty row",
    masks: /(?<=[,[])(?:_|-1)(?=[,\]])/g,
  },
  "a reason names its diagonal": {
    logged: "a reason says which diagonal",
    masks: /(?<=share a diagonal) \([\\/]\)/g,
  },
  "backtracking takes rules": {
    logged: "`backtracking` takes other rules",
    masks: /(?<=rules"?: ?)\[[^\]]*\]/g,
  },
  "the colour split counts faster, and up to size 30": {
    logged: "The colour split counts exactly up to size 30",
    masks: /from 0 to (?:29|30)|expected to take about .*/g,
  },
  "a cube's solution has every field of a result": {
    logged: "A cube's solution has `method`",
    masks:
      /"queens":null,"reason":null,"method":"cubes","revision":1,|(?:\nstdout\| +| )method: 'cubes',|(?<=provedMaximal: \w+,)(?:(?:\nstdout\| +| )(?:queens: null|reason: null|revision: 1),)+|(?<=upperBound[^}]*"counters":)\{[^}]*\}|(?<=counters: )\{[^}]*\}(?=,(?:\nstdout\| +| )dimensions)/g,
  },
  "check takes the puzzle from an answer of solve": {
    logged: "It ignored the `constraints` of `solve --json`",
    masks: /(?<=incomplete: the answer is "impossible").*/g,
  },
  "a forecast plans": { logged: "A forecast gives core-hours", masks: /^stdout\| (?:Work|Files): .*\n/gm },
  "merge watches and mends": {
    logged: "`merge` watches running parts",
    masks:
      /"progress":[\d.]+,"rate":.*?"stalled":\[\],|"(?:notBegun|mended|estimate)":(?:\[\]|null),|^stdout\| +(?:estimate|mended|notBegun|progress|rate|running|secondsLeft|stalled): .*\n/gm,
  },
  "merge reads its CSV": { logged: "reads its CSV", masks: /, nor a CSV that merge wrote/g },
  "the CSV of merge names its board": {
    logged: "The CSV of `merge` has more columns",
    cases: /merge a\.ckpt --audit 3 --seed 1 -o out\.csv/,
    now: /pass,from,to,thirds,/,
  },
  "a chart's line breaks": {
    logged: "A chart's line breaks where a method solved nothing",
    cases: /compare --load comparison\.json -o out\.(?:md|svg|html)/,
    now: /A line breaks where its method had no success/,
  },
  "an unknown extension is an error": {
    logged: "An output's unknown extension is an error",
    cases: /-o out\.xyz|tree 4 -o out\.csv/,
    now: /^status\| 2\n.*does not tell a format/s,
  },
  "an unknown key is an error": {
    logged: "An unknown or misplaced key",
    cases: /wdith|^count\(\{ n: \d+, (?:m|blokced|dimensions|columns):/,
    now: /has no (?:field|option) "/,
  },
  "cubes get the one verdict": {
    logged: "A cube's verdict reads like a flat board's",
    cases: /check cube\.txt|^checkCube/,
    now: /invalid: 1 attacking pair|status"?: ?["']invalid/,
  },
  "solutions gives columns under any rules": {
    logged: "`solutions` gives the column of each row's queen",
    cases: /solutions\(\{ n: 2, rules/,
    now: /\| \[ \[ 0, 2 \], \[ 2, 0 \] \]/,
  },
};

const changelog = readFileSync(new URL("../../CHANGELOG.md", import.meta.url), "utf8");
const sections = changelog.split(/^## /m)[1].split(/^### /m);

/** The heading of the newest changes under which a name stands, such as "Upgrading", or undefined. */
export const headingOf = (name) =>
  sections.find((section) => section.replace(/\s+/g, " ").includes(NAMED[name].logged))?.split("\n")[0];

/** The names that explain a difference, and what is left of each answer without them. */
export function explain(text, answers) {
  const whole = Object.keys(NAMED).find(
    (name) => NAMED[name].cases?.test(text) && NAMED[name].now.test(answers[1]),
  );
  if (whole) return { names: [whole], rest: ["", ""] };
  const names = [];
  let rest = answers;
  for (const [name, { masks }] of Object.entries(NAMED)) {
    if (!masks) continue;
    const [theirs, ours] = rest.map((answer) => String(answer.match(masks)));
    if (theirs !== ours) names.push(name);
    rest = rest.map((answer) => answer.replace(masks, ""));
  }
  return { names, rest };
}
