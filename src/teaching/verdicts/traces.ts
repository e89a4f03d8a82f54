import type { Entry } from "../../text/notation/entry.ts";
import type { EntryStream } from "../../text/notation/read.ts";

/** Of more lists than this, only the last is kept as well. */
const MOST_HELD = 20_000;

/**
 * An answer without its debugging prints: lists that are too long for size `n`, beside boards of that size in another
 * notation. In a log, of which only the last board counts, the notation does not matter.
 */
export function withoutTraces(stream: EntryStream, n: number, isLog: boolean): EntryStream {
  function* entries(): Generator<Entry> {
    const tooLong: Entry[] = [];
    let hasAnswer = false;
    for (const entry of stream.entries) {
      const isList = entry.kind === "board" && entry.notation === "list";
      hasAnswer ||= entry.kind === "board" && entry.placement.n === n && (isLog || !isList);
      if (isList && entry.placement.n > n) tooLong[Math.min(tooLong.length, MOST_HELD)] = entry;
      else yield entry;
    }
    if (!hasAnswer) yield* tooLong;
  }
  return { ...stream, entries: entries() };
}
