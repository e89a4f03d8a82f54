import { drawBoard } from "../../drawing/board.ts";
import {
  type KesriStage,
  kesriQueens,
  kesriStages,
  type RowByColumn,
} from "../../methods/constructions/kesri.ts";
import { attackCounts } from "../../problem/attack-counts.ts";
import { tableOf } from "../../text/report/report.ts";
import {
  boardPicture,
  judged,
  notCheckable,
  picture,
  type Result,
  range,
  scaled,
  showCommand,
} from "./paper.ts";

/** A stage of the construction, or its result. */
export function stageOf(n: number, name?: KesriStage["name"]): RowByColumn {
  const stages = [...kesriStages(n)];
  return (stages.find((stage) => stage.name === name) ?? stages[stages.length - 1]).rows;
}

/** `printed` is a board as each column's row, or a grid as its rows. In a grid, X is a queen just removed. */
interface Figure {
  number: number;
  subject: string;
  n: number;
  stage?: KesriStage["name"];
  printed?: { board: string } | { grid: string };
}

const FIGURES: Figure[] = [
  { number: 4, subject: "the solution for n = 4", n: 4, printed: { board: "3 1 4 2" } },
  { number: 5, subject: "its analyzer grid", n: 4, printed: { grid: "2Q42 433Q Q334 24Q2" } },
  { number: 6, subject: "the board grown to n = 5", n: 5, stage: "grow" },
  {
    number: 7,
    subject: "its grid, with one 0",
    n: 5,
    stage: "grow",
    printed: { grid: "22220 2Q422 433Q2 Q3342 24Q22" },
  },
  { number: 8, subject: "the grid after rule 1", n: 5, printed: { grid: "3333Q 2Q433 434Q3 Q4343 34Q23" } },
  { number: 9, subject: "the solution for n = 8", n: 8, printed: { board: "7 5 3 1 6 8 2 4" } },
  {
    number: 10,
    subject: "its analyzer grid",
    n: 8,
    printed: { grid: "322Q4433 333344Q2 34Q33434 4444324Q 3Q443333 3343Q423 Q3244342 33333Q33" },
  },
  { number: 11, subject: "the board grown to n = 9", n: 9, stage: "grow" },
  {
    number: 12,
    subject: "its grid after rule 2's removal",
    n: 9,
    stage: "rule-2-remove",
    printed: {
      grid: "012232211 222Q44231 233343Q22 24Q324342 3443324Q2 2Q3433333 2243Q4232 X21332310 33333Q331",
    },
  },
  {
    number: 13,
    subject: "the grid after both additions",
    n: 9,
    printed: {
      grid: "Q33343323 333Q44232 334443Q23 34Q434343 4443434Q3 3Q3434434 3243Q4343 23244343Q 32333Q343",
    },
  },
];

const gridOf = (rows: RowByColumn) => attackCounts(kesriQueens(rows), { size: rows.length });

function gridFigure({ number }: Figure, rows: RowByColumn, printedGrid: string): Result[] {
  const printed = printedGrid.split(" ").map((row) => [...row]);
  const ours = gridOf(rows).map((counts, row) =>
    counts.map((count, column) => (rows[column] === row + 1 ? "Q" : `${count}`)),
  );
  const differences = ours.flatMap((cells, row) =>
    cells.flatMap((cell, column) =>
      printed[row][column].replace("X", "0") === cell
        ? []
        : `(${row + 1},${column + 1}) is ${cell}, not ${printed[row][column]}`,
    ),
  );
  const verdict =
    differences.length === 0 ? `All ${rows.length ** 2} squares match.` : `${differences.join("; ")}.`;
  const table = tableOf(
    {
      name: `grid-${number}`,
      title: `Figure ${number}: the printed grid and ours`,
      caption: verdict,
      command: showCommand(kesriQueens(rows), { attacks: true }),
    },
    range(0, rows.length - 1),
    [
      ["Row", "number", (row) => row + 1],
      ["Printed", "text", (row) => printed[row].join(" ")],
      ["Ours", "text", (row) => ours[row].join(" ")],
    ],
  );
  return [
    judged("3.2", `Figure ${number}'s grid for n = ${rows.length}.`, differences.length === 0, verdict),
    table,
  ];
}

function compared(figure: Figure): Result[] {
  const { number, n, stage, printed } = figure;
  const rows = stageOf(n, stage);
  if (!printed) return [];
  if ("grid" in printed) return gridFigure(figure, rows, printed.grid);
  const claim = `Figure ${number}'s board has its queens in rows ${printed.board}.`;
  return [judged("3.2", claim, rows.join(" ") === printed.board, `${rows.join(" ")}.`)];
}

function drawn({ number, subject, n, stage, printed }: Figure) {
  const [queens, attacks] = [kesriQueens(stageOf(n, stage)), printed && "grid" in printed];
  return boardPicture(`figure-${number}`, `Figure ${number}: ${subject}`, queens, { attacks });
}

export function figures(): Result[] {
  const others = gridOf(stageOf(21))
    .flat()
    .filter((count) => count !== 1);
  const zeros = gridOf(stageOf(15, "grow"))
    .flat()
    .filter((count) => count === 0).length;
  const grid = scaled(drawBoard(kesriQueens(stageOf(21)), { attacks: true }), 640);
  const screenshot = picture("grid-21", "The screenshot: the grid for n = 21", grid, {
    caption: "A square's number is how many queens share a line with it.",
    command: "nqueens solve 21 --method kesri --json | nqueens show - --attacks",
  });
  return [
    ...FIGURES.map(drawn),
    screenshot,
    ...FIGURES.flatMap(compared),
    judged(
      "4.4, 6",
      "The analyzer shows a solution for n = 21: only the queens' squares hold 1.",
      others.length === 21 * 20 && others.every((count) => count >= 2 && count <= 4),
      `${21 * 21 - others.length} squares hold 1, and the others ${Math.min(...others)} to ${Math.max(...others)}.`,
    ),
    judged(
      "3.2",
      "Growing a board for series F leaves two squares with 0.",
      zeros === 2,
      `At n = 15 it leaves ${zeros}.`,
    ),
    notCheckable("6", "Figure 14's other starting board for n = 5.", "It is missing from our copy."),
  ];
}

export function equations(): Result[] {
  const n = 9;
  const covered = (row: number, column: number) =>
    attackCounts({ n, queens: [[row, column]] })
      .flat()
      .filter(Boolean).length;
  const cover = range(0, 4).map((distance) => ({ distance, squares: covered(distance, 4) }));
  const added = (size: number) =>
    gridOf(stageOf(size + 1, "grow")).flat().length - gridOf(stageOf(size)).flat().length;
  const growth = [4, 8, 14, 20].map((size) => ({ size, squares: added(size) }));
  return [
    judged(
      "2.2",
      "Equation 1: a queen covers 4n − 3 squares.",
      cover.every(({ squares }) => squares === 4 * n - 3),
      `At n = 9 she covers ${cover[0].squares} on the edge and ${cover[4].squares} only in the centre.`,
    ),
    judged(
      "3.2",
      "Equation 2: growing a board of size s adds 2s + 1 squares.",
      growth.every(({ size, squares }) => squares === 2 * size + 1),
      `Sizes 4, 8, 14 and 20 gain ${growth.map(({ squares }) => squares).join(", ")}.`,
    ),
    tableOf(
      {
        name: "equation-1",
        title: "Equation 1: the squares that a queen covers, n = 9",
        caption: "Her own square is included.",
      },
      cover,
      [
        ["Distance d to the edge", "number", (row) => row.distance],
        ["Printed, 4n − 3", "number", () => 4 * n - 3],
        ["Counted", "number", (row) => row.squares],
        ["3n − 2 + 2d", "number", (row) => 3 * n - 2 + 2 * row.distance],
      ],
    ),
    tableOf({ name: "equation-2", title: "Equation 2: the squares that growing adds" }, growth, [
      ["Size s", "number", (row) => row.size],
      ["Printed, 2s + 1", "number", (row) => 2 * row.size + 1],
      ["Counted", "number", (row) => row.squares],
    ]),
  ];
}
