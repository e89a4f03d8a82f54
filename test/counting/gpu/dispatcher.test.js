import { afterEach, expect, test, vi } from "vitest";
import { openGpu } from "../../../src/counting/gpu/device.ts";
import { Dispatcher } from "../../../src/counting/gpu/dispatcher.ts";

afterEach(() => vi.restoreAllMocks());

/** A card on a clock of its own. The host hears of finished work only every `lookSeconds`. */
function modelCard({ taskSeconds, lookSeconds = 0.001, workgroupBytes = 32_768 }) {
  const card = { now: 0, busyUntil: 0, submissions: [] };
  vi.spyOn(performance, "now").mockImplementation(() => 1000 * card.now);
  let share;
  const device = {
    lost: new Promise(() => {}),
    createShaderModule() {},
    createBindGroup() {},
    createComputePipelineAsync: async () => ({ getBindGroupLayout() {} }),
    createCommandEncoder() {
      let grid;
      const dispatchWorkgroups = (width, rows) => {
        grid = { width, rows };
      };
      const pass = { setPipeline() {}, setBindGroup() {}, end() {}, dispatchWorkgroups };
      return { beginComputePass: () => pass, finish: () => grid };
    },
    queue: {
      writeBuffer(_buffer, _offset, [first, columns]) {
        share = { first, columns };
      },
      submit([grid]) {
        if (!grid) return;
        const seconds = grid.width * grid.rows * taskSeconds;
        card.submissions.push({ ...share, ...grid, seconds });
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
  await new Dispatcher(await opening).run({
    stage: "join",
    buffers: [],
    tasks,
    owners: 1,
    cost: 500 * tasks,
  });
  return { ...card, tasks };
}

const CARDS = [
  { name: "a weak card", taskSeconds: 1e-3 },
  { name: "a fast card", taskSeconds: 1e-6 },
  { name: "a fast card in a browser that looks ten times a second", taskSeconds: 1e-6, lookSeconds: 0.1 },
];

test.each(CARDS)("$name is kept busy with short submissions", async (model) => {
  const { now, submissions } = await afterAMinute(model);
  expect(submissions[0].width).toBe(1);
  expect(Math.max(...submissions.map(({ seconds }) => seconds))).toBeLessThanOrEqual(0.05);
  expect(now).toBeLessThan(80);
});

test.each(CARDS)("$name gets each task once, within WebGPU's limit on a dispatch", async (model) => {
  const { submissions, tasks } = await afterAMinute(model);
  const ends = submissions.map(({ first, width }) => first + width);
  const [{ columns, rows }] = submissions;
  expect([...submissions.map(({ first }) => first), columns]).toEqual([0, ...ends]);
  expect(columns * rows).toBeGreaterThanOrEqual(tasks);
  expect(Math.max(columns, rows)).toBeLessThanOrEqual(65_535);
});

test("an adapter with too little workgroup memory is refused with both amounts", async () => {
  await expect(modelCard({ workgroupBytes: 16_384 }).opening).rejects.toMatchObject({
    code: "environment",
    message: expect.stringMatching(/\(model card\) has 16 KB of workgroup memory, .* needs 32 KB/),
  });
});
