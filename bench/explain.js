// npm run bench -- explain [--seeds 3] [--regions FOLDER]
// Graded sheets, hints and dead ends. The folder holds region puzzles of your own, one in each file.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { explain, generate } from "../dist/index.js";
import { readBoardFile } from "../dist/node.js";
import { measure, median, nqueens, rounded, scratch, target } from "./harness.js";

const { values: flags } = parseArgs({
  options: { seeds: { type: "string", default: "3" }, regions: { type: "string" } },
});

const LEVELS = ["easy", "medium", "hard", "expert"];
const KINDS = ["puzzle", "regions"];

const sheets = {};
for (const kind of KINDS)
  for (const level of LEVELS) {
    const seconds = [];
    for (const n of [8, 9, 10])
      for (let seed = 1; seed <= Number(flags.seeds); seed++) {
        const files = `-o ${join(scratch, "sheet.html")} --key ${join(scratch, "key.html")} --worked`;
        const words = `generate ${kind} ${n} --puzzles 6 --difficulty ${level} --seed ${seed} ${files}`;
        seconds.push((await measure(nqueens(words))).seconds);
      }
    sheets[`${kind} ${level}`] = { median: rounded(median(seconds)), slowest: rounded(Math.max(...seconds)) };
  }
console.log("\nSeconds for a sheet of six and its worked key, at sizes 8 to 10");
console.table(sheets);
target("seconds for the slowest sheet", Math.max(...Object.values(sheets).map(({ slowest }) => slowest)), {
  atMost: 2,
});

/** Follows the hints to the end, and asks once more after a wrong first queen. */
async function timeHints(board) {
  const milliseconds = [];
  async function hint(moves) {
    const start = performance.now();
    const [step] = (await explain(board, { ...moves, steps: 1 })).steps;
    milliseconds.push(performance.now() - start);
    return step;
  }
  const [placed, crossed] = [[], []];
  for (
    let step = await hint({});
    step?.removes.length || step?.places.length;
    step = await hint({ placed, crossed })
  ) {
    placed.push(...step.places);
    crossed.push(...step.removes);
  }
  await hint({ placed: crossed.slice(0, 1) });
  return milliseconds;
}

const boards = [];
for (let seed = 1; seed <= 5; seed++) {
  for (const kind of KINDS)
    for (const difficulty of LEVELS) boards.push((await generate(kind, 12, { difficulty, seed })).board);
  for (let count = 0; count < 8; count++)
    boards.push((await generate("completion", 12, { count, seed })).board);
}
const hints = [];
for (const board of boards) hints.push(...(await timeHints(board)));
console.log(
  `\n${hints.length} hints on ${boards.length} boards of size 12: median ${rounded(median(hints))} ms`,
);
target("milliseconds for the slowest hint", Math.max(...hints), { atMost: 50 });

const countSteps = (steps) =>
  steps.reduce(
    (sum, { rule, cases }) =>
      sum + 1 + (rule === "cases" ? countSteps(cases.flatMap((one) => one.steps)) : 0),
    0,
  );

const lengths = [];
const attack = ([row, column], [other, at]) =>
  column === at || Math.abs(column - at) === Math.abs(row - other);
function* placements(queens, firstRow) {
  if (queens.length === 3) return yield queens;
  for (let row = firstRow; row < 8; row++)
    for (let column = 0; column < 8; column++)
      if (!queens.some((queen) => attack(queen, [row, column])))
        yield* placements([...queens, [row, column]], row + 1);
}
for (const queens of placements([], 0)) {
  const { outcome, steps } = await explain({ n: 8, queens });
  if (outcome === "impossible") lengths.push(countSteps(steps));
}
console.log(
  `\nAll ${lengths.length} dead ends with three queens on 8 × 8: median ${median(lengths)} steps, longest ${Math.max(...lengths)}`,
);
target("share within ten steps", lengths.filter((length) => length <= 10).length / lengths.length, {
  atLeast: 0.9,
});

if (flags.regions) {
  const counts = { easy: 0, medium: 0, hard: 0, expert: 0 };
  for (const name of readdirSync(flags.regions)) {
    const { outcome, difficulty } = await explain(readBoardFile(join(flags.regions, name)).boards[0]);
    if (outcome === "solved") counts[difficulty]++;
  }
  console.log("\nRegion puzzles with one solution:", counts);
  const all = Object.values(counts).reduce((sum, count) => sum + count);
  target("share without cases", 1 - counts.expert / all, { atLeast: 0.9 });
}
