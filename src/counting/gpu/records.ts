// Where the fields of a job and of its result lie, in 32-bit words. shaders/jobs.wgsl explains them.

export const HALF = {
  columns: 0,
  middleRow: 1,
  mustLean: 2,
  holds: 3,
  firstRowSet: 4,
  rowSets: 5,
  rowSetsPerTask: 6,
  fewParts: 7,
  manyParts: 8,
  firstBucket: 9,
  firstWord: 10,
  length: 11,
  open: 12,
  words: 28,
} as const;

export const JOB = {
  n: 0,
  keyBits: 1,
  liveBits: 2,
  blockHalf: 3,
  firstBlock: 4,
  blockStride: 5,
  ranks: 6,
  halves: 64,
  words: 64 + 2 * HALF.words,
} as const;

export const RESULT = {
  lengths: 0,
  tasksDone: 2,
  boards: 4,
  listingSteps: 6,
  joinSteps: 8,
  visits: 10,
  words: 12,
} as const;

/** The masks in a block. */
export const BLOCK = 128;

/** The lines that a mask's low word holds. All other live lines must be in the key. */
export const TABLE_LINES = 32;

/** The join numbers a list's probes in 24 bits. That also bounds the time of one block. */
export const MOST_PROBES = 2 ** 24 - 1;

/** The batches under way at a time. While the host prepares one, the GPU works on the other. */
export const SLOTS = 2;
