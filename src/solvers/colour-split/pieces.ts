// Numbers the pieces of a count by colours: piece format 2, which docs/pieces.md specifies.
import { countWhile } from "../../base/support/bisect.ts";
import type { Board } from "../../problem/board.ts";
import { type Decomposition, numberPieces, type Plan } from "../plan.ts";
import { type Bands, bandsOf } from "./bands.ts";
import { createWorkModel } from "./cost.ts";
import { type Family, type Layout, layOutWalks, type Walk, walkOf } from "./walks.ts";

export interface Piece {
  readonly family: Family;
  readonly bands: Bands;
  readonly walks: readonly Walk[];
}

export interface ColourPlan extends Plan {
  readonly layout: Layout;
  locate(piece: number): Piece;
}

export function planPieces(
  board: Board,
  decomposition: Decomposition = "primary",
  narrowBands?: number,
): ColourPlan {
  const layout = { ...layOutWalks(board, decomposition === "transposed"), narrowBands };
  const { n, kind, families } = layout;
  // Only an even board's walks are long enough to be pieces of their own.
  const mostWalks = kind === "even" ? 1 : n <= 27 ? 16 : 4;
  const groupsOf = ({ others }: Family) => Math.ceil(others.length / mostWalks);
  const secondsOf = createWorkModel(layout);
  const { placeOf, ...plan } = numberPieces(
    families.map((family) => ({
      pieces: groupsOf(family) * bandsOf(layout, family).length,
      seconds: secondsOf(family),
    })),
  );

  function locate(piece: number): Piece {
    const { family: index, within } = placeOf(piece);
    const family = families[index];
    const groups = groupsOf(family);
    const walks: Walk[] = [];
    // Dealt in turn, since neighbours have walks of much the same length.
    for (let at = within % groups; at < family.others.length; at += groups)
      walks.push(walkOf(layout, family, family.others[at]));
    const bands = bandsOf(layout, family)[Math.floor(within / groups)];
    return { family, bands, walks: walks.filter(({ weight }) => weight > 0) };
  }

  const stratumEnds = () =>
    Array.from({ length: (n >> 1) + 1 }, (_, odd) =>
      countWhile(plan.pieces, (piece) => families[placeOf(piece).family].stratum.queens[1] <= odd),
    );

  return { ...plan, layout, locate, stratumEnds };
}
