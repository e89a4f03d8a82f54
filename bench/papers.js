// The random methods' success within a time limit, the local searches beside another build, and `reproduce --quick`.
//   npm run bench -- papers [FOLDER]     FOLDER is another built checkout, such as the last release
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { solve } from "../dist/index.js";
import { measure, median, nqueens, rounded, target } from "./harness.js";

const ROUNDS = 9;

for (const method of ["ant-colony", "particle-swarm", "las-vegas"]) {
  for (const n of [8, 20]) {
    const runs = [];
    for (let seed = 1; seed <= 20; seed++) runs.push(await solve(n, { method, seed, timeout: 5 }));
    const solved = runs.filter(({ outcome }) => outcome === "solved").length;
    const longest = rounded(Math.max(...runs.map(({ seconds }) => seconds)));
    target(`${method} at n = ${n}, seeds of 20 solved within 5 s (longest ${longest} s)`, solved, {
      atLeast: 18,
    });
  }
}

/** Each takes about a fifth of a second. Both builds make the same run, so only their speed differs. */
const LOCAL_SEARCHES = [
  ["hill-climbing", 400],
  ["annealing", 150],
  ["beam", 150],
  ["genetic", 120],
  ["min-conflicts", 300_000],
  ["cuckoo", 300],
  ["local-search", 5_000_000],
];

const [other] = process.argv.slice(2);
if (other) {
  const builds = [solve, (await import(pathToFileURL(resolve(other, "dist/index.js")))).solve];
  for (const [method, n] of LOCAL_SEARCHES) {
    const ratios = [];
    // The first round warms both builds up.
    for (let round = 0; round <= ROUNDS; round++) {
      const runs = [];
      for (const at of round % 2 ? [1, 0] : [0, 1]) runs[at] = await builds[at](n, { method, seed: 1 });
      if (JSON.stringify(runs[0].counters) !== JSON.stringify(runs[1].counters))
        throw new Error(`The two builds of ${method} did different work.`);
      if (round > 0) ratios.push(runs[0].seconds / runs[1].seconds);
    }
    target(`${method} at n = ${n}, time over the other build's`, median(ratios), { atMost: 1.1 });
  }
}

const { seconds } = await measure(nqueens("reproduce --quick --seed 1"));
target("reproduce --quick, seconds", seconds, { atMost: 60 });
