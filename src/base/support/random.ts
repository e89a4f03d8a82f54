import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { requireWhole } from "./arguments.ts";
import { limits } from "./limits.ts";

/** A seeded source of randomness. It uses integer arithmetic only, so a seed means the same everywhere. */
export interface Random {
  /** 32 random bits, as a signed integer. */
  bits(): number;
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
  /** A whole number from 0 to `limit` − 1. */
  below(limit: number): number;
}

/** Scrambles 32 bits one to one (MurmurHash3's finaliser), since neighbouring seeds give alike first draws. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

const GOLDEN_RATIO = 0x9e3779b9;

/** Each `stream` of one seed is an independent sequence. */
export function createRandom(seed: number, stream = 0): Random {
  const word = (index: number) =>
    scramble(scramble(seed + index * GOLDEN_RATIO) + Math.imul(stream, index * 2 + 1));
  const generator = xoroshiro128plusFromState([word(1), word(2), word(3), word(4)]);
  const fraction = () => (generator.next() >>> 0) / 2 ** 32;
  return { bits: () => generator.next(), fraction, below: (limit) => Math.floor(fraction() * limit) };
}

/** The caller's seed once checked, or a fresh one. Either way it must be reported. */
export function chooseSeed(seed: number | undefined): number {
  if (seed !== undefined) return requireWhole(["The seed", "seed"], seed, 0, limits.seed);
  return Math.floor(Math.random() * 1e9);
}

export function shuffle<Items extends { length: number; [index: number]: unknown }>(
  items: Items,
  random: Random,
): Items {
  for (let last = items.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    const item = items[last];
    items[last] = items[other];
    items[other] = item;
  }
  return items;
}
