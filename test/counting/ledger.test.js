import fc from "fast-check";
import { expect, test } from "vitest";
import { Ledger, sizeOf } from "../../src/counting/ledger/ledger.ts";
import { findOverlaps, reconcile } from "../../src/counting/ledger/overlaps.ts";
import { parsePart, rangesOfPart } from "../../src/counting/ledger/parts.ts";
import { chooseResources, parseMemory } from "../../src/counting/resources.ts";
import { countSymmetric } from "../../src/counting/turn-counter.ts";
import { symmetricPieces } from "../../src/counting/turns.ts";
import { halfJoin } from "../../src/solvers/half-join/counter.ts";
import { HALF_TURN, QUARTER_TURN } from "./known.js";

const PIECES = 30;
const piecesOf = (ranges) =>
  ranges.flatMap(({ from, to }) => Array.from({ length: to - from }, (_, at) => from + at));
const thirdsOf = (range) => piecesOf([range]).reduce((sum, piece) => sum + BigInt(piece * piece + 1), 0n);
const subtotal = (from, to, source = "a") => ({ from, to, thirds: thirdsOf({ from, to }), source });
const subtotals = fc.array(
  fc
    .tuple(fc.nat(PIECES - 1), fc.integer({ min: 1, max: 5 }))
    .map(([from, size]) => subtotal(from, Math.min(PIECES, from + size))),
  { maxLength: 30 },
);

test("a ledger folds ranges in any order, refuses a repeat, and knows its gaps", () => {
  fc.assert(
    fc.property(subtotals, (offered) => {
      const ledger = new Ledger();
      const held = new Set();
      for (const each of offered) {
        if (piecesOf([each]).some((piece) => held.has(piece)))
          expect(() => ledger.add(each)).toThrow("already holds");
        else {
          ledger.add(each);
          for (const piece of piecesOf([each])) held.add(piece);
        }
      }
      const wanted = [
        { from: 2, to: 11 },
        { from: 14, to: PIECES },
      ];
      expect(piecesOf(ledger.gaps(wanted))).toEqual(piecesOf(wanted).filter((piece) => !held.has(piece)));
      expect(ledger.entries.length).toBe([...held].filter((piece) => !held.has(piece - 1)).length);
      for (const entry of ledger.entries) expect(entry.thirds).toBe(thirdsOf(entry));
    }),
  );
});

test("true subtotals reconcile into disjoint true ones, however they overlap", () => {
  fc.assert(
    fc.property(subtotals, (offered) => {
      const covered = piecesOf(reconcile(offered).cover);
      expect(new Set(covered).size).toBe(covered.length);
      for (const each of reconcile(offered).cover) expect(each.thirds).toBe(thirdsOf(each));
      expect(findOverlaps(offered).repeats).toBe(sizeOf(offered) - new Set(piecesOf(offered)).size);
      const whole = [...offered, subtotal(0, 13), subtotal(13, PIECES)];
      expect(sizeOf(reconcile(whole).cover)).toBe(PIECES);
    }),
  );
});

test("a folded sum is compared with the pieces that fill it, and bounds those that it contains", () => {
  const pieces = [subtotal(0, 1, "b"), subtotal(1, 2, "b"), subtotal(2, 3, "b")];
  expect(reconcile([subtotal(0, 3), ...pieces]).comparisons).toBe(1);
  const wrong = { ...subtotal(0, 3), thirds: 2n };
  expect(() => reconcile([wrong, ...pieces])).toThrow("a and b disagree");
  expect(() => reconcile([wrong, ...pieces.slice(0, 2)])).toThrow("a and b disagree");
});

test("the parts of a split hold every piece once", () => {
  fc.assert(
    fc.property(
      fc.oneof(
        fc.nat(50),
        fc.nat(100_000),
        fc.maxSafeNat().map((big) => big % 1e11),
      ),
      fc.integer({ min: 1, max: 9 }),
      (pieces, total) => {
        const ledger = new Ledger();
        const ranges = Array.from({ length: total }, (_, at) =>
          rangesOfPart(pieces, { index: at + 1, total }),
        );
        for (const range of ranges.flat().sort((a, b) => a.from - b.from))
          ledger.add({ ...range, thirds: 0n });
        expect(ledger.entries).toEqual(pieces ? [{ from: 0, to: pieces, thirds: 0n }] : []);
      },
    ),
    { numRuns: 40 },
  );
});

test.each(["0/4", "5/4", "1/0", "3", "1/2/3", "-1/4", "1.5/4", "1/100001", 3])(
  "the part %j is refused",
  (text) => {
    expect(() => parsePart(text)).toThrow("I from 1 to K");
  },
);

test("symmetric counts match the published ones", () => {
  for (let n = 2; n <= 20; n++) {
    const counts = Array.from({ length: symmetricPieces(n) }, (_, piece) => countSymmetric(n, piece));
    const sum = (field) => BigInt(counts.reduce((total, each) => total + each[field], 0));
    expect([n, sum("halfTurn"), sum("quarterTurn")]).toEqual([n, HALF_TURN[n], QUARTER_TURN[n]]);
  }
});

test("memory is read with or without a unit", () => {
  const read = ["512M", "512mb", "512 MiB", "0.5G", "524288k", "536870912", 2 ** 29].map((text) =>
    parseMemory(text),
  );
  expect(new Set(read)).toEqual(new Set([2 ** 29]));
  for (const text of ["512", "1KB", "", "lots", "-1G", "1e9", Number.NaN])
    expect(() => parseMemory(text)).toThrow("at least");
});

test("a machine that lacks the memory gets fewer threads, and at last a lower limit", () => {
  const gigabyte = 2 ** 30;
  const load = (n) => ({ counter: halfJoin, n });
  expect(chooseResources(load(27), { threads: 8 }, 3.5 * gigabyte)).toEqual({
    wanted: 8,
    threads: 3,
    memory: gigabyte,
  });
  expect(chooseResources(load(27), { threads: 8, memory: "256M" }, 3.5 * gigabyte).threads).toBe(8);
  expect(chooseResources(load(18), { threads: 8 }, 3.5 * gigabyte).threads).toBe(8);
  const { threads, memory } = chooseResources(load(27), { threads: 8 }, gigabyte / 2);
  expect([threads, memory < gigabyte / 2]).toEqual([1, true]);
});
