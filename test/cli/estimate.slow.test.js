import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { estimate } from "../../src/index.ts";
import { nqueens, startNqueens } from "../support/cli.js";

describe("nqueens estimate", () => {
  test("prints the interval, the seed and the labelled fit", () => {
    const { status, stdout } = nqueens("estimate 27 --samples 2000 --seed 5");
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /^Q\(27\) ≈ 2\.\d{3}e17\n95% interval: .*\n.*2,000 samples.*seed 5\)\n.* fit: 2\.3\de17/,
    );
  });

  test("prints JSON with null for what has no value", () => {
    expect(JSON.parse(nqueens("estimate 3 --json").stdout)).toMatchObject({ n: 3, log10: null, low: null });
    expect(JSON.parse(nqueens("estimate 1000000 --json").stdout)).toMatchObject({ kind: "fit", high: null });
  });

  test("Ctrl-C prints the estimate so far, which its seed and samples repeat", async () => {
    let result = { stdout: "" };
    // Nothing shows when the first ten replicas are done, so a slow machine is given longer.
    for (let wait = 500; !result.stdout; wait *= 2) {
      const { child, ended } = startNqueens("estimate 12 --seconds 1000 --threads 1 --json");
      await sleep(wait);
      child.kill("SIGINT");
      result = await ended;
    }
    expect(result.status).toBe(130);
    const { seed, samples, log10 } = JSON.parse(result.stdout);
    expect((await estimate(12, { seed, samples })).log10).toBe(log10);
  });

  test("names a bad size", () => {
    expect(nqueens("estimate eight")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"eight"'),
    });
  });
});
