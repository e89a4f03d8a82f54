import { permutationsHeap } from "simple-statistics";
import {
  applyOperations,
  basePattern,
  fitness,
  RAKHYA_SEQUENCES,
  type RakhyaCase,
  rakhyaCase,
  rakhyaGroup,
  rakhyaQueens,
  sequenceName,
} from "../../methods/constructions/rakhya.ts";
import { toBoard } from "../../problem/board.ts";
import { isSolution } from "../../problem/check.ts";
import { outOf, tableOf } from "../../text/report/report.ts";
import type { Lab } from "../lab.ts";
import { table2 } from "./kaur-times.ts";
import { judged, type Paper, type Result, range, shown, withRemark } from "./paper.ts";
import { checkedSizes, countValid, formatResidues } from "./validity.ts";

const PRINTED_CONDITIONS: Record<RakhyaCase, string> = {
  A: "N ≠ 6K+2",
  B: "N ≠ 6K+3",
  C: "N = 6K+2, N/2 = 0",
  D: "N = 6K+2, N/2 ≠ 0",
  E: "N = 6K+3, (N+1)/2 ≠ 0",
  F: "N = 6K+3, (N+1)/2 = 0",
};
const OPERATIONS = "the patterns, jiggle and shift, and the sizes of each case";

const solves = (rows: number[]) => isSolution(toBoard(rows.length), rakhyaQueens(rows));

async function table1(lab: Lab): Promise<Result[]> {
  const all = checkedSizes(lab);
  const rows = [];
  for (const [name, sequences] of Object.entries(RAKHYA_SEQUENCES)) {
    const sizes = all.filter((n) => rakhyaCase(n) === name);
    for (const operations of sequences) {
      const build = (n: number) => applyOperations(basePattern(n), operations);
      const valid = await countValid(lab, sizes, (n) => rakhyaQueens(build(n)), rows.length / 16);
      rows.push({
        name: name as RakhyaCase,
        sizes,
        valid,
        sequence: sequenceName(sizes[0], operations),
        example: build(sizes[0]),
      });
    }
  }
  const sound = rows.filter(({ sizes, valid }) => valid === sizes.length).length;
  // Case B's condition, read as it stands, admits even sizes too.
  const literalB = range(4, 30).filter((n) => n % 6 !== 3);
  const patternB = (n: number) => [1, 0].flatMap((parity) => range(1, n).filter((row) => row % 2 === parity));
  const unsolved = literalB.filter((n) => !solves(patternB(n)));
  return [
    withRemark(
      judged(
        "III",
        "Table I's eight sequences solve their cases, and so every n above 3.",
        sound === rows.length,
        `${sound} of ${rows.length} solve every size of their case up to ${shown(all.length + 3)}.`,
        OPERATIONS,
      ),
      "Read strictly, case B's condition does not ask for an odd size.",
      `It would then also take n = ${unsolved.slice(0, 3).join(", ")}, …, which its pattern does not solve.`,
    ),
    tableOf(
      {
        name: "table-1",
        title: "Table I: the cases",
        caption: `Reconstruction: ${OPERATIONS}. An example lists each column's row, from the bottom.`,
      },
      rows,
      [
        ["Case", "text", (row) => row.name],
        ["Printed condition", "text", (row) => PRINTED_CONDITIONS[row.name]],
        ["n mod 12", "text", (row) => formatResidues(row.sizes)],
        ["Sequence", "text", (row) => row.sequence],
        ["Smallest example", "text", (row) => row.example.join(" ")],
        ["Valid", "number", (row) => outOf(row.valid, row.sizes.length)],
      ],
    ),
  ];
}

function figure1(): Result[] {
  const boards = permutationsHeap(range(1, 7));
  const agreeing = boards.filter((rows) => (fitness(rows, "printed") === 0) === solves(rows));
  const examples = [
    [1, 2, 3, 4],
    [4, 3, 2, 1],
    [2, 4, 6, 8, 1, 3, 5, 7],
    [2, 4, 6, 8, 3, 1, 7, 5],
  ];
  const [rising, falling] = examples.map((rows) => fitness(rows, "printed"));
  return [
    withRemark(
      judged(
        "II",
        "Figure I's fitness is 0 exactly for solutions.",
        agreeing.length === boards.length,
        `True of ${shown(agreeing.length)} of the ${shown(boards.length)} permutations for n = 7.`,
      ),
      "As printed, one family of diagonals gets the wrong lengths.",
      `1 2 3 4 scores ${shown(rising)}, and its mirror image ${shown(falling)}.`,
    ),
    tableOf(
      {
        name: "fitness",
        command: `printf '${examples.map((rows) => `${rows.join(" ")}\\n`).join("")}' | nqueens check - --from list --json`,
        title: "The fitness of four boards of our choice",
        caption: "The formula in the paper's Figure I numbers one family of diagonals one too high.",
      },
      examples,
      [
        ["Board", "text", (rows) => rows.join(" ")],
        ["As printed", "number", (rows) => fitness(rows, "printed")],
        ["Corrected", "number", (rows) => fitness(rows)],
      ],
    ),
    tableOf(
      {
        name: "group",
        command: "nqueens list 8 --method rakhya",
        title: "The group that the workers find for n = 8",
      },
      rakhyaGroup(8),
      [
        ["Sequence", "text", ({ operations }) => sequenceName(8, operations)],
        ["Board", "text", ({ rows }) => rows.join(" ")],
      ],
    ),
  ];
}

export const kaur: Paper = {
  id: "kaur",
  title: "Kaur: Rakhya's method in parallel",
  citation:
    "Loveleen Kaur and Prateek Gupta, “Solving n-Queen problem using modified Rakhya's approach for parallel system”.",
  run: async (lab) => [await table1(lab), figure1(), await table2(lab)].flat(),
};
