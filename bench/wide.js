// Every command on inputs that nobody has tuned for, each beside a tuned neighbour. The widest gaps come first.
//   npm run bench -- wide [--only small|large] [--through cli|library] [--match TEXT] [--runs 3] [--cap 30]
// --match keeps the cases whose command contains the text. A run is stopped after --cap seconds.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { interleaved, measure, nqueens, rounded, scratch, target } from "./harness.js";
import { CASES, FILES, PREPARATIONS } from "./wide/cases.js";

const { only, through, match, runs, cap } = parseArgs({
  options: {
    only: { type: "string" },
    through: { type: "string" },
    match: { type: "string", default: "" },
    runs: { type: "string", default: "3" },
    cap: { type: "string", default: "30" },
  },
}).values;

const CALLER = fileURLToPath(new URL("wide/call.js", import.meta.url));
const LINES = {
  cli: (words) => `${nqueens(words)} > output`,
  library: (call) => `"${process.execPath}" "${CALLER}" '${call}'`,
};
const ways = Object.keys(LINES).filter((way) => (through ?? way) === way);
const cases = CASES.filter(({ scale, cli }) => (only ?? scale) === scale && cli[0].includes(match));
if (ways.length * cases.length === 0) throw new Error("No case fits --only, --through and --match.");

process.chdir(scratch);
for (const [name, text] of Object.entries(FILES)) writeFileSync(name, text);
for (const words of PREPARATIONS) await measure(LINES.cli(words));

const rows = [];
for (const each of cases) {
  for (const way of ways.filter((name) => each[name])) {
    const [untuned, tuned] = each[way].map(LINES[way]);
    const options = { runs: Number(runs), timeout: Number(cap), statuses: each.statuses };
    // One case that fails is a finding, and no reason to lose the others.
    const results = await interleaved({ untuned, tuned }, options).catch((error) => {
      console.log(`FAILED ${error.message}`);
      process.exitCode = 1;
    });
    if (!results) continue;
    const ratio = results.untuned.seconds / results.tuned.seconds;
    const isCapped = results.untuned.samples.some(({ timedOut }) => timedOut);
    rows.push({ ...each, ...results, way, ratio, isCapped });
  }
}

rows.sort((one, other) => other.ratio - one.ratio);
console.table(
  rows.map(({ cli, way, untuned, tuned, ratio, isCapped }) => ({
    input: cli[0],
    neighbour: cli[1],
    through: way,
    seconds: rounded(untuned.seconds),
    "neighbour's": rounded(tuned.seconds),
    ratio: isCapped ? `over ${rounded(ratio)}` : rounded(ratio),
  })),
);
for (const { cli, way, ratio, atMost, isCapped } of rows)
  if (atMost)
    target(`${cli.join(" over ")} (${way})`, isCapped ? Number.POSITIVE_INFINITY : ratio, { atMost });
