// Shares pieces among the places where they can be counted. Only engine.ts opens those.
import { abortError, hasCode } from "../base/support/errors.ts";
import { type Range, sizeOf } from "./ledger/ledger.ts";
import type { Sample } from "./sampler.ts";

/** Somewhere to count the pieces of one task: the calling thread, a pool of workers, or the GPU. */
export interface Lane {
  /** Starts a sentence: "The workers". */
  readonly name: string;
  /** How many batches it takes at a time. */
  readonly slots: number;
  /** The pieces in its first batch. Each later one is twice what it finished of the one before. */
  readonly firstBatch: number;
  /**
   * The solutions in each piece in turn, as far as it gets in `seconds`, and always in the first.
   * The code `environment` says that the lane is lost, and that another may count its pieces.
   */
  count(pieces: readonly number[], seconds: number): Promise<bigint[]>;
  /** Waits for the checks of its subtotals that are still under way, and rejects if one has failed. */
  confirm?(): Promise<void>;
  /** Frees what it holds, at once. Calls under way reject. */
  close(): void;
}

export interface SamplingLane extends Lane {
  sample(seed: number, draw: number): Promise<Sample>;
}

/** Gets consecutive finished pieces, with the solutions in each. */
export type OnCounted = (range: Range, solutions: bigint[], lane: Lane) => void;

/** Pieces that one lane has taken. The first `reported` of them are finished. */
interface Claim {
  readonly lane: Lane;
  readonly pieces: readonly number[];
  reported: number;
  hasHelper: boolean;
}

/** How long a lane counts before it reports: the most that its loss can cost, beyond one piece. */
const BATCH_SECONDS = 0.1;

/** Hands out piece numbers in ascending order, since neighbours share the kernel's caches. */
class PieceQueue {
  size: number;
  /** The next range is the last. */
  readonly #ranges: { from: number; to: number }[];

  constructor(ranges: readonly Range[]) {
    this.size = sizeOf(ranges);
    this.#ranges = ranges.map(({ from, to }) => ({ from, to })).reverse();
  }

  take(count: number): number[] {
    const pieces: number[] = [];
    for (; pieces.length < count && this.size > 0; this.size--) {
      const next = this.#ranges[this.#ranges.length - 1];
      pieces.push(next.from++);
      if (next.from === next.to) this.#ranges.pop();
    }
    return pieces;
  }

  putBack(pieces: readonly number[]): void {
    for (const range of toRanges(pieces).reverse()) this.#ranges.push(range);
    this.size += pieces.length;
  }
}

function toRanges(pieces: readonly number[]): { from: number; to: number }[] {
  const ranges: { from: number; to: number }[] = [];
  for (const piece of pieces) {
    const last = ranges.at(-1);
    if (last?.to === piece) last.to++;
    else ranges.push({ from: piece, to: piece + 1 });
  }
  return ranges;
}

/** The open lanes of one task. If one is lost, the others take its pieces. Call `close` in a `finally`. */
export class Lanes {
  readonly #all: readonly Lane[];
  readonly #open: Set<Lane>;
  readonly #batches = new Set<{ lane: Lane }>();
  readonly #onNotice: ((text: string) => void) | undefined;

  constructor(lanes: readonly Lane[], onNotice?: (text: string) => void) {
    this.#all = lanes;
    this.#open = new Set(lanes);
    this.#onNotice = onNotice;
  }

  get slots(): number {
    return [...this.#open].reduce((sum, lane) => sum + lane.slots, 0);
  }

  /**
   * Reports every piece of the ranges once. At the end, an idle lane also counts what another still has in
   * hand, and the first answer is taken. So a fast lane never waits for a slow one.
   */
  spread(ranges: readonly Range[], onCounted: OnCounted): Promise<void> {
    const queue = new PieceQueue(ranges);
    const claims = new Set<Claim>();
    const sleepers: (() => void)[] = [];
    const isFinished = () => queue.size === 0 && claims.size === 0;

    /** Gives the number of pieces that the lane counted. */
    const countClaim = async (lane: Lane, claim: Claim) => {
      const { pieces, reported: first } = claim;
      const solutions = await this.#countOn(lane, pieces.slice(first), BATCH_SECONDS);
      if (!claims.has(claim)) return solutions.length;
      const fresh = solutions.slice(claim.reported - first);
      const ranges = toRanges(pieces.slice(claim.reported, claim.reported + fresh.length));
      claim.reported += fresh.length;
      claim.hasHelper = false;
      if (lane === claim.lane || claim.reported === pieces.length) {
        claims.delete(claim);
        queue.putBack(pieces.slice(claim.reported));
      }
      for (const range of ranges) onCounted(range, fresh.splice(0, range.to - range.from), lane);
      for (const wake of sleepers.splice(0)) wake();
      return solutions.length;
    };

    const feed = async (lane: Lane) => {
      for (let size = lane.firstBatch; !isFinished() && this.#open.has(lane); ) {
        if (queue.size > 0) {
          // Batches shrink towards the end, so that all slots finish together.
          const pieces = queue.take(Math.min(size, Math.ceil(queue.size / (2 * this.slots - 1))));
          const claim = { lane, pieces, reported: 0, hasHelper: false };
          claims.add(claim);
          size = 2 * (await countClaim(lane, claim));
          continue;
        }
        const claim = [...claims].find((other) => other.lane !== lane && !other.hasHelper);
        if (claim) await countClaim(lane, Object.assign(claim, { hasHelper: true }));
        else await new Promise<void>((wake) => sleepers.push(wake));
      }
    };

    return new Promise((resolve, reject) => {
      const feeds = this.#left.flatMap((lane) => Array.from({ length: lane.slots }, () => feed(lane)));
      for (const each of feeds) each.then(() => isFinished() && resolve(), reject);
      Promise.allSettled(feeds).then(() => reject(abortError()));
    });
  }

  /** Call it after the last piece. A lane that was lost must still answer for what it counted. */
  async confirm(): Promise<void> {
    for (const lane of this.#all) await lane.confirm?.();
  }

  /** The solutions in a range, counted in a single slot. */
  async countInOneSlot({ from, to }: Range): Promise<bigint> {
    const pieces = Array.from({ length: to - from }, (_, offset) => from + offset);
    const isFree = (lane: Lane) =>
      [...this.#batches].filter((batch) => batch.lane === lane).length < lane.slots;
    let total = 0n;
    while (pieces.length > 0) {
      const lane = this.#left.find(isFree) ?? this.#left[0];
      const solutions = await this.#countOn(lane, pieces, Number.POSITIVE_INFINITY);
      pieces.splice(0, solutions.length);
      for (const each of solutions) total += each;
    }
    return total;
  }

  close(): void {
    for (const lane of this.#open) lane.close();
    this.#open.clear();
  }

  get #left(): Lane[] {
    if (this.#open.size === 0) throw abortError();
    return [...this.#open];
  }

  /** Gives no subtotal if the lane is lost or closed meanwhile. The loss of the last lane is an error. */
  async #countOn(lane: Lane, pieces: readonly number[], seconds: number): Promise<bigint[]> {
    const batch = { lane };
    this.#batches.add(batch);
    try {
      const solutions = await lane.count(pieces, seconds);
      return this.#open.has(lane) ? solutions : [];
    } catch (error) {
      if (!this.#open.has(lane)) return [];
      if (!hasCode(error, "environment") || this.#open.size === 1) throw error;
      this.#open.delete(lane);
      lane.close();
      this.#onNotice?.(`${lane.name} failed, and the count goes on elsewhere. ${error.message}`);
      return [];
    } finally {
      this.#batches.delete(batch);
    }
  }
}
