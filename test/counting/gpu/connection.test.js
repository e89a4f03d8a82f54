import { expect, test, vi } from "vitest";
import { NQueensError } from "../../../src/base/support/errors.ts";
import { connect } from "../../../src/counting/gpu/connection.ts";

/** The adapter that each new worker finds. */
const findAdapter = vi.hoisted(() => vi.fn());

vi.mock("../../../src/base/work/pool.ts", () => ({
  Pool: class {
    call = (request) => request({ begin: async () => findAdapter() });
    stop = () => {};
  },
}));

const CARD = { name: "model card", isSoftware: false };
const lost = () => new NQueensError("environment", "The GPU stopped working.");

test("pieces that crash the driver are given up after three tries, though others succeed in between", async () => {
  findAdapter.mockReturnValue(CARD);
  const { call } = await connect({}, {});
  let tries = 0;
  const crashing = call(async () => {
    await call(async () => "other pieces");
    if (++tries < 10) throw lost();
  });
  await expect(crashing).rejects.toMatchObject({ code: "environment" });
  expect(tries).toBe(3);
});

test("a software adapter does not take the place of a card that has gone", async () => {
  findAdapter.mockReturnValue({ name: "llvmpipe", isSoftware: true }).mockReturnValueOnce(CARD);
  const { call } = await connect({}, {});
  const request = vi.fn().mockRejectedValueOnce(lost()).mockResolvedValue("counted");
  await expect(call(request)).rejects.toThrow("The GPU (model card) is no longer there.");
});
