// What the host and the shaders must agree on.

/** The sums in a job's result, and in a product's. Both begin with the number of tasks that have signed them. */
export const JOB_SUMS = { lengths: 1, hits: 3, cells: 4, visits: 5, lookUps: 6, turns: 7 } as const;
export const PRODUCT_SUMS = { factors: 1, digits: 3 } as const;
export const RESULT_WORDS = 16;
export const DIGIT_BITS = 11n;
export const JOB_WORDS = 26;

/**
 * The jobs or products that a stage takes at a time, the bits of a key, and the probes that the join can number.
 * A buffer holds under 1021 × 1031 blocks, so one of the join's two primes steps through them all.
 */
export const MOST = { records: 2048, keyBits: 24, probes: 2 ** 24 - 1, bufferBytes: 2 ** 30 } as const;

/** The threads in a task of listing, the lanes in a block, and the rows in a task that reads a matrix. */
export const [LISTING_THREADS, BLOCK, STRIP] = [64, 128, 16];

/** The words of a lane, and of a probe. */
export const ENTRY_WORDS = [3, 2];
/** The lines that the tables cover. Any others must be in the probes' key. */
export const TABLE_LINES = 48;

/** The calls under way at a time. While the host prepares a stage of one, the GPU works on the other. */
export const SLOTS = 2;
