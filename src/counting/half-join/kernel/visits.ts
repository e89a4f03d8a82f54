// For the benchmark, which sets the scan's time against the number of its visits.

import { blockAt, nextSubset } from "./blocks";
import { PROBE_BYTES, probeStarts } from "./buckets";
import { VECTOR_BYTES } from "./planes";
import { buildTables, KEY_TABLE } from "./tables";

/** The probes, padding included, that `countBlocks` looks up for these blocks. */
export function countVisits(first: u32, end: u32): u64 {
  let bytes: u64 = 0;
  for (let index = first; index < end; index++) {
    const free = buildTables(blockAt(index));
    for (let rank: u32 = 0, key: u32 = 0; rank < 1 << popcnt(free); rank++, key = nextSubset(key, free)) {
      if (v128.any_true(v128.load(KEY_TABLE + rank * VECTOR_BYTES)))
        bytes += probeStarts[key + 1] - probeStarts[key];
    }
  }
  return bytes / PROBE_BYTES;
}
