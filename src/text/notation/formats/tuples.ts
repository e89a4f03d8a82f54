// Writes coordinates straight into ASCII bytes, so that a long list of numbers never exists as strings.
import { EMPTY } from "../../../problem/board.ts";
import type { Chunk } from "./writer.ts";

export const CHUNK_BYTES = 1 << 16;

/** Room for the tuple that runs past the end of a chunk. */
const SLACK_BYTES = 128;

function putText(bytes: Uint8Array, start: number, ascii: string): number {
  for (let at = 0; at < ascii.length; at++) bytes[start + at] = ascii.charCodeAt(at);
  return start + ascii.length;
}

/** Takes a whole number from 0 to 2³¹ − 1. Like `putText`, it gives the end of what it wrote. */
function putNumber(bytes: Uint8Array, start: number, value: number): number {
  let end = start + 1;
  for (let power = 10; power <= value; power *= 10) end++;
  for (let at = end - 1, rest = value | 0; at >= start; at--) {
    const tens = (rest / 10) | 0;
    bytes[at] = 48 + rest - tens * 10;
    rest = tens;
  }
  return end;
}

/** `empty` marks a row without a queen, which is otherwise left out. */
export type TupleStyle = { between: string; open?: string; close?: string; comma?: string; empty?: string };

/** Each queen's coordinates on `axes`, and then her column. An undefined axis is her place in the list. */
export function* tupleChunks(
  axes: readonly (ArrayLike<number> | undefined)[],
  columns: ArrayLike<number>,
  base: number,
  { between, open = "", close = "", comma = ",", empty = "" }: TupleStyle,
): Generator<Chunk> {
  const room = Math.min(CHUNK_BYTES, 8 * (axes.length + 1) * columns.length);
  const bytes = new Uint8Array(room + SLACK_BYTES);
  const joint = close + between + open;
  let [at, before] = [0, open];
  // The loop is optimised far better in a plain function than in a generator.
  const nextChunk = () => {
    let end = 0;
    for (; at < columns.length && end < room; at++) {
      const column = columns[at];
      if (column === EMPTY && empty === "") continue;
      end = putText(bytes, end, before);
      for (let axis = 0; axis < axes.length; axis++)
        end = putText(bytes, putNumber(bytes, end, (axes[axis]?.[at] ?? at) + base), comma);
      end = column === EMPTY ? putText(bytes, end, empty) : putNumber(bytes, end, column + base);
      before = joint;
    }
    return bytes.slice(0, end);
  };
  while (at < columns.length) yield nextChunk();
  if (before === joint && close !== "") yield close;
}
