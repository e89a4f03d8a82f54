// Values on which the kernel and its host must agree. Both compilers read this file.

/** Stands in for a set of columns whose cells are known to be 0. */
export const HOPELESS = -1;
/** Marks a set of even columns whose queens stand on the twin's rows. */
export const OF_TWIN = 1 << 15;
export const SET_BYTES = 4;
/** The most sets of odd columns in one join, each of which has a tally. */
export const MAX_TALLIES = 4096;
export const CELL_BYTES = 2;
