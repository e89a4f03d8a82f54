// Deals the sorted masks into blocks whose masks have as many key lines in common as can be found.
// Each common line spares the block about half of the probes.

import { BLOCK_SIZE } from "../agreed";
import { ByKey, laneCounts, laneStarts, sortedLanes, takeByKey } from "./buckets";
import { keyBits, MASK_BYTES } from "./layout";
import { take } from "./memory";

export const LANES: u32 = BLOCK_SIZE;
/** A block this full is worth more than the better filled one that its masks could join later. */
const ENOUGH_LANES: u32 = 116;

/** Consecutive masks among the sorted ones, all with one key. */
@unmanaged
class Run {
  first: u32;
  length: u16;
  key: u16;
}

@unmanaged
export class Block {
  /** The key lines that all its masks hold. */
  common: u32;
  size: u32;
  /** Where the runs of its masks start. */
  runs: usize;
}

let blocks: usize = 0;
let runsEnd: usize = 0;
export let blockCount: u32 = 0;

export function blockAt(index: u32): Block {
  return changetype<Block>(blocks + index * offsetof<Block>());
}

/** Counting upwards through the subsets of `free`; after the last comes 0. */
export function nextSubset(subset: u32, free: u32): u32 {
  return (subset - free) & free;
}

/** For every set of key lines, how many of the masks that are left hold them all. */
export function countHolders(holders: ByKey): void {
  const start = changetype<usize>(holders);
  const bytes = sizeof<u32>() << keyBits;
  const counts = changetype<usize>(laneCounts);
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
  const counts = laneCounts;
  let holders = counts[common];
  for (let extra = free; extra; extra = (extra - 1) & free) holders += counts[common | extra];
  return holders;
}

/** `gather` may write up to this many lanes past a block's last lane. `memory.copy` would be a call out of WebAssembly. */
export const LANES_PER_COPY: u32 = 8;

/** Copies a block's masks, and writes the key of each in 16 bits. */
export function gather(block: Block, masks: usize, keys: usize): void {
  for (let lane: u32 = 0, at = block.runs; lane < block.size; at += offsetof<Run>()) {
    const run = changetype<Run>(at);
    const key = i16x8.splat(run.key);
    let source = sortedLanes + run.first * MASK_BYTES;
    const end = lane + run.length;
    for (; lane < end; lane += LANES_PER_COPY, source += LANES_PER_COPY * MASK_BYTES) {
      const out = masks + lane * MASK_BYTES;
      v128.store(out, v128.load(source));
      v128.store(out, v128.load(source, 16), 16);
      v128.store(out, v128.load(source, 32), 32);
      v128.store(out, v128.load(source, 48), 48);
      v128.store(keys + lane * sizeof<u16>(), key);
    }
    lane = end;
  }
}

/** Makes blocks of `count` masks that hold `common`. Those with the fewest other lines go first. */
export function addBlocks(common: u32, free: u32, count: u32): void {
  const counts = laneCounts;
  let out = runsEnd;
  let extra: u32 = 0;
  for (let left = count; left; ) {
    const block = blockAt(blockCount++);
    block.common = common;
    block.size = min(left, LANES);
    block.runs = out;
    left -= block.size;
    for (let room = block.size; room; out += offsetof<Run>()) {
      while (!counts[common | extra]) extra = nextSubset(extra, free);
      const key = common | extra;
      const taken = min(room, counts[key]);
      room -= taken;
      counts[key] = counts[key] - taken;
      changetype<Run>(out).first = (laneStarts[key] - <u32>sortedLanes) / MASK_BYTES + counts[key];
      changetype<Run>(out).length = <u16>taken;
      changetype<Run>(out).key = <u16>key;
    }
  }
  runsEnd = out;
}

/** The next greater number with as many bits set (Gosper's hack). */
export function nextOfSize(set: u32): u32 {
  if (!set) return u32.MAX_VALUE;
  const carried = set + (set & -set);
  return carried | (((set ^ carried) >> 2) >> ctz(set));
}

/** Greedy: tries every set of key lines, larger sets first, and among them the more contended. False if they do not fit. */
export function formBlocks(maskCount: u32): bool {
  const holders = takeByKey();
  const mostBlocks = maskCount / ENOUGH_LANES + 1;
  blocks = take(mostBlocks * offsetof<Block>());
  // A run ends with its bucket or with its block.
  runsEnd = take((mostBlocks + (1 << keyBits)) * offsetof<Run>());
  if (!holders || !blocks || !runsEnd) return false;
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
