import { afterEach, expect, test, vi } from "vitest";
import { openGpu } from "../../../src/counting/gpu/device.ts";
import { Dispatcher } from "../../../src/counting/gpu/dispatcher.ts";

afterEach(() => vi.restoreAllMocks());

/** A card on a clock of its own. The host hears of finished work only every `lookSeconds`. */
function modelCard({ taskSeconds, lookSeconds = 0.001, workgroupBytes = 32_768 }) {
  const card = { now: 0, busyUntil: 0, submissions: [] };
  vi.spyOn(performance, "now").mockImplementation(() => 1000 * card.now);
  const device = {
    lost: new Promise(() => {}),
    createShaderModule() {},
    createBindGroupLayout() {},
    createPipelineLayout() {},
    createComputePipelineAsync: async () => ({}),
    createCommandEncoder() {
      let grid;
      const dispatchWorkgroups = (width, rows) => {
        grid = { width, rows };
      };
      const pass = { setPipeline() {}, setBindGroup() {}, end() {}, dispatchWorkgroups };
      return { beginComputePass: () => pass, finish: () => grid };
    },
    queue: {
      submit([grid]) {
        if (!grid) return;
        const seconds = grid.width * grid.rows * taskSeconds;
        card.submissions.push({ ...card.share, ...grid, seconds });
        card.busyUntil = Math.max(card.now, card.busyUntil) + seconds;
      },
      async onSubmittedWorkDone() {
        const doneAt = Math.max(card.now, card.busyUntil);
        card.now = (Math.floor(doneAt / lookSeconds + 1e-6) + 1) * lookSeconds;
      },
    },
  };
  const adapter = {
    info: { device: "model-card" },
    limits: { maxComputeWorkgroupStorageSize: workgroupBytes },
    requestDevice: async () => device,
  };
  return { card, opening: openGpu({ requestAdapter: async () => adapter }) };
}

/** Gives the card after one stage that takes it a minute. */
async function afterAMinute(model) {
  const { card, opening } = modelCard(model);
  const tasks = Math.round(60 / model.taskSeconds);
  const write = (name, [first, end]) => {
    if (name === "share") card.share = { first, end };
  };
  const loads = [0.25, 0, 0.75].map((share) => ({ tasks: share * tasks, cost: 500 * share * tasks }));
  await new Dispatcher(await opening).run("join", { bindingsFor() {}, write }, loads);
  return { ...card, tasks };
}

const CARDS = [
  { name: "a weak card", taskSeconds: 1e-3 },
  { name: "a fast card", taskSeconds: 1e-7 },
  { name: "a fast card in a browser that looks ten times a second", taskSeconds: 1e-6, lookSeconds: 0.1 },
];

test.each(CARDS)("$name is kept busy with short submissions", async (model) => {
  const { now, submissions } = await afterAMinute(model);
  expect(submissions[0].width).toBe(16);
  expect(Math.max(...submissions.map(({ seconds }) => seconds))).toBeLessThanOrEqual(0.05);
  expect(now).toBeLessThan(80);
});

test.each(CARDS)("$name gets each task once, within WebGPU's limit on a dispatch", async (model) => {
  const { submissions, tasks } = await afterAMinute(model);
  expect([...submissions.map(({ first }) => first), tasks]).toEqual([
    0,
    ...submissions.map(({ end }) => end),
  ]);
  for (const { first, end, width, rows } of submissions) {
    expect(width * rows).toBeGreaterThanOrEqual(end - first);
    expect(Math.max(width, rows)).toBeLessThanOrEqual(65_535);
  }
});

test("an adapter with too little workgroup memory is refused with both amounts", async () => {
  await expect(modelCard({ workgroupBytes: 16_384 }).opening).rejects.toMatchObject({
    code: "environment",
    message: expect.stringMatching(/\(model card\) has 16 KB of workgroup memory, .* needs 32 KB/),
  });
});
