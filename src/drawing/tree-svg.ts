import { NQueensError } from "../base/support/errors.ts";
import { groupDigits } from "../base/support/text.ts";
import type { Square } from "../problem/board.ts";
import type { Tree, TreeNode } from "../run/tree.ts";
import { BOARD_COLOURS, svgDocument } from "./frame.ts";
import { element, escapeMarkup } from "./markup.ts";
import {
  hiddenLabel,
  kindOf,
  type NodeKind,
  squareLabel,
  TREE_COLOURS,
  treeSummary,
  treeTitle,
} from "./tree-labels.ts";
import { bareNodes, boardNodes, labelledNodes, type NodeStyle } from "./tree-nodes.ts";

const MAX_DRAWN_NODES = 120_000;
const MAX_LEAVES = { boards: 40, labels: 260 };
const MARGIN = { left: 84, top: 104, right: 24, bottom: 32 };
const MIN_WIDTH = 640;
const MUTED = { "font-size": 13, fill: BOARD_COLOURS.label };

/** A node's place: `slot` counts leaves from the left, and a parent is midway over its children. */
type Spot = { node: TreeNode; parent?: Spot; depth: number; slot: number };

function layOut(root: TreeNode): { spots: Spot[]; leaves: number } {
  const spots: Spot[] = [];
  let leaves = 0;
  function visit(node: TreeNode, parent?: Spot): number {
    const spot = { node, parent, depth: parent ? parent.depth + 1 : 0, slot: 0 };
    if (spots.push(spot) > MAX_DRAWN_NODES) {
      const limit = `An SVG holds at most ${groupDigits(MAX_DRAWN_NODES)} nodes`;
      throw new NQueensError("too-large", `${limit}. Limit the tree's depth, or write text or DOT.`);
    }
    const slots = node.children.map((child) => visit(child, spot));
    spot.slot = slots.length === 0 ? leaves++ : (slots[0] + slots[slots.length - 1]) / 2;
    return spot.slot;
  }
  visit(root);
  return { spots, leaves };
}

/** For each level below the root, the row that all its queens are in, or null if they differ. */
function levelRows(spots: readonly Spot[]): (number | null)[] {
  const rows: (number | null)[] = [];
  for (const { node, depth } of spots) {
    if (node.square)
      rows[depth - 1] = depth > rows.length || rows[depth - 1] === node.square[0] ? node.square[0] : null;
  }
  return rows;
}

const queensAt = ({ node, parent }: Spot): Square[] =>
  parent && node.square ? [...queensAt(parent), node.square] : [];

const KINDS: [kind: NodeKind, meaning: string, width: number, legendX: number][] = [
  ["unsafe", "unsafe", 1.2, 370],
  ["safe", "safe, but a dead end", 1.3, 190],
  ["path", "leads to a solution", 3, 20],
];

function branchStroke(kind: NodeKind, width: number, { weight }: NodeStyle) {
  const dashes = kind === "unsafe" && weight === 1 ? "3 3" : undefined;
  return {
    fill: "none",
    stroke: TREE_COLOURS[kind].line,
    "stroke-width": width * weight,
    "stroke-dasharray": dashes,
  };
}

function heading(tree: Tree, style: NodeStyle): string[] {
  return [
    element("text", { x: 20, y: 32, "font-size": 18, "font-weight": 600 }, escapeMarkup(treeTitle(tree))),
    element("text", { x: 20, y: 54, ...MUTED }, treeSummary(tree)),
    ...KINDS.flatMap(([kind, meaning, width, x]) => [
      element("path", { d: `M${x} 73h22`, ...branchStroke(kind, width, style) }),
      element("text", { x: x + 28, y: 77, ...MUTED }, meaning),
    ]),
    style.key ? element("text", { x: 470, y: 77, ...MUTED }, style.key) : "",
  ];
}

/** Draws the tree from the top down, in as much detail as its width allows. */
export function treeSvg(tree: Tree, base: number): string {
  const { spots, leaves } = layOut(tree.root);
  const rows = levelRows(spots);
  const isCut = spots.some(({ node }) => node.hidden > 0);
  let style = bareNodes(leaves);
  if (leaves <= MAX_LEAVES.labels) style = labelledNodes(base, rows.includes(null));
  if (leaves <= MAX_LEAVES.boards && tree.n <= 12 && !tree.board.rules?.columns) style = boardNodes(tree);
  const { size, pitch, rise } = style;

  const width = Math.max(MIN_WIDTH, Math.ceil(MARGIN.left + leaves * pitch + MARGIN.right));
  const height = MARGIN.top + rows.length * rise + size + MARGIN.bottom + (isCut ? 24 : 0);
  const left = (MARGIN.left + width - MARGIN.right - (leaves - 1) * pitch) / 2;
  const x = ({ slot }: Spot) => Math.round((left + slot * pitch) * 10) / 10;
  const y = (depth: number) => MARGIN.top + size / 2 + depth * rise;

  const levels = rows.flatMap((row, at) => [
    at % 2 ? "" : element("rect", { y: y(at + 1) - rise / 2, width, height: rise, fill: "#f7f8fa" }),
    element(
      "text",
      { x: 20, y: y(at + 1) + 4, ...MUTED },
      row === null ? `queen ${at + 1}` : `row ${row + base}`,
    ),
  ]);

  const branch = (spot: Spot) => {
    if (!spot.parent) return "";
    const [top, bottom] = [y(spot.depth - 1) + size / 2, y(spot.depth) - size / 2];
    const middle = (top + bottom) / 2;
    return `M${x(spot.parent)} ${top}C${x(spot.parent)} ${middle} ${x(spot)} ${middle} ${x(spot)} ${bottom}`;
  };
  const branches = KINDS.map(([kind, , thickness]) => {
    const d = spots.map((spot) => (kindOf(spot.node) === kind ? branch(spot) : "")).join("");
    return d && element("path", { class: kind, d, ...branchStroke(kind, thickness, style) });
  });

  const nodes = spots.map((spot) => {
    const { node } = spot;
    const picture = style.draw(node, [...tree.board.queens, ...queensAt(spot)]);
    if (!picture) return "";
    const tooltip = element("title", {}, `${squareLabel(node, base)} ${hiddenLabel(node)}`.trim());
    const below = {
      transform: `translate(3 ${size / 2 + 6})rotate(-90)`,
      "text-anchor": "end",
      "font-size": 10,
    };
    const hidden = node.hidden > 0 ? element("text", below, `+${groupDigits(node.hidden)}`) : "";
    const transform = `translate(${x(spot)} ${y(spot.depth)})`;
    return element("g", { class: kindOf(node), transform }, tooltip + picture + hidden);
  });

  const title = `${treeTitle(tree)}: ${treeSummary(tree)}`;
  const head = style.definitions && element("defs", {}, style.definitions);
  const layers = [...heading(tree, style), ...levels, ...branches, ...nodes];
  return svgDocument({ title, width, height, head, look: { "text-anchor": undefined } }, layers);
}
