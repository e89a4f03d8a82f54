import { type Step, type TreeNode, treeOfSteps } from "nqueens/internal";
import { type Recording, typeAt } from "./recording.ts";

/** A node of the tree, with the steps that placed its queen and took her back, and its subtree's totals. */
interface TimedNode extends Pick<TreeNode, "square" | "solutions"> {
  opened: number;
  closed: number;
  size: number;
  leaves: number;
  children: TimedNode[];
}

/** A walk of the tree enters and leaves its nodes in the order of the recording's steps. */
export function timedTree(recording: Recording): TimedNode {
  const { n, squares, lastStep } = recording;
  const solved = new Set(recording.solutions);
  const times = { place: [0], remove: [] as number[] };
  function* placements(): Generator<Step | { type: "solution" }> {
    for (let step = 1; step <= lastStep; step++) {
      const type = typeAt(recording, step);
      if (type === "place" || type === "remove") {
        times[type].push(step);
        yield { type, row: squares[2 * step], column: squares[2 * step + 1] };
      }
      if (solved.has(step)) yield { type: "solution" };
    }
  }
  let [entered, left] = [0, 0];
  function timed({ square, solutions, children: below }: TreeNode): TimedNode {
    const opened = times.place[entered++];
    const children = below.map(timed);
    const size = children.reduce((sum, child) => sum + child.size, 1);
    const leaves = children.reduce((sum, child) => sum + child.leaves, 0) || 1;
    return { square, solutions, opened, closed: times.remove[left++] ?? Infinity, size, leaves, children };
  }
  return timed(treeOfSteps(n, placements()));
}

export interface DrawnNode {
  node: TimedNode;
  /** In leaves from the left. */
  x: number;
  depth: number;
  isOpen: boolean;
  isFolded: boolean;
  children: DrawnNode[];
}

/** The finished subtrees that hang from the current path, oldest first. */
function finishedSubtrees(node: TimedNode, step: number): TimedNode[] {
  const begun = node.children.filter(({ opened }) => opened <= step);
  return begun.flatMap((child) => (child.closed <= step ? [child] : finishedSubtrees(child, step)));
}

/** Folds the oldest finished subtrees, until what is left has room. */
function chooseFolded(root: TimedNode, step: number, room: number): Set<TimedNode> {
  const finished = finishedSubtrees(root, step);
  let width = finished.reduce((sum, { leaves }) => sum + leaves, 1);
  const folded = new Set<TimedNode>();
  for (const subtree of finished) {
    if (width <= room) break;
    if (subtree.size > 1) folded.add(subtree);
    width -= subtree.leaves - 1;
  }
  return folded;
}

/** The tree as it stands after a step, parents first: leaves side by side, each parent above its children. */
export function layOut(root: TimedNode, step: number, room: number): { nodes: DrawnNode[]; width: number } {
  const folded = chooseFolded(root, step, room);
  const nodes: DrawnNode[] = [];
  let width = 0;
  function place(node: TimedNode, depth: number): DrawnNode {
    const drawn: DrawnNode = {
      node,
      x: 0,
      depth,
      isOpen: node.closed > step,
      isFolded: folded.has(node),
      children: [],
    };
    nodes.push(drawn);
    const shown = drawn.isFolded ? [] : node.children.filter(({ opened }) => opened <= step);
    drawn.children = shown.map((child) => place(child, depth + 1));
    drawn.x = shown.length === 0 ? width++ : (drawn.children[0].x + drawn.children[shown.length - 1].x) / 2;
    return drawn;
  }
  place(root, 0);
  return { nodes, width };
}
