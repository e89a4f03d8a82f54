import { type Random, shuffle } from "../../base/support/random.ts";
import { TICK } from "../method.ts";
import type { Pausing } from "../pace.ts";

/** Up to here an array fits the processor's cache, and a true shuffle is cheap. */
const MAX_SHUFFLED = 1 << 16;
const INPUTS_PER_TICK = 1 << 19;

/** Appends the images of `from` to `to` that are below the array's length. Returns the new length filled. */
function appendImages(
  order: Int32Array,
  filled: number,
  from: number,
  to: number,
  bits: number,
  keys: Int32Array,
): number {
  const n = order.length;
  const mask = (1 << bits) - 1;
  const half = bits >> 1;
  const [a, b, c, offset] = keys;
  let end = filled;
  for (let input = from; input < to && end < n; input++) {
    // An odd multiplier and a shifted xor are both one to one on numbers of this many bits.
    let image = Math.imul(input ^ offset, a) & mask;
    image = Math.imul(image ^ (image >> half), b) & mask;
    image = Math.imul(image ^ (image >> half), c) & mask;
    image ^= image >> half;
    order[end] = image;
    end += (image - n) >>> 31;
  }
  return end;
}

/**
 * Fills the array with 0 to length − 1 in random order. A long one is written front to back through a
 * keyed one-to-one scramble, since a shuffle would miss the cache at every step.
 */
export function* fillInRandomOrder(order: Int32Array, random: Random): Pausing {
  if (order.length <= MAX_SHUFFLED) {
    for (let at = 0; at < order.length; at++) order[at] = at;
    shuffle(order, random);
    return;
  }
  const bits = 32 - Math.clz32(order.length - 1);
  const keys = Int32Array.from({ length: 4 }, () => random.bits() | 1);
  for (let input = 0, filled = 0; filled < order.length; input += INPUTS_PER_TICK) {
    filled = appendImages(order, filled, input, input + INPUTS_PER_TICK, bits, keys);
    yield TICK;
  }
}
