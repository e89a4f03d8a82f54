import { describe, expect, test } from "vitest";
import { tree } from "../../src/index.ts";
import { records } from "../methods/support.js";
import { buchade } from "../support/fixtures/papers.js";

describe("the first paper's trees", () => {
  const { columns, rows } = buchade.verified.enumeration;

  test.each(records(columns, rows).filter(({ n }) => n <= 12))("n = $n", async (row) => {
    const nodes = async (board, method) => (await tree(board, { method, depth: 0, maxNodes: 1e7 })).nodes;
    expect(await nodes(row.n)).toEqual({ generated: row.generatedNodes, safe: row.safeNodes });
    if (row.n > 1) expect((await nodes({ n: row.n, queens: [[0, 1]] })).safe).toBe(row.constrainedSafeNodes);
    if (row.n <= 9) expect((await nodes(row.n, "permutations")).generated).toBe(row.permutationTreeNodes);
  });
});
