// Fills one matrix: has the kernel list its two sides and join them, in spans that fit the memory.

import { bitCount } from "../../base/support/bits.ts";
import { NQueensError } from "../../base/support/errors.ts";
import { BLOCK_SIZE } from "../join/agreed.ts";
import { CELL_BYTES, MAX_TALLIES, SET_BYTES } from "./agreed.ts";
import { joinSeconds, keyBitsFor, placementsOf } from "./cost.ts";
import type { Kernel } from "./kernel.ts";
import type { Tuning } from "./tuning.ts";

/** Which of a matrix's work is done. A count does all of it, and a forecast a random share. */
export interface Share {
  /** Into how many parts to cut a join of so many seconds. */
  partsOf(seconds: number): number;
  /** Does some of the parts from 0 up to `parts`. */
  choose(parts: number, work: (part: number) => void): void;
}

export const WHOLE: Share = {
  partsOf: () => 1,
  choose(parts, work) {
    for (let part = 0; part < parts; part++) work(part);
  },
};

/** One colour's squares in the even columns, or in the odd ones. */
export interface Side {
  readonly rows: number;
  /** Where the kernel finds the sets of columns. Those from index `from` up to `to` are joined. */
  readonly sets: number;
  readonly from: number;
  readonly to: number;
  /** How many of those can have placements. */
  readonly hopeful: number;
}

export interface Join {
  readonly n: number;
  readonly sides: readonly Side[];
  /** The rows for the even side's sets that are marked as its twin's. */
  readonly twinRows: number;
  readonly matrix: number;
  readonly rowBytes: number;
  /** About how much memory the lists may take. */
  readonly listBytes: number;
}

/** For the lanes, and for the probes. Longer lists prune little better, and crowd the cache. */
const LONGEST_LISTS = [12_000_000, 6_000_000];
/** The lanes need twice their bytes while they are sorted. The probes then get the half that this frees. */
const BYTES_PER_ENTRY = [16.5, 41];
/** A list ends with a whole set of columns, so it may pass its limit by this many average ones. */
const SPARE_SETS = 4;
/** Neighbouring blocks read the same probes, so timing them singly would make them look slower than they are. */
const BLOCKS_PER_GROUP = 16;

function refuse(n: number): never {
  throw new NQueensError("too-large", `The memory limit is too low for a board of size ${n}.`);
}

/** Gives how many shares like the one that was done make the whole. */
export function fillMatrix(
  kernel: Kernel,
  { n, sides, twinRows, matrix, rowBytes, listBytes }: Join,
  share: Share,
  tuning: Tuning,
): number {
  const [even, odd] = sides;
  const draftBytes = (even.to - even.from + BLOCK_SIZE) * (odd.to - odd.from + 16);
  const spare = SPARE_SETS * Math.max(...sides.map(({ rows }) => placementsOf(bitCount(rows), n)));
  const longestWithin = (bytes: number, parity: number) => {
    const fitting = (bytes - draftBytes) / BYTES_PER_ENTRY[parity] - spare;
    return Math.max(1, Math.min(tuning.longestList ?? LONGEST_LISTS[parity], fitting));
  };
  const [lanes, probes] = sides.map(({ rows, from, to, hopeful }, parity) => {
    const length = hopeful * placementsOf(bitCount(rows), n);
    const spans = Math.max(
      1,
      parity * Math.ceil((to - from) / MAX_TALLIES),
      Math.min(to - from, Math.ceil(length / longestWithin(listBytes, parity))),
    );
    const edge = (span: number) => from + Math.floor(((to - from) * span) / spans);
    return { spans, edge, sets: (to - from) / spans, length: length / spans };
  });
  const crowding = bitCount(even.rows | odd.rows) / Math.max(1, n);
  const stride = share.partsOf(joinSeconds(lanes, probes, crowding));

  const keyBits = tuning.keyBits ?? keyBitsFor(lanes, probes, crowding);
  const room = kernel.beginMatrix(even.rows, odd.rows, twinRows, keyBits) || refuse(n);

  /** Gives the sets that a list took. If its last set was far longer than most, it tries again with fewer. */
  function list(length: number, prepare: (length: number) => number): number {
    return prepare(length) || (length > 1 ? list(length / 2, prepare) : refuse(n));
  }

  function joinBlocks(part: number): void {
    const blocks = kernel.countBlocks();
    const group = stride === 1 ? blocks : BLOCKS_PER_GROUP;
    if (tuning.digits !== undefined) kernel.setDigits(tuning.digits);
    for (let first = part * group; first < blocks; first += stride * group)
      kernel.joinBlocks(first, Math.min(blocks, first + group));
  }

  // The lengths are only estimates, so the kernel may take a span in more than one go.
  function joinProbes(row: number, span: number): void {
    for (let column = probes.edge(span), end = probes.edge(span + 1); column < end; ) {
      const corner = matrix + row * rowBytes + column * CELL_BYTES;
      column += list(longestWithin(room, 1), (length) =>
        kernel.prepareProbes(odd.sets + column * SET_BYTES, end - column, length, corner, rowBytes),
      );
      share.choose(stride, joinBlocks);
      kernel.closeDrafts();
    }
  }

  share.choose(lanes.spans, (span) => {
    for (let row = lanes.edge(span), end = lanes.edge(span + 1); row < end; ) {
      const height = list(longestWithin(room, 0), (length) =>
        kernel.prepareLanes(even.sets + row * SET_BYTES, end - row, length),
      );
      if (kernel.countBlocks() > 0) share.choose(probes.spans, (probeSpan) => joinProbes(row, probeSpan));
      row += height;
    }
  });
  return lanes.spans * probes.spans * stride;
}
