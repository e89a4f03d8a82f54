// The latest results of one's own comparison, and of each paper. The browser keeps them between visits.
import type { Report } from "nqueens/internal";
import { isUnstored, recallRecord, rememberRecord } from "../work/storage.ts";

const VERSION = 1;

export interface Result {
  /** The settings that made it, as a link's fragment. */
  link: string;
  report: Report;
  csv?: string;
}

/** The rows of a comparison that has not ended lie apart, so that they never replace a whole one. */
export const UNFINISHED = "unfinished";

/** A report that stays the same object is not drawn again. */
const results = new Map<string, Result | undefined>();

/** A shelf is a paper's name, "" for one's own comparison, or `UNFINISHED`. */
const keyOf = (shelf: string) => `report.${shelf || "own"}`;

function stored(shelf: string): Result | undefined {
  const { version, link, report, csv } = recallRecord<Result & { version: number }>(keyOf(shelf));
  const isWhole = version === VERSION && typeof link === "string" && link.startsWith("#") && report;
  return isWhole ? { link, report, csv } : undefined;
}

export function recallResult(shelf: string): Result | undefined {
  if (!results.has(shelf)) results.set(shelf, stored(shelf));
  return results.get(shelf);
}

export function keepResult(shelf: string, result: Result | undefined): void {
  results.set(shelf, result);
  rememberRecord(keyOf(shelf), result && { version: VERSION, ...result });
}

export const isResultUnstored = (shelf: string) => isUnstored(keyOf(shelf));
