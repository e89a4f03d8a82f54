/**
 * Kaur and Gupta's fitness of a permutation: each diagonal's surplus queens divided by its length, added up.
 * It is 0 exactly for a solution, and the same for every rotation and reflection. `base` is the least entry.
 * Their paper numbers one family of diagonals too high, by `misnumbering`, and so gets the wrong lengths.
 */
export function diagonalFitness(permutation: ArrayLike<number>, base = 0, misnumbering = 0): number {
  const n = permutation.length;
  const [sums, differences] = [new Uint8Array(2 * n + 1), new Uint8Array(2 * n + 1)];
  let total = 0;
  for (let at = 0; at < n; at++) {
    const sum = at + permutation[at] - base + 1 + misnumbering;
    const difference = n - at + permutation[at] - base;
    if (sums[sum]) total += 1 / (n - Math.abs(sum - n));
    if (differences[difference]) total += 1 / (n - Math.abs(difference - n));
    sums[sum] = differences[difference] = 1;
  }
  return total;
}
