import { describeMachine } from "../../base/platform/machine.ts";
import { formatDuration } from "../../base/support/text.ts";
import { type Series, tableOf } from "../../text/report/report.ts";
import { formatCurve, formatFitSizes, formatR2, formatRateInterval } from "../comparison-tables.ts";
import { fitCurve } from "../growth.ts";
import type { Lab, Timing } from "../lab.ts";
import {
  countsMatch,
  type Finding,
  judged,
  notCheckable,
  type Result,
  seriesOf,
  shown,
  TIME_CHART,
  withRemark,
} from "./paper.ts";

/** Tables 3 and 4: n, solutions, brute-force ms, backtracking ms, constrained solutions, constrained ms. */
const PRINTED = [
  [4, 2, 49, 15, 1, 12],
  [5, 10, 51, 20, 2, 14],
  [6, 4, 48, 20, 1, 11],
  [7, 40, 84, 26, 7, 19],
  [8, 92, 140, 36, 8, 36],
  [9, 352, 372, 102, 30, 38],
  [10, 724, 534, 449, 48, 69],
  [11, 2680, 2119, 2018, 219, 219],
  [12, 14200, 20899, 12389, 806, 983],
  [13, 73712, 275000, 76000, 3799, 5188],
];
const PRINTED_MACHINE = "Intel Core i3-4130 at 3.4 GHz, 4 GB of memory, Fedora 20";

/** Shorter runs are mostly fixed costs, and their order is chance. */
const TELLING_SECONDS = 0.001;

const FIXED_QUEEN_COMMAND =
  "nqueens compare --all --methods backtracking --sizes 4..13 --queen 1,2 --with-free";

type Search = "bruteForce" | "backtracking" | "constrained";

interface Row {
  n: number;
  /** Times are in milliseconds. */
  printed: Record<Search | "solutions" | "constrainedSolutions", number>;
  bruteForce: Timing | null;
  backtracking: Timing;
  constrained: Timing;
}

async function measure(lab: Lab): Promise<Row[]> {
  const largestBruteForce = lab.byEffort({ quick: 10, default: 12, full: 13 });
  const rows: Row[] = [];
  for (const [n, solutions, bruteForce, backtracking, constrainedSolutions, constrained] of PRINTED) {
    await lab.step((0.8 * rows.length) / PRINTED.length, `all solutions, n = ${n}`);
    rows.push({
      n,
      printed: { solutions, bruteForce, backtracking, constrainedSolutions, constrained },
      bruteForce: n <= largestBruteForce ? await lab.time("permutations", n, "all") : null,
      backtracking: await lab.time("backtracking", n, "all"),
      constrained: await lab.time("backtracking", { n, queens: [[0, 1]] }, "all"),
    });
  }
  return rows;
}

function timeSeries(rows: Row[], search: Search, label: string, look: number): Series[] {
  return [
    seriesOf({ label: `${label}, printed`, line: "dashed", look }, rows, (row) => row.printed[search] / 1000),
    seriesOf({ label: `${label}, ours`, look }, rows, (row) => row[search]?.seconds),
  ];
}

function speedUp(claim: string, rows: Row[], slow: Search, fast: Search): Finding {
  const ratios = rows.flatMap(({ n, [slow]: before, [fast]: after }) =>
    before && after && before.seconds >= TELLING_SECONDS
      ? [{ n, ratio: before.seconds / after.seconds }]
      : [],
  );
  const [first, last] = [ratios[0], ratios[ratios.length - 1]];
  const ours = `${shown(first.ratio)} times as fast at n = ${first.n}, and ${shown(last.ratio)} times at n = ${last.n}.`;
  return judged(
    "7",
    claim,
    ratios.every(({ ratio }) => ratio > 1),
    ours,
  );
}

function table3(rows: Row[]): Result[] {
  const isRight = ({ printed, backtracking, bruteForce }: Row) =>
    [backtracking, bruteForce ?? backtracking].every(({ solutions }) => solutions === printed.solutions);
  const largest = rows.findLast((row) => row.bruteForce)?.n;
  const command = `nqueens compare --all --methods permutations,backtracking --sizes 4..${largest} --runs 1 --timeout 3600`;
  const omitted = rows.some((row) => !row.bruteForce)
    ? " A dash is a run that only a longer reproduction makes."
    : "";
  return [
    countsMatch("7", "Table 3 gives the number of solutions for n = 4 to 13.", rows, isRight),
    speedUp("Backtracking is faster than brute force.", rows, "bruteForce", "backtracking"),
    tableOf(
      { name: "table-2", title: "Table 2: the machine" },
      [
        ["Printed", PRINTED_MACHINE],
        ["Ours", describeMachine()],
      ],
      [
        ["Times", "text", (row) => row[0]],
        ["Machine", "text", (row) => row[1]],
      ],
    ),
    tableOf(
      {
        name: "table-3",
        command,
        title: "Table 3: brute force against backtracking",
        caption: `Reconstruction: brute force checks the n! permutations.${omitted}`,
      },
      rows,
      [
        ["n", "number", (row) => row.n],
        ["Solutions, printed", "number", (row) => row.printed.solutions],
        ["Solutions, ours", "number", (row) => row.backtracking.solutions],
        ["Brute force, printed (ms)", "exact", (row) => row.printed.bruteForce],
        ["Brute force, ours", "seconds", (row) => row.bruteForce?.seconds ?? null],
        ["Boards checked", "number", (row) => row.bruteForce?.counters.evaluations ?? null],
        ["Backtracking, printed (ms)", "exact", (row) => row.printed.backtracking],
        ["Backtracking, ours", "seconds", (row) => row.backtracking.seconds],
        ["Squares tested", "number", (row) => row.backtracking.counters.squaresTested],
      ],
    ),
    {
      ...TIME_CHART,
      name: "figure-5",
      command,
      title: "Figure 5: brute force against backtracking",
      caption: "Time to find all solutions. The printed times come from another machine and program.",
      series: [
        ...timeSeries(rows, "bruteForce", "brute force", 1),
        ...timeSeries(rows, "backtracking", "backtracking", 0),
      ],
    },
  ];
}

function table4(rows: Row[]): Result[] {
  const isRight = (row: Row) => row.constrained.solutions === row.printed.constrainedSolutions;
  return [
    countsMatch("7", "Table 4 gives the solutions with the first queen in column 2.", rows, isRight),
    speedUp("Fixing that queen shortens the search.", rows, "backtracking", "constrained"),
    tableOf(
      {
        name: "table-4",
        command: FIXED_QUEEN_COMMAND,
        title: "Table 4: backtracking, free and with the first queen fixed in column 2",
      },
      rows,
      [
        ["n", "number", (row) => row.n],
        ["Free solutions", "number", (row) => row.backtracking.solutions],
        ["Free time, printed (ms)", "exact", (row) => row.printed.backtracking],
        ["Free time, ours", "seconds", (row) => row.backtracking.seconds],
        ["Fixed solutions, printed", "number", (row) => row.printed.constrainedSolutions],
        ["Fixed solutions, ours", "number", (row) => row.constrained.solutions],
        ["Fixed time, printed (ms)", "exact", (row) => row.printed.constrained],
        ["Fixed time, ours", "seconds", (row) => row.constrained.seconds],
        ["Fixed squares tested", "number", (row) => row.constrained.counters.squaresTested],
      ],
    ),
    {
      ...TIME_CHART,
      name: "figure-6",
      command: FIXED_QUEEN_COMMAND,
      title: "Figure 6: backtracking with and without a fixed queen",
      caption: "Time to find all solutions.",
      series: [
        ...timeSeries(rows, "backtracking", "free", 0),
        ...timeSeries(rows, "constrained", "fixed queen", 2),
      ],
    },
  ];
}

/** The text's own candidate space, n^n, at the rate that we reach on a smaller board. */
async function printedTimes(lab: Lab): Promise<Finding> {
  const { seconds, counters } = await lab.time("brute-force", 7, "all");
  const projected = (seconds / counters.evaluations) * 13 ** 13;
  return withRemark(
    notCheckable(
      "7",
      "The times in Tables 3 and 4, such as 275 s for brute force at n = 13.",
      "They belong to another machine. The 219 ms at n = 11 equals that row's count, and may be a slip.",
    ),
    "The 275 s can fit only permutations, not any column in each row.",
    `At our rate for n = 7, all 13^13 boards would take ${formatDuration(projected)}.`,
  );
}

function formula(rows: Row[]): Result[] {
  const sources: [string, (row: Row) => number][] = [
    ["Printed times", (row) => row.printed.backtracking / 1000],
    ["Our times", (row) => row.backtracking.seconds],
    ["Squares tested", (row) => row.backtracking.counters.squaresTested],
  ];
  const fits = sources.flatMap(([label, cost]) => {
    const curve = fitCurve(
      rows.map((row) => ({ n: row.n, x: row.backtracking.solutions, y: cost(row) })),
      "power",
    );
    return curve ? [{ label, curve }] : [];
  });
  const heading = {
    name: "formula",
    command: "nqueens compare --all --methods backtracking --sizes 4..13",
    title: "Future work: backtracking's cost against the number of solutions",
    caption:
      "The paper asks for such a formula. These are power laws fitted by least squares, with times in seconds.",
  };
  const table = tableOf(heading, fits, [
    ["Cost", "text", ({ label }) => label],
    ["Fit", "text", ({ curve }) => `${curve.factor.toPrecision(2)} × ${formatCurve(curve, "solutions")}`],
    ["95% interval of the exponent", "number", ({ curve }) => formatRateInterval(curve)],
    ["R²", "number", ({ curve }) => formatR2(curve)],
    ["Sizes", "number", ({ curve }) => formatFitSizes(curve)],
  ]);
  return [table];
}

export async function timeTables(lab: Lab): Promise<Result[]> {
  const rows = await measure(lab);
  return [table3(rows), table4(rows), await printedTimes(lab), formula(rows)].flat();
}

export async function symmetryTable(lab: Lab): Promise<Result[]> {
  const rows: { n: number; plain: Timing; halved: Timing }[] = [];
  for (const [n] of PRINTED) {
    await lab.step(0.8, `symmetry breaking, n = ${n}`);
    const plain = await lab.time("backtracking", n, "all");
    rows.push({ n, plain, halved: await lab.time("backtracking:symmetry", n, "all") });
  }
  const heading = {
    name: "symmetry",
    title: "Future work: backtracking with symmetry breaking",
    caption:
      "The first queen tries only the left half of her row, and each solution also gives its mirror image.",
    command: "nqueens compare --all --methods backtracking,backtracking:symmetry --sizes 4..13",
  };
  const table = tableOf(heading, rows, [
    ["n", "number", (row) => row.n],
    ["Solutions", "number", (row) => row.plain.solutions],
    ["Solutions, with symmetry", "number", (row) => row.halved.solutions],
    ["Squares tested", "number", (row) => row.plain.counters.squaresTested],
    ["Squares, with symmetry", "number", (row) => row.halved.counters.squaresTested],
    [
      "Share of the work",
      "percent",
      (row) => row.halved.counters.squaresTested / row.plain.counters.squaresTested,
    ],
    ["Time", "seconds", (row) => row.plain.seconds],
    ["Time, with symmetry", "seconds", (row) => row.halved.seconds],
  ]);
  return [table];
}
