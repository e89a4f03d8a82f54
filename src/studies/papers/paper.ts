import { drawBoard } from "../../drawing/board.ts";
import {
  type Block,
  formatCell,
  type Picture,
  type Series,
  type ValueFormat,
} from "../../text/report/report.ts";
import type { Lab } from "../lab.ts";

export type PaperId = "buchade" | "chiemeke" | "kesri" | "kaur" | "sharma";

export interface PaperInfo {
  id: PaperId;
  /** A short heading. */
  title: string;
  citation: string;
}

/** A paper's statement, held against our runs. */
export interface Finding {
  claim: string;
  /** Where the paper makes it, by the paper's own numbers. */
  section: string;
  /** What the runs gave, or why none can. */
  ours: string;
  verdict: "confirmed" | "differs" | "not checkable";
  /** The definition that the paper omits and the verdict rests on; null if there is none. */
  reconstruction: string | null;
  /** Other readings, which are ours and so get no verdict. */
  remarks: { reading: string; ours: string }[];
}

/** A paper's run gives these: findings, and the tables and figures that they rest on. */
export type Result = Finding | Block;

export interface Paper extends PaperInfo {
  run(lab: Lab): Promise<Result[]>;
}

/** `where` is the paper's section. */
export function judged(
  where: string,
  claim: string,
  holds: boolean,
  ours: string,
  reconstruction: string | null = null,
): Finding {
  return {
    claim,
    section: where,
    ours,
    verdict: holds ? "confirmed" : "differs",
    reconstruction,
    remarks: [],
  };
}

export function notCheckable(where: string, claim: string, why: string): Finding {
  return { ...judged(where, claim, false, why), verdict: "not checkable" };
}

export function countsMatch<Row>(where: string, claim: string, rows: Row[], matches: (row: Row) => boolean) {
  const matching = rows.filter(matches).length;
  return judged(where, claim, matching === rows.length, `${matching} of ${rows.length} counts match.`);
}

export const withRemark = (finding: Finding, reading: string, ours: string): Finding => ({
  ...finding,
  remarks: [...finding.remarks, { reading, ours }],
});

export const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

export function picture(
  name: string,
  title: string,
  svg: string,
  more: Pick<Picture, "caption" | "command">,
): Picture {
  return { type: "picture", name, title, ...more, svg };
}

type Shading = { attacks?: boolean };

/** The command that draws a board, given as each row's column from 0. */
export const showCommand = (queens: ArrayLike<number>, { attacks }: Shading) =>
  `echo '${JSON.stringify({ n: queens.length, queens: Array.from(queens) })}' | nqueens show -${attacks ? " --attacks" : ""}`;

export const boardPicture = (name: string, title: string, queens: ArrayLike<number>, options: Shading = {}) =>
  picture(name, title, drawBoard(queens, options), { command: showCommand(queens, options) });

/** A board's drawing at another size, since one of 24 rows would fill a page. */
export const scaled = (svg: string, pixels: number) =>
  svg.replace(/ width="\d+" height="\d+"/, ` width="${pixels}" height="${pixels}"`);

/** The series of the items that have a value. */
export function seriesOf<Item extends { n: number }>(
  heading: Omit<Series, "points">,
  items: readonly Item[],
  value: (item: Item) => number | null | undefined,
): Series {
  const points = items.flatMap((item, at) => {
    const y = value(item);
    // A paper prints only some sizes, but a size that we left out was not solved.
    const isAfterGap = heading.line !== "dashed" && at > 0 && value(items[at - 1]) === null;
    return y == null ? [] : [{ x: item.n, y, ...(isAfterGap && { afterGap: true }) }];
  });
  return { ...heading, points };
}

export const shown = (value: number, format: ValueFormat = "number") => formatCell(value, format);

export const SIZE_AXIS = { label: "Board size n", format: "number" } as const;
const TIME_AXIS = { label: "Time", format: "seconds", log: true } as const;
export const TIME_CHART = { type: "chart", x: SIZE_AXIS, y: TIME_AXIS } as const;
