// Deals the sorted masks into blocks whose masks have as many key lines in common as can be found.
// Each common line spares the block about half of the probes.

import { ByKey, maskCounts, maskStarts, takeByKey } from "./buckets";
import { keyBits, MASK_BYTES } from "./masks";
import { take } from "./memory";

export const LANES: u32 = 128;
/** A block this full is worth more than the better filled one that its masks could join later. */
const ENOUGH_LANES: u32 = 116;
const COPY_STEP: u32 = 32;

/** The head of a block. Its masks follow. */
@unmanaged
export class Block {
  /** The key lines that all its masks hold. */
  common: u32;
  size: u32;
}

const BLOCK_HEAD_BYTES: u32 = 16;
const BLOCK_BYTES: u32 = BLOCK_HEAD_BYTES + LANES * MASK_BYTES;

let blocks: usize = 0;
export let blockCount: u32 = 0;

export function blockAt(index: u32): Block {
  return changetype<Block>(blocks + index * BLOCK_BYTES);
}

export function masksOf(block: Block): usize {
  return changetype<usize>(block) + BLOCK_HEAD_BYTES;
}

/** Counting upwards through the subsets of `free`; after the last comes 0. */
export function nextSubset(subset: u32, free: u32): u32 {
  return (subset - free) & free;
}

/** For every set of key lines, how many of the masks that are left hold them all. */
export function countHolders(holders: ByKey): void {
  const start = changetype<usize>(holders);
  const bytes = sizeof<u32>() << keyBits;
  const counts = changetype<usize>(maskCounts);
  const zero = i32x4.splat(0);
  // The two lowest lines tell the four counts in a vector apart.
  for (let at: usize = 0; at < bytes; at += 16) {
    let sums = v128.load(counts + at);
    sums = i32x4.add(sums, i64x2.shr_u(sums, 32));
    v128.store(start + at, i32x4.add(sums, i64x2.shuffle(sums, zero, 1, 2)));
  }
  for (let bit: usize = 16; bit < bytes; bit <<= 1) {
    for (let at: usize = 0; at < bytes; at = (at + bit + 16) & ~bit) {
      v128.store(start + at, i32x4.add(v128.load(start + at), v128.load(start + at + bit)));
    }
  }
}

function holdersOf(common: u32, free: u32): u32 {
  const counts = maskCounts;
  let holders = counts[common];
  for (let extra = free; extra; extra = (extra - 1) & free) holders += counts[common | extra];
  return holders;
}

/** It may copy three masks too many. `memory.copy` would be a call out of WebAssembly. */
function copyMasks(source: u32, count: u32, out: usize): void {
  for (let at: u32 = 0; at < count * MASK_BYTES; at += COPY_STEP) {
    v128.store(out + at, v128.load(source + at));
    v128.store(out + at, v128.load(source + at, 16), 16);
  }
}

/** Makes blocks of `count` masks that hold `common`. Those with the fewest other lines go first. */
export function addBlocks(common: u32, free: u32, count: u32): void {
  const counts = maskCounts;
  const starts = maskStarts;
  let extra: u32 = 0;
  for (let left = count; left; ) {
    const block = blockAt(blockCount++);
    block.common = common;
    block.size = min(left, LANES);
    left -= block.size;
    let out = masksOf(block);
    for (let room = block.size; room; ) {
      while (!counts[common | extra]) extra = nextSubset(extra, free);
      const key = common | extra;
      const taken = min(room, counts[key]);
      room -= taken;
      counts[key] = counts[key] - taken;
      copyMasks(starts[key] + counts[key] * MASK_BYTES, taken, out);
      out += taken * MASK_BYTES;
    }
  }
}

/** The next greater number with as many bits set (Gosper's hack). */
function nextOfSize(set: u32): u32 {
  if (!set) return u32.MAX_VALUE;
  const carried = set + (set & -set);
  return carried | (((set ^ carried) >> 2) >> ctz(set));
}

/**
 * Greedy: tries every set of key lines, larger sets first, and among them the more contended.
 * The blocks go into `spare` if it is large enough. False if they do not fit.
 */
export function formBlocks(maskCount: u32, spare: usize, spareBytes: u32): bool {
  const holders = takeByKey();
  const bytes = (maskCount / ENOUGH_LANES + 1) * BLOCK_BYTES + COPY_STEP;
  blocks = bytes <= spareBytes ? spare : take(bytes);
  if (!holders || !blocks) return false;
  blockCount = 0;
  const allLines: u32 = (1 << keyBits) - 1;
  let left = maskCount;
  const levels = keyBits < 2 ? 0 : keyBits;
  for (let freeLines = 0; freeLines < levels && left >= ENOUGH_LANES; freeLines++) {
    // These counts go stale as masks are taken, but they rule out most sets at a glance.
    countHolders(holders);
    for (let free: u32 = (1 << freeLines) - 1; free <= allLines; free = nextOfSize(free)) {
      const common = allLines ^ free;
      if (holders[common] < ENOUGH_LANES) continue;
      const found = holdersOf(common, free);
      const count = found % LANES < ENOUGH_LANES ? found - (found % LANES) : found;
      if (count) addBlocks(common, free, count);
      left -= count;
    }
  }
  addBlocks(0, allLines, left);
  return true;
}
