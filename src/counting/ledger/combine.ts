// Combines stored counts. Files are streamed, and single subtotals are held only where files overlap.
import { NQueensError } from "../../base/support/errors.ts";
import { readCheckpoint } from "../checkpoint/lines.ts";
import { firstReaching, type Range } from "./ledger.ts";
import { requireOneCounter } from "./mixed-counters.ts";
import { findOverlaps, reconcile, type SourcedSubtotal } from "./overlaps.ts";
import type { Part } from "./parts.ts";
import { PASSES, type Pass } from "./passes.ts";
import { restoreTally } from "./saved-count.ts";
import { type SavedCount, type Stretch, Tally } from "./tally.ts";

/** A checkpoint's path, or a saved state. */
export type Source = string | SavedCount;

export type OnSubtotal = (pass: Pass, subtotal: SourcedSubtotal) => void;

export interface Combined {
  tally: Tally;
  /** The part that each source holds. */
  parts: (Part | null)[];
  /** Pieces that more than one source holds, and how many of their subtotals could be compared. */
  overlaps: { pieces: number; comparisons: number };
}

interface Reader {
  name: string;
  read(onStretch?: (stretch: Stretch) => void): Promise<Tally>;
}

function readerOf(source: Source, index: number, signal?: AbortSignal): Reader {
  const name = typeof source === "string" ? source : `The state at index ${index}`;
  const read = async (onStretch?: (stretch: Stretch) => void) => {
    if (typeof source !== "string") return restoreTally(source, name, onStretch);
    const { tally } = await readCheckpoint(source, { onStretch, signal });
    if (tally) return tally;
    throw new NQueensError("invalid-input", `${source} is empty, or ends within its first line.`);
  };
  return { name, read };
}

function* subtotalsOf({ from, to, thirds }: Stretch, source: string): Generator<SourcedSubtotal> {
  if (thirds.length === 1) yield { from, to, thirds: thirds[0], source };
  else
    for (const [at, each] of thirds.entries())
      yield { from: from + at, to: from + at + 1, thirds: each, source };
}

const holds = (ranges: readonly Range[], piece: number) =>
  ranges[firstReaching(ranges, piece)]?.from <= piece;

const byPass = <Value>(make: (pass: Pass) => Value) =>
  Object.fromEntries(PASSES.map((pass) => [pass, make(pass)])) as Record<Pass, Value>;

async function readAll(readers: readonly Reader[]): Promise<Tally[]> {
  const tallies: Tally[] = [];
  for (const { name, read } of readers) {
    const tally = await read();
    if (tallies[0] && !tally.isOfBoard(tallies[0])) {
      const counts = `${name} holds ${tally.describe()}, and ${readers[0].name} holds ${tallies[0].describe()}`;
      throw new NQueensError("invalid-input", `These are counts of different boards: ${counts}.`);
    }
    tallies.push(tally);
  }
  requireOneCounter(
    tallies,
    readers.map(({ name }) => name),
  );
  return tallies;
}

/** `onSubtotal` gets the finest subtotals that make up the result, each piece once, in no set order. */
export async function combine(
  sources: readonly Source[],
  onSubtotal?: OnSubtotal,
  signal?: AbortSignal,
): Promise<Combined> {
  const readers = [...new Set(sources)].map((source, index) => readerOf(source, index, signal));
  const tallies = await readAll(readers);
  const entries = byPass((pass) => tallies.flatMap(({ ledgers }) => ledgers[pass].entries));
  const found = byPass((pass) => findOverlaps(entries[pass]));
  const overlaps = { pieces: PASSES.reduce((sum, pass) => sum + found[pass].repeats, 0), comparisons: 0 };
  const disputed = byPass((): SourcedSubtotal[] => []);
  for (const [at, { name, read }] of onSubtotal || overlaps.pieces > 0 ? readers.entries() : []) {
    await read((stretch) => {
      // A file that is still being written may have grown since its first reading.
      if (!holds(tallies[at].ledgers[stretch.pass].entries, stretch.from)) return;
      const isContested = holds(found[stretch.pass].contested, stretch.from);
      for (const subtotal of subtotalsOf(stretch, name)) {
        if (isContested) disputed[stretch.pass].push(subtotal);
        else onSubtotal?.(stretch.pass, subtotal);
      }
    });
  }
  const tally = new Tally(tallies[0].board, tallies[0].counter);
  tally.seconds = tallies.reduce((sum, { seconds }) => sum + seconds, 0);
  for (const pass of PASSES) {
    const { cover, comparisons } = reconcile(disputed[pass]);
    overlaps.comparisons += comparisons;
    for (const subtotal of cover) onSubtotal?.(pass, subtotal);
    const settled = entries[pass].filter(({ from }) => !holds(found[pass].contested, from)).concat(cover);
    for (const subtotal of settled.sort((a, b) => a.from - b.from)) tally.ledgers[pass].add(subtotal);
  }
  return { tally, parts: tallies.map(({ part }) => part), overlaps };
}
