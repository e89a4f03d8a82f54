// Values on which the kernels and their hosts must agree. Both compilers read this file.

/** The masks in a block: one for each bit of a vector. */
export const BLOCK_SIZE = 128;
