// The host's CPU time per piece, with a stand-in for the GPU that answers at once. A driver's own time
// is left out, but it is paid once for each batch, whatever the number of pieces.
import { GpuCounter, halfJoin, Lanes, planCount, RESULT, Tally, toBoard } from "../../dist/gpu-bench.js";

const BATCH = 500;
const LIST_LENGTH = 100_000;

const device = {
  limits: { maxBufferSize: 2 ** 30, maxStorageBufferBindingSize: 2 ** 30 },
  createBuffer({ size }) {
    const words = new Uint32Array(size / 4);
    const getMappedRange = (from, bytes) => words.buffer.slice(from, bytes);
    return { size, words, getMappedRange, mapAsync: async () => {}, unmap() {}, destroy() {} };
  },
  createCommandEncoder: () => ({
    clearBuffer() {},
    copyBufferToBuffer(from, _, to) {
      this.finish = () => () => to.words.set(from.words);
    },
    finish: () => () => {},
  }),
  queue: {
    writeBuffer: (buffer, _, words, from, count) => buffer.words.set(words.subarray(from, count)),
    submit: ([commands]) => commands(),
  },
};

/** Signs every task, and makes up the lists' lengths. */
async function run({ stage, buffers: [, results, , firstTasks], tasks, owners }) {
  for (let owner = 0; owner < owners; owner++) {
    const at = RESULT.words * (stage === "join" ? owner : owner >> 1);
    const end = owner + 1 < owners ? firstTasks.words[owner + 1] : tasks;
    results.words[at + RESULT.tasksDone] += end - firstTasks.words[owner];
    if (stage === "place") results.words[at + RESULT.lengths + (owner & 1)] = LIST_LENGTH;
  }
}

/** Takes all pieces of a size through the lanes, the writing of jobs, the reading of results and the ledger. */
export async function hostMicroseconds(n) {
  const plan = planCount(toBoard(n));
  const tally = new Tally(toBoard(n), halfJoin);
  const counter = new GpuCounter({ gpu: { device }, run }, 2 ** 29);
  const count = async (pieces) =>
    structuredClone(
      await counter.count(plan.layout, structuredClone(pieces).slice(0, BATCH).map(plan.locate)),
    );
  const before = process.cpuUsage();
  await new Lanes([{ slots: 1, firstBatch: BATCH, count }]).spread(tally.missing("main"), (range, found) =>
    tally.add({ pass: "main", ...range, thirds: found.map((each) => 3n * each) }),
  );
  const { user, system } = process.cpuUsage(before);
  return (user + system) / plan.pieces;
}
