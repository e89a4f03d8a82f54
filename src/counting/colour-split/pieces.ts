// Numbers the pieces of a count by colours: piece format 2, which docs/pieces.md specifies.
import type { Board } from "../../board/board.ts";
import { bitCount } from "../../support/bits.ts";
import { type Decomposition, numberPieces, type Plan } from "../plan.ts";
import { hopefulShare, matrixSeconds, placementsOf } from "./cost.ts";
import { widthsOf } from "./sets.ts";
import { reachOf } from "./tiles.ts";
import { type Family, type Layout, layOutWalks, type Walk, walkOf } from "./walks.ts";

export interface Piece {
  readonly family: Family;
  readonly walks: readonly Walk[];
}

export interface ColourPlan extends Plan {
  readonly layout: Layout;
  locate(piece: number): Piece;
}

/** The most walks in a piece, and the pieces that share one walk. They keep the dearest piece within minutes. */
function grainOf({ n, kind }: Layout): { walks: number; arcs: number } {
  if (kind === "even") return { walks: 1, arcs: n < 30 ? 1 : 3 };
  return { walks: n < 27 ? 16 : 4, arcs: 1 };
}

/** The share of one colour's squares that are open, in each side. Fixed queens' rows and columns are left out. */
function openShare({ n, open }: Layout): number {
  const free = open.filter((columns) => bitCount(columns) > 1);
  return free.reduce((share, columns) => share + bitCount(columns) / n / free.length, 0) || 1;
}

function familySeconds(layout: Layout, family: Family): number {
  const { n, kind } = layout;
  const { queens, columns } = family.stratum;
  const reach = reachOf(layout, family);
  const sets = {
    even: [reach, 0.8 * reach],
    odd: [columns[0].length / 2, reach],
    plain: [columns[0].length, reach],
  }[kind];
  const [black, white] = [queens, widthsOf(n).map((width, side) => width - queens[side])].map((counts) => {
    const share = hopefulShare(counts[0] + counts[1], n) * openShare(layout) ** ((counts[0] + counts[1]) / 2);
    const [lanes, probes] = sets.map((each, side) => ({
      sets: each,
      length: each * share * placementsOf(counts[side], n),
    }));
    return matrixSeconds(lanes, probes);
  });
  // Of each colour, an even board's walk needs about n / 2 matrices, and an odd one's 3 / 2.
  return family.others.length * { even: n / 2, odd: 1.5, plain: 1 }[kind] * (black + white);
}

export function planPieces(board: Board, decomposition: Decomposition = "primary"): ColourPlan {
  const layout = layOutWalks(board, decomposition === "transposed");
  const { families } = layout;
  const grain = grainOf(layout);
  const groupsOf = ({ others }: Family) => Math.ceil(others.length / grain.walks);
  const { placeOf, ...plan } = numberPieces(
    families.map((family) => ({
      pieces: groupsOf(family) * grain.arcs,
      seconds: familySeconds(layout, family),
    })),
  );

  function locate(piece: number): Piece {
    const { family: index, within } = placeOf(piece);
    const family = families[index];
    const arc = within % grain.arcs;
    const walks: Walk[] = [];
    // Dealt in turn, since neighbours have walks of much the same length.
    for (let at = Math.floor(within / grain.arcs); at < family.others.length; at += groupsOf(family)) {
      const { weight, rowSets } = walkOf(layout, family, family.others[at]);
      const inArc = rowSets.filter((_, step) => Math.floor((step * grain.arcs) / (layout.n || 1)) === arc);
      if (weight > 0 && inArc.length > 0) walks.push({ weight, rowSets: inArc });
    }
    return { family, walks };
  }

  return { ...plan, layout, locate };
}
