// A block's tables. Each gives, for every set of its lines, the lanes that hold none of them.

import { Block } from "./blocks";
import { FIELD_BITS, keyBits, linesIn, paddingOffset, TABLES } from "./masks";
import { firstLanes, planeAt, transpose, VECTOR_BYTES } from "./planes";

// At fixed addresses, so that a look-up is one instruction.
export const TABLE_0 = memory.data(1 << FIELD_BITS, 64);
export const TABLE_1 = memory.data(1 << FIELD_BITS, 64);
export const TABLE_2 = memory.data(1 << FIELD_BITS, 64);
/** The table of the key lines that are not common to the block. */
export const KEY_TABLE = memory.data(VECTOR_BYTES << FIELD_BITS, 64);

function withoutFirst(lines: u32): u32 {
  return lines & (lines - 1);
}

/** The lanes that lack the first of these lines. With no lines, it is a value for entries that nothing reads. */
function lackingFirst(field: u32, lines: u32): v128 {
  return v128.not(v128.load(planeAt(field, ctz(lines) % FIELD_BITS)));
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

/** Starts with the first three of a field's `lines`, and doubles the table for each further one. */
export function buildTable(table: usize, field: u32, lines: u32, blockSize: u32): void {
  const fromSecond = withoutFirst(lines);
  const fromThird = withoutFirst(fromSecond);
  const a = lackingFirst(field, lines);
  const b = lackingFirst(field, fromSecond);
  const c = lackingFirst(field, fromThird);
  storeEight(table, firstLanes(blockSize), a, b, c);
  let filled = 8 * VECTOR_BYTES;
  for (let rest = withoutFirst(fromThird); rest; rest = withoutFirst(rest)) {
    const lacking = lackingFirst(field, rest);
    let at = table;
    do {
      storeEight(at + filled, v128.and(v128.load(at), lacking), a, b, c);
      at += 8 * VECTOR_BYTES;
    } while (at < table + filled);
    filled *= 2;
  }
}

/** Builds all four tables, and returns the key lines that a matching probe may hold. */
export function buildTables(block: Block): u32 {
  transpose(block);
  const free = ((1 << keyBits) - 1) ^ block.common;
  buildTable(TABLE_0, 0, (1 << linesIn(0)) - 1, block.size);
  buildTable(TABLE_1, 1, (1 << linesIn(1)) - 1, block.size);
  buildTable(TABLE_2, 2, (1 << linesIn(2)) - 1, block.size);
  buildTable(KEY_TABLE, TABLES, free, block.size);
  v128.store(TABLE_0 + paddingOffset(), i64x2.splat(0));
  return free;
}
