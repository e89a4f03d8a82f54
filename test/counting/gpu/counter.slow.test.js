import { afterAll, beforeAll, expect, test } from "vitest";
import { solve } from "../../../src/index.ts";
import { describeWithAdapter } from "./adapter.js";
import { CASES, countOnBoth, LARGE_CASES, openGpu } from "./cases.js";

describeWithAdapter("the GPU's counter under Node", () => {
  let gpu;
  beforeAll(async () => {
    const { create } = await import("webgpu");
    // Dawn crashes if this is collected while its device lives.
    globalThis.dawn = create(["enable-dawn-features=disable_workgroup_init"]);
    gpu = await openGpu(globalThis.dawn);
  }, 120_000);
  afterAll(() => gpu.device.destroy());

  test.each(Object.keys(CASES))("gives the CPU's subtotals: %s", async (name) => {
    const { onGpu, onCpu, cuts } = await countOnBoth(gpu, CASES[name]());
    expect(onGpu).toEqual(onCpu);
    expect(cuts > 0).toBe(name.includes("cut"));
  });

  for (const [name, make] of Object.entries(LARGE_CASES)) {
    test.each([21, 24, 27, 29])(`gives the CPU's subtotals: ${name} of size %i`, async (n) => {
      const { queens } = await solve(n, { method: "min-conflicts", seed: 1 });
      const { onGpu, onCpu } = await countOnBoth(gpu, make(n, [...queens]));
      expect(onGpu).toEqual(onCpu);
      expect(onCpu.some((solutions) => solutions > 0n)).toBe(true);
    });
  }

  /** The GPU, with one method of its device's queue replaced. */
  function withQueue(replaced) {
    const bound = (target, own) =>
      new Proxy({}, { get: (_, name) => own[name] ?? target[name].bind?.(target) ?? target[name] });
    return { ...gpu, device: bound(gpu.device, { queue: bound(gpu.device.queue, replaced) }) };
  }

  test("carries a total past 2^32, and past 2^33", async () => {
    // Totals start at 2^32 − 1. Starting them 2^32 higher must add just that to each join.
    const raised = withQueue({
      writeBuffer(buffer, offset, words, ...rest) {
        if (words[4] === 2 ** 32 - 1) words[5] = 1;
        gpu.device.queue.writeBuffer(buffer, offset, words, ...rest);
      },
    });
    const { plan, pieces } = CASES["size 10, constrained and transposed"]();
    const { onCpu } = await countOnBoth(gpu, { plan, pieces });
    const at = onCpu.findIndex((solutions) => solutions > 0n);
    const { onGpu } = await countOnBoth(raised, { plan, pieces: [pieces[at]] });
    expect(onGpu).toEqual([2n ** 32n + onCpu[at]]);
  });

  test.each([2, 3, 4, 5, 6, 7])("gives no subtotal if submission %i does nothing", async (dropped) => {
    let submissions = 0;
    const deaf = withQueue({
      submit: (commands) => ++submissions === dropped || gpu.device.queue.submit(commands),
    });
    await expect(countOnBoth(deaf, CASES["size 5"]())).rejects.toMatchObject({ code: "environment" });
  });

  test("gives no subtotal once its device is destroyed", async () => {
    const counting = countOnBoth(gpu, CASES["size 8"]());
    gpu.device.destroy();
    await expect(counting).rejects.toMatchObject({ code: "environment", message: /The GPU stopped working/ });
  });
});
