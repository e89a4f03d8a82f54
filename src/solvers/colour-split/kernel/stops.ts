// Finds the buckets that a block must visit. Doing that apart from the scan, without a branch, takes 3 to 8% off a count.

import { nextSubset } from "../../join/kernel/blocks";
import { probeStarts } from "../../join/kernel/buckets";
import { keyBits } from "../../join/kernel/layout";
import { take } from "../../join/kernel/memory";
import { VECTOR_BYTES } from "../../join/kernel/planes";
import { KEY_TABLE } from "../../join/kernel/tables";
import { PROBE_BYTES } from "./sort";

/** A bucket of probes, and the lanes that hold none of its key lines. */
@unmanaged
export class Stop {
  start: u32;
  end: u32;
  lanes: usize;
}

export let stops: usize = 0;
export let stopsEnd: usize = 0;

/** False if there is no room. */
export function takeStops(): bool {
  stops = take(offsetof<Stop>() << keyBits);
  return stops !== 0;
}

/** Lists the buckets whose keys lie within `free`, and that can have hits. Returns how many probes they hold. */
export function planStops(free: u32): u32 {
  const starts = probeStarts;
  let out = stops;
  let entry = KEY_TABLE;
  let key: u32 = 0;
  let bytes: u32 = 0;
  do {
    const stop = changetype<Stop>(out);
    const start = starts[key];
    const end = starts[key + 1];
    const length = (end - start) & -u32(v128.any_true(v128.load(entry)));
    stop.start = start;
    stop.end = end;
    stop.lanes = entry;
    out += usize(length !== 0) * offsetof<Stop>();
    bytes += length;
    entry += VECTOR_BYTES;
    key = nextSubset(key, free);
  } while (key);
  stopsEnd = out;
  return bytes / PROBE_BYTES;
}
