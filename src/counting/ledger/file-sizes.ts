// Foretells how large a count's files will be.
import { MILLISECONDS_BETWEEN_SAVES } from "./finish.ts";
import { blockWidth } from "./folding.ts";
import { stripeLength } from "./parts.ts";
import type { Tally } from "./tally.ts";

export interface FileSizes {
  checkpoints: number;
  csv: number;
}

interface Job {
  /** How many passes are counted: a fraction for one part. */
  share: number;
  /** The files that hold them, if there are several. */
  parts: number | undefined;
  threads: number;
  seconds: number;
  solutions: number;
}

/** The characters of each element, beside its numbers of pieces and its subtotals. */
const FIXED = { line: 50, run: 41, subtotal: 3, row: 15 };

/** A count saves more often at its start. */
const EARLY_SAVES = 30;

const digitsOf = (value: number) => Math.max(1, Math.log10(value) + 0.5);

export function fileSizes(tally: Tally, { share, parts = 1, threads, seconds, solutions }: Job): FileSizes {
  const all = Math.max(1, tally.plan("main").pieces);
  const pieces = all * share;
  const early = Math.min((1000 * seconds) / MILLISECONDS_BETWEEN_SAVES.least + 1, EARLY_SAVES * parts);
  const lines = early + (1000 * seconds) / MILLISECONDS_BETWEEN_SAVES.most;
  const split = parts * (tally.part?.total ?? 1);
  const runs = Math.min(pieces, lines * threads + (split > 1 ? pieces / stripeLength(all, split) : 0));
  const bounds = 2 * digitsOf(all);
  const rows = all / blockWidth(tally.counter, all);
  const checkpoints =
    parts * JSON.stringify(tally.header).length +
    lines * FIXED.line +
    runs * (FIXED.run + bounds) +
    pieces * (FIXED.subtotal + digitsOf((3 * solutions) / all));
  const csv = rows * share * (FIXED.row + bounds + digitsOf((3 * solutions) / rows));
  return { checkpoints: Math.ceil(checkpoints), csv: Math.ceil(csv) };
}
