import { bitCount } from "../../base/support/bits.ts";

/** A 32-bit read at any byte holds 25 bits from any bit of that byte on. */
const WINDOW_ROWS = 24;

/** The window moves a byte's worth of rows at a time, so that most addresses do not wait on the last result. */
const WINDOW_STEP = 8;

const PREFETCHED_COLUMNS = 64;

/** The board of `local-search` as it fills, with one bit per diagonal so that a huge one stays in the cache. */
export class FillingBoard {
  readonly n: number;
  readonly queens: Int32Array;
  /** The unused columns in random order, at indices below `spareCount`. */
  readonly spares: Int32Array;
  spareCount: number;
  /** The squares that offering columns to one row at a time would have tested. */
  tested = 0;
  /** The row of the latest offer: the one that took it, or else the first that refused. */
  lastRow = 0;
  /** Never read; it keeps the compiler from dropping `prefetch`. */
  prefetched = 0;
  /** All rows above `top` have their queens. Bit k of `waiting` says that row top + k has none. */
  #top = 0;
  #waiting: number;
  /** Sums, then differences. */
  readonly #diagonals: DataView;

  constructor(n: number) {
    this.n = n;
    this.queens = new Int32Array(n);
    this.spares = new Int32Array(n);
    this.spareCount = n;
    this.#waiting = (1 << Math.min(n, WINDOW_ROWS)) - 1;
    this.#diagonals = new DataView(new ArrayBuffer((n >> 1) + 8 + PREFETCHED_COLUMNS));
  }

  /**
   * Gives each of these spare columns to the first waiting row of the window where it is safe, and packs the
   * refused ones from `kept` on. Returns the new `kept`. A column's squares in neighbouring rows lie on
   * neighbouring diagonals, so two reads test the whole window: a third of the cache misses of single tests.
   */
  offer(from: number, to: number, kept: number): number {
    const { queens, spares, n } = this;
    const diagonals = this.#diagonals;
    let top = this.#top;
    let waiting = this.#waiting;
    let [end, tested, row] = [kept, 0, 0];
    for (let at = from; at < to; at++) {
      if (at % PREFETCHED_COLUMNS === 0) this.#prefetch(at, Math.min(at + PREFETCHED_COLUMNS, to), top);
      const column = spares[at];
      const sum = top + column;
      const difference = 3 * n + top - column;
      const sums = diagonals.getInt32(sum >> 3, true);
      const differences = diagonals.getInt32(difference >> 3, true);
      const safe = waiting & ~((sums >> (sum & 7)) | (differences >> (difference & 7)));
      tested += bitCount(waiting & (safe ^ (safe - 1)));
      const candidates = safe || waiting;
      const first = candidates & ~(candidates - 1);
      row = top + 31 - Math.clz32(first);
      if (safe === 0) {
        spares[end++] = column;
        continue;
      }
      queens[row] = column;
      diagonals.setInt32(sum >> 3, sums | (first << (sum & 7)), true);
      // Read again, since on a tiny board the two words overlap.
      diagonals.setInt32(
        difference >> 3,
        diagonals.getInt32(difference >> 3, true) | (first << (difference & 7)),
        true,
      );
      waiting ^= first;
      while ((waiting & ((1 << WINDOW_STEP) - 1)) === 0 && top + WINDOW_ROWS < n) {
        const joining = (1 << Math.min(WINDOW_STEP, n - top - WINDOW_ROWS)) - 1;
        waiting = (waiting | (joining << WINDOW_ROWS)) >>> WINDOW_STEP;
        top += WINDOW_STEP;
      }
    }
    this.#top = top;
    this.#waiting = waiting;
    this.tested += tested;
    this.lastRow = row;
    return end;
  }

  /** Each offer waits for the one before. Reading ahead for many at once lets their cache misses overlap. */
  #prefetch(from: number, to: number, top: number): void {
    const { spares, n } = this;
    const diagonals = this.#diagonals;
    let bits = 0;
    for (let at = from, row = top; at < to; at++, row++) {
      bits |= diagonals.getInt8((row + spares[at]) >> 3) | diagonals.getInt8((3 * n + row - spares[at]) >> 3);
    }
    this.prefetched = bits;
  }

  /** Gives each row that is left over a spare column, and returns those rows. */
  dealSpares(): number[] {
    const rows = [];
    for (let row = this.#top; row < this.n; row++) {
      const isWaiting = row >= this.#top + WINDOW_ROWS || (this.#waiting >> (row - this.#top)) & 1;
      if (isWaiting) this.queens[row] = this.spares[rows.push(row) - 1];
    }
    return rows;
  }

  /** Places a waiting row on the column that it was dealt, if that is safe. */
  settle(row: number): boolean {
    const isSafe = this.#isSafe(row, this.queens[row]);
    if (isSafe) this.#toggle(row, this.queens[row]);
    return isSafe;
  }

  /** Swaps the columns of a waiting and a placed row, if both queens are then safe. */
  trade(row: number, partner: number): boolean {
    const { queens } = this;
    const [spare, taken] = [queens[row], queens[partner]];
    this.#toggle(partner, taken);
    if (this.#isSafe(partner, spare)) {
      this.#toggle(partner, spare);
      if (this.#isSafe(row, taken)) {
        this.#toggle(row, taken);
        queens[row] = taken;
        queens[partner] = spare;
        return true;
      }
      this.#toggle(partner, spare);
    }
    this.#toggle(partner, taken);
    return false;
  }

  #isSafe(row: number, column: number): boolean {
    const isTaken = (line: number) => (this.#diagonals.getUint8(line >> 3) >> (line & 7)) & 1;
    return !isTaken(row + column) && !isTaken(3 * this.n + row - column);
  }

  #toggle(row: number, column: number): void {
    for (const line of [row + column, 3 * this.n + row - column]) {
      this.#diagonals.setUint8(line >> 3, this.#diagonals.getUint8(line >> 3) ^ (1 << (line & 7)));
    }
  }
}
