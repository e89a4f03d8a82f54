// What carries out of a tally's last digit is added one lane at a time. It waits in a queue, so that the
// scan goes on at once, and the cache misses overlap.

import { digits } from "./digits";
import { addToCell, addToDraft, areFetched } from "./drafts";
import { PROBE_BYTES, TALLY_FIELD } from "./sort";

/** Half of a vector of lanes that carry. */
@unmanaged
class Carry {
  lanes: u64;
  tally: u32;
  firstBit: u32;
}

const QUEUE_BYTES: u32 = 256 * offsetof<Carry>();
const queue = memory.data(QUEUE_BYTES + 8 * offsetof<Carry>(), 64);
let queueEnd = queue;
let carried: u32 = 0;

export function emptyQueue(): void {
  const amount: u32 = 1 << digits;
  const hasDrafts = digits !== 0 && areFetched;
  let lanesSeen: u32 = 0;
  for (let at = queue; at < queueEnd; at += offsetof<Carry>()) {
    const carry = changetype<Carry>(at);
    let rest = carry.lanes;
    do {
      const bit = carry.firstBit + <u32>ctz(rest);
      const lane = 16 * (bit % 8) + bit / 8;
      if (hasDrafts) addToDraft(lane, carry.tally, amount);
      else addToCell(lane, carry.tally, amount);
      lanesSeen++;
      rest &= rest - 1;
    } while (rest);
  }
  queueEnd = queue;
  carried += lanesSeen;
}

function queueHalf(out: usize, lanes: u64, tally: u32, firstBit: u32): usize {
  changetype<Carry>(out).lanes = lanes;
  changetype<Carry>(out).tally = tally;
  changetype<Carry>(out).firstBit = firstBit;
  return out + usize(lanes !== 0) * offsetof<Carry>();
}

function queueVector(out: usize, lanes: v128, probe: usize): usize {
  const tally = load<u16>(probe, TALLY_FIELD);
  const next = inline.always(queueHalf(out, i64x2.extract_lane(lanes, 0), tally, 0));
  return inline.always(queueHalf(next, i64x2.extract_lane(lanes, 1), tally, 64));
}

/** Takes what four consecutive probes have carried out. */
export function queueCarries(probes: usize, a: v128, b: v128, c: v128, d: v128): void {
  let out = inline.always(queueVector(queueEnd, a, probes));
  out = inline.always(queueVector(out, b, probes + PROBE_BYTES));
  out = inline.always(queueVector(out, c, probes + 2 * PROBE_BYTES));
  queueEnd = inline.always(queueVector(out, d, probes + 3 * PROBE_BYTES));
  if (queueEnd >= queue + QUEUE_BYTES) emptyQueue();
}

/** Call it after each block. Returns how many lanes have carried out. */
export function finishCarries(): u32 {
  emptyQueue();
  const total = carried;
  carried = 0;
  return total;
}
