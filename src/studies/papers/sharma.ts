import { createRandom } from "../../base/support/random.ts";
import { drawBoard } from "../../drawing/board.ts";
import { CUCKOO_SETTINGS } from "../../methods/local/cuckoo.ts";
import { formatMethod } from "../../methods/options.ts";
import { check } from "../../problem/check.ts";
import { type Chart, tableOf } from "../../text/report/report.ts";
import type { ComparisonRow } from "../comparison.ts";
import { formatSuccess, formatSuccessInterval } from "../comparison-tables.ts";
import type { Lab, Timing } from "../lab.ts";
import { spreadLine, successesOf } from "../rows.ts";
import {
  type Finding,
  judged,
  notCheckable,
  type Paper,
  picture,
  type Result,
  range,
  SIZE_AXIS,
  seriesOf,
  shown,
  TIME_CHART,
  withRemark,
} from "./paper.ts";

/** Table 1: n, and the seconds of backtracking and of cuckoo search. Null is printed as a dash. */
const PRINTED: [number, number | null, number][] = [
  [10, 1, 1],
  [15, 1, 1],
  [25, 1, 1],
  [28, 6, 1],
  [30, 90, 1],
  [50, null, 1],
  [80, null, 2],
  [100, null, 4],
  [150, null, 17],
  [200, null, 23],
];
const FLIGHT = "the Lévy flight";
const ADOPTED = "the Lévy flight, level moves and restarts";

type Reading = keyof typeof CUCKOO_SETTINGS;

const READINGS: Record<Reading, string> = {
  literal: "As written",
  strictNoStop: "As written, but running on",
  tiesNoRestart: "Level moves",
  tiesRestart: "Level moves and restarts (adopted)",
  abandon025: "Adopted, abandoning 25% of the nests",
};

interface Row {
  n: number;
  printed: { backtracking: number | null; cuckoo: number };
  backtracking: Timing;
  adopted: ComparisonRow;
  literal: ComparisonRow;
}

function runCuckoo(lab: Lab, readings: Reading[], n: number, runs: number): Promise<ComparisonRow[]> {
  const methods = readings.map((reading) => formatMethod("cuckoo", CUCKOO_SETTINGS[reading]));
  return lab.compare(methods, [n], runs, 60);
}

async function measure(lab: Lab, budget: number): Promise<Row[]> {
  const runs = lab.byEffort({ quick: 20, default: 100, full: 200 });
  const rows: Row[] = [];
  for (const [n, backtracking, cuckoo] of PRINTED) {
    await lab.step((0.8 * rows.length) / PRINTED.length, `backtracking and cuckoo search, n = ${n}`);
    const [adopted, literal] = await runCuckoo(lab, ["tiesRestart", "literal"], n, runs);
    rows.push({
      n,
      printed: { backtracking, cuckoo },
      adopted,
      literal,
      backtracking: await lab.time("backtracking", n, "one", budget),
    });
  }
  return rows;
}

const cuckooSeconds = ({ adopted }: Row) => adopted.successful.seconds?.median ?? null;

function solvedRuns(rows: ComparisonRow[]): string {
  const solved = rows.reduce((sum, row) => sum + successesOf(row), 0);
  return `${shown(solved)} of ${shown(rows.length * rows[0].runs)} runs found a solution.`;
}

function solves(rows: Row[]): Finding {
  const literal = rows.map((row) => row.literal);
  const holds = literal.every((row) => 2 * successesOf(row) > row.runs);
  return withRemark(
    judged(
      "IV, VI",
      "Cuckoo search solves n = 10 to 200.",
      holds,
      `As written, ${solvedRuns(literal)}`,
      FLIGHT,
    ),
    "As we adopt it, it also takes level moves, and restarts.",
    solvedRuns(rows.map((row) => row.adopted)),
  );
}

/** Seconds say nothing about another machine, so this goes by the work of n = 30, which the paper finishes. */
async function hangs(lab: Lab, rows: Row[]): Promise<Finding> {
  const squares = async (n: number) => (await lab.time("bitmask", n, "one")).counters.squaresTested;
  const [at30, at31] = [await squares(30), await squares(31)];
  const dashes = rows.filter(({ printed }) => printed.backtracking === null).map((row) => row.backtracking);
  const least = Math.min(...dashes.map(({ counters }) => counters.squaresTested));
  const claim = "Backtracking hangs past n = 30, and does not finish for n = 50 to 200.";
  const finished = dashes.filter((timing) => timing.finished).length;
  const finding =
    finished > 0 || least > at30
      ? judged(
          "VI",
          claim,
          finished === 0,
          `It finished ${finished} of those ${dashes.length} sizes. At each it tested at least ${shown(least / at30)} times the ${shown(at30)} squares that n = 30 needs.`,
        )
      : notCheckable(
          "VI",
          claim,
          `This run gave it less work than the ${shown(at30)} squares of n = 30, which the paper finishes. A run that is not quick gives it more.`,
        );
  return withRemark(
    finding,
    "Read strictly, every size past 30 would be harder.",
    `n = 31 tests ${shown(at31 / at30, "percent")} as many squares as n = 30.`,
  );
}

const compareCommand = ({ seed }: Lab, methods: string, sizes: number[], runs: number) =>
  `nqueens compare --methods ${methods} --sizes ${sizes.join(",")} --runs ${runs} --seed ${seed}`;

function figure2(rows: Row[], budget: number): Chart {
  const ours = spreadLine(
    rows.map(({ adopted }) => adopted),
    "seconds",
  ).map(({ open: _, ...point }) => point);
  return {
    ...TIME_CHART,
    name: "figure-2",
    title: "Figure 2: backtracking against cuckoo search",
    caption: `Time to one solution. Backtracking is left out where it did not finish in ${budget} s. Bars join the quartiles. A printed 1 s means at most a second.`,
    x: { ...SIZE_AXIS, log: true },
    series: [
      seriesOf(
        { label: "backtracking, printed", line: "dashed", look: 0 },
        rows,
        (row) => row.printed.backtracking,
      ),
      seriesOf({ label: "backtracking, ours", look: 0 }, rows, ({ backtracking }) =>
        backtracking.finished ? backtracking.seconds : null,
      ),
      seriesOf({ label: "cuckoo, printed", line: "dashed", look: 1 }, rows, (row) => row.printed.cuckoo),
      { label: "cuckoo, ours", look: 1, points: ours },
    ],
  };
}

async function table1(lab: Lab): Promise<Result[]> {
  await lab.step(0, "backtracking's budget");
  const budget =
    lab.effort === "quick" ? 0.5 : Math.ceil(2 * (await lab.time("backtracking", 30, "one")).seconds);
  const rows = await measure(lab, budget);
  const ahead = rows.filter(({ printed }) => printed.cuckoo < (printed.backtracking ?? Infinity));
  const wins = ahead.filter((row) => (cuckooSeconds(row) ?? Infinity) < row.backtracking.seconds);
  // On a slow machine both can outlast the budget, which says nothing about their order.
  const decided = ahead.filter(
    (row) => wins.includes(row) || row.backtracking.finished || !cuckooSeconds(row),
  );
  const sizes = rows.map(({ n }) => n);
  const command = `${compareCommand(lab, "backtracking,cuckoo,cuckoo:literal", sizes, rows[0].adopted.runs)} --timeout ${budget}`;
  const heading = {
    name: "table-1",
    command,
    title: "Table 1: time to one solution",
    caption: `The printed times are from a Pentium IV. Our cuckoo times and sweeps are medians of the adopted form. Reconstruction: ${ADOPTED}.`,
  };
  return [
    solves(rows),
    judged(
      "VI",
      "From n = 28 it is faster than backtracking.",
      wins.length === decided.length,
      `Its median is lower at ${wins.length} of the ${decided.length} sizes that the budget decides.`,
      ADOPTED,
    ),
    await hangs(lab, rows),
    notCheckable(
      "VI",
      "The times in Table 1.",
      "They belong to another machine, and come with no number of runs.",
    ),
    notCheckable("IV", "An improved parameter speeds the search up.", "The paper never names it."),
    tableOf(heading, rows, [
      ["n", "number", (row) => row.n],
      ["Backtracking, printed (s)", "exact", (row) => row.printed.backtracking],
      [
        "Backtracking, ours",
        "seconds",
        ({ backtracking }) => ({
          text: backtracking.finished ? backtracking.seconds : `over ${budget} s`,
          numbers: { "": backtracking.finished ? backtracking.seconds : null },
        }),
      ],
      [
        "Squares tested",
        "number",
        ({ backtracking }) => (backtracking.finished ? backtracking.counters.squaresTested : null),
      ],
      ["Cuckoo, printed (s)", "exact", (row) => row.printed.cuckoo],
      ["Cuckoo, ours", "seconds", cuckooSeconds],
      ["Sweeps", "number", (row) => row.adopted.successful.iterations?.median ?? null],
      ["Solved, adopted", "number", (row) => formatSuccess(row.adopted)],
      ["Solved, as written", "number", (row) => formatSuccess(row.literal)],
    ]),
    { ...figure2(rows, budget), command },
  ];
}

async function readings(lab: Lab): Promise<Result[]> {
  const names = Object.keys(READINGS) as Reading[];
  const rows: { reading: string; row: ComparisonRow }[] = [];
  for (const n of [10, 30]) {
    await lab.step(0.8 + rows.length / 50, `readings of the method, n = ${n}`);
    const results = await runCuckoo(lab, names, n, lab.byEffort({ quick: 5, default: 50, full: 100 }));
    rows.push(...results.map((row, at) => ({ reading: READINGS[names[at]], row })));
  }
  const methods = rows.slice(0, names.length).map(({ row }) => row.method);
  const command = compareCommand(lab, methods.join(","), [10, 30], rows[0].row.runs);
  const caption = `A run gives up after 1000n sweeps. Reconstruction: ${FLIGHT}.`;
  const table = tableOf({ name: "readings", title: "Readings of the method", caption, command }, rows, [
    ["n", "number", ({ row }) => row.n],
    ["Reading", "text", ({ reading }) => reading],
    ["Solved", "number", ({ row }) => formatSuccess(row)],
    ["95% interval", "number", ({ row }) => formatSuccessInterval(row)],
    ["Median sweeps, solved", "number", ({ row }) => row.successful.iterations?.median ?? null],
    ["Median sweeps, failed", "number", ({ row }) => row.failed.iterations?.median ?? null],
  ]);
  return [table];
}

async function hardness(lab: Lab): Promise<Result[]> {
  const built = await lab.time("construction", 1_000_000, "one");
  return [
    judged(
      "III",
      "Finding one solution is NP-hard.",
      built.solutions === 0,
      `A linear construction solves n = 1,000,000 in ${shown(built.seconds, "seconds")}.`,
    ),
  ];
}

function objective({ seed }: Lab): Result[] {
  const random = createRandom(seed);
  const queens = range(1, 8).map((column) => [random.below(8), column - 1] as const);
  const caption = `The paper's Figure 1 shows h on another board. This is a random start with one queen per column. The pairs that share a row or a diagonal number h = ${check({ n: 8, queens }).attackingPairs}.`;
  return [
    picture("objective", "The objective h on a board of ours", drawBoard({ n: 8, queens }), { caption }),
  ];
}

export const sharma: Paper = {
  id: "sharma",
  title: "Sharma: cuckoo search",
  citation:
    "Ram Gopal Sharma and Bright Keswani, “Implementation of n-Queens Puzzle using Meta-heuristic algorithm " +
    "(Cuckoo Search)”, International Journal of Latest Trends in Engineering and Technology.",
  run: async (lab) => [objective(lab), await table1(lab), await readings(lab), await hardness(lab)].flat(),
};
