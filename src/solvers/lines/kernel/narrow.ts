// Counts the end of a search, once it fits two vectors: up to 16 lines of up to 16 squares, with a queen in each.
// Nodes are handled in batches, without a branch that depends on one, which is several times as fast as a walk.

export const NARROW = 16;

/** A node's free squares, as one 16-bit lane for each line, and the squares that it has still to try. */
@unmanaged
class Node {
  low: v128;
  high: v128;
  bits: u32;
  /** The masks of the line that `bits` are on. */
  masks: usize;
  /** Only for a tally: the place of each line's queen, in four bits. */
  path: u64;
}

const NODE_BYTES = 48;
const MASK_BYTES = 32;
const BATCH_BYTES: usize = 64 * NODE_BYTES;
const LEVEL_BYTES = 2 * BATCH_BYTES + NODE_BYTES;

/** For each line and each square in it, the squares that a queen there attacks. */
const MASKS = memory.data(NARROW * NARROW * MASK_BYTES, 16);
/** The nodes that wait, by the number of queens that they need, and where each level's nodes end. */
const LEVELS = memory.data((NARROW + 1) * LEVEL_BYTES, 16);
const ENDS = memory.data((NARROW + 1) * 4, 16);
/** For each square taken in: its number here, its bit in the wide state and its wide mask. */
const SQUARES = memory.data(NARROW * NARROW * 12, 16);

/** For each square here, the solutions through it that have not been taken. */
const USES = memory.data(NARROW * NARROW * 8, 16);

let tallies = false;
let lines = 0;
let squaresEnd: usize = SQUARES;
let level = 0;
/** The highest level that may have nodes. */
let top = 0;

export let narrowSolutions: u64 = 0;
export let narrowMoves = 0;

export function isNarrowBusy(): bool {
  return top > 0;
}

export function clearNarrow(): void {
  top = 0;
  squaresEnd = SQUARES;
}

export function addNarrowSquare(line: i32, place: i32, wideBit: u32, wideMask: usize): void {
  store<u32>(squaresEnd, NARROW * line + place);
  store<u32>(squaresEnd, wideBit, 4);
  store<usize>(squaresEnd, wideMask, 8);
  squaresEnd += 12;
}

function setBit(bits: usize, bit: u32, value: u32): void {
  store<u8>(bits + (bit >> 3), load<u8>(bits + (bit >> 3)) | (value << (bit & 7)));
}

/** Starts on the squares that were added, which lie on `needed` lines. */
export function startNarrow(needed: i32, hasTally: bool): void {
  tallies = hasTally;
  lines = needed;
  for (let at = 0; at <= NARROW; at++) store<usize>(ENDS + 4 * at, LEVELS + at * LEVEL_BYTES);
  const root = LEVELS + needed * LEVEL_BYTES;
  memory.fill(root, 0, NODE_BYTES);
  for (let from = SQUARES; from < squaresEnd; from += 12) {
    const mask = MASKS + MASK_BYTES * load<u32>(from);
    const wideMask = load<usize>(from, 8);
    setBit(root, load<u32>(from), 1);
    memory.fill(mask, 0, MASK_BYTES);
    for (let to = SQUARES; to < squaresEnd; to += 12) {
      const bit = load<u32>(to, 4);
      setBit(mask, load<u32>(to), (load<u32>(wideMask + 4 * (bit >> 5)) >> (bit & 31)) & 1);
    }
  }
  chooseShortest(root, root + NODE_BYTES);
  store<usize>(ENDS + 4 * needed, root + NODE_BYTES);
  level = top = needed;
}

function emptyLines(low: v128, high: v128): u32 {
  return i8x16.bitmask(i8x16.eq(i8x16.narrow_i16x8_s(low, high), i8x16.splat(0)));
}

function withoutLowest(lines: v128): v128 {
  return v128.and(lines, i16x8.add(lines, i16x8.splat(-1)));
}

function chooseLine(node: Node, line: u32): void {
  node.bits = load<u16>(changetype<usize>(node) + 2 * line);
  node.masks = MASKS + line * (NARROW * MASK_BYTES);
}

export function chooseShortest(from: usize, to: usize): void {
  for (let at = from; at < to; at += NODE_BYTES) {
    const node = changetype<Node>(at);
    let low = node.low;
    let high = node.high;
    const empty = emptyLines(low, high);
    let shortest: u32 = 0;
    do {
      low = withoutLowest(low);
      high = withoutLowest(high);
      shortest = emptyLines(low, high) ^ empty;
    } while (shortest === 0);
    chooseLine(node, ctz(shortest));
  }
}

/** Near the leaves nearly every node has a line of one or two squares, so it is enough to look for those. */
export function chooseShort(from: usize, to: usize): void {
  for (let at = from; at < to; at += NODE_BYTES) {
    const node = changetype<Node>(at);
    const low = withoutLowest(node.low);
    const high = withoutLowest(node.high);
    const empty = emptyLines(node.low, node.high);
    const singles = emptyLines(low, high) ^ empty;
    const doubles = emptyLines(withoutLowest(low), withoutLowest(high)) ^ empty;
    const choices = u64(singles) | (u64(doubles) << 16) | (u64(~empty) << 32);
    chooseLine(node, u32(ctz(choices)) & 15);
  }
}

/** The node's path, with a queen on the lowest of these squares of its line. */
function withQueen(node: Node, bits: u32): u64 {
  return node.path | (u64(ctz(bits)) << u64((4 * (node.masks - MASKS)) / (NARROW * MASK_BYTES)));
}

function tallyLeaves(from: usize, to: usize): void {
  for (let at = from; at < to; at += NODE_BYTES)
    for (let bits = changetype<Node>(at).bits; bits !== 0; bits &= bits - 1) {
      let path = withQueen(changetype<Node>(at), bits);
      for (let line = 0; line < lines; line++, path >>= 4) {
        const uses = USES + 8 * (NARROW * line + i32(path & 15));
        store<f64>(uses, load<f64>(uses) + 1);
      }
    }
}

/** Moves the uses to the wide search's tally, which has an entry for each of its masks. */
export function takeNarrowUses(tally: usize, maskBytes: usize): void {
  for (let at = SQUARES; at < squaresEnd; at += 12) {
    const entry = tally + 8 * (load<usize>(at, 8) / maskBytes);
    store<f64>(entry, load<f64>(entry) + load<f64>(USES + 8 * load<u32>(at)));
  }
  memory.fill(USES, 0, NARROW * NARROW * 8);
}

/** Tries one square of each of a level's last nodes. Those with squares left stay, and live children move down. */
export function expand(from: usize, to: usize, children: usize, empty: u32): usize {
  const keepsPaths = tallies;
  let kept = from;
  for (let at = from; at < to; at += NODE_BYTES) {
    const node = changetype<Node>(at);
    const low = node.low;
    const high = node.high;
    const bits = node.bits;
    const masks = node.masks;
    const mask = masks + MASK_BYTES * ctz(bits);
    const childLow = v128.andnot(low, v128.load(mask));
    const childHigh = v128.andnot(high, v128.load(mask, 16));
    changetype<Node>(children).low = childLow;
    changetype<Node>(children).high = childHigh;
    if (keepsPaths) {
      changetype<Node>(children).path = withQueen(node, bits);
      changetype<Node>(kept).path = node.path;
    }
    children += NODE_BYTES * u32(popcnt(emptyLines(childLow, childHigh)) === empty);
    const copy = changetype<Node>(kept);
    const left = bits & (bits - 1);
    copy.low = low;
    copy.high = high;
    copy.bits = left;
    copy.masks = masks;
    kept += NODE_BYTES * u32(left !== 0);
  }
  store<usize>(ENDS + 4 * level, kept);
  return children;
}

/** A node that needs one queen has one line left, and each of its squares is a solution. */
function countSquares(from: usize, to: usize): u32 {
  let counts = i16x8.splat(0);
  for (let at = from; at < to; at += NODE_BYTES) {
    const squares = v128.or(changetype<Node>(at).low, changetype<Node>(at).high);
    counts = i16x8.add(counts, i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(squares)));
  }
  let sums = i32x4.extadd_pairwise_i16x8_u(counts);
  sums = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
}

const SHORT_LEVELS = 8;

/** Goes on for about so many moves. It leaves what it found and did in `narrowSolutions` and `narrowMoves`. */
export function resumeNarrow(moves: i32): void {
  narrowSolutions = 0;
  narrowMoves = 0;
  while (top > 0 && narrowMoves < moves) {
    const start = LEVELS + level * LEVEL_BYTES;
    const end = load<usize>(ENDS + 4 * level);
    if (level === 1) {
      narrowSolutions += countSquares(start, end);
      if (tallies) tallyLeaves(start, end);
      store<usize>(ENDS, start, 4);
      if (top === 1) top = 0;
      level++;
    } else if (level < top && end - start < BATCH_BYTES) level++;
    else if (end === start) level = --top;
    else {
      const bytes = min<usize>(end - start, BATCH_BYTES);
      const first = load<usize>(ENDS + 4 * (level - 1));
      const last = expand(end - bytes, end, first, NARROW - level + 1);
      level--;
      store<usize>(ENDS + 4 * level, last);
      if (level > SHORT_LEVELS) chooseShortest(first, last);
      else if (level > 1 || tallies) chooseShort(first, last);
      narrowMoves += i32(bytes / NODE_BYTES);
    }
  }
}
