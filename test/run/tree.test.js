import { DOMParser } from "linkedom";
import { describe, expect, test } from "vitest";
import { drawTree } from "../../src/drawing/tree.ts";
import { trace, tree, treeOfSteps } from "../../src/index.ts";
import { referenceSolutions } from "../methods/support.js";

const allNodes = (node) => [node, ...node.children.flatMap(allNodes)];

/** The queens along each marked path, as one column per row. */
function markedBoards(node, queens) {
  const board = node.square ? queens.with(...node.square) : queens;
  if (node.solutions === 0) return [];
  return node.children.length === 0 ? [board] : node.children.flatMap((child) => markedBoards(child, board));
}

describe.each([
  ["brute-force", 341, 17],
  ["permutations", 65, 17],
  ["backtracking", 33, 17],
  ["bitmask", 17, 17],
  ["forward-checking", 17, 17],
])("%s", (method, generated, safe) => {
  test(`generates ${generated} nodes at n = 4, of which ${safe} are safe`, async () => {
    const { nodes, root, solutions } = await tree(4, { method });
    expect([nodes, solutions]).toEqual([{ generated, safe }, 2]);
    expect(allNodes(root)).toHaveLength(generated);
    expect(allNodes(root).filter((node) => node.safe)).toHaveLength(safe);
  });

  test("gives the same tree from its trace", async () => {
    const board = { n: 5, queens: [[1, 1]] };
    expect(treeOfSteps(board, trace(board, { method, goal: "all" }))).toEqual(
      (await tree(board, { method })).root,
    );
  });

  test("marks exactly the solutions of a constrained board", async () => {
    const board = { n: 5, queens: [[1, 1]], blocked: [[0, 0]], diagonals: [{ kind: "sum", index: 0 }] };
    const { root } = await tree(board, { method });
    expect(markedBoards(root, [-1, 1, -1, -1, -1]).toSorted()).toEqual(referenceSolutions(board));
  });
});

test("a depth limit hides nodes, and still counts them", async () => {
  const { root, nodes } = await tree(8, { depth: 1 });
  expect(root.children.map(({ solutions }) => solutions)).toEqual([4, 8, 16, 18, 18, 16, 8, 4]);
  expect(allNodes(root).reduce((sum, { hidden }) => sum + 1 + hidden, 0)).toBe(nodes.generated);
});

test("the node limit is exact", async () => {
  await expect(tree(4, { maxNodes: 33 })).resolves.toMatchObject({ solutions: 2 });
  await expect(tree(4, { maxNodes: 32 })).rejects.toMatchObject({ code: "too-large" });
});

test("fixed queens that attack each other leave an unsafe root, and a reason", async () => {
  const queens = [0, 1].map((at) => [at, at]);
  expect(await tree({ n: 4, queens })).toMatchObject({
    nodes: { generated: 1, safe: 0 },
    reason: { kind: "attack" },
  });
});

test("every drawing has each node, and marks the nine on the two solutions' paths", async () => {
  const result = await tree(4);
  const [text, dot, svg] = ["text", "dot", "svg"].map((format) => drawTree(result, { format }));
  expect([text.match(/[├└]/g).length + 1, text.match(/(start|\)) \*/g).length]).toEqual([33, 9]);
  expect([dot.match(/ -> /g).length + 1, dot.match(/label=.*penwidth/g).length]).toEqual([33, 9]);
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
  expect(["g[class]", "g.path"].map((selector) => picture.querySelectorAll(selector).length)).toEqual([
    33, 9,
  ]);
});

test("trees of every width give an SVG, with the method's name as text", async () => {
  for (const n of [1, 2, 6, 8]) {
    const svg = drawTree({ ...(await tree(n)), method: "<b>&" });
    expect(svg).toContain("&lt;b&gt;&amp; on the");
    expect(svg).not.toMatch(/NaN|undefined|<b>/);
  }
});
