// A depth-first search for queens that share no line. It knows no rule: ../search.ts hands it tables.
//
// A state has one bit for each free square in each view. A view is a family of lines, in blocks of four: word
// w of a block's lines is its vector w. A move is a mask of the bits that it clears. Each line holds at most one
// queen, so a view with fewer live lines than queens are needed ends the branch. Otherwise the search tries each
// square of one short line, and then leaves the line empty if its view has lines to spare.

import {
  addNarrowSquare,
  clearNarrow,
  isNarrowBusy,
  NARROW,
  narrowMoves,
  narrowSolutions,
  resumeNarrow,
  startNarrow,
  takeNarrowUses,
} from "./narrow";

// The host never calls these. Exporting them keeps each loop in a function of its own, which V8 compiles better.
export { chooseShort, chooseShortest, expand } from "./narrow";

/** One node of a search. Its state follows it in memory. */
@unmanaged
class Frame {
  /** The squares of the current word that are still to be tried. */
  bits: u32;
  /** Where in the state the current word and its line's first and last words are. */
  word: u32;
  firstWord: u32;
  lastWord: u32;
  wordsLeft: i32;
  /** The bit from which the squares of a word are tried. */
  firstBit: u32;
  needed: i32;
  /** The mask that empties the line, or 0 if the line must hold a queen. */
  skip: usize;
  /** The mask of the square that is being tried. */
  mask: usize;

  /** Applies a move to one vector of a state, and counts each line's squares in two halves. */
  @inline
  moveAndCount(mask: usize, to: usize, at: usize): v128 {
    const free = v128.andnot(v128.load(changetype<usize>(this) + at, FRAME_HEADER), v128.load(mask + at));
    v128.store(to + at, free, FRAME_HEADER);
    return i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(free));
  }
}

export const FRAME_HEADER: usize = 48;

/** A search in progress. Its frames follow it in memory. */
@unmanaged
class Walk {
  frame: usize;
  /** The state of a xorshift generator that orders the squares, or 0 for their own order. */
  shuffle: u32;
  isOrdered: bool;
}

export const WALK_HEADER: usize = 16;

/** A key is (squares − 1) << KEY_SHIFT, plus the index of the line's first word. An empty line's is negative. */
const KEY_SHIFT = 14;
export const MAX_STATE_WORDS = 1 << KEY_SHIFT;

/** For each view: where it ends in a state, and the bytes of one block. */
export const VIEWS = memory.data(16 * 8, 16);
export const TABLES = __heap_base;

let stateBytes: usize = 0;
let viewsEnd: usize = 0;
let hasShortLines = false;
let usesNarrow = false;
/** For each bit of a state, its square's mask. For each line's first word, the mask that empties the line. */
let masksByBit: usize = 0;
let skipsByWord: usize = 0;

/** Where the solutions through each square are added up, by the address of its mask in states. 0 for no tally. */
let tally: usize = 0;
/** The frame whose node narrow.ts is counting. */
let narrowFrame: usize = 0;

/** What the latest `resume` found and did. */
export let solutions: f64 = 0;
export let placements: i32 = 0;

export function setTables(
  bytes: usize,
  views: usize,
  isShort: bool,
  mayNarrow: bool,
  masks: usize,
  skips: usize,
): void {
  stateBytes = bytes;
  viewsEnd = VIEWS + 8 * views;
  hasShortLines = isShort;
  usesNarrow = mayNarrow;
  masksByBit = masks;
  skipsByWord = skips;
}

export function addMask(to: usize, from: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16)
    v128.store(to + at, v128.or(v128.load(to + at), v128.load(from + at)));
}

/** The caller writes the first frame's state. `noMove` is a mask without bits. */
export function start(
  walk: Walk,
  needed: i32,
  shuffle: u32,
  isOrdered: bool,
  noMove: usize,
  uses: usize,
): void {
  tally = uses;
  walk.frame = changetype<usize>(walk) + WALK_HEADER;
  walk.shuffle = shuffle;
  walk.isOrdered = isOrdered;
  const root = changetype<Frame>(walk.frame);
  root.bits = 0;
  root.wordsLeft = 0;
  root.needed = needed;
  root.skip = noMove;
  clearNarrow();
}

/** The first word of the first view's first line that is not empty. */
function firstLiveLine(frame: usize): u32 {
  const blockBytes = load<u32>(VIEWS, 4);
  let line: u32 = 0;
  for (; ; line += (line & 12) === 12 ? blockBytes - 12 : 4) {
    let bits: u32 = 0;
    for (let at = line; at < line + blockBytes; at += 16) bits |= load<u32>(frame + at, FRAME_HEADER);
    if (bits !== 0) break;
  }
  return line;
}

function freeSquares(frame: usize): i32 {
  let squares = 0;
  for (let at: u32 = 0; at < load<u32>(VIEWS); at += 8)
    squares += i32(popcnt(load<u64>(frame + at, FRAME_HEADER)));
  return squares;
}

/** With fewer free squares for each queen, the search is over sooner than narrow.ts could set it up. */
const LEAST_NARROW_SQUARES = 5;
const LEAST_NARROW_QUEENS = 8;

/** Hands a node to narrow.ts if it fits. The first view must have no line to spare. */
function tryNarrow(frame: usize, needed: i32): bool {
  if (freeSquares(frame) < LEAST_NARROW_SQUARES * needed) return false;
  clearNarrow();
  const blockBytes = load<u32>(VIEWS, 4);
  for (let word: u32 = 0, line = 0; line < needed; word += (word & 12) === 12 ? blockBytes - 12 : 4) {
    let squares = 0;
    for (let at = word; at < word + blockBytes; at += 16)
      for (let bits = load<u32>(frame + at, FRAME_HEADER); bits !== 0; bits &= bits - 1) {
        if (squares === NARROW) return false;
        const bit = 8 * at + ctz(bits);
        addNarrowSquare(line, squares++, bit, load<usize>(masksByBit + 4 * bit));
      }
    if (squares > 0) line++;
  }
  startNarrow(needed, tally !== 0);
  narrowFrame = frame;
  return true;
}

/** A move in narrow.ts costs a fraction of one here. */
const NARROW_MOVES_PER_MOVE = 4;
const NARROW_SET_UP_MOVES = 256;

/** Adds solutions to the queens of these frames. */
function tallyPath(root: usize, end: usize, found: f64): void {
  for (let at = root; at < end; at += FRAME_HEADER + stateBytes) {
    const entry = tally + 8 * (changetype<Frame>(at).mask / stateBytes);
    store<f64>(entry, load<f64>(entry) + found);
  }
}

function shuffleLine(walk: Walk, frame: Frame): void {
  let bits = walk.shuffle;
  bits ^= bits << 13;
  bits ^= bits >> 17;
  bits ^= bits << 5;
  walk.shuffle = bits;
  frame.firstBit = bits & 31;
  frame.word += 16 * ((bits >> 5) % (frame.wordsLeft + 1));
}

/**
 * Goes on for so many moves, and says whether the search has ended. With an `output`, it writes there the masks
 * of each solution's squares, and stops early at `outputEnd`. Without, it only counts.
 */
export function resume(walk: Walk, moves: i32, output: usize, outputEnd: usize): bool {
  const root = changetype<usize>(walk) + WALK_HEADER;
  const frameBytes = FRAME_HEADER + stateBytes;
  const isPlain = walk.shuffle === 0 && !walk.isOrdered;
  let here = walk.frame;
  let found: u64 = 0;
  let placed = 0;
  while (moves > 0 && here >= root) {
    if (isNarrowBusy()) {
      resumeNarrow(NARROW_MOVES_PER_MOVE * moves);
      found += narrowSolutions;
      if (tally !== 0) {
        tallyPath(root, narrowFrame, f64(narrowSolutions));
        takeNarrowUses(tally, stateBytes);
      }
      placed += narrowMoves;
      moves -= NARROW_SET_UP_MOVES + narrowMoves / NARROW_MOVES_PER_MOVE;
      continue;
    }
    const frame = changetype<Frame>(here);
    const bits = frame.bits;
    let needed = frame.needed;
    let mask: usize;
    let next = here;
    if (bits !== 0) {
      const bit = (ctz(rotr(bits, frame.firstBit)) + frame.firstBit) & 31;
      frame.bits = bits ^ (1 << bit);
      mask = load<u32>(masksByBit + 32 * frame.word + 4 * bit);
      frame.mask = mask;
      next += frameBytes;
      needed--;
      placed++;
    } else if (frame.wordsLeft > 0) {
      frame.wordsLeft--;
      frame.word = frame.word === frame.lastWord ? frame.firstWord : frame.word + 16;
      frame.bits = load<u32>(here + frame.word, FRAME_HEADER);
      continue;
    } else if (frame.skip !== 0) {
      // This is the node's last branch, so it can take over the frame.
      mask = frame.skip;
      frame.skip = 0;
    } else {
      here -= frameBytes;
      continue;
    }
    moves--;
    if (needed === 0) {
      found++;
      if (tally !== 0) tallyPath(root, next, 1);
      if (output === 0) continue;
      for (let at = root; at < next; at += frameBytes, output += 4)
        store<u32>(output, changetype<Frame>(at).mask);
      if (output >= outputEnd) break;
      continue;
    }

    // The best line is the shortest of the view with the fewest lines to spare.
    let best = u64.MAX_VALUE;
    let blockBytes: u32 = 16;
    let firstSpare = 0;
    let spare = 0;
    let at: usize = 0;
    let view = VIEWS;
    do {
      const end = load<u32>(view);
      const bytes = load<u32>(view, 4);
      const scale = i16x8.splat(i16(MAX_STATE_WORDS));
      let words = i32x4.add(i32x4.splat(i32(at >> 2) - MAX_STATE_WORDS), i32x4(0, 1, 2, 3));
      const step = i32x4.splat(bytes >> 2);
      let least = i32x4.splat(-1);
      let live = i32x4.splat(0);
      do {
        let counts = frame.moveAndCount(mask, next, at);
        const blockEnd = at + bytes;
        at += 16;
        if (!hasShortLines)
          for (; at < blockEnd; at += 16) counts = i16x8.add(counts, frame.moveAndCount(mask, next, at));
        const keys = i32x4.add(i32x4.dot_i16x8_s(counts, scale), words);
        least = i32x4.min_u(least, keys);
        live = i32x4.sub(live, i32x4.gt_s(keys, words));
        words = i32x4.add(words, step);
      } while (at < end);
      live = i32x4.add(live, i32x4.shuffle(live, live, 2, 3, 0, 1));
      spare = i32x4.extract_lane(live, 0) + i32x4.extract_lane(live, 1) - needed;
      if (spare < 0) break;
      if (view === VIEWS) firstSpare = spare;
      least = i32x4.min_u(least, i32x4.shuffle(least, least, 2, 3, 0, 1));
      least = i32x4.min_u(least, i32x4.shuffle(least, least, 1, 0, 3, 2));
      const score = (u64(spare) << 32) | u64(u32(i32x4.extract_lane(least, 0)));
      blockBytes = select(bytes, blockBytes, score < best);
      best = select(score, best, score < best);
      view += 8;
    } while (view < viewsEnd);
    if (spare < 0) continue;
    if (needed === 1 && output === 0 && tally === 0) {
      found += freeSquares(next);
      continue;
    }
    const mayBeNarrow = output === 0 && firstSpare === 0 && needed <= NARROW && needed >= LEAST_NARROW_QUEENS;
    if (usesNarrow && mayBeNarrow && tryNarrow(next, needed)) continue;

    const child = changetype<Frame>(next);
    let word = 4 * (u32(best) & (MAX_STATE_WORDS - 1));
    let maySkip = best >> 32 !== 0;
    // A forced queen does not disturb the order. Any other choice is made at the first free square.
    if (!isPlain && walk.isOrdered && best >= u64(MAX_STATE_WORDS)) {
      word = firstLiveLine(next);
      blockBytes = load<u32>(VIEWS, 4);
      maySkip = firstSpare > 0;
    }
    child.needed = needed;
    child.word = word;
    child.firstWord = word;
    child.lastWord = word + blockBytes - 16;
    child.wordsLeft = (blockBytes >> 4) - 1;
    child.firstBit = 0;
    child.skip = maySkip ? load<usize>(skipsByWord + word) : 0;
    if (!isPlain && !walk.isOrdered) {
      shuffleLine(walk, child);
      word = child.word;
    }
    child.bits = load<u32>(next + word, FRAME_HEADER);
    here = next;
  }
  walk.frame = here;
  solutions = f64(found);
  placements = placed;
  return here < root;
}
