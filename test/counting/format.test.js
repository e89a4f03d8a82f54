// The fixtures were written by the first release. Every later one must read them, and count them alike.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { rangesOfPart } from "../../src/counting/ledger/parts.ts";
import { countWithCheckpoint, merge } from "../../src/node.ts";
import { count } from "../../src/run/count.ts";
import { scratchFolder } from "../support/cli.js";
import { ALL, FUNDAMENTAL } from "./known.js";

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

test("a part of version 1 passes a full audit, and merges with parts counted today", async () => {
  const options = { fundamental: true, doubleCheck: true };
  const today = join(scratchFolder(), "2.ckpt");
  await countWithCheckpoint(9, today, { ...options, part: "2/2" });
  const merged = await merge([fixture("v1-part.ckpt"), today], { ...options, audit: 1e6 });
  expect(merged).toMatchObject({ count: FUNDAMENTAL[9], doubleChecked: true, overlaps: { pieces: 0 } });
});

test("an unfinished checkpoint and a saved state of version 1 resume", async () => {
  const path = join(scratchFolder(), "q.ckpt");
  copyFileSync(fixture("v1-unfinished.ckpt"), path);
  expect((await countWithCheckpoint({ n: 10, queens: [[0, 1]] }, path)).count).toBe(48n);
  expect(await count(11, { resume: JSON.parse(readFileSync(fixture("v1-state.json"), "utf8")) })).toBe(
    ALL[11],
  );
});

test("the stripes of a part are those that the format describes", () => {
  const fmix32 = (round) => {
    let bits = BigInt(round);
    bits = ((bits ^ (bits >> 16n)) * 0x85ebca6bn) % 2n ** 32n;
    bits = ((bits ^ (bits >> 13n)) * 0xc2b2ae35n) % 2n ** 32n;
    return Number(bits ^ (bits >> 16n));
  };
  const stripe = Math.floor(1e10 / (2000 * Math.floor(2 ** 20 / 2000)));
  const starts = rangesOfPart(1e10, { index: 7, total: 2000 }).map(({ from }) => from);
  expect(starts.slice(0, 4)).toEqual(
    [0, 1, 2, 3].map((round) => (round * 2000 + ((6 + fmix32(round)) % 2000)) * stripe),
  );
});
