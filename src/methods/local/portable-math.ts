// Math.exp and Math.log may differ in their last bit between JavaScript engines, and one such bit can
// send a seeded run down another path. These use only + − × ÷, which every engine rounds alike.

/** e^x, to about 12 digits. */
export function exp(x: number): number {
  if (x < -745) return 0;
  let halvings = 0;
  for (; Math.abs(x) > 0.25 && halvings < 16; halvings++) x /= 2;
  let result = 1;
  let term = 1;
  for (let power = 1; power <= 11; power++) {
    term *= x / power;
    result += term;
  }
  for (; halvings > 0; halvings--) result *= result;
  return result;
}

/** The natural logarithm of a positive, finite x, to about 12 digits. */
export function log(x: number): number {
  // Scaling by a power of two is exact. A good guess spares the loops, whose length a processor cannot foresee.
  const shift = x < 64 ? Math.min(Math.clz32(x * Math.SQRT2 * 2 ** 24), 30) : 7;
  let twos = 7 - shift;
  x *= (1 << shift) / 2 ** 7;
  for (; x < Math.SQRT1_2; twos--) x *= 2;
  for (; x > Math.SQRT2; twos++) x /= 2;
  // ln x = 2 (t + t³/3 + t⁵/5 + …), and |t| is now below 0.18.
  const t = (x - 1) / (x + 1);
  let sum = 0;
  for (let odd = 15; odd >= 1; odd -= 2) sum = sum * t * t + 1 / odd;
  return 2 * t * sum + twos * Math.LN2;
}
