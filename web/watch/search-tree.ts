import { type Step, type TreeNode, treeOfSteps } from "nqueens";
import { indices } from "../board/shown-board.ts";
import { type Recording, squareAt, typeAt } from "./recording.ts";

/** A node of the tree, with the steps that placed its queen and took her back, and its subtree's totals. */
interface TimedNode extends Pick<TreeNode, "square" | "solutions"> {
  opened: number;
  closed: number;
  size: number;
  leaves: number;
  children: TimedNode[];
}

function* placements(recording: Recording): Generator<Step | { type: "solution" }> {
  const solutions = new Set(recording.solutions);
  for (let step = 1; step <= recording.lastStep; step++) {
    const [type, [row, column]] = [typeAt(recording, step), squareAt(recording, step)];
    if (type === "place" || type === "remove") yield { type, row, column };
    if (solutions.has(step)) yield { type: "solution" };
  }
}

/** A walk of the tree enters and leaves its nodes in the order of the recording's steps. */
export function timedTree(recording: Recording): TimedNode {
  const [placed, removed] = ["place", "remove"].map((type) =>
    indices(recording.lastStep + 1)
      .filter((step) => typeAt(recording, step) === type)
      .values(),
  );
  function timed(node: TreeNode): TimedNode {
    const opened = (node.square && placed.next().value) ?? 0;
    const children = node.children.map(timed);
    const total = (key: "size" | "leaves") => children.reduce((sum, child) => sum + child[key], 0);
    const closed = removed.next().value ?? Infinity;
    return { ...node, opened, closed, size: 1 + total("size"), leaves: total("leaves") || 1, children };
  }
  return timed(treeOfSteps(recording.n, placements(recording)));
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
