import type { Square } from "../problem/board.ts";
import { closedSquares } from "../problem/constraints.ts";
import type { Tree, TreeNode } from "../run/tree.ts";
import { BOARD_COLOURS } from "./frame.ts";
import { element } from "./markup.ts";
import { isSolutionNode, kindOf, TREE_COLOURS } from "./tree-labels.ts";

/** One way of drawing the nodes of an SVG tree. */
export interface NodeStyle {
  /** A node's height, the distance between neighbouring leaves, and that between levels. */
  size: number;
  pitch: number;
  rise: number;
  /** Scales the thickness of the branches. */
  weight: number;
  /** Tells the reader what a node's label means. */
  key?: string;
  definitions?: string;
  /** Markup centred on the origin. `queens` runs from the root's first queen to this node's. */
  draw(node: TreeNode, queens: readonly Square[]): string;
}

function outline(node: TreeNode, width: number, height: number, rx: number, fill: string): string {
  const kind = kindOf(node);
  const box = { x: -width / 2, y: -height / 2, width, height, rx, fill };
  const dashes = kind === "unsafe" ? "3 2" : undefined;
  const stroke = { stroke: TREE_COLOURS[kind].line, "stroke-width": kind === "path" ? 2.5 : 1.2 };
  return element("rect", { ...box, ...stroke, "stroke-dasharray": dashes });
}

/** Each node is a small picture of its board. */
export function boardNodes({ n, board }: Tree): NodeStyle {
  const cell = n <= 4 ? 10 : n <= 6 ? 8 : 6;
  const side = n * cell;
  const isClosed = closedSquares(board);
  const paths = { light: "", dark: "", closed: "" };
  for (let row = 0; row < n; row++) {
    for (let column = 0; column < n; column++) {
      const shade = isClosed(row, column) ? "closed" : (row + column) % 2 ? "dark" : "light";
      paths[shade] += `M${column * cell - side / 2} ${row * cell - side / 2}h${cell}v${cell}h${-cell}z`;
    }
  }
  const squares = (["light", "dark", "closed"] as const).map(
    (shade) => paths[shade] && element("path", { d: paths[shade], fill: BOARD_COLOURS[shade] }),
  );
  const id = `tree-squares-${n}-${board.blocked.flat().join("-")}-${board.diagonals.map(({ kind, index }) => kind + index).join("-")}`;
  const centre = (index: number) => (index + 0.5) * cell - side / 2;
  return {
    size: side + 6,
    pitch: side + 14,
    rise: side + 52,
    weight: 1,
    definitions: element("g", { id }, squares.join("")),
    draw(node, queens) {
      const kind = kindOf(node);
      const newest = { path: TREE_COLOURS.path.line, safe: BOARD_COLOURS.ink, unsafe: BOARD_COLOURS.attack }[
        kind
      ];
      const dots = queens.map((square) => {
        const fill = square === node.square || isSolutionNode(node) ? newest : BOARD_COLOURS.ink;
        return element("circle", { cx: centre(square[1]), cy: centre(square[0]), r: (cell * 3) / 8, fill });
      });
      const picture = element("use", { href: `#${id}`, opacity: node.safe ? undefined : 0.5 });
      return outline(node, side + 6, side + 6, 4, TREE_COLOURS[kind].fill) + picture + dots.join("");
    },
  };
}

/** Each node names its queen's column, and her row too where a level has no one row. */
export function labelledNodes(base: number, showsRow: boolean): NodeStyle {
  const width = showsRow ? 34 : 20;
  return {
    size: 20,
    pitch: width + 4,
    rise: 72,
    key: showsRow ? "labels are row,column" : "numbers are columns",
    weight: 1,
    draw(node) {
      const { line, fill } = TREE_COLOURS[kindOf(node)];
      const label = node.square?.slice(showsRow ? 0 : 1).map((index) => index + base) ?? [];
      const ink = isSolutionNode(node) ? "#fff" : node.safe ? undefined : BOARD_COLOURS.attack;
      const text = element(
        "text",
        { y: 4, "font-size": 11, "text-anchor": "middle", fill: ink },
        label.join(","),
      );
      return outline(node, width, 20, 10, isSolutionNode(node) ? line : fill) + text;
    },
  };
}

/** For a tree too wide to read node by node: its branches, and a dot on each solution. */
export function bareNodes(leaves: number): NodeStyle {
  return {
    size: 0,
    pitch: 1600 / leaves,
    rise: 84,
    weight: 0.45,
    draw: (node) => (isSolutionNode(node) ? element("circle", { r: 3, fill: TREE_COLOURS.path.line }) : ""),
  };
}
