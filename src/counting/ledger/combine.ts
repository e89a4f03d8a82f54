// Combines stored counts into one, with each piece once.
import { access } from "node:fs/promises";
import { fileError } from "../../base/platform/files/file-errors.ts";
import { NQueensError } from "../../base/support/errors.ts";
import { listSome } from "../../base/support/text.ts";
import { fold } from "./folding.ts";
import { type Conflict, Gathering } from "./gathering.ts";
import { holds, type Range } from "./ledger.ts";
import { requireOneCounter } from "./mixed-counters.ts";
import { findOverlaps } from "./overlaps.ts";
import { byPass, PASSES, type Pass } from "./passes.ts";
import { type Reader, readerOf, type Source } from "./sources.ts";
import { Subtotals } from "./subtotals.ts";
import { type Stretch, Tally } from "./tally.ts";

export type ReadSource = Reader & { tally: Tally };

export interface Combined {
  sources: ReadSource[];
  /** The files of jobs that have not begun. */
  unbegun: string[];
  subtotals: Record<Pass, Subtotals>;
  /** Their sums. */
  tally: Tally;
  /** Pieces that more than one source holds, and how many of their subtotals could be compared. */
  overlaps: { pieces: number; comparisons: number };
  /** The pieces for which two sources give different subtotals. */
  conflicts: (Conflict & { pass: Pass })[];
}

export function holdersOf(sources: readonly ReadSource[], pass: Pass, piece: number): string[] {
  return sources.filter(({ tally }) => holds(tally.ledgers[pass].entries, piece)).map(({ name }) => name);
}

export function addUp(sources: readonly ReadSource[], subtotals: Combined["subtotals"]): Tally {
  const tally = new Tally(sources[0].tally.board, sources[0].tally.counter);
  tally.seconds = sources.reduce((sum, source) => sum + source.tally.seconds, 0);
  for (const pass of PASSES) for (const sum of fold(subtotals[pass].rows())) tally.ledgers[pass].add(sum);
  return tally;
}

/** Where nothing else is missing, or nothing else is there, a file that does not exist is a slip. */
export async function requireFiles(paths: readonly string[]): Promise<void> {
  for (const path of paths)
    await access(path).catch((error) => Promise.reject(fileError("read", path, error)));
}

async function readAll(readers: Reader[], onStretch: (stretch: Stretch, tally: Tally, name: string) => void) {
  const sources: ReadSource[] = [];
  const unbegun: string[] = [];
  for (const reader of readers) {
    const { name } = reader;
    const tally = await reader.read((stretch, tally) => onStretch(stretch, tally, name));
    if (tally && sources[0] && !tally.isOfBoard(sources[0].tally)) {
      const counts = `${name} holds ${tally.describe()}, and ${sources[0].name} holds ${sources[0].tally.describe()}`;
      throw new NQueensError("invalid-input", `These are counts of different boards: ${counts}.`);
    }
    if (tally) sources.push({ ...reader, tally });
    else unbegun.push(name);
  }
  if (sources.length === 0) {
    await requireFiles(unbegun);
    const files = `${listSome(unbegun)} ${unbegun.length === 1 ? "is" : "are"} empty`;
    throw new NQueensError("invalid-input", `No count has begun: ${files}, or cut off before any record.`);
  }
  requireOneCounter(
    sources.map(({ tally }) => tally),
    sources.map(({ name }) => name),
  );
  return { sources, unbegun };
}

/** Files are streamed, and most are read only once. */
export async function combine(given: readonly Source[], signal?: AbortSignal): Promise<Combined> {
  const gatherings: Partial<Record<Pass, Gathering>> = {};
  const begin = (tally: Tally, pass: Pass, contested?: Range[]) =>
    new Gathering(tally.counter, tally.plan(pass).pieces, contested);
  const readers = [...new Set(given)].map((source, index) => readerOf(source, index, signal));
  const { sources, unbegun } = await readAll(readers, (stretch, tally, name) => {
    gatherings[stretch.pass] ??= begin(tally, stretch.pass);
    gatherings[stretch.pass]?.add(stretch, name);
  });
  const found = byPass((pass) => findOverlaps(sources.flatMap(({ tally }) => tally.ledgers[pass].entries)));
  for (const pass of PASSES.filter((pass) => gatherings[pass]?.folds && found[pass].repeats > 0)) {
    const gathering = begin(sources[0].tally, pass, found[pass].contested);
    gatherings[pass] = gathering;
    for (const { name, read, tally } of sources) {
      await read((stretch) => {
        // A file that is still being written may have grown since its first reading.
        if (stretch.pass === pass && holds(tally.ledgers[pass].entries, stretch.from))
          gathering.add(stretch, name);
      });
    }
  }
  const subtotals = byPass(
    (pass) =>
      gatherings[pass]?.settle(found[pass].contested, (piece) => holdersOf(sources, pass, piece)[0]) ??
      new Subtotals(0),
  );
  const total = (of: (pass: Pass) => number) => PASSES.reduce((sum, pass) => sum + of(pass), 0);
  return {
    sources,
    unbegun,
    subtotals,
    tally: addUp(sources, subtotals),
    overlaps: {
      pieces: total((pass) => found[pass].repeats),
      comparisons: total((pass) => gatherings[pass]?.comparisons ?? 0),
    },
    conflicts: PASSES.flatMap((pass) => gatherings[pass]?.conflicts.map((each) => ({ pass, ...each })) ?? []),
  };
}
