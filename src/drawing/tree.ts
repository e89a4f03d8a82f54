import { requireChoice, requireWhole } from "../base/support/arguments.ts";
import { checkOptions } from "../base/support/options.ts";
import type { Tree } from "../run/tree.ts";
import { treeSvg } from "./tree-svg.ts";
import { treeDot, treeText } from "./tree-text.ts";

export const TREE_FORMATS = ["text", "svg", "dot"] as const;

export interface DrawTreeOptions {
  /** Default "svg". */
  format?: (typeof TREE_FORMATS)[number];
  /** The number of the first row and column. Default 1. */
  base?: number;
}

/** Draws what `tree` returned, with the paths to its solutions marked. */
export function drawTree(tree: Tree, options: DrawTreeOptions = {}): string {
  checkOptions("drawTree", options);
  const format = requireChoice(["The format", "format"], options.format ?? "svg", TREE_FORMATS);
  const draw = { text: treeText, svg: treeSvg, dot: treeDot }[format];
  return draw(tree, requireWhole(["The base", "base"], options.base ?? 1, 0, 1));
}
