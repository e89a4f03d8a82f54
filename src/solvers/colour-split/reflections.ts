// On an even board, the reflection c → n − 2 − c keeps the colours. So a cell whose last column is empty
// equals another, and a quarter of a matrix can be copied. Its twin, c → n − c, would cost more than it saves.
import { allOf, reverse } from "./sets.ts";

/** Each holds indices in pairs, a target and then its source. A cell of two targets equals that of their sources. */
export interface Copies {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

const isCopied = (odd: number, width: number) => odd >> (width - 1) === 0 && reverse(odd, width - 1) < odd;

/** Orders the black queens' odd columns so that those which black copies come first, and white's last. */
export function arrangeForCopies(odds: readonly number[], width: number): number[] {
  const places = odds.map(
    (odd) => Number(isCopied(odd ^ allOf(width), width)) - Number(isCopied(odd, width)),
  );
  return [-1, 0, 1].flatMap((place) => odds.filter((_, at) => places[at] === place));
}

function pairsOf(sets: readonly number[], targets: readonly number[], width: number): number[] {
  const indices = new Map(sets.map((set, index) => [set, index]));
  return targets.flatMap((set) => [indices.get(set) as number, indices.get(reverse(set, width)) as number]);
}

/** `evens` and `odds` are one colour's own columns in a closed tile. */
export function findCopies(evens: readonly number[], odds: readonly number[], width: number): Copies {
  const copied = odds.filter((odd) => isCopied(odd, width));
  return { rows: pairsOf(evens, evens, width), columns: pairsOf(odds, copied, width - 1) };
}
