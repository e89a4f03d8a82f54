import { refuseValue, type Subject } from "../../base/support/arguments.ts";
import { NQueensError } from "../../base/support/errors.ts";
import { scramble } from "../../base/support/random.ts";
import { formatDuration, groupDigits } from "../../base/support/text.ts";
import type { Plan } from "../../solvers/plan.ts";
import type { Range } from "./ledger.ts";

export const MAX_PARTS = 100_000;

/** Part `index` of `total`. It is an ordinal, so it runs from 1 everywhere. */
export interface Part {
  readonly index: number;
  readonly total: number;
}

export function parsePart(text: unknown, subject: Subject = ["`part`", "part"]): Part {
  const match = typeof text === "string" ? /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text) : null;
  const [index, total] = [Number(match?.[1]), Number(match?.[2])];
  if (index >= 1 && index <= total && total <= MAX_PARTS) return { index, total };
  const wanted = `I/K, such as 3/16, with I from 1 to K and K at most ${groupDigits(MAX_PARTS)}`;
  return refuseValue(subject, wanted, text);
}

export function formatPart(part: Part | null): string | null {
  return part && `${part.index}/${part.total}`;
}

/** More rounds make parts more even, but `merge` holds every stripe of every part at once. */
function leastRounds(parts: number): number {
  return Math.max(16, Math.min(1024, Math.floor(2 ** 20 / parts)));
}

export function stripeLength(pieces: number, parts: number): number {
  return Math.max(1, Math.floor(pieces / (parts * leastRounds(parts))));
}

/**
 * The pieces of a part, or all of them. They are cut into equal stripes, which are dealt to the parts
 * in rounds. Each round starts at a scrambled part, so that no pattern in the costs favours one.
 * Checkpoints of parts depend on this rule: a change needs a new version of their format.
 */
export function rangesOfPart(pieces: number, part: Part | null): Range[] {
  if (!part) return pieces > 0 ? [{ from: 0, to: pieces }] : [];
  const stripe = stripeLength(pieces, part.total);
  const ranges: Range[] = [];
  for (let round = 0; round * part.total * stripe < pieces; round++) {
    const seat = (part.index - 1 + (scramble(round) >>> 0)) % part.total;
    const from = (round * part.total + seat) * stripe;
    if (from < pieces) ranges.push({ from, to: Math.min(from + stripe, pieces) });
  }
  return ranges;
}

/** The dearest part takes about this much longer than the mean. */
const UNEVENNESS = 1.1;

/** How many parts end within a job's limit, if all of them together take `seconds` on `slots` threads. */
export function partsToFit(plan: Plan, seconds: number, slots: number, hours: number): number {
  const limit = 3600 * hours;
  if (seconds <= limit) return 1;
  // A part ends with a piece that only one thread counts. Work is mostly in the dearer pieces, as is its middle.
  const from = plan.pieceAt(plan.work / 2);
  const lastPiece = (seconds * slots * plan.workOf({ from, to: from + 1 })) / plan.work;
  const parts = Math.ceil((UNEVENNESS * seconds) / (limit - lastPiece));
  if (parts > 0 && parts <= MAX_PARTS) return parts;
  const least = lastPiece + (UNEVENNESS * seconds) / MAX_PARTS;
  const why = `a count has at most ${groupDigits(MAX_PARTS)} parts, and a piece cannot be divided`;
  const message = `No part ends within ${formatDuration(limit)}: ${why}. Allow about ${formatDuration(least)} or more.`;
  throw new NQueensError("too-large", message, { option: "hours" });
}
