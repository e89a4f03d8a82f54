import { geometricMean, sampleCorrelation } from "simple-statistics";
import { type Chart, type Column, type Series, tableOf } from "../../text/report/report.ts";
import type { Lab } from "../lab.ts";
import { boards, type FirstSolution } from "./chiemeke-boards.ts";
import {
  judged,
  notCheckable,
  type Paper,
  type Result,
  range,
  SIZE_AXIS,
  seriesOf,
  shown,
  TIME_CHART,
  withRemark,
} from "./paper.ts";

/** Table 1, in seconds from n = 1. Null is printed as "No Solution". */
// biome-ignore format: ten sizes to a line
const PRINTED_SECONDS = [
  null, null, null, 0, 0, 0, 0, 0, 0, 0,
  0, 0.01, 0, 0.02, 0.02, 0.15, 0.08, 0.73, 0.05, 3.99,
  0.23, 40.4, 0.64, 11.06, 1.37, 12.21, 14.48, 102.68, 55.14, 2160,
];
const PRINTED_TURNS = { odd: 19, even: 24 };
const TURNING_POINT = "a turning point is a size from 6 up that tests fewer squares than n − 2";

type Parity = keyof typeof PRINTED_TURNS;

const parityOf = (n: number): Parity => (n % 2 === 1 ? "odd" : "even");

/** The largest sizes are searched with bit masks, which place the same queens and count the same squares. */
async function measure(lab: Lab): Promise<FirstSolution[]> {
  const { timed, counted } = lab.byEffort({
    quick: { timed: 29, counted: 31 },
    default: { timed: 30, counted: 33 },
    full: { timed: 33, counted: 35 },
  });
  const rows: FirstSolution[] = [];
  for (const n of range(1, counted)) {
    await lab.step((n / (counted + 1)) ** 4, `first solution, n = ${n}`);
    const { counters, seconds, queens } = await lab.time(n <= timed ? "backtracking" : "bitmask", n, "one");
    rows.push({ n, squares: counters.squaresTested, seconds: n <= timed ? seconds : null, queens });
  }
  return rows;
}

const compareCommand = (method: string, sizes: string) =>
  `nqueens compare --methods ${method} --sizes ${sizes} --runs 1 --timeout 600`;

const timesCommand = (rows: FirstSolution[]) =>
  compareCommand("backtracking", `1..${rows.findLast(({ seconds }) => seconds !== null)?.n}`);

const turningPoints = (rows: FirstSolution[]) =>
  rows.filter(({ n, squares }) => n >= 6 && squares < rows[n - 3].squares).map(({ n }) => n);

function table1(rows: FirstSolution[]): Result[] {
  const printed = (n: number) =>
    n > PRINTED_SECONDS.length ? null : (PRINTED_SECONDS[n - 1] ?? "no solution");
  const ours = (n: number) => (rows[n - 1]?.queens === null ? "no solution" : (rows[n - 1]?.seconds ?? null));
  const side = (offset: number, name: string): Column<number>[] => [
    [`${name} n`, "number", (even) => rows[even - offset - 1]?.n ?? null],
    ["Printed (s)", "exact", (even) => printed(even - offset)],
    ["Ours", "seconds", (even) => ours(even - offset)],
    ["Squares tested", "number", (even) => rows[even - offset - 1]?.squares ?? null],
  ];
  const solvable = rows.filter(({ n, queens }) => n < 4 && queens).map(({ n }) => n);
  const telling = rows.slice(13, 30);
  const correlation = sampleCorrelation(
    telling.map(({ squares }) => Math.log(squares)),
    telling.map(({ n }) => Math.log(PRINTED_SECONDS[n - 1] ?? 0)),
  );
  const heading = {
    name: "table-1",
    command: timesCommand(rows),
    title: "Table 1: time to the first solution",
    caption:
      "The printed times are from a 298 MHz Pentium II. Sizes without a time of ours were searched with bit masks, which make the same placements.",
  };
  const evens = range(1, Math.ceil(rows.length / 2)).map((half) => 2 * half);
  return [
    judged(
      "2.0",
      "Sizes 1, 2 and 3 have no solution.",
      solvable.length === 0,
      `Of these, n = ${solvable.join(", ")} has one.`,
    ),
    withRemark(
      notCheckable("2.0", "The times in Table 1.", "They belong to another machine."),
      "They follow the work of a search for the first solution.",
      `From n = 14 to 30, their logarithms and those of the squares tested correlate at ${correlation.toFixed(4)}.`,
    ),
    tableOf(heading, evens, [...side(0, "Even"), ...side(1, "Odd")]),
  ];
}

function costCharts(rows: FirstSolution[]): Chart[] {
  const turns = turningPoints(rows);
  const ofParity = (parity: Parity) => rows.filter(({ n }) => n >= 4 && parityOf(n) === parity);
  const look = (parity: Parity) => (parity === "even" ? 0 : 1);
  const squares = (parity: Parity): Series => ({
    label: `${parity} sizes`,
    look: look(parity),
    points: ofParity(parity).map(({ n, squares }) => ({
      x: n,
      y: squares,
      ...(turns.includes(n) && { note: `n = ${n}` }),
    })),
  });
  const figure = (number: number, subject: string, parities: Parity[]): Chart => ({
    type: "chart",
    name: `figure-${number}`,
    title: `After Figure ${number}: the cost of the first solution, ${subject}`,
    command: `${compareCommand("bitmask", parities.length > 1 ? `4..${rows.length}` : `${ofParity(parities[0])[0].n}..${rows.length}:2`)} --measure squaresTested`,
    caption: `The paper plots seconds, and we plot work. Turning points are ringed. Reconstruction: ${TURNING_POINT}.`,
    x: SIZE_AXIS,
    y: { label: "Squares tested", format: "number", log: true },
    series: parities.map(squares),
  });
  const times = (parity: Parity) => [
    seriesOf(
      { label: `${parity}, printed`, line: "dashed", look: look(parity) },
      ofParity(parity),
      ({ n }) => PRINTED_SECONDS[n - 1],
    ),
    seriesOf({ label: `${parity}, ours`, look: look(parity) }, ofParity(parity), ({ seconds }) => seconds),
  ];
  return [
    figure(2, "even and odd sizes", ["even", "odd"]),
    figure(3, "even sizes", ["even"]),
    figure(4, "odd sizes", ["odd"]),
    {
      ...TIME_CHART,
      name: "times",
      command: timesCommand(rows),
      title: "Table 1 as a chart: printed times and ours",
      caption: "Times printed as 0.00 s cannot be shown.",
      series: [...times("even"), ...times("odd")],
    },
  ];
}

function parity(rows: FirstSolution[]): Result[] {
  const turns = turningPoints(rows);
  const turn = (which: Parity) => {
    const found = turns.filter((n) => parityOf(n) === which);
    const ours = `Up to n = ${rows.length} it turns at ${found.join(", ") || "no size"}.`;
    return judged(
      "3.0",
      `The ${which} series turns at n = ${PRINTED_TURNS[which]}.`,
      found[0] === PRINTED_TURNS[which],
      ours,
      TURNING_POINT,
    );
  };
  const odds = rows.filter(({ n }) => n >= 5 && parityOf(n) === "odd");
  const gain = ({ n, squares }: FirstSolution) => rows[n - 2].squares / squares;
  const typicalGain = geometricMean(odds.map(gain));
  const dearer = odds.filter((row) => gain(row) <= 1).map(({ n }) => n);
  return [
    turn("odd"),
    turn("even"),
    withRemark(
      judged(
        "2.0",
        "Odd sizes are faster on the whole.",
        typicalGain > 1,
        `The even size before an odd one tests ${shown(typicalGain)} times as many squares, as a geometric mean.`,
      ),
      "Read strictly, each odd size would be faster than the even size before it.",
      `Up to n = ${rows.length}, that fails at ${dearer.join(" and ") || "no size"}.`,
    ),
    notCheckable(
      "3.0",
      "Odd sizes are faster because their series turns earlier.",
      "No run can show that one causes the other.",
    ),
    ...costCharts(rows),
  ];
}

export const chiemeke: Paper = {
  id: "chiemeke",
  title: "Chiemeke: odd and even sizes, and turning points",
  citation:
    "S. C. Chiemeke and E. O. Osaghae, “The turning points in the solution of n-queens problem using backtracking method”.",
  async run(lab) {
    const rows = await measure(lab);
    return [table1(rows), parity(rows), await boards(rows, lab)].flat();
  },
};
