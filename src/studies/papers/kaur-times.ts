import { Pool } from "../../base/work/pool.ts";
import { basePattern, RAKHYA_VARIANTS, rakhyaCase } from "../../methods/constructions/rakhya.ts";
import { toBoard } from "../../problem/board.ts";
import { runMethod } from "../../run/open-method.ts";
import { tableOf } from "../../text/report/report.ts";
import { meanSeconds } from "../clock.ts";
import type { Lab } from "../lab.ts";
import type { KaurWorker } from "./kaur-worker.ts";
import script from "./kaur-worker.ts?bundled";
import {
  judged,
  notCheckable,
  type Result,
  SIZE_AXIS,
  seriesOf,
  shown,
  TIME_CHART,
  withRemark,
} from "./paper.ts";

/** Table II: T1 and T2 in microseconds. */
const PRINTED = new Map([
  [8, [0.3, 4.8]],
  [104, [4.3, 2.8]],
  [500, [5.2, 3.4]],
  [1004, [5.5, 4.9]],
]);
/** Cases A, B, D, E and F, which the paper's sizes miss. */
const OTHER_CASES = [1000, 1001, 1010, 1005, 1011];
const VARIANTS = "the 15 variants that the master shares out";

interface Row {
  n: number;
  group: number;
  halves: number[];
  oneThread: number;
  twoThreads: number;
}

const THREADS = [0, 1];

async function measureSize(n: number, pool: Pool<KaurWorker>): Promise<Omit<Row, "group">> {
  const shareOut = () => {
    const base = basePattern(n);
    const shares = THREADS.map((which) => RAKHYA_VARIANTS.filter((_, at) => at % 2 === which));
    return pool.map(shares, (api, share) => api.tryVariants(base, share));
  };
  return {
    n,
    halves: await pool.map(["J(l)", "J(r)"] as const, (api, jiggle) => api.timeVariant(n, [jiggle])),
    oneThread: await pool.call((api) => api.timeGroup(n)),
    twoThreads: await meanSeconds(shareOut),
  };
}

async function measure(lab: Lab): Promise<{ rows: Row[]; startUp: number }> {
  const larger = lab.byEffort({
    quick: [10_004],
    default: [10_004, 100_004],
    full: [10_004, 100_004, 1_000_004],
  });
  const sizes = [...PRINTED.keys(), ...OTHER_CASES, ...larger];
  const groups: number[] = [];
  for (const n of sizes)
    groups.push(
      (await runMethod(toBoard(n), { method: "rakhya", goal: "all", threads: 2, signal: lab.signal }))
        .solutions,
    );
  const start = performance.now();
  const pool = new Pool<KaurWorker>(script, { signal: lab.signal });
  try {
    await pool.map(THREADS, (api) => api.isReady());
    const startUp = (performance.now() - start) / 1000;
    // The code that passes messages needs a longer warm-up than one size gives it.
    for (let round = 0; round < 3; round++) await measureSize(sizes[1], pool);
    const rows: Row[] = [];
    for (const n of sizes) {
      await lab.step(0.5 + rows.length / sizes.length / 2, `threads, n = ${n}`);
      rows.push({ ...(await measureSize(n, pool)), group: groups[rows.length] });
    }
    return { rows, startUp };
  } finally {
    pool.stop();
  }
}

export async function table2(lab: Lab): Promise<Result[]> {
  const { rows, startUp } = await measure(lab);
  const printedRows = rows.filter(({ n }) => PRINTED.has(n));
  const caseC = rows.filter(({ n }) => rakhyaCase(n) === "C");
  const cases = printedRows.map(({ n }) => rakhyaCase(n));
  const printed = (which: number) => (row: Row) => PRINTED.get(row.n)?.[which] ?? null;
  const gain = (row: Row) => row.oneThread / row.twoThreads;
  const caption =
    "Reconstruction: T1 and T2 are the times in which two threads build and score the J(l) and the J(r) variant. " +
    "They may instead mean one thread against two, so the last columns time the whole group that way, messages " +
    `included. Each is a mean of ten runs or more. Starting the two workers took a further ${shown(startUp, "seconds")}.`;
  return [
    judged(
      "V",
      "The workers find a group of related solutions.",
      printedRows.every(({ group }) => group > 1),
      `Table II's sizes give groups of ${printedRows.map(({ group }) => group).join(", ")}.`,
      VARIANTS,
    ),
    judged(
      "IV",
      "Table II's four sizes cover different cases.",
      new Set(cases).size === cases.length,
      `Their cases are ${cases.join(", ")}.`,
    ),
    withRemark(
      notCheckable(
        "IV",
        "Working in parallel is faster.",
        "The paper gives no serial time. Its Java threads share memory, and JavaScript's workers copy messages, so our times cannot decide it.",
      ),
      "In JavaScript, at Table II's sizes.",
      `Two workers run at ${printedRows.map((row) => gain(row).toFixed(2)).join(", ")} times the speed of one thread, start-up aside.`,
    ),
    notCheckable("V", "The times T1 and T2.", "The paper does not say what they measure."),
    tableOf({ name: "table-2", title: "Table II: times", caption }, rows, [
      ["n", "number", (row) => row.n],
      ["Case", "text", (row) => rakhyaCase(row.n)],
      ["Group", "number", (row) => row.group],
      ["T1, printed (µs)", "exact", printed(0)],
      ["T1, ours", "seconds", (row) => row.halves[0]],
      ["T2, printed (µs)", "exact", printed(1)],
      ["T2, ours", "seconds", (row) => row.halves[1]],
      ["One thread", "seconds", (row) => row.oneThread],
      ["Two threads", "seconds", (row) => row.twoThreads],
    ]),
    {
      ...TIME_CHART,
      name: "threads",
      title: "One thread against two",
      caption: `Time to find the group, for sizes of case C. Reconstruction: ${VARIANTS}.`,
      x: { ...SIZE_AXIS, log: true },
      series: [
        seriesOf({ label: "one thread" }, caseC, (row) => row.oneThread),
        seriesOf({ label: "two running workers" }, caseC, (row) => row.twoThreads),
        seriesOf({ label: "two workers, with start-up" }, caseC, (row) => row.twoThreads + startUp),
      ],
    },
  ];
}
