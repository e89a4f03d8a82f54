/** How many of 32 bits are set. */
export function bitCount(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The place of the lowest bit that is set, counted from 0. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** All ones if any bit is set, and otherwise 0, without a branch. */
export const anyBit = (bits: number): number => (bits | (~bits + 1)) >> 31;

export const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
