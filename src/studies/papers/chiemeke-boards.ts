import { mean } from "simple-statistics";
import { wilsonInterval } from "../../base/support/statistics.ts";
import { drawBoard } from "../../drawing/board.ts";
import { toBoard } from "../../problem/board.ts";
import { isSolution } from "../../problem/check.ts";
import { solutions } from "../../run/solutions.ts";
import type { Chart } from "../../text/report/report.ts";
import type { Lab } from "../lab.ts";
import {
  boardPicture,
  type Finding,
  judged,
  notCheckable,
  picture,
  type Result,
  range,
  scaled,
  shown,
  withRemark,
} from "./paper.ts";

export interface FirstSolution {
  n: number;
  queens: number[] | null;
  squares: number;
  /** Null past the sizes that plain backtracking is timed on. */
  seconds: number | null;
}

const FIGURE_1 = [4, 6, 8, 2, 7, 1, 3, 5].map((column) => column - 1);
const SIZES_SHOWN = [17, 19, 22, 24];

const queensOf = (rows: FirstSolution[]) =>
  rows.flatMap(({ n, queens }) => (queens ?? []).map((column, row) => ({ n, row, column })));

function overlay(rows: FirstSolution[], parity: "even" | "odd"): Chart {
  const look = parity === "even" ? 0 : 1;
  const own = rows.filter(({ n }) => n % 2 === look);
  const points = queensOf(own).map(({ n, row, column }) => ({ x: (column + 0.5) / n, y: (row + 0.5) / n }));
  return {
    type: "chart",
    name: `overlay-${parity}`,
    title: `First solutions overlaid, ${parity} sizes`,
    caption: "Each board is scaled to the same square, and each point is a queen.",
    square: true,
    x: { label: "Column, from the left", format: "percent" },
    y: { label: "Row, from the top", format: "percent", reverse: true },
    series: [{ label: `n = ${own[0].n} to ${own.at(-1)?.n}`, line: "none", look, points }],
  };
}

/** `offset` is how many columns a square lies from the lines in question. */
function gathering(offset: (n: number, row: number, column: number) => number, rows: FirstSolution[]) {
  const isNear = (n: number, row: number, column: number) => offset(n, row, column) <= n / 10;
  const queens = queensOf(rows);
  const near = queens.filter(({ n, row, column }) => isNear(n, row, column)).length;
  const byChance = mean(
    queens.map(({ n, row }) => range(0, n - 1).filter((column) => isNear(n, row, column)).length / n),
  );
  return {
    holds: wilsonInterval(near, queens.length).low > byChance,
    ours: `${shown(near / queens.length, "percent")} of them are near, against ${shown(byChance, "percent")} by chance.`,
  };
}

const fromDiagonals = (n: number, row: number, column: number) =>
  Math.min(Math.abs(row - column), Math.abs(row + column - n + 1));

/** The line wraps around at the right edge. */
const fromKnightLine = (n: number, row: number, column: number) => Math.abs(((2 * row) % n) - column);

function probability(): Finding {
  const all = [...solutions(8)];
  const shares = range(0, 63).map(
    (square) => all.filter((queens) => queens[square >> 3] === square % 8).length / all.length,
  );
  return judged(
    "5.0",
    "A square holds a queen with probability 1/n².",
    shares.every((share) => share === 1 / 64),
    `That fits one random queen. In the solutions for n = 8 it is ${shown(Math.min(...shares), "percent")} to ${shown(Math.max(...shares), "percent")}, not 1/64.`,
  );
}

async function appendix(rows: FirstSolution[], lab: Lab): Promise<Finding> {
  const differing: number[] = [];
  for (const { n, queens } of rows.filter(({ n }) => n <= 25)) {
    const faulty = await lab.time("backtracking:skipLast", n, "one");
    if (String(faulty.queens) !== String(queens)) differing.push(n);
  }
  return withRemark(
    judged(
      "Appendix A",
      "The appendix's program finds the first solution.",
      differing.length === 0,
      `It can skip a row's last column. Of the sizes 4 to 25, backtracking:skipLast, which has that fault, finds a later solution at ${differing.join(" and ") || "no size"}.`,
    ),
    "The fault is in the printed program, not only in our version of it.",
    "The paper's own C, compiled as printed, also differs from the first solution at exactly 8 and 21, of the sizes 4 to 25. That was checked once, and is not part of this run.",
  );
}

export async function boards(allRows: FirstSolution[], lab: Lab): Promise<Result[]> {
  const rows = allRows.filter(({ n }) => n >= 4 && n <= 30);
  const isValid = isSolution(toBoard(8), FIGURE_1);
  const diagonals = gathering(fromDiagonals, rows);
  const shownBoards = rows.filter(({ n }) => SIZES_SHOWN.includes(n));
  return [
    judged(
      "1.0",
      "Figure 1 is a solution.",
      isValid,
      isValid ? "No two of its queens attack." : "Two of its queens attack.",
    ),
    notCheckable(
      "5.0",
      "The boards for n = 17, 19, 22 and 24.",
      "They are illegible in our copy. Ours are drawn instead.",
    ),
    withRemark(
      judged(
        "5.0",
        "The queens of first solutions gather along the diagonals.",
        diagonals.holds,
        diagonals.ours,
        "near means within n/10 columns of a long diagonal",
      ),
      "Read loosely, they gather along slanting lines, such as that of knight's moves from the top left corner.",
      gathering(fromKnightLine, rows).ours,
    ),
    probability(),
    await appendix(rows, lab),
    boardPicture("figure-1", "Figure 1: the printed solution for n = 8", FIGURE_1),
    ...shownBoards.map(({ n, queens }) =>
      picture(`board-${n}`, `The first solution for n = ${n}`, scaled(drawBoard(queens ?? []), 420), {
        command: `nqueens solve ${n} --first`,
      }),
    ),
    overlay(rows, "even"),
    overlay(rows, "odd"),
  ];
}
