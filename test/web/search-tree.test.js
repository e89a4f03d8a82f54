import { expect, test } from "vitest";
import { methods, trace } from "../../src/index.ts";
import { record } from "../../web/watch/record.ts";
import { squareAt, typeAt } from "../../web/watch/recording.ts";
import { timedTree } from "../../web/watch/search-tree.ts";

const below = (node) => node.children.flatMap((child) => [child, ...below(child)]);

const BOARDS = [{ n: 3 }, { n: 4 }, { n: 5, queens: [[2, 4]], blocked: [[0, 0]] }];

test.each(methods().filter(({ can }) => can.tree && can.trace))(
  "each node of $name's tree has the steps that placed and removed its queen",
  ({ name, can }) => {
    for (const board of BOARDS.filter(({ queens }) => !queens || can.constraints?.includes("blocked"))) {
      const events = [...trace(board, { method: name, goal: "all", seed: 1 })];
      for (const length of [events.length, events.length >> 1]) {
        const recording = record(board.n, events.slice(0, length), true);
        const root = timedTree(recording);
        const stepAt = (step) => [typeAt(recording, step), ...squareAt(recording, step)];
        const nodes = below(root);
        const closed = nodes.filter((node) => node.closed < Infinity);
        expect(nodes.map((node) => stepAt(node.opened))).toEqual(
          nodes.map(({ square }) => ["place", ...square]),
        );
        expect(closed.map((node) => stepAt(node.closed))).toEqual(
          closed.map(({ square }) => ["remove", ...square]),
        );
        expect(root).toMatchObject({ solutions: recording.solutions.length, size: nodes.length + 1 });
      }
    }
  },
);
