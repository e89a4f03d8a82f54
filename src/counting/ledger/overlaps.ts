// Reconciles subtotals that overlap. Let S(p) be the sum of all pieces below p. A subtotal states
// S(to) − S(from), so it links two boundaries, and any loop of links is a comparison. That covers a
// piece counted twice, and equally a folded sum against the single pieces that fill it.
import { NQueensError } from "../../base/support/errors.ts";
import { byStart, describeRange, type Range, type Subtotal } from "./ledger.ts";

export interface SourcedSubtotal extends Subtotal {
  readonly source: string;
}

const MOST_NAMED = 5;

interface Boundary {
  readonly piece: number;
  readonly source: string;
  /** Linked boundaries form a tree. `offset` is this one's S less its parent's. */
  parent?: Boundary;
  offset: bigint;
}

/** The root of a boundary's tree, which becomes its parent. */
function rootOf(boundary: Boundary): Boundary {
  const path: Boundary[] = [];
  let root = boundary;
  for (; root.parent; root = root.parent) path.push(root);
  let offset = 0n;
  for (const step of path.reverse()) {
    offset += step.offset;
    step.offset = offset;
    step.parent = root;
  }
  return root;
}

/** Names the sources that hold the range. If there is only one, its neighbours supplied the other figure. */
function disagreement(all: readonly SourcedSubtotal[], range: Range, detail = ""): NQueensError {
  const within = (margin: number) => {
    const near = all.filter(({ from, to }) => from < range.to + margin && to > range.from - margin);
    return [...new Set(near.map(({ source }) => source))];
  };
  const names = (within(0).length > 1 ? within(0) : within(1)).slice(0, MOST_NAMED).join(" and ");
  return new NQueensError("invalid-input", `${names} disagree on ${describeRange(range)}${detail}.`);
}

function linkBoundaries(subtotals: readonly SourcedSubtotal[]) {
  const byPiece = new Map<number, Boundary>();
  let comparisons = 0;
  for (const subtotal of subtotals) {
    const [start, end] = [subtotal.from, subtotal.to].map((piece) => {
      const boundary = byPiece.get(piece) ?? { piece, source: subtotal.source, offset: 0n };
      byPiece.set(piece, boundary);
      return boundary;
    });
    const [startRoot, endRoot] = [rootOf(start), rootOf(end)];
    const implied = end.offset - start.offset;
    if (startRoot !== endRoot) {
      endRoot.parent = startRoot;
      endRoot.offset = subtotal.thirds - implied;
    } else if (implied === subtotal.thirds) comparisons++;
    else throw disagreement(subtotals, subtotal, `: ${implied} thirds against ${subtotal.thirds}`);
  }
  return { boundaries: [...byPiece.values()].sort((a, b) => a.piece - b.piece), comparisons };
}

/**
 * Refuses subtotals that contradict each other. Otherwise gives disjoint ones that cover as much as
 * can be covered: of two folded sums that overlap in part, only one is of use.
 */
export function reconcile(subtotals: readonly SourcedSubtotal[]): {
  cover: SourcedSubtotal[];
  comparisons: number;
} {
  const { boundaries, comparisons } = linkBoundaries(subtotals);
  const nextInTree = new Map<Boundary, number>();
  // From each boundary on: the most pieces that can be covered, and the end of the first step to take.
  const covered = new Float64Array(boundaries.length + 1);
  const stepTo = new Int32Array(boundaries.length);
  for (let at = boundaries.length - 1; at >= 0; at--) {
    const start = boundaries[at];
    const next = nextInTree.get(rootOf(start));
    nextInTree.set(rootOf(start), at);
    covered[at] = covered[at + 1];
    if (next === undefined) continue;
    const end = boundaries[next];
    if (end.offset < start.offset) throw disagreement(subtotals, { from: start.piece, to: end.piece });
    if (end.piece - start.piece + covered[next] < covered[at]) continue;
    covered[at] = end.piece - start.piece + covered[next];
    stepTo[at] = next;
  }
  const cover: SourcedSubtotal[] = [];
  for (let at = 0; at < boundaries.length; at = stepTo[at] || at + 1) {
    if (!stepTo[at]) continue;
    const [start, end] = [boundaries[at], boundaries[stepTo[at]]];
    cover.push({ from: start.piece, to: end.piece, thirds: end.offset - start.offset, source: end.source });
  }
  return { cover, comparisons };
}

/** The stretches that ranges cover where they overlap others, and how many pieces are repeats. */
export function findOverlaps(ranges: readonly Range[]): { contested: Range[]; repeats: number } {
  const contested: Range[] = [];
  let repeats = 0;
  let stretch = { from: 0, to: 0 };
  for (const { from, to } of ranges.toSorted(byStart)) {
    if (from >= stretch.to) stretch = { from, to };
    else {
      repeats += Math.min(to, stretch.to) - from;
      stretch.to = Math.max(stretch.to, to);
      if (contested.at(-1) !== stretch) contested.push(stretch);
    }
  }
  return { contested, repeats };
}
