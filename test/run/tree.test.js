import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DOMParser } from "linkedom";
import { describe, expect, test } from "vitest";
import { drawTree } from "../../src/drawing/tree.ts";
import { trace, tree, treeOfSteps } from "../../src/index.ts";
import { records, referenceSolutions } from "../methods/support.js";
import { nqueens, scratchFolder } from "../support/cli.js";
import { describeWithShared, readSharedJson } from "../support/needs.js";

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

describeWithShared("the first paper's trees", () => {
  const { columns, rows } = readSharedJson("papers/papers.json").buchade.verified.enumeration;

  test.each(records(columns, rows).filter(({ n }) => n <= 12))("n = $n", async (row) => {
    const nodes = async (board, method) => (await tree(board, { method, depth: 0, maxNodes: 1e7 })).nodes;
    expect(await nodes(row.n)).toEqual({ generated: row.generatedNodes, safe: row.safeNodes });
    if (row.n > 1) expect((await nodes({ n: row.n, queens: [[0, 1]] })).safe).toBe(row.constrainedSafeNodes);
    if (row.n <= 9) expect((await nodes(row.n, "permutations")).generated).toBe(row.permutationTreeNodes);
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

describe("nqueens tree", () => {
  test("prints JSON, and text from either base", () => {
    expect(JSON.parse(nqueens("tree 4 --method permutations --json").stdout).nodes).toEqual({
      generated: 65,
      safe: 17,
    });
    expect(nqueens("tree 4 --first").stdout).toMatch(
      /\(4,3\) \* solution\n\n.* 26 squares tested, 1 solution\n$/,
    );
    expect(nqueens("tree 4 --first --base 0").stdout).toContain("(3,2) * solution");
  });

  test("takes the format from the output's extension", () => {
    const cwd = scratchFolder();
    for (const [name, start] of [
      ["a.svg", /^<svg/],
      ["a.dot", /^digraph/],
    ]) {
      expect(nqueens(`tree 4 -o ${name}`, { cwd }).status).toBe(0);
      expect(readFileSync(join(cwd, name), "utf8")).toMatch(start);
    }
  });

  test("draws a user's own method, unless its steps form no tree", () => {
    const cwd = scratchFolder();
    const draw = (type) => {
      const run = `*run() { yield { type: "${type}", row: 0, column: 0 }; return { exhausted: true }; }`;
      const fields = 'name: "mine", summary: "", revision: 1, maxSize: 9, can: { tree: true }, options: {}';
      writeFileSync(join(cwd, "mine.mjs"), `export default { ${fields}, ${run} };`);
      return nqueens("tree 2 --method ./mine.mjs", { cwd });
    };
    expect(draw("place").stdout).toContain("└─ (1,1)");
    expect(draw("remove")).toMatchObject({ status: 2, stderr: expect.stringContaining("no tree") });
  });

  test.each([
    ["tree 30", "more than 200,000 nodes"],
    ["tree 4 --method cuckoo", "cuckoo cannot give a tree"],
    ["tree 4 -o a.png", 'written as ".png"'],
  ])("refuses %s", (words, message) => {
    expect(nqueens(words)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});
