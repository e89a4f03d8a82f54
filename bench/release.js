// This build beside another, such as the last release: what differs in their answers, and in their speed.
//   npm run bench -- release PATH_OF_A_BUILT_CHECKOUT [--only answers|speed] [--match TEXT] [--part I/K] [--runs 9]
// --match keeps the cases that contain the text, and --part every Kth answer from the Ith on.
// The other build's answers are kept in .cache/release.
// It prints only the differences that release/named.js does not list: - is the other build, and + is this one.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { measure, median, nqueens, paired, scratch, target } from "./harness.js";
import { answersOf, cachedAnswersOf, printDifference } from "./release/answers.js";
import { CALLS, CLUSTER_COMMANDS, COMMANDS } from "./release/cases.js";
import { explain, headingOf } from "./release/named.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string" },
    match: { type: "string", default: "" },
    part: { type: "string", default: "1/1" },
    runs: { type: "string", default: "9" },
  },
});
if (positionals.length !== 1 || !existsSync(join(positionals[0], "dist/cli.js")))
  throw new Error("Name one other checkout, in which `npm run build` has been run.");
if (![undefined, "answers", "speed"].includes(values.only)) throw new Error("--only takes answers or speed.");
const [part, parts] = values.part.split("/").map(Number);
if (!/^\d+\/\d+$/.test(values.part) || part < 1 || part > parts)
  throw new Error("--part is written like 2/3.");

const other = resolve(positionals[0]);
const isChosen = (text) => text.includes(values.match);

/** A picture is the same whatever the order of its root's attributes, and wherever its lines break between tags. */
const withoutLayout = (answer) =>
  answer
    .replace(/(?<=<svg )[^>]*/g, (attributes) =>
      attributes
        .match(/\S+="[^"]*"/g)
        .sort()
        .join(" "),
    )
    .replace(/(?<=>)\n[^|\n]*\| (?=<title>|<\/svg>)/g, "");

async function compareAnswers() {
  const cases = [
    ...COMMANDS.map((text) => ({ kind: "command", text })),
    ...CLUSTER_COMMANDS.map((text) => ({ kind: "cluster", text })),
    ...CALLS.map((text) => ({ kind: "call", text })),
  ].filter(({ text }, at) => isChosen(text) && at % parts === part - 1);
  const theirs = await cachedAnswersOf(other, cases);
  const ours = await answersOf(fileURLToPath(new URL("..", import.meta.url)), cases);
  const differing = cases
    .map(({ text }) => ({ text, answers: [theirs[text], ours[text]].map(withoutLayout) }))
    .filter(({ answers }) => answers[0] !== answers[1])
    .map(({ text, answers }) => ({ text, ...explain(text, answers) }));
  const unnamed = differing.filter(({ rest }) => rest[0] !== rest[1]);
  for (const { text, rest } of unnamed) printDifference(text, ...rest);
  const names = differing.flatMap((each) => each.names);
  console.log();
  for (const name of new Set(names)) {
    const place = headingOf(name) ? `Under ${headingOf(name)} in` : "MISSING from";
    console.log(`${place} CHANGELOG.md, in ${names.filter((each) => each === name).length}: ${name}`);
  }
  console.log(
    `${differing.length} of ${cases.length} cases differ, and ${unnamed.length} in a way that is not named.`,
  );
  if (unnamed.length > 0 || !names.every(headingOf)) process.exitCode = 1;
}

async function compareSpeed() {
  const large = join(scratch, "large.txt");
  const startUps = ["count 8", "solve 8", "list 6"];
  const long = ["count 18 --threads 1", "list 15", "solve 10000000 --seed 1", `check "${large}"`];
  const others = ["count 16 --rules superqueen", "count 6 --dimensions 3", "solve 38 --first"];
  for (const words of [...long, ...others, ...startUps].filter(isChosen)) {
    if (words.startsWith("check")) await measure(nqueens(`solve 10000000 --seed 1 -o "${large}"`));
    const call = `${words} > "${join(scratch, "output")}"`;
    const commands = {
      other: `"${process.execPath}" "${join(other, "bin/nqueens.js")}" ${call}`,
      this: nqueens(call),
    };
    // Neither build should pay for reading its files from the disk.
    for (const command of Object.values(commands)) await measure(command);
    // A start-up is short, so it needs more runs for the same precision.
    const runs = Number(values.runs) * (startUps.includes(words) ? 9 : 1);
    const results = await paired(words, commands, { runs });
    const ratios = results.this.samples.map(
      ({ seconds }, round) => seconds / results.other.samples[round].seconds,
    );
    target("this build's wall time over the other's, median of the pairs", median(ratios), { atMost: 1.05 });
  }
}

if (values.only !== "speed") await compareAnswers();
if (values.only !== "answers") await compareSpeed();
