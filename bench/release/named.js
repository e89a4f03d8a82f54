// The differences from the last release that CHANGELOG.md names. Empty this list at each release.

/** Each has either text that `masks` takes out of both answers, or the `cases` that may differ in any way. */
const NAMED = {
  "results name their counter": {
    masks:
      /"counter":(?:"[\w-]+"|null),| by half-join(?=, from)|^stdout\| +counter: .*\n| counter: '[\w-]+',/gm,
  },
  "results name their problem": {
    masks: /"constraints":\{.*?"diagonals":\[.*?\]\},|"rules":\{[^}]*\},(?="count")/g,
  },
  "a cluster's run has a name": { masks: /"name":\d+,/g },
  "check has no fitness": {
    masks: /"fitness":[\w.]+,|^stdout\| +(?:fitness: |Every two queens|Kaur's fitness).*\n/gm,
  },
  "answers with rules have no format": {
    masks:
      /"format":"nqueens-board","version":2,(?="file"|"n":\d+,"outcome")|(?<=Read as )(?:JSON with rules|an answer of solve).*/g,
  },
  "an empty row is −1 in JSON": { masks: /(?<=[,[])(?:_|-1)(?=[,\]])/g },
  "a reason names its diagonal": { masks: /(?<=share a diagonal) \([\\/]\)/g },
  "backtracking takes rules": { masks: /(?<=rules"?: ?)\[[^\]]*\]/g },
  "the colour split counts faster, and up to size 30": {
    masks: /from 0 to (?:29|30)|expected to take about .*/g,
  },
  "an unknown extension is an error": { cases: /-o out\.xyz|tree 4 -o out\.csv/ },
  "an unknown key is an error": { cases: /wdith|^count\(\{ n: \d+, (?:m|blokced|dimensions|columns):/ },
  "cubes get the one verdict": { cases: /check cube\.txt|^checkCube/ },
  "solutions gives columns under any rules": { cases: /solutions\(\{ n: 2, rules/ },
};

/** The names that explain a difference, and what is left of each answer without them. */
export function explain(text, answers) {
  const whole = Object.keys(NAMED).find((name) => NAMED[name].cases?.test(text));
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
