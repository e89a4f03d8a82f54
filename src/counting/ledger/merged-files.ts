// The files that hold a merged count. docs/checkpoint-format.md describes both.
import { csvLine } from "../../base/support/csv.ts";
import { isConstrained } from "../../problem/board.ts";
import { writeTally } from "../checkpoint/checkpoint.ts";
import type { Combined } from "./combine.ts";
import { PASSES } from "./passes.ts";
import { CSV_COLUMNS, type Stretch } from "./tally.ts";

/** Both stream, since the subtotals of size 30 fill most of a gigabyte. */
export interface MergedFiles {
  csv(): Iterable<string>;
  /** Replaces a file only if no finished work would be lost. */
  writeCheckpoint(path: string): Promise<void>;
}

const CHUNK_LENGTH = 2 ** 16;
const LONGEST_STRETCH = 1000;

function* csvOf({ tally, subtotals }: Combined): Generator<string> {
  const { board, pieceFormat, version } = tally.header;
  // A board may be long, so only the first row spells it out.
  const spelled = isConstrained(board) ? [JSON.stringify(board)] : [];
  let chunk = csvLine([...CSV_COLUMNS, ...spelled.map(() => "board")]);
  const isEmpty = PASSES.every((pass) => tally.ledgers[pass].entries.length === 0);
  // Only rows name the count, so a table without subtotals gets one of no pieces.
  if (isEmpty) chunk += csvLine(["main", 0, 0, 0, board.n, pieceFormat, version, ...spelled]);
  for (const pass of PASSES) {
    for (const { from, to, thirds } of subtotals[pass].rows()) {
      chunk += csvLine([pass, from, to, thirds, board.n, pieceFormat, version, ...spelled]);
      spelled.fill("");
      if (chunk.length < CHUNK_LENGTH) continue;
      yield chunk;
      chunk = "";
    }
  }
  yield chunk;
}

/** Puts up to `longest` consecutive single pieces in one stretch. */
export function* stretchesOf({ subtotals }: Combined, longest: number): Generator<Stretch<string>> {
  for (const pass of PASSES) {
    let last: (Stretch<string> & { to: number; thirds: string[] }) | undefined;
    for (const { from, to, thirds } of subtotals[pass].rows()) {
      if (last?.to === from && to - last.from === last.thirds.length + 1 && last.thirds.length < longest) {
        last.to = to;
        last.thirds.push(`${thirds}`);
        continue;
      }
      if (last) yield last;
      last = { pass, from, to, thirds: [`${thirds}`] };
    }
    if (last) yield last;
  }
}

export function filesOf(combined: Combined): MergedFiles {
  return {
    csv: () => csvOf(combined),
    writeCheckpoint: (path) => writeTally(path, combined.tally, stretchesOf(combined, LONGEST_STRETCH)),
  };
}
