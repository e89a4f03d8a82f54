// A block's tables. Each gives, for every set of its lines, the lanes that hold none of them.

import { Block } from "./blocks";
import { bitsOf, bitsOfAllTables, KEY_SHIFT, keyBits, linesIn, MAX_LINES_PER_TABLE, tables } from "./layout";
import { firstLanes, planeAt, transpose, VECTOR_BYTES } from "./planes";

/** The odd kilobyte keeps the tables' first entries, which are the busiest, in different sets of the cache. */
const TABLE_BYTES = (VECTOR_BYTES << MAX_LINES_PER_TABLE) + 1088;

// At fixed addresses, so that a look-up is one instruction.
export const TABLE_0 = memory.data(TABLE_BYTES, 64);
export const TABLE_1 = memory.data(TABLE_BYTES, 64);
export const TABLE_2 = memory.data(TABLE_BYTES, 64);
export const TABLE_3 = memory.data(TABLE_BYTES, 64);
/** The table of the key lines that are not common to the block. */
export const KEY_TABLE = memory.data(VECTOR_BYTES << 16, 64);

/** The offset, in table 0, of the entry that matches nothing. */
export function offsetOfNothing(): u32 {
  return VECTOR_BYTES << linesIn(0);
}

function withoutFirst(lines: u64): u64 {
  return lines & (lines - 1);
}

/** The lanes that lack the first of these lines. With no lines, it is a value for entries that nothing reads. */
function lackingFirst(lines: u64): v128 {
  return v128.not(v128.load(planeAt(<u32>ctz(lines))));
}

/** Eight entries: `lanes`, narrowed by each subset of three lines. */
function storeEight(out: usize, lanes: v128, a: v128, b: v128, c: v128): void {
  const lackingC = v128.and(lanes, c);
  v128.store(out, lanes);
  v128.store(out, v128.and(lanes, a), 16);
  v128.store(out, v128.and(lanes, b), 32);
  v128.store(out, v128.and(v128.and(lanes, a), b), 48);
  v128.store(out, lackingC, 64);
  v128.store(out, v128.and(lackingC, a), 80);
  v128.store(out, v128.and(lackingC, b), 96);
  v128.store(out, v128.and(v128.and(lackingC, a), b), 112);
}

/** Starts with the first three of these lines, and doubles the table for each further one. */
export function buildTable(table: usize, lines: u64, blockSize: u32): void {
  const fromSecond = withoutFirst(lines);
  const fromThird = withoutFirst(fromSecond);
  const a = lackingFirst(lines);
  const b = lackingFirst(fromSecond);
  const c = lackingFirst(fromThird);
  storeEight(table, firstLanes(blockSize), a, b, c);
  let filled = 8 * VECTOR_BYTES;
  for (let rest = withoutFirst(fromThird); rest; rest = withoutFirst(rest)) {
    const lacking = lackingFirst(rest);
    let at = table;
    do {
      storeEight(at + filled, v128.and(v128.load(at), lacking), a, b, c);
      at += 8 * VECTOR_BYTES;
    } while (at < table + filled);
    filled *= 2;
  }
}

/** Builds all tables, and returns the key lines that a matching probe may hold. */
export function buildTables(block: Block): u32 {
  const free = ((1 << keyBits) - 1) ^ block.common;
  const freeBits = (<u64>free) << KEY_SHIFT;
  transpose(block, bitsOfAllTables() | freeBits);
  buildTable(TABLE_0, bitsOf(0), block.size);
  buildTable(TABLE_1, bitsOf(1), block.size);
  buildTable(TABLE_2, bitsOf(2), block.size);
  if (tables > 3) buildTable(TABLE_3, bitsOf(3), block.size);
  buildTable(KEY_TABLE, freeBits, block.size);
  v128.store(TABLE_0 + offsetOfNothing(), i64x2.splat(0));
  return free;
}
