import { firstReaching, type Range, type Subtotal } from "./ledger.ts";

const PAGE_LENGTH = 4096;
const LARGEST_SINGLE = 2n ** 64n - 2n;

/** The finest subtotals that are known of one pass. A single piece takes 8 bytes, since size 30 has 21 million. */
export class Subtotals {
  /** Ascending and disjoint. They hide any single pieces within them. */
  sums: Subtotal[] = [];
  readonly all: Range;
  /** Each holds one more than the thirds, so that 0 is a gap. */
  readonly #pages = new Map<number, BigUint64Array>();

  constructor(pieces: number) {
    this.all = { from: 0, to: pieces };
  }

  static isSingle({ from, to, thirds }: Subtotal): boolean {
    return to - from === 1 && thirds <= LARGEST_SINGLE;
  }

  /** Stores a single piece's thirds, and gives those that it had before. */
  swap(piece: number, thirds: bigint): bigint | undefined {
    const number = Math.floor(piece / PAGE_LENGTH);
    let page = this.#pages.get(number);
    if (!page) {
      page = new BigUint64Array(PAGE_LENGTH);
      this.#pages.set(number, page);
    }
    const earlier = page[piece % PAGE_LENGTH];
    page[piece % PAGE_LENGTH] = thirds + 1n;
    return earlier === 0n ? undefined : earlier - 1n;
  }

  /** Gives one of the rows other thirds. */
  correct(row: Subtotal): void {
    const at = firstReaching(this.sums, row.from);
    if (this.sums[at]?.from === row.from) this.sums[at] = row;
    else this.swap(row.from, row.thirds);
  }

  /** The sums and single pieces that meet a range, in order. */
  *rows({ from, to }: Range = this.all): Generator<Subtotal> {
    let at = firstReaching(this.sums, from);
    for (let piece = from; piece < to; ) {
      const sum = this.sums[at];
      if (sum?.from <= piece) {
        yield sum;
        piece = sum.to;
        at++;
        continue;
      }
      const number = Math.floor(piece / PAGE_LENGTH);
      const page = this.#pages.get(number);
      const end = Math.min(to, sum?.from ?? to, (number + 1) * PAGE_LENGTH);
      for (; page && piece < end; piece++) {
        const stored = page[piece % PAGE_LENGTH];
        if (stored !== 0n) yield { from: piece, to: piece + 1, thirds: stored - 1n };
      }
      piece = end;
    }
  }
}
