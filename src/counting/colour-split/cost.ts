// Estimates what the work costs, with constants fitted to timings from n = 18 to 30. Progress, batches, samples
// and the key's width follow these estimates; nothing that is stored does.
import { bitCount } from "../../support/bits.ts";
import { reachOf } from "./bands.ts";
import { widthsOf } from "./sets.ts";
import type { Family, Layout } from "./walks.ts";

/** One side of a matrix. */
export interface SideEstimate {
  readonly sets: number;
  /** The placements on all of them. */
  readonly length: number;
}

const SECONDS = { matrix: 1.5e-5, cell: 6e-10, placement: 1e-8, block: 1.2e-6, tally: 8e-9, visit: 2e-9 };
const LANES = 128;
/** About this many probes share a key. */
const BUCKET = 56;
/** Longer lists make blocks with more key lines in common, which spares each this share of the probes. */
const PRUNING = 0.4;

/** The peaceful placements of so many queens on given rows and columns of one parity. */
export function placementsOf(queens: number, n: number): number {
  let placements = 1;
  for (let queen = 2; queen <= queens; queen++) placements *= queen;
  // An estimate may ask for a fraction of a queen.
  placements *= Math.ceil(queens) ** (queens % 1);
  return placements * Math.exp((-1.55 * queens * (queens - 1)) / Math.max(1, n));
}

/** Roughly the share of the sets of columns that are spread widely enough for so many queens of one colour. */
function hopefulShare(queens: number, n: number): number {
  return Math.min(1, Math.max(0.001, (0.79 - queens / Math.max(1, n)) / 0.1));
}

/** `crowding` is the colour's share of the queens. A crowded colour's blocks visit few probes of each key. */
export function keyBitsFor(lanes: SideEstimate, probes: SideEstimate, crowding: number): number {
  const bucket = crowding > 0.6 ? 2 * BUCKET : BUCKET;
  return Math.max(0, Math.round(Math.log2(Math.sqrt(lanes.length * probes.length) / bucket) + (globalThis.X ?? 0)));
}

export function joinSeconds(lanes: SideEstimate, probes: SideEstimate): number {
  const blocks = lanes.length / LANES;
  const visits = probes.length / Math.max(1, blocks) ** PRUNING;
  return blocks * (SECONDS.block + SECONDS.tally * probes.sets + SECONDS.visit * visits);
}

function matrixSeconds(lanes: SideEstimate, probes: SideEstimate): number {
  const listing = SECONDS.placement * (lanes.length + probes.length);
  return SECONDS.matrix + SECONDS.cell * lanes.sets * probes.sets + listing + joinSeconds(lanes, probes);
}

/** Gives the seconds that all of a family's walks take. */
export function createWorkModel(layout: Layout): (family: Family) => number {
  const { n, kind, open } = layout;
  // A fixed queen's row has one open square, and adds no placements.
  const free = open.filter((columns) => bitCount(columns) > 1);
  const freeShare = free.length / Math.max(1, n);
  const openShare = free.reduce((share, columns) => share + bitCount(columns) / free.length ** 2, 0);
  // Of each colour, an even board's walk needs about n / 2 matrices, and an odd one's 3 / 2.
  const matricesPerWalk = { even: n / 2, odd: 1.5, plain: 1 }[kind];

  return (family) => {
    const { queens, columns } = family.stratum;
    const reach = reachOf(layout, family);
    const sets = {
      even: [reach, 0.8 * reach],
      odd: [columns[0].length / 2, reach],
      plain: [columns[0].length, reach],
    }[kind];
    const [black, white] = [queens, widthsOf(n).map((width, side) => width - queens[side])].map((counts) => {
      const hopeful = hopefulShare(counts[0] + counts[1], n);
      const [lanes, probes] = sets.map((each, side) => {
        const unfixed = freeShare * counts[side];
        return {
          sets: each,
          length: each * hopeful * placementsOf(unfixed, n) * Math.min(1, openShare) ** unfixed,
        };
      });
      return matrixSeconds(lanes, probes);
    });
    return family.others.length * matricesPerWalk * (black + white);
  };
}
