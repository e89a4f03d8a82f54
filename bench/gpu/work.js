// Counts the join's work in random steps of a count, and the CPU's visits in the same steps.
import { create } from "webgpu";
import * as inner from "../../dist/gpu-bench.js";
import { rounded, target } from "../harness.js";

const { colourSplit, createRandom, Dispatcher, drawPiece, JOB_SUMS, Matrices, openGpu } = inner;
const { openGpuCounter, SLOTS, Slot, startKernel, toBoard, WHOLE } = inner;

const MEMORY = 2 ** 30;
/** The GPU joins a share of a step's blocks that has about this many visits, as a software adapter is slow. */
const SAMPLED_VISITS = 4e6;

/** Adds up what the joins report, each time as if all blocks had been joined. */
class CountingSlot extends Slot {
  sums = { visits: 0, hits: 0, lookUps: 0, turns: 0 };
  stride = 1;
  #joined = 0;

  run(stage, loads, cleared) {
    if (stage === "join") this.#joined = loads.length;
    return super.run(stage, loads, cleared);
  }

  async read() {
    const results = await super.read();
    for (; this.#joined > 0; this.#joined--)
      for (const name in this.sums)
        this.sums[name] += this.stride * results(this.#joined - 1, JOB_SUMS[name]);
    return results;
  }
}

export async function countWork(n, seed, steps = n < 26 ? 12 : 2) {
  // Dawn crashes if this is collected while its device lives.
  globalThis.countingDawn ??= create(["enable-dawn-features=disable_workgroup_init"]);
  const dispatcher = new Dispatcher(await openGpu(globalThis.countingDawn, true));
  const plan = colourSplit.plan(toBoard(n));
  const slot = new CountingSlot(dispatcher, MEMORY / SLOTS);
  const counter = openGpuCounter(slot, plan.layout, () => {});
  const workspace = startKernel(plan.layout, MEMORY);
  const random = createRandom(seed, n);
  const anyOf = (items) => items[random.below(Math.max(1, items.length))];
  for (let done = 0; done < steps; ) {
    const piece = plan.locate(drawPiece(plan, random).piece);
    const tile = anyOf(counter.tilesOf(piece));
    const step = tile && anyOf(piece.walks.flatMap(({ rowSets }) => counter.stepsOf(tile, rowSets)));
    if (!step) continue;
    const before = workspace.kernel.countVisits();
    const matrices = new Matrices(plan.layout, workspace, tile, {});
    for (const [colour, { rowSets }] of step.fillings.entries()) matrices.fill(colour, rowSets, WHOLE);
    slot.stride = 1 + Math.floor(Number(workspace.kernel.countVisits() - before) / SAMPLED_VISITS);
    await counter.multiply(tile, [[step]], { stride: slot.stride, random });
    done++;
  }
  dispatcher.gpu.device.destroy();

  const { visits, hits, lookUps, turns } = slot.sums;
  const ofCpu = visits / Number(workspace.kernel.countVisits());
  const atWork = (lookUps + visits + hits) / turns;
  if (n === 24 || n === 28) {
    target(`visits for each of the CPU's at size ${n}`, ofCpu, { atMost: 1.5 });
    target(`threads at work in the join at size ${n}`, atWork, { atLeast: 0.6 });
  }
  return {
    n,
    steps: Number(steps),
    "visits for each of the CPU's": rounded(ofCpu),
    "hits per visit": rounded(hits / visits),
    "look-ups per visit": rounded(lookUps / visits),
    "threads at work, %": Math.round(100 * atWork),
  };
}
