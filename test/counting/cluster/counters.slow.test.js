import { join } from "node:path";
import { expect, test } from "vitest";
import { exportCheckpoint, submit, wait, work } from "../../../src/cluster.ts";
import { merge } from "../../../src/node.ts";
import { scratchFolder } from "../../support/cli.js";
import { describeWithRedis } from "../../support/needs.js";
import { Q } from "./helpers.js";
import { startScene } from "./redis.js";

describeWithRedis("a run's counter", () => {
  test.each([
    [13, "colour-split", "half-join"],
    [18, "half-join", "colour-split"],
  ])("at size %i stays %s when it is joined, counted and exported", async (n, method, other) => {
    const { redis } = await startScene();
    const notices = [];
    await submit(n, { redis, method });
    expect(await submit(n, { redis })).toMatchObject({ joined: true, counter: method });
    await submit(n, { redis, method: other, onNotice: (text) => notices.push(text) });
    expect(notices).toContain(`The run keeps its method, ${method}, since it was already submitted.`);
    await work({ redis, drain: true, threads: 1 });
    expect(await wait(n, { redis })).toBe(Q[n]);
    const file = join(scratchFolder(), "run.ckpt");
    await exportCheckpoint(n, file, { redis });
    expect(await merge([file])).toMatchObject({ count: Q[n], counter: method });
  });
});
