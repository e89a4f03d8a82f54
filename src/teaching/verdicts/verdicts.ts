import type { NQueensError } from "../../base/support/errors.ts";
import type { Verdict } from "../../problem/check.ts";
import type { Placement } from "../../problem/placement.ts";
import type { ListVerdict } from "./check-all.ts";

/** The most attacks, faults or solutions that are named one by one. */
export const MAX_NAMED = 20;

/** The verdict on one entry of a text: a placement or an answer without queens. */
export interface EntryVerdict {
  readonly line: number;
  /** For a placement it is a whole `Verdict`. */
  readonly verdict: Pick<Verdict, "n" | "valid" | "status"> & Partial<Pick<Verdict, "attackingPairs">>;
  readonly placement?: Placement;
  /** For people: a headline, then details. Made on demand, since most boards of a long list need none. */
  lines(): string[];
}

/** It keeps counts and the first few faults, so that a text of any length takes little memory. */
export interface TextVerdict {
  valid: boolean;
  /** The worst that was found. */
  status: "valid" | "incomplete" | "invalid" | "unreadable";
  /** How many could be read. */
  boards: number;
  counts: Record<TextVerdict["status"], number>;
  /** The first 20 different ones. */
  sizes: number[];
  attackingPairs: number;
  /** The first 20 boards that are not valid. */
  faults: EntryVerdict[];
  /** The first 20 things that could not be read. */
  errors: NQueensError[];
  /** With the option `all`, one for each size. */
  lists: ListVerdict[];
  /** How the text was read, in phrases for people. */
  notes: string[];
  /** One line for people, which starts with the status. */
  headline: string;
  /** The lines that follow it, which name the faults. */
  details: string[];
  /** With the option `goal`, the verdict as `grade` gives it. */
  answer?: Answer;
}

export interface Answer {
  verdict: "right" | "wrong" | "unreadable";
  /** One sentence with the first fault, or null. */
  reason: string | null;
  /** The count that the text gives, or else the number of its valid boards. */
  solutions: number;
}

export type Findings = Omit<TextVerdict, "valid" | "status" | "notes" | "headline" | "details" | "answer">;

export function noFindings(): Findings {
  const counts = { valid: 0, incomplete: 0, invalid: 0, unreadable: 0 };
  return { boards: 0, counts, attackingPairs: 0, sizes: [], faults: [], errors: [], lists: [] };
}
