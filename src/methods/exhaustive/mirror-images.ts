/** Past 128 MB of solutions, searching the other half is the smaller evil. */
const MOST_KEPT_QUEENS = 2 ** 26;

/** Symmetry breaking: keeps the solutions of the left half of a search, which give those of the right half. */
export class MirrorImages {
  readonly #n: number;
  #images = new Uint16Array(1024);
  #length = 0;
  #isAbandoned = false;

  constructor(n: number) {
    this.#n = n;
  }

  /** How many columns to try at this depth. Only a board that is its own mirror image can do with half. */
  columnsToTry(depth: number, queens: Int32Array): number {
    const n = this.#n;
    const isSymmetric = depth === 0 || (depth === 1 && 2 * queens[0] === n - 1);
    return isSymmetric && !this.#isAbandoned ? (n + 1) >> 1 : n;
  }

  add(queens: Int32Array): void {
    const n = this.#n;
    this.#isAbandoned ||= n === 1 || this.#length + n > MOST_KEPT_QUEENS;
    if (this.#isAbandoned) return;
    if (this.#length + n > this.#images.length) {
      const larger = new Uint16Array(Math.min(MOST_KEPT_QUEENS, 2 * (this.#length + n)));
      larger.set(this.#images);
      this.#images = larger;
    }
    for (const column of queens) this.#images[this.#length++] = n - 1 - column;
  }

  /** Mirroring reverses the lexicographic order, so the last comes first. */
  *inOrder(): Generator<Uint16Array> {
    for (let end = this.#length; end > 0 && !this.#isAbandoned; end -= this.#n)
      yield this.#images.subarray(end - this.#n, end);
  }
}
