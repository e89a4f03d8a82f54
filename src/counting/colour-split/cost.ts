// Estimates what the work costs, with constants fitted to timings from n = 18 to 30. Progress, batches, samples
// and the key's width follow these estimates; nothing that is stored does.

/** One side of a matrix. */
export interface SideEstimate {
  readonly sets: number;
  /** The placements on all of them. */
  readonly length: number;
}

const SECONDS = { matrix: 1.5e-5, cell: 6e-10, placement: 1e-8, block: 1.2e-6, tally: 8e-9, visit: 2e-9 };
const LANES = 128;
/** About this many probes share a key. */
const BUCKET = 45;
/** Longer lists make blocks with more key lines in common, which spares each this share of the probes. */
const PRUNING = 0.4;

/** The peaceful placements of so many queens on given rows and columns of one parity. */
export function placementsOf(queens: number, n: number): number {
  let placements = 1;
  for (let queen = 2; queen <= queens; queen++) placements *= queen;
  return placements * Math.exp((-1.55 * queens * (queens - 1)) / Math.max(1, n));
}

/** Roughly the share of the sets of columns that are spread widely enough for so many queens of one colour. */
export function hopefulShare(queens: number, n: number): number {
  return Math.min(1, Math.max(0.001, (0.79 - queens / Math.max(1, n)) / 0.1));
}

export function keyBitsFor(lanes: number, probes: number): number {
  return Math.max(0, Math.round(Math.log2(Math.sqrt(lanes * probes) / BUCKET)));
}

export function joinSeconds(lanes: SideEstimate, probes: SideEstimate): number {
  const blocks = lanes.length / LANES;
  const visits = probes.length / Math.max(1, blocks) ** PRUNING;
  return blocks * (SECONDS.block + SECONDS.tally * probes.sets + SECONDS.visit * visits);
}

export function matrixSeconds(lanes: SideEstimate, probes: SideEstimate): number {
  const listing = SECONDS.placement * (lanes.length + probes.length);
  return SECONDS.matrix + SECONDS.cell * lanes.sets * probes.sets + listing + joinSeconds(lanes, probes);
}
