// The latest result of one's own comparison, and of each paper. The browser keeps them between visits.
import type { Report } from "nqueens/internal";
import { isUnstored, recallRecord, rememberRecord } from "../work/storage.ts";

const VERSION = 1;

export interface Result {
  /** The settings that made it, as a link's fragment. */
  link: string;
  report: Report;
  csv?: string;
}

/** A report that stays the same object is not drawn again. */
const results = new Map<string, Result | undefined>();

const keyOf = (paper: string) => `report.${paper || "own"}`;

function stored(paper: string): Result | undefined {
  const { version, link, report, csv } = recallRecord<Result & { version: number }>(keyOf(paper));
  const isWhole = version === VERSION && typeof link === "string" && link.startsWith("#") && report;
  return isWhole ? { link, report, csv } : undefined;
}

export function recallResult(paper: string): Result | undefined {
  if (!results.has(paper)) results.set(paper, stored(paper));
  return results.get(paper);
}

export function keepResult(paper: string, result: Result): void {
  results.set(paper, result);
  rememberRecord(keyOf(paper), { version: VERSION, ...result });
}

export const isResultUnstored = (paper: string) => isUnstored(keyOf(paper));
