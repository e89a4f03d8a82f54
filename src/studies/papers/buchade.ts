import { groupDigits } from "../../base/support/text.ts";
import { drawTree } from "../../drawing/tree.ts";
import { solutions } from "../../run/solutions.ts";
import { tree } from "../../run/tree.ts";
import { type Column, tableOf } from "../../text/report/report.ts";
import type { Lab } from "../lab.ts";
import { symmetryTable, timeTables } from "./buchade-times.ts";
import { namedMethods } from "./named-methods.ts";
import {
  boardPicture,
  countsMatch,
  judged,
  type Paper,
  picture,
  type Result,
  range,
  SIZE_AXIS,
  seriesOf,
  withRemark,
} from "./paper.ts";

/** Table 1, from n = 3. */
const PRINTED_COUNTS = [0, 2, 10, 4, 40, 92, 352, 724];
const PRINTED_NODES = { bruteForce: 65, backtracking: 33 };

const countOf = (n: number, fundamental = false) => [...solutions(n, { fundamental })].length;

type Pair = [subject: string, printed: number | null, ours: number];

const pairColumns = (subject: string): Column<Pair>[] => [
  [subject, "text", (row) => row[0]],
  ["Printed", "number", (row) => row[1]],
  ["Ours", "number", (row) => row[2]],
];

function counts(): Result[] {
  const rows = PRINTED_COUNTS.map((printed, at) => ({ n: at + 3, printed, ours: countOf(at + 3) }));
  const smallest = range(1, 3).map((n) => countOf(n));
  const loneQueen = [-1, -1, -1, 3, -1, -1, -1, -1];
  const command = "nqueens compare --all --methods backtracking --sizes 3..10";
  return [
    countsMatch(
      "2",
      "Table 1 gives the number of solutions for n = 3 to 10.",
      rows,
      (row) => row.printed === row.ours,
    ),
    judged(
      "2",
      "Solutions exist only from n = 4.",
      smallest.every((count) => count === 0),
      `Sizes 1, 2 and 3 have these counts: ${smallest.join(", ")}.`,
    ),
    boardPicture("figure-1", "After Figure 1: the squares that one queen attacks", loneQueen, {
      attacks: true,
    }),
    tableOf({ name: "table-1", command, title: "Table 1: solutions" }, rows, [
      ["n", "number", (row) => row.n],
      ["Printed", "number", (row) => row.printed],
      ["Ours", "number", (row) => row.ours],
    ]),
    {
      type: "chart",
      name: "figure-2",
      title: "Figure 2: solutions by size",
      caption:
        "Rotations and reflections count as different solutions. Where the two series agree, ours covers the printed one.",
      x: SIZE_AXIS,
      y: { label: "Solutions", format: "number" },
      series: [
        seriesOf({ label: "printed", line: "dashed", look: 1 }, rows, (row) => row.printed),
        seriesOf({ label: "ours", look: 0 }, rows, (row) => row.ours),
      ],
    },
  ];
}

async function trees(lab: Lab): Promise<Result[]> {
  const [everyRow, permutations, backtracking] = await Promise.all(
    ["brute-force", "permutations", "backtracking"].map((method) => tree(4, { method })),
  );
  const { squaresTested } = (await lab.time("backtracking", 4, "all")).counters;
  const { generated, safe } = backtracking.nodes;
  const rows: Pair[] = [
    ["Brute force, one queen per row: nodes", null, everyRow.nodes.generated],
    ["Brute force, permutations: nodes", PRINTED_NODES.bruteForce, permutations.nodes.generated],
    ["Backtracking: nodes generated", PRINTED_NODES.backtracking, generated],
    ["Backtracking: safe nodes", null, safe],
    ["Backtracking: squares tested", null, squaresTested],
  ];
  return [
    withRemark(
      judged(
        "3",
        "The brute-force tree for n = 4 has 65 nodes.",
        permutations.nodes.generated === PRINTED_NODES.bruteForce,
        `${permutations.nodes.generated} over permutations.`,
        "brute force runs over permutations",
      ),
      "Section 6.1 allows any column in each row.",
      `That space's tree has ${everyRow.nodes.generated} nodes.`,
    ),
    judged(
      "4",
      "The backtracking tree for n = 4 has 33 nodes.",
      generated === PRINTED_NODES.backtracking,
      `${generated} are generated, of which ${safe} are safe.`,
    ),
    picture("figure-3", "Figure 3: the brute-force tree for n = 4", drawTree(permutations), {
      caption: "The paths to both solutions are marked.",
      command: "nqueens tree 4 --method permutations",
    }),
    picture("figure-4", "Figure 4: the backtracking tree for n = 4", drawTree(backtracking), {
      command: "nqueens tree 4",
    }),
    tableOf(
      {
        name: "nodes",
        command: "nqueens tree 4 --method brute-force; nqueens tree 4 --method permutations; nqueens tree 4",
        title: "The sizes of the trees for n = 4",
        caption: "Nodes include the root.",
      },
      rows,
      pairColumns("Measure"),
    ),
  ];
}

function eightQueens(): Result[] {
  const choices = range(1, 8).reduce((product, k) => (product * (65 - k)) / k, 1);
  const rows: Pair[] = [
    ["Ways to put 8 queens on any squares, 64^8", 281_474_976_710_656, 64 ** 8],
    ["Ways on distinct squares, C(64, 8)", 4_426_165_368, choices],
    ["Solutions", 92, countOf(8)],
    ["Solutions up to symmetry", 12, countOf(8, true)],
  ];
  return [
    judged(
      "1, 9",
      "For n = 8 there are 4,426,165,368 boards and 92 solutions, 12 up to symmetry.",
      rows.every(([, printed, ours]) => printed === ours),
      `${rows
        .slice(1)
        .map((row) => groupDigits(row[2]))
        .join("; ")}.`,
    ),
    tableOf(
      {
        name: "eight",
        command: "nqueens count 8; nqueens count 8 --fundamental",
        title: "In the text: n = 8",
      },
      rows,
      pairColumns("Quantity"),
    ),
  ];
}

export const buchade: Paper = {
  id: "buchade",
  title: "Buchade: brute force, backtracking and a fixed queen",
  citation:
    "Omkar Buchade, Nilesh Mehta and Vaibhav Suryawanshi, “Effect of Explicit Constraint by Comparative Study of " +
    "Techniques for Solving N-Queens Problem”, International Journal of Computer Applications 174(6), 20–25, 2017. " +
    "DOI 10.5120/ijca2017915417.",
  run: async (lab) =>
    [
      counts(),
      await trees(lab),
      await timeTables(lab),
      eightQueens(),
      await symmetryTable(lab),
      await namedMethods(lab),
    ].flat(),
};
