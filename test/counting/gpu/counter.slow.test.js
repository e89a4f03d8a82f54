import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { createRandom } from "../../../src/base/support/random.ts";
import { JOB_SUMS } from "../../../src/counting/gpu/records.ts";
import { sampleStep, sampleStretch } from "../../../src/counting/gpu/sampler.ts";
import { Session } from "../../../src/counting/gpu/session.ts";
import { Slot } from "../../../src/counting/gpu/slot.ts";
import { DEFAULT_MEMORY } from "../../../src/counting/resources.ts";
import { toBoard } from "../../../src/problem/board.ts";
import { WHOLE } from "../../../src/solvers/colour-split/fill.ts";
import { startKernel } from "../../../src/solvers/colour-split/kernel.ts";
import { Matrices } from "../../../src/solvers/colour-split/matrices.ts";
import { planPieces } from "../../../src/solvers/colour-split/pieces.ts";
import { cutTile, tileOf } from "../../../src/solvers/colour-split/tiles.ts";
import { walkOf } from "../../../src/solvers/colour-split/walks.ts";
import { subtotals } from "../../solvers/colour-split/subtotals.js";
import { ALL } from "../known.js";
import { range, spread } from "../plans.js";
import { describeWithAdapter } from "./adapter.js";
import { CASES, counterOn, countOnBoth, openGpu } from "./cases.js";

function productOnCpu(layout, tile, { rows, fillings }) {
  const matrices = new Matrices(layout, startKernel(layout, DEFAULT_MEMORY), tile, {});
  for (const colour of [0, 1]) matrices.fill(colour, fillings[colour].rowSets, WHOLE);
  return matrices.multiply(rows);
}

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
    const { onGpu, onCpu } = await countOnBoth(gpu, CASES[name]());
    expect(onGpu).toEqual(onCpu);
    expect(/^size [23],/.test(name) || onCpu.some((solutions) => solutions > 0n)).toBe(true);
  });

  test.each([
    [21, 5, 2000],
    [21, 4, 500],
    [24, 6, 500],
    [24, 5, 500],
    [27, 7, 200],
    [30, 7, 40],
  ])(
    "gives the CPU's product at size %i, with %i black queens in even rows, in a tile of %i cells",
    async (n, queens, cells) => {
      const plan = planPieces(toBoard(n));
      const { layout } = plan;
      const random = createRandom(n, queens);
      const family = layout.families.findLast(({ stratum }) => stratum.queens[0] === queens);
      const tiles = cutTile(tileOf(layout, family, [0]), 100 * cells);
      const counter = counterOn(gpu, plan);
      // Many tiles and steps are empty, so the CPU looks for one that is not.
      for (;;) {
        const parts = cutTile(tiles[random.below(tiles.length)], cells);
        const tile = parts[random.below(parts.length)];
        const [step] = counter.stepsOf(
          tile,
          walkOf(layout, family, family.others[random.below(family.others.length)]).rowSets,
        );
        const expected = step ? productOnCpu(layout, tile, step) : 0n;
        if (expected > 0n) return expect(await counter.multiply(tile, [[step]])).toEqual([expected]);
      }
    },
  );

  test.each([
    [24, 6, 2],
    [30, 7, 0],
  ])("gives the CPU's products of twins at size %i", async (n, queens, label) => {
    const plan = planPieces(toBoard(n));
    const { layout } = plan;
    // The first labels have few sets, and still make a closed tile.
    const family = layout.families.filter(({ stratum }) => stratum.queens[0] === queens)[label];
    const tile = tileOf(layout, family, [0]);
    const counter = counterOn(gpu, plan);
    const other = layout.families.findLast(({ stratum }) => stratum.queens[0] === queens);
    const steps = counter.stepsOf(tile, walkOf(layout, other, other.half).rowSets);
    const step = steps.find(({ fillings }) => fillings.every(({ rowSets }) => rowSets.length === 2));
    const expected = productOnCpu(layout, tile, step);
    expect(await counter.multiply(tile, [[step]])).toEqual([expected]);
    expect(expected).toBeGreaterThan(0n);
  });

  test("the stretches that a forecast samples average out to the count", async () => {
    const plan = planPieces(toBoard(10));
    const counter = counterOn(gpu, plan);
    let solutions = 0;
    for (const stretch of range(4))
      solutions += (await sampleStretch(plan, counter, plan.work / 4, { below: () => stretch })).solutions;
    expect(solutions / 4).toBe(Number(ALL[10]));
  });

  test("so do its steps, over all choices of a step and of each colour's blocks", async () => {
    const plan = planPieces(toBoard(14));
    const counter = counterOn(gpu, plan);
    const piece = plan.pieceAt(0.9 * plan.work);
    const { walks } = plan.locate(piece);
    const steps = counter.stepsOf(counter.tilesOf(plan.locate(piece))[0], walks[0].rowSets).length;
    const pieceWork = plan.workOf({ from: piece, to: piece + 1 });
    let solutions = 0;
    for (const choice of range(4 * steps)) {
      const choices = [0, choice >> 2, choice & 1, (choice >> 1) & 1];
      const random = { fraction: () => 0.9, below: () => choices.shift() };
      solutions += (await sampleStep(plan, counter, (0.6 * pieceWork) / steps, random)).solutions;
    }
    // Threads race to fill the blocks, so the two shares of a colour are not quite each other's rest.
    const mean = (solutions / (4 * steps)) * (pieceWork / plan.work);
    expect(mean / Number(subtotals(plan, {}, [piece])[0])).toBeCloseTo(1, 1);
  });

  test("cuts lists that are longer than they seemed", async () => {
    const plan = planPieces(
      toBoard({
        n: 14,
        queens: [
          [0, 1],
          [2, 5],
        ],
      }),
    );
    const counter = counterOn(gpu, plan, { lists: 150 });
    const run = vi.spyOn(counter.slot, "run");
    const piece = plan.locate(spread(plan, 1)[0]);
    const [tile] = counter.tilesOf(piece);
    const [step] = piece.walks.flatMap(({ rowSets }) => counter.stepsOf(tile, rowSets));
    expect(await counter.multiply(tile, [[step]])).toEqual([productOnCpu(plan.layout, tile, step)]);
    const loadsOf = (stage) => run.mock.calls.flatMap(([name, loads]) => (name === stage ? loads : []));
    expect(loadsOf("tally").length).toBeGreaterThan(loadsOf("store").length);
  });

  /** Multiplies one step, though every cell is set to a value just before a stage. */
  function multiplyWithCells(value, stage, checkCells) {
    const plan = planPieces(toBoard({ n: 12, blocked: [[0, 0]] }));
    const { slot, tilesOf, stepsOf, multiply } = counterOn(gpu, plan, {}, checkCells);
    const run = slot.run.bind(slot);
    slot.run = (...dispatch) => {
      const words = new Uint32Array(slot.buffers.bound.matrices.size / 4).fill(0x10001 * value);
      if (dispatch[0] === stage) slot.buffers.write("matrices", words);
      return run(...dispatch);
    };
    const piece = plan.locate(plan.pieceAt(plan.work / 2));
    const [tile] = tilesOf(piece);
    const [step] = piece.walks.flatMap(({ rowSets }) => stepsOf(tile, rowSets));
    return { cells: tile.evens.length * tile.odds.length, sums: multiply(tile, [[step]]) };
  }

  test.each([
    ["hits that go astray", 1, "join", /does not add up to its hits/],
    ["cells that go wrong after they were added up", 99, "product", /GPU .* finds 99 placements on /],
  ])("notices %s", (_, value, stage, words) =>
    expect(multiplyWithCells(value, stage).sums).rejects.toMatchObject({
      code: "self-check",
      message: expect.stringMatching(words),
    }),
  );

  /** Counts a piece, though each job has had so many more hits than its cells hold. */
  async function countLosing(lost) {
    const board = toBoard(10);
    const { read } = Slot.prototype;
    const spy = vi.spyOn(Slot.prototype, "read").mockImplementation(async function () {
      const results = await read.call(this);
      return (record, sum) => results(record, sum) + (sum === JOB_SUMS.hits ? lost : 0);
    });
    const pieces = spread(planPieces(board), 1);
    const counting = new Session(gpu, { board, pass: "main" }, DEFAULT_MEMORY).count(pieces);
    return [await counting.finally(() => spy.mockRestore()), subtotals(planPieces(board), {}, pieces)];
  }

  test.each([0xffff, 0x10000, 0x1ffff])(
    "leaves a piece to the CPU if overflows lose %i hits",
    async (lost) => {
      const [found, expected] = await countLosing(lost);
      expect(found).toEqual(expected);
    },
  );

  test.each([1, 0xfffe, 0x10001])("takes a loss of %i hits for no overflow", (lost) =>
    expect(countLosing(lost)).rejects.toMatchObject({ code: "self-check" }),
  );

  test("multiplies the fullest cells exactly, far past 2^32", async () => {
    const { cells, sums } = multiplyWithCells(0xffff, "product", () => {});
    expect(await sums).toEqual([BigInt(cells) * 0xffffn ** 2n]);
  });

  // Six stages, and three readings of their results.
  test.each(range(9))("gives no subtotal if submission %i does nothing", async (dropped) => {
    const bound = (target, own) =>
      new Proxy({}, { get: (_, name) => own[name] ?? target[name].bind?.(target) ?? target[name] });
    let submissions = 0;
    const submit = (commands) => submissions++ === dropped || gpu.device.queue.submit(commands);
    const deaf = { ...gpu, device: bound(gpu.device, { queue: bound(gpu.device.queue, { submit }) }) };
    await expect(countOnBoth(deaf, CASES["size 1, primary"]())).rejects.toMatchObject({
      code: "environment",
    });
  });

  test("gives no subtotal once its device is destroyed", async () => {
    const counting = countOnBoth(gpu, CASES["size 8, primary"]());
    gpu.device.destroy();
    await expect(counting).rejects.toMatchObject({ code: "environment", message: /The GPU stopped working/ });
  });
});
