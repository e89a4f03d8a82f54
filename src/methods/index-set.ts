import type { Random } from "../base/support/random.ts";

/** A set of whole numbers below `end` that adds, removes and draws in constant time. */
export class IndexSet {
  size = 0;
  /** The first `size` entries count. */
  readonly members: Int32Array;
  readonly #places: Int32Array;

  constructor(end: number) {
    this.members = new Int32Array(end);
    this.#places = new Int32Array(end);
  }

  has(index: number): boolean {
    return this.#places[index] < this.size && this.members[this.#places[index]] === index;
  }

  /** For an index that is not in the set. */
  add(index: number): void {
    this.#places[index] = this.size;
    this.members[this.size++] = index;
  }

  /** For an index that is in the set. */
  remove(index: number): void {
    const last = this.members[--this.size];
    this.members[this.#places[index]] = last;
    this.#places[last] = this.#places[index];
  }

  draw(random: Random): number {
    return this.members[random.below(this.size)];
  }
}
