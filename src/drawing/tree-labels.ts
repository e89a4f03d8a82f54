import { counted, groupDigits } from "../base/support/text.ts";
import { squareName } from "../problem/board.ts";
import { columnsOf } from "../problem/problem.ts";
import type { Tree, TreeNode } from "../run/tree.ts";

export type NodeKind = "path" | "safe" | "unsafe";

export const TREE_COLOURS: Record<NodeKind, { line: string; fill: string }> = {
  path: { line: "#14794a", fill: "#d9f2e3" },
  safe: { line: "#6b7683", fill: "#ffffff" },
  unsafe: { line: "#d98a8a", fill: "#fdf0ef" },
};

export function kindOf(node: TreeNode): NodeKind {
  return node.solutions > 0 ? "path" : node.safe ? "safe" : "unsafe";
}

export const isSolutionNode = (node: TreeNode) =>
  node.solutions > 0 && node.children.length + node.hidden === 0;

export function squareLabel({ square }: TreeNode, base: number): string {
  return square ? squareName(square, base) : "start";
}

/** What lies below a node at the depth limit, or "" for any other node. */
export function hiddenLabel({ hidden, solutions }: TreeNode): string {
  return hidden > 0 ? `${counted(hidden, "more node")}, ${counted(solutions, "solution")}` : "";
}

export const treeTitle = ({ method, n, board }: Tree) =>
  `${method} on the ${n} × ${columnsOf(board)} board${board.rules?.names ? ` (${board.rules.names.join(", ")})` : ""}`;

export function treeSummary({ nodes, solutions, counters }: Tree): string {
  const parts = [`${counted(nodes.generated, "node")} generated`, `${groupDigits(nodes.safe)} safe`];
  if (counters.squaresTested > 0) parts.push(`${counted(counters.squaresTested, "square")} tested`);
  return [...parts, counted(solutions, "solution")].join(", ");
}
