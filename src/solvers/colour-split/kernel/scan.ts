// The hot loop: adds the lanes that fit each probe to the tally of the probe's set.

import { TABLE_0, TABLE_1, TABLE_2, TABLE_3 } from "../../join/kernel/tables";
import { queueCarries } from "./carries";
import { PROBE_BYTES } from "./sort";
import { planStops, Stop, stops, stopsEnd } from "./stops";
import { EIGHTS, FOURS, ONES, TALLY_BYTES, TWOS } from "./tallies";

/** Adds one to a tally in each open lane that holds none of a probe's lines. Returns the lanes that carry out of it. */
function visit(open: v128, digits: i32, set: u32, low: u32, high: u32): v128 {
  const first = v128.and(v128.and(open, v128.load(low & 0xffff, TABLE_0)), v128.load(low >> 16, TABLE_1));
  const lanes = v128.and(first, v128.and(v128.load(high & 0xffff, TABLE_2), v128.load(high >> 16, TABLE_3)));
  if (digits === 0) return lanes;
  const tally = set * TALLY_BYTES;
  const ones = v128.load(tally, ONES);
  const twos = v128.load(tally, TWOS);
  const toTwos = v128.and(ones, lanes);
  const toFours = v128.and(twos, toTwos);
  v128.store(tally, v128.xor(ones, lanes), ONES);
  v128.store(tally, v128.xor(twos, toTwos), TWOS);
  if (digits === 2) return toFours;
  const fours = v128.load(tally, FOURS);
  const toEights = v128.and(fours, toFours);
  v128.store(tally, v128.xor(fours, toFours), FOURS);
  if (digits === 3) return toEights;
  const eights = v128.load(tally, EIGHTS);
  v128.store(tally, v128.xor(eights, toEights), EIGHTS);
  return v128.and(eights, toEights);
}

function scan(digits: i32): void {
  for (let stop = stops, last = stopsEnd; stop < last; stop += offsetof<Stop>()) {
    const open = v128.load(changetype<Stop>(stop).lanes);
    const end = changetype<Stop>(stop).end;
    let at = changetype<Stop>(stop).start;
    do {
      // Probes are not aligned, so no class can describe them: see ./sort.ts.
      const a = inline.always(
        visit(open, digits, digits ? load<u16>(at, 8) : 0, load<u32>(at, 0), load<u32>(at, 4)),
      );
      const b = inline.always(
        visit(open, digits, digits ? load<u16>(at, 18) : 0, load<u32>(at, 10), load<u32>(at, 14)),
      );
      const c = inline.always(
        visit(open, digits, digits ? load<u16>(at, 28) : 0, load<u32>(at, 20), load<u32>(at, 24)),
      );
      const d = inline.always(
        visit(open, digits, digits ? load<u16>(at, 38) : 0, load<u32>(at, 30), load<u32>(at, 34)),
      );
      if (v128.any_true(v128.or(v128.or(a, b), v128.or(c, d)))) queueCarries(at, a, b, c, d);
      at += 4 * PROBE_BYTES;
    } while (at < end);
  }
}

// Each number of digits gets a loop of its own.

export function scanWithNone(): void {
  inline.always(scan(0));
}

export function scanWithTwo(): void {
  inline.always(scan(2));
}

export function scanWithThree(): void {
  inline.always(scan(3));
}

export function scanWithFour(): void {
  inline.always(scan(4));
}

/** Scans the buckets whose keys lie within `free`, and returns the number of visits. */
export function scanBlock(free: u32, digits: i32): u32 {
  const visits = planStops(free);
  if (digits === 0) scanWithNone();
  else if (digits === 2) scanWithTwo();
  else if (digits === 3) scanWithThree();
  else scanWithFour();
  return visits;
}
