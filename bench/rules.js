// The search for other rules on one thread, beside a plain backtracker in C for each rule, with symmetry off on
// both sides. Then `count` itself, and the time to decide region puzzles. It needs a C compiler named `cc`.
//   npm run bench -- rules [--torus 19] [--superqueen 17] [--regions 12] [--runs 1]
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "rolldown";
import { inline } from "../build/inline.js";
import { generate, solve } from "../dist/index.js";
import { measure, median, nqueens, paired, rounded, scratch, target } from "./harness.js";

const defaults = { torus: "19", superqueen: "17", regions: "12", runs: "1" };
const { values } = parseArgs({
  options: Object.fromEntries(
    Object.entries(defaults).map(([name, value]) => [name, { type: "string", default: value }]),
  ),
});

const source = (name) => fileURLToPath(new URL(`rules/${name}`, import.meta.url));
const search = join(scratch, "search.mjs");
await build({ input: source("without-symmetry.js"), plugins: [inline()], output: { file: search } });

for (const rule of ["torus", "superqueen"]) {
  const [n, peer] = [values[rule], join(scratch, rule)];
  execFileSync("cc", ["-O3", "-march=native", "-o", peer, source(`${rule}.c`)]);
  const commands = {
    "no symmetry": `"${process.execPath}" "${search}" ${rule} ${n}`,
    C: `"${peer}" ${n}`,
    "count, one thread": nqueens(`count ${n} --rules ${rule} --threads 1`),
    count: nqueens(`count ${n} --rules ${rule}`),
  };
  const results = await paired(`${rule}, n = ${n}`, commands, { runs: Number(values.runs) });
  if (new Set(Object.values(results).map(({ stdout }) => stdout)).size > 1)
    throw new Error("The counts differ.");
  target("time over C's", results["no symmetry"].seconds / results.C.seconds, { atMost: 1 });
}

// Each puzzle gets a new process, so its time includes compiling the kernel.
const [times, warmTimes] = [[], []];
for (let seed = 1; seed <= 20; seed++) {
  const file = join(scratch, "regions.json");
  const { board } = await generate("regions", Number(values.regions), { seed });
  writeFileSync(file, JSON.stringify(board));
  warmTimes.push(1000 * (await solve(board)).seconds);
  times.push(1000 * JSON.parse((await measure(nqueens(`solve "${file}" --json`))).stdout).seconds);
}
console.log(
  `\n${times.length} region puzzles of size ${values.regions}: median ${rounded(median(times))} ms`,
);
target("the slowest in a running program, in ms", Math.max(...warmTimes), { atMost: 10 });
target("the slowest in a new process, in ms", Math.max(...times), { atMost: 10 });
