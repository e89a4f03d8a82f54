import type { SamplingLane } from "../lanes.ts";
import type { PassTask } from "../task.ts";
import { openThreadLane } from "../thread-lane.ts";
import { withChecks } from "./checked-lane.ts";
import { type ConnectionOptions, connect } from "./connection.ts";
import type { Adapter } from "./device.ts";
import { SLOTS } from "./records.ts";

/** The GPU, with one thread beside it that checks its subtotals. */
export async function openGpuLane(
  task: PassTask,
  options: ConnectionOptions,
): Promise<SamplingLane & { adapter: Adapter }> {
  const { adapter, call, close } = await connect(task, options);
  const lane = {
    name: `The GPU (${adapter.name})`,
    slots: SLOTS,
    firstBatch: 32,
    count: (pieces: readonly number[]) => call((api) => api.count(pieces)),
    close,
  };
  const checker = openThreadLane(task, { threads: 1, memory: options.memory, signal: options.signal });
  return {
    ...withChecks(lane, checker, task.pass),
    adapter,
    sample: (seed, draw) => call((api) => api.sample(seed, draw)),
  };
}
