// Estimates what the work costs, with constants fitted to timings from n = 18 to 30. Progress, batches, samples
// and the key's width follow these estimates; nothing that is stored does.
import { bitCount } from "../../base/support/bits.ts";
import { BLOCK_SIZE } from "../join/agreed.ts";
import { reachOf } from "./bands.ts";
import { widthsOf } from "./sets.ts";
import type { Family, Layout } from "./walks.ts";

/** One side of a matrix. */
export interface SideEstimate {
  readonly sets: number;
  /** The placements on all of them. */
  readonly length: number;
}

/** On one fast core. */
const SECONDS = {
  matrix: 1e-5,
  set: 1e-8,
  cell: 4e-10,
  placement: 5e-9,
  block: 8e-7,
  tally: 5e-9,
  visit: 1.2e-9,
};
/** A colour's crowding is its share of the queens. Past this, hits are too rare for tallies. */
const CROWDED = 0.6;
/** About this many probes share a key. */
const BUCKET = 40;

/** The peaceful placements of so many queens on given rows and columns of one parity. */
export function placementsOf(queens: number, n: number): number {
  let placements = 1;
  for (let queen = 2; queen <= queens; queen++) placements *= queen;
  // An estimate may ask for a fraction of a queen.
  placements *= Math.ceil(queens) ** (queens % 1);
  return placements * Math.exp((-1.55 * queens * (queens - 1)) / Math.max(1, n));
}

/** Roughly the share of the sets of columns that are spread widely enough for a colour. */
function hopefulShare(crowding: number): number {
  return Math.min(1, Math.max(0.001, (0.77 - crowding) / 0.1));
}

/** A crowded colour's blocks visit few probes of each key. */
export function keyBitsFor(lanes: SideEstimate, probes: SideEstimate, crowding: number): number {
  const bucket = crowding > CROWDED ? 1.6 * BUCKET : BUCKET;
  return Math.max(0, Math.round(Math.log2(Math.sqrt(lanes.length * probes.length) / bucket)));
}

export function joinSeconds(lanes: SideEstimate, probes: SideEstimate, crowding: number): number {
  const blocks = lanes.length / BLOCK_SIZE;
  // Longer lists make blocks with more key lines in common, and in a crowded colour each rules out more probes.
  const pruning = 0.33 + 5.5 * Math.max(0, crowding - 0.47) ** 2;
  const visits = probes.length / Math.max(1, blocks) ** pruning;
  const flush = crowding > CROWDED ? 0 : SECONDS.tally * probes.sets;
  return blocks * (SECONDS.block + flush + SECONDS.visit * visits);
}

function matrixSeconds(lanes: SideEstimate, probes: SideEstimate, crowding: number): number {
  const listing = SECONDS.placement * (lanes.length + probes.length);
  return (
    SECONDS.matrix + SECONDS.cell * lanes.sets * probes.sets + listing + joinSeconds(lanes, probes, crowding)
  );
}

/** As `placementsOf`, on a board that may have closed squares. */
export function createPlacementModel({ n, open }: Layout): (queens: number) => number {
  // A fixed queen's row has one open square, and adds no placements.
  const free = open.filter((columns) => bitCount(columns) > 1);
  const freeShare = free.length / Math.max(1, n);
  const openShare = free.reduce((share, columns) => share + bitCount(columns) / free.length ** 2, 0);
  return (queens) => placementsOf(freeShare * queens, n) * Math.min(1, openShare) ** (freeShare * queens);
}

/** Gives the seconds that all of a family's walks take. */
export function createWorkModel(layout: Layout): (family: Family) => number {
  const { n, kind } = layout;
  const placementsWith = createPlacementModel(layout);
  // Of each colour, an odd board's walk needs about 3 / 2 matrices. An even one's needs n / 2, which cost less as twins.
  const matricesPerWalk = { even: 0.43 * n, odd: 1.5, plain: 1 }[kind];

  return (family) => {
    const { queens, columns } = family.stratum;
    const reach = reachOf(layout, family);
    const sets = {
      even: [reach, 0.8 * reach],
      odd: [columns[0].length / 2, reach],
      plain: [columns[0].length, reach],
    }[kind];
    const [black, white] = [queens, widthsOf(n).map((width, side) => width - queens[side])].map((counts) => {
      const crowding = (counts[0] + counts[1]) / Math.max(1, n);
      const hopeful = hopefulShare(crowding);
      const [lanes, probes] = sets.map((each, side) => ({
        sets: each,
        length: each * hopeful * placementsWith(counts[side]),
      }));
      return matrixSeconds(lanes, probes, crowding);
    });
    // However few its placements, each matrix goes through the subsets of its columns.
    return family.others.length * matricesPerWalk * (black + white + 2 * SECONDS.set * 2 ** (n / 2));
  };
}
