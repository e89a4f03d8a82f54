import fc from "fast-check";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { countWithSearch } from "../../src/counting/by-search.ts";
import { countAndReport, countPart, forecast } from "../../src/index.ts";
import { toBoard } from "../../src/problem/board.ts";
import { count } from "../../src/run/count.ts";
import { solve } from "../../src/run/solve.ts";
import { referenceSolutions } from "../solvers/completion/reference.ts";
import { ALL, FUNDAMENTAL } from "./known.js";

// Real workers, which a test can count, and kill in the middle of a call.
const workers = vi.hoisted(() => ({ started: [], calls: 0, diesAt: () => false }));
vi.mock("../../src/base/platform/workers.ts", async (original) => {
  const actual = await original();
  const startWorker = (source, hooks) => {
    const { endpoint, terminate } = actual.startWorker(source, hooks);
    const thread = { isAlive: true };
    const post = endpoint.postMessage.bind(endpoint);
    endpoint.postMessage = (...message) => {
      post(...message);
      if (workers.diesAt(++workers.calls)) hooks.onDeath("a test killed it");
    };
    workers.started.push(thread);
    const end = () => {
      thread.isAlive = false;
      terminate();
    };
    return { endpoint, terminate: end };
  };
  return { ...actual, startWorker };
});

beforeEach(() => {
  Object.assign(workers, { started: [], calls: 0, diesAt: () => false });
  return () => expect(workers.started.filter((thread) => thread.isAlive)).toEqual([]);
});

const code = (wanted) => expect.objectContaining({ name: "NQueensError", code: wanted });

describe("count", () => {
  test("all and fundamental counts match the published ones", async () => {
    for (let n = 0; n <= 16; n++) {
      expect([n, await count(n), await count(n, { fundamental: true })]).toEqual([n, ALL[n], FUNDAMENTAL[n]]);
    }
  });

  test.each([1, 3])("%i threads and the least memory give the same count", async (threads) => {
    expect(await count(17, { threads, memory: "16MB" })).toBe(ALL[17]);
    expect(workers.started.length).toBe(threads === 1 ? 0 : threads);
  });

  test("a small board starts no worker", async () => {
    await count(12, { fundamental: true, doubleCheck: true });
    expect(workers.started).toEqual([]);
  });

  test("workers that die cost only their pieces", async () => {
    workers.diesAt = (call) => call === 4 || call === 9;
    expect(await count(17, { threads: 2 })).toBe(ALL[17]);
    expect(workers.started.length).toBe(4);
  });

  test("workers that always die are an error", async () => {
    workers.diesAt = () => true;
    await expect(count(17, { threads: 2 })).rejects.toEqual(code("environment"));
  });

  test("progress rises from 0 to 1", async () => {
    const reports = [];
    await count(17, { threads: 1, onProgress: (report) => reports.push(report) });
    const fractions = reports.map(({ fraction }) => fraction);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect([fractions[0], fractions.at(-1), reports.at(-1).secondsLeft]).toEqual([0, 1, 0]);
    expect(reports[0].secondsLeft).toBeGreaterThan(0);
  });

  test("a signal or a timeout stops even the largest board", async () => {
    await expect(count(8, { signal: AbortSignal.abort() })).rejects.toEqual(code("aborted"));
    await expect(count(29, { signal: AbortSignal.timeout(100) })).rejects.toEqual(code("aborted"));
    await expect(count(27, { fundamental: true, timeout: 0.1 })).rejects.toEqual(code("timeout"));
    await expect(count({ n: 40, queens: [[0, 0]] }, { timeout: 0.1 })).rejects.toEqual(code("timeout"));
    expect(await count(16, { timeout: 1e9 })).toBe(ALL[16]);
  });

  test.each([-3, 4.5, 31, 1e9, "8", null, { n: 31 }])(
    "the size %j is refused with the range",
    async (size) => {
      await expect(count(size)).rejects.toThrow("from 0 to 30");
    },
  );

  test.each([
    { threads: 0 },
    { memory: 1 },
    { timeout: 0 },
    { part: "1/2" },
    { checkpoint: "a" },
    { options: { a: 1 } },
    { method: "bitmask", doubleCheck: true },
    { dimensions: 3, fundamental: true },
  ])("%j is refused", async (options) => {
    await expect(count(8, options)).rejects.toEqual(code("invalid-argument"));
  });

  test("a bad or misspelt option is named", async () => {
    await expect(count(8, { memory: "lots" })).rejects.toMatchObject({ option: "memory" });
    await expect(count(29, { memory: "16MB" })).rejects.toMatchObject({
      code: "too-large",
      option: "memory",
    });
    await expect(countPart(8, "0/2")).rejects.toMatchObject({ option: "part" });
    await expect(count(8, { fundemental: true })).rejects.toMatchObject({ option: "fundamental" });
    await expect(forecast(8, { sample: 5 })).rejects.toMatchObject({ option: "samples" });
  });

  test("a report adds the time, and the most queens that fit", async () => {
    const seconds = expect.any(Number);
    expect(await countAndReport(8)).toEqual({
      n: 8,
      counter: "half-join",
      count: 92n,
      thirds: 276n,
      part: null,
      seconds,
    });
    expect(await countAndReport(3, { dimensions: 3 })).toMatchObject({ count: 16n, maximum: 4 });
  });

  test("a notice tells when the memory allows fewer threads", async () => {
    const stopper = new AbortController();
    const options = {
      threads: 1024,
      memory: "1TB",
      signal: stopper.signal,
      onNotice: (text) => stopper.abort(text),
    };
    await expect(count(29, { ...options, method: "half-join" })).rejects.toEqual(code("aborted"));
    expect(stopper.signal.reason).toMatch(/^There is memory for \d+ of \d+ threads/);
  });

  test("a method counts, and so do more dimensions", async () => {
    expect(await count(8, { method: "backtracking" })).toBe(92n);
    expect(await count(8, { method: "bitmask", fundamental: true })).toBe(12n);
    await expect(count(8, { method: "annealing" })).rejects.toThrow("annealing cannot count");
    await expect(count(20, { method: "backtracking", timeout: 0.05 })).rejects.toEqual(code("timeout"));
    expect([
      await count(3, { dimensions: 3 }),
      await count(3, { dimensions: 2 }),
      await count(8, { dimensions: 2 }),
    ]).toEqual([16n, 8n, 92n]);
  });
});

describe("constrained boards", () => {
  const boards = fc.integer({ min: 1, max: 9 }).chain((n) => {
    const squares = (maxLength) => fc.array(fc.tuple(fc.nat(n - 1), fc.nat(n - 1)), { maxLength });
    const diagonal = fc.record({ kind: fc.constantFrom("sum", "difference"), index: fc.nat(2 * n - 2) });
    return fc.record({
      n: fc.constant(n),
      queens: squares(2),
      blocked: squares(n),
      diagonals: fc.array(diagonal, { maxLength: 2 }),
    });
  });

  test("the chosen counter and both decompositions agree with plain backtracking", async () => {
    await fc.assert(
      fc.asyncProperty(boards, async (board) => {
        const expected = BigInt([...referenceSolutions(toBoard(board))].length);
        expect([await count(board), await count(board, { doubleCheck: true })]).toEqual([expected, expected]);
      }),
    );
  });

  test("a split by the first row's queen can be rerun and summed", async () => {
    const counts = Array.from({ length: 10 }, (_, column) => count({ n: 10, queens: [[0, column]] }));
    expect((await Promise.all(counts)).map(Number)).toEqual([64, 48, 65, 93, 92, 92, 93, 65, 48, 64]);
  });

  test("a search on several threads adds up", async () => {
    const board = toBoard({ n: 13, queens: [[0, 1]] });
    expect(await countWithSearch(board, 1, { threads: 2 })).toBe(await count(board, { doubleCheck: true }));
    expect(workers.started.length).toBe(2);
  });

  test("a huge board with few open rows is counted, and one with many is refused", async () => {
    const { queens } = await solve(5000, { seed: 1 });
    const fixed = Array.from(queens, (column, row) => [row, column]);
    expect(await count({ n: 5000, queens: fixed.slice(1) })).toBe(1n);
    await expect(count({ n: 5000, queens: fixed.slice(0, 1) })).rejects.toEqual(code("too-large"));
    await expect(count({ n: 5000, queens: fixed }, { doubleCheck: true })).rejects.toThrow("up to 1000");
    await expect(count({ n: 8, queens: [[0, 0]] }, { fundamental: true })).rejects.toEqual(
      code("unsupported"),
    );
  });
});

describe("saved states", () => {
  test("a count that is stopped at each save and resumed from JSON ends exact", async () => {
    let resume;
    let total;
    let calls = 0;
    for (; total === undefined; calls++) {
      const pause = new AbortController();
      const before = JSON.stringify(resume?.runs ?? []);
      const onSave = (saved) => {
        expect(saved.seconds).toBeGreaterThanOrEqual(resume?.seconds ?? 0);
        resume = JSON.parse(JSON.stringify(saved));
        if (calls < 3 && JSON.stringify(saved.runs) !== before) pause.abort();
      };
      total = await count(18, { resume, onSave, signal: pause.signal, threads: 1 + (calls % 2) }).catch(
        (error) => {
          expect(error).toEqual(code("aborted"));
        },
      );
    }
    expect([total, resume.runs.length]).toEqual([ALL[18], 1]);
    expect(calls).toBeGreaterThan(1);
  });

  test("a state that is damaged, foreign or from another release is refused", async () => {
    const { saved } = await countPart(10, "1/1");
    const whole = { ...saved, part: null };
    const [run] = saved.runs;
    expect(await count(10, { resume: whole })).toBe(724n);
    const faults = [
      ["text", "not a saved count"],
      [saved, "holds part 1/1 of n = 10, not n = 10"],
      [{ ...whole, version: 2 }, "another release"],
      [{ ...whole, pieceFormat: 99 }, "another release"],
      [{ ...whole, board: { ...whole.board, n: 1e6 } }, "damaged"],
      [{ ...whole, seconds: -1 }, "seconds cannot be -1"],
      [{ ...whole, runs: [run, run] }, "repeats"],
      [{ ...whole, runs: [{ ...run, to: 1e9 }] }, "has no pieces"],
      [{ ...whole, runs: [{ ...run, thirds: ["1", "2"] }] }, "2 subtotals"],
      [{ ...whole, runs: [{ ...run, thirds: ["0x10"] }] }, "runs.0.thirds.0"],
    ];
    for (const [resume, message] of faults) await expect(count(10, { resume })).rejects.toThrow(message);
    await expect(countPart(10, "1/2", { resume: { ...saved, part: "1/2" } })).rejects.toThrow("another part");
  });

  test("a wrong subtotal fails the self-checks", async () => {
    const saved = { ...(await countPart(10, "1/1")).saved, part: null };
    const withThirds = (thirds) => ({ ...saved, runs: [{ ...saved.runs[0], thirds: [thirds] }] });
    await expect(count(10, { resume: withThirds("2173") })).rejects.toEqual(code("self-check"));
    await expect(count(10, { resume: withThirds("2175") })).rejects.toThrow("published count");
    const { saved: both } = await countPart(10, "1/1", { fundamental: true });
    const runs = [both.runs[0], { ...both.runs[1], thirds: ["3"] }];
    const resume = { ...both, part: null, runs };
    await expect(count(10, { resume, fundamental: true })).rejects.toThrow("Burnside");
    await expect(count(10, { resume: withThirds("2175"), doubleCheck: true })).rejects.toThrow(
      "double check failed",
    );
  });
});

describe("forecast", () => {
  test("a seed repeats it on any number of threads, and the interval holds the count", async () => {
    const [one, two] = await Promise.all(
      [1, 2].map((threads) => forecast(16, { samples: 400, seed: 1, threads })),
    );
    expect(one).toMatchObject({ kind: "sampled", samples: 400, seed: 1, solutions: two.solutions });
    const { estimate, high } = one.solutions;
    expect(Math.abs(estimate - Number(ALL[16]))).toBeLessThan(2 * (high - estimate));
    expect(high / estimate).toBeLessThan(1.25);
    expect(one.time.high).toBeGreaterThan(one.time.low);
  });

  test("follows the counter that count would choose, past size 30 too", async () => {
    const { queens } = await solve(40, { seed: 1 });
    const board = { n: 40, queens: Array.from(queens.subarray(0, 23), (column, row) => [row, column]) };
    const { counter, solutions } = await forecast(board, { samples: 20, seed: 1, threads: 1 });
    expect(counter).toBe("search");
    expect(Math.abs(solutions.estimate - Number(await count(board)))).toBeLessThanOrEqual(
      2 * (solutions.high - solutions.estimate),
    );
    const small = {
      n: 10,
      queens: [
        [0, 1],
        [1, 3],
        [2, 5],
      ],
    };
    const inParts = await forecast(small, { part: "1/2" });
    expect(inParts.part).toBe("1/2");
    expect([inParts.counter, inParts.solutions.estimate]).toEqual(["half-join", Number(await count(small))]);
  });

  test("ends at the first of its two budgets", async () => {
    expect((await forecast(16, { samples: 1_000_000, seconds: 0.01, threads: 1 })).samples).toBe(8);
  });

  test("a quick board is counted in full, and a slow one can be stopped", async () => {
    expect(await forecast(8)).toMatchObject({
      kind: "counted",
      solutions: { estimate: 92, low: 92, high: 92 },
    });
    await expect(forecast(28, { signal: AbortSignal.timeout(100) })).rejects.toEqual(code("aborted"));
  });
});

test("a total that failed its double check is withheld from a later call too", async () => {
  let saved;
  await count(8, {
    doubleCheck: true,
    onSave: (state) => {
      saved = state;
    },
  });
  const runs = saved.runs.map((run) => (run.pass === "check" ? { ...run, thirds: ["279"] } : run));
  await expect(count(8, { resume: { ...saved, runs } })).rejects.toEqual(code("self-check"));
});
