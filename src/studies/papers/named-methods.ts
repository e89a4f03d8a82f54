import { type Column, tableOf } from "../../text/report/report.ts";
import { COUNTER_LABELS, type ComparisonRow } from "../comparison.ts";
import { formatSuccess } from "../comparison-tables.ts";
import type { Lab } from "../lab.ts";
import type { Result } from "./paper.ts";

const NAMED_BY: Record<string, string> = {
  "brute-force": "Buchade",
  permutations: "Buchade",
  backtracking: "Buchade, Chiemeke, Kesri, Sharma",
  "breadth-first": "Kesri",
  "branch-and-bound": "Buchade",
  "dynamic-programming": "Buchade",
  kesri: "Kesri",
  rakhya: "Kaur",
  "las-vegas": "Kaur",
  genetic: "Buchade, Kaur",
  "ant-colony": "Buchade",
  "particle-swarm": "Buchade",
  cuckoo: "Sharma",
};
const SIZES = [8, 20];

/** Every method that one of the five papers names, on the same boards with the same seeds. */
export async function namedMethods(lab: Lab): Promise<Result[]> {
  await lab.step(0.9, "all the named methods");
  const [runs, timeout] = lab.byEffort({ quick: [5, 1], default: [20, 5], full: [20, 5] });
  const methods = Object.keys(NAMED_BY);
  const rows = await lab.compare(methods, SIZES, runs, timeout);
  const work = (["squaresTested", "placements", "evaluations"] as const).map(
    (name): Column<ComparisonRow> => [
      COUNTER_LABELS[name],
      "number",
      (row) => row.successful[name]?.median || null,
    ],
  );
  const heading = {
    name: "named-methods",
    title: "The methods that the five papers name, side by side",
    caption:
      `Medians of the runs that found one solution within ${timeout} s, with each method's defaults. A method without ` +
      "randomness is not repeated after a timeout. Kaur also names neural networks, which are left out.",
    command: `nqueens compare --methods ${methods.join(",")} --sizes ${SIZES.join(",")} --runs ${runs} --timeout ${timeout} --seed ${lab.seed}`,
  };
  const table = tableOf(heading, rows, [
    ["n", "number", (row) => row.n],
    ["Method", "text", (row) => row.method],
    ["Solved", "number", (row) => formatSuccess(row) ?? "too large"],
    ["Time", "seconds", (row) => row.successful.seconds?.median ?? null],
    ...work,
    ["Named by", "text", (row) => NAMED_BY[row.method]],
  ]);
  return [table];
}
