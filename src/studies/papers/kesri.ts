import { kesriQueens, kesriSeries, kesriStages } from "../../methods/constructions/kesri.ts";
import { outOf, tableOf } from "../../text/report/report.ts";
import type { Lab, Timing } from "../lab.ts";
import { equations, figures, stageOf } from "./kesri-figures.ts";
import { illustrations } from "./kesri-illustrations.ts";
import { judged, type Paper, type Result, shown } from "./paper.ts";
import { checkedSizes, countValid, formatResidues } from "./validity.ts";

const RECIPES = {
  A: "first half, second half A",
  B: "A, grown by rule 1",
  C: "first half, second half B",
  D: "C, grown by rule 2",
  E: "as C, with the last column moved to the front",
  F: "E, grown on the left by rule 1",
};
const PRINTED_SIZES = { A: [4, 6, 10, 12, 16], B: [5, 7, 11, 13, 17] };
const RECONSTRUCTED = "the sizes of series C to F, second half B and E's last move";

async function series(lab: Lab): Promise<Result[]> {
  const all = checkedSizes(lab);
  const rows = [];
  for (const [name, recipe] of Object.entries(RECIPES)) {
    const sizes = all.filter((n) => kesriSeries(n) === name);
    rows.push({
      name,
      recipe,
      sizes,
      valid: await countValid(lab, sizes, (n) => kesriQueens(stageOf(n)), rows.length / 8),
    });
  }
  const [a, b] = rows;
  const valid = rows.reduce((sum, row) => sum + row.valid, 0);
  const [firstOfA, firstOfB] = [a, b].map(({ sizes }) => sizes.slice(0, 5).join(", "));
  return [
    judged(
      "3.2",
      "Series A solves n = 4, 6, 10, 12, 16, … and series B n = 5, 7, 11, 13, 17, ….",
      firstOfA === PRINTED_SIZES.A.join(", ") &&
        firstOfB === PRINTED_SIZES.B.join(", ") &&
        [a, b].every((row) => row.valid === row.sizes.length),
      `They solve ${shown(a.valid + b.valid)} of their ${shown(a.sizes.length + b.sizes.length)} sizes up to ${shown(all.length + 3)}.`,
    ),
    judged(
      "3.1",
      "The six series give a solution for every n from 4.",
      valid === all.length,
      `${shown(valid)} of the ${shown(all.length)} boards up to n = ${shown(all.length + 3)} are solutions.`,
      RECONSTRUCTED,
    ),
    tableOf(
      {
        name: "series",
        title: "The six series",
        caption: `Reconstruction: ${RECONSTRUCTED}. An example lists each column's row, from the top.`,
      },
      rows,
      [
        ["Series", "text", (row) => row.name],
        ["n mod 12", "text", (row) => formatResidues(row.sizes)],
        ["Recipe", "text", (row) => row.recipe],
        ["Smallest example", "text", (row) => stageOf(row.sizes[0]).join(" ")],
        ["Valid", "number", (row) => outOf(row.valid, row.sizes.length)],
      ],
    ),
  ];
}

/** The queens that each half adds. */
function halvesOf(n: number): number[] {
  const [first, both] = [...kesriStages(n)].map(({ rows }) => rows.filter(Boolean).length);
  return [first, both - first];
}

async function cost(lab: Lab): Promise<Result[]> {
  const rows: { n: number; halves: number[]; timing: Timing }[] = [];
  // Series A and C by turns, which use the two second halves.
  for (const n of [100, 104, 10_000, 10_004, 1_000_000, 1_000_004]) {
    await lab.step(0.8, `timing n = ${n}`);
    rows.push({ n, halves: halvesOf(n), timing: await lab.time("kesri", n, "one") });
  }
  const largest = rows[rows.length - 1];
  const isHalved = rows.every(({ n, halves }) => halves.every((queens) => queens === n / 2));
  return [
    judged(
      "3.3, 5",
      "Each half costs n/2 + c.",
      isHalved,
      `At n = ${shown(largest.n)} the halves place ${largest.halves.map((queens) => shown(queens)).join(" and ")} queens.`,
    ),
    judged(
      "1",
      "Finding one solution is NP-hard.",
      !rows.every(({ n, timing }) => timing.solutions === 1 && timing.counters.placements <= n),
      `The paper's own construction takes linear time: ${shown(largest.timing.seconds, "seconds")} for n = ${shown(largest.n)}.`,
    ),
    tableOf(
      {
        name: "cost",
        command: `nqueens compare --methods kesri --sizes ${rows.map(({ n }) => n).join(",")}`,
        title: "The cost of each half",
        caption: "The paper prints no times. Ours include checking the board.",
      },
      rows,
      [
        ["n", "number", (row) => row.n],
        ["Series", "text", (row) => kesriSeries(row.n)],
        ["Each half, printed", "number", (row) => `${shown(row.n / 2)} + c`],
        ["First half, queens", "number", (row) => row.halves[0]],
        ["Second half, queens", "number", (row) => row.halves[1]],
        ["Time", "seconds", (row) => row.timing.seconds],
      ],
    ),
  ];
}

export const kesri: Paper = {
  id: "kesri",
  title: "Kesri: a construction without search",
  citation: "Vishal Kesri, Vaibhav Kesri and Prasant Ku. Pattnaik, “An Unique Solution for N queen Problem”.",
  run: async (lab) => [illustrations(), await series(lab), figures(), equations(), await cost(lab)].flat(),
};
