// The host's CPU time for a whole count, on Dawn's null device, which takes every command and runs none.
// So it has Dawn's own work, but not a driver's, nor the CPU's checks.
import { create } from "webgpu";
import * as inner from "../../dist/gpu-bench.js";

const { colourSplit, Dispatcher, JOB_SUMS, Lanes, openGpu, openGpuCounter, SLOTS, Slot, Tally, toBoard } =
  inner;

/** The null device has no more. */
const MEMORY = 500 * 2 ** 20;
const CALL_PIECES = 256;
const LIST_LENGTH = 20_000;
const EMPTY_SHADER =
  "override COUNTS_WORK = false; override STORES = false; @compute @workgroup_size(1) fn main() {}";

/** The null device has too little workgroup memory for our shaders, so it gets empty ones. */
async function openNullGpu() {
  // Dawn crashes if this is collected while its device lives.
  globalThis.dawn = create(["backend=null"]);
  const adapter = await globalThis.dawn.requestAdapter();
  const device = await adapter.requestDevice();
  const module = device.createShaderModule({ code: EMPTY_SHADER });
  device.createShaderModule = () => module;
  const limits = { maxComputeWorkgroupStorageSize: Infinity };
  return openGpu({ requestAdapter: () => ({ info: adapter.info, limits, requestDevice: () => device }) });
}

/** Reads the results as ever, but makes up the lists' lengths, and misses no signature. */
class CredulousSlot extends Slot {
  async read() {
    await super.read().catch(() => {});
    return (_, sum) => (sum === JOB_SUMS.lengths || sum === JOB_SUMS.lengths + 1 ? LIST_LENGTH : 0);
  }
}

/** Takes all pieces of a size through the plan, the lanes, the batches, the stages and the ledger. */
export async function hostSeconds(n) {
  const dispatcher = new Dispatcher(await openNullGpu());
  const before = process.cpuUsage();
  const tally = new Tally(toBoard(n), colourSplit);
  const { layout, locate } = tally.plan("main");
  const idle = Array.from({ length: SLOTS }, () =>
    openGpuCounter(new CredulousSlot(dispatcher, MEMORY / SLOTS), layout, () => {}),
  );
  async function count(pieces) {
    const counter = idle.pop();
    return counter.count(pieces.slice(0, CALL_PIECES).map(locate)).finally(() => idle.push(counter));
  }
  await new Lanes([{ slots: SLOTS, firstBatch: 32, count }]).spread(tally.missing("main"), (range, found) =>
    tally.add({ pass: "main", ...range, thirds: found.map((each) => 3n * each) }),
  );
  const { user, system } = process.cpuUsage(before);
  dispatcher.gpu.device.destroy();
  return (user + system) / 1e6;
}
