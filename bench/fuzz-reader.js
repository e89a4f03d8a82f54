// Feeds the reader mutated boards. It must answer or refuse by its own error, and quickly.
// npm run bench -- fuzz-reader [SECONDS] [SEED]
import { readdirSync, readFileSync } from "node:fs";
import { checkText, formatBoard, formats, NQueensError, notations, readBoards } from "../dist/index.js";

const [seconds = 60, seed = 1] = process.argv.slice(2).map(Number).filter(Number.isFinite);
const SLOW_SECONDS = 2;

let state = seed;
function below(bound) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * bound);
}
const pick = (items) => items[below(items.length)];

const folder = new URL("../test/text/notation/fixtures/inputs/", import.meta.url);
const BOARDS = [
  [1, 3, 0, 2],
  [0, 4, 7, 5, 2, 6, 1, 3],
  { n: 5, queens: [[0, 1]], blocked: [[2, 2]] },
  { n: 3, queens: [[0, 1]], rules: { columns: 4, walls: [[1, 1]] } },
  { n: 2, cells: [[0, 1, 1]] },
];
const written = (board, format) => {
  try {
    return formatBoard(board, { format });
  } catch {
    return [];
  }
};
const CORPUS = [
  ...readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8").slice(0, 600)),
  ...BOARDS.flatMap((board) => formats().flatMap(({ name }) => (name === "cnf" ? [] : written(board, name)))),
  '{"n":4,"outcome":"impossible","reason":{"prices":{}},"constraints":{"fixed":[[0,0]]},"queens":null}',
];
const SCRAPS = [
  ..."[](){}<>,;|:=.Q*#W♛■é012489 \n\t\"'-_/x",
  ..."n = ~rules: ~letting ~queen(~row ~column ~Blocked: ~null~-1~...~12:00:01 ~No solution~1000~\n\n".split(
    "~",
  ),
];
const CHOICES = {
  size: [1, 2, 4, 5],
  base: [0, 1],
  from: notations(),
  perColumn: [true],
  columnFirst: [true],
  origin: ["bottom"],
  queenMark: ["x", "team"],
  blockMark: ["1", "red"],
  after: [":"],
  rules: [{ names: ["torus"] }],
};
const QUESTIONS = {
  last: [true],
  goal: ["one", "all", "count"],
  board: [
    4,
    { n: 3, rules: { columns: 4 } },
    { n: 5, rules: { regions: ["AAAAC", "BAAAC", "DDEEC", "DDDEE", "DEEEE"] } },
  ],
};
const someOf = (choices, odds) =>
  Object.fromEntries(
    Object.entries(choices).flatMap(([name, values]) => (below(odds) ? [] : [[name, pick(values)]])),
  );

function mutated(text) {
  const at = below(text.length + 1);
  const [before, after, other] = [text.slice(0, at), text.slice(at), pick(CORPUS)];
  return pick([
    () => before + pick(SCRAPS) + after,
    () => before + pick(SCRAPS) + after.slice(1),
    () => before + after.slice(1 + below(8)),
    () => before + other.slice(below(other.length)),
    () => `${text}\n${other}`,
    () => before + after.slice(0, 1 + below(12)).repeat(below(60) ? 3 : below(3000)) + after,
  ])();
}

/** Gives whether the text was read. */
function attempt(text, options) {
  try {
    if (options.purpose) readBoards(text, options);
    else checkText(text, options);
    return true;
  } catch (error) {
    if (error instanceof NQueensError) return false;
    throw error;
  }
}

const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
let [texts, faults] = [0, 0];
process.once("SIGTERM", () => process.exit());
process.once("exit", () =>
  console.log(`${texts} texts in ${Math.round(cpuSeconds())} s of CPU with seed ${seed}: ${faults} faults`),
);
while (cpuSeconds() < seconds) {
  let text = pick(CORPUS);
  for (let left = below(6); left >= 0; left--) text = mutated(text).slice(0, 40_000);
  const options = {
    ...someOf(CHOICES, 12),
    ...(below(2) ? { purpose: pick(["show", "solve"]) } : someOf(QUESTIONS, 4)),
  };
  // To grade a whole list of an unforeseen size is a search, and no reading.
  if (options.goal && !options.board) options.size ??= 4;
  const start = cpuSeconds();
  try {
    attempt(below(8) ? text : Buffer.from(text, pick(["utf8", "latin1"])), options);
    if (cpuSeconds() - start > SLOW_SECONDS)
      throw new Error(`It took ${(cpuSeconds() - start).toFixed(1)} s.`);
  } catch (error) {
    faults++;
    console.log(JSON.stringify({ fault: error.stack.split("\n", 2).join(), options, text }));
  }
  if (++texts % 500 === 0) await new Promise(setImmediate);
}
process.exitCode = faults > 0 ? 1 : 0;
