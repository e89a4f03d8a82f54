import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BIN, nqueens, scratchFolder } from "../support/cli.js";

const node = (...words) => spawnSync(process.execPath, words, { encoding: "utf8" });

describe.skipIf(process.platform !== "linux")("under ulimit -v", () => {
  const limited = (...words) =>
    spawnSync("bash", ["-c", 'ulimit -v 4000000; exec "$@"', "-", process.execPath, ...words], {
      encoding: "utf8",
    });

  test("counts work, one after another and on threads", () => {
    const { status, stdout } = limited(BIN, "count", "1..16");
    expect([status, stdout]).toEqual([0, expect.stringMatching(/\b92\n.*14772512\n$/s)]);
  });

  test("the library names the cure, unless Node is new enough to apply it by itself", () => {
    const library = new URL("../../dist/index.js", import.meta.url);
    const script = `import("${library}").then(({ count }) => count(8)).then(console.log, (error) => console.log(error.code, error.message))`;
    const isOld = Number.parseInt(process.versions.node, 10) <= 22;
    expect(limited("-e", script).stdout).toMatch(
      isOld
        ? /^environment .*--disable-wasm-trap-handler/
        : /^environment .*--disable-wasm-trap-handler|^92n\n$/,
    );
  });
});

test("threads fail in one line that names the version, on a Node without getBuiltinModule", () => {
  const old = "data:text/javascript,delete process.getBuiltinModule";
  const { status, stderr } = node("--import", old, BIN, "estimate", "8");
  expect([status, stderr]).toEqual([4, expect.stringMatching(/^nqueens: Threads need Node 20\.19.*\n$/)]);
  expect(stderr).toContain(process.versions.node);
});

test("a short count loads neither the solvers nor the reader", () => {
  const env = { ...process.env, NODE_DEBUG: "esm" };
  const { stderr } = spawnSync(process.execPath, [BIN, "count", "8"], { encoding: "utf8", env });
  expect(stderr).toMatch(/cli\/core-/);
  expect(stderr.match(/cli\/(solve|formats)-/g)).toBeNull();
});

test("too many threads are capped, with a note", () => {
  const stderr = expect.stringMatching(/^Using \d+ threads?, not 1000/);
  expect(nqueens("estimate 2000 --threads 1000")).toMatchObject({ status: 0, stderr });
});

test("a list that runs out of time says so, whatever its method", () => {
  expect(nqueens("list 2000000 --method rakhya --timeout 0.001").stderr).toMatch(/^timeout: /m);
});

test("show names a parse error, and does not take it for a second board", () => {
  const { status, stderr } = nqueens("show -f cnf", { input: "2 4 1 3\n[1, 2, x\n" });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/line 2/i)]);
});

describe("compare --load, with a heap of 512 MB", () => {
  const load = (...words) => node("--max-old-space-size=512", BIN, "compare", "--load", ...words);

  test("reads a million runs and writes them again", () => {
    const folder = scratchFolder();
    const saved = JSON.parse(readFileSync(new URL("../studies/fixtures/comparison-1.json", import.meta.url)));
    const [row] = saved.rows;
    const trials = Array.from({ length: 100_000 }, (_, at) => ({
      ...row.trials[0],
      seed: 4e9 + at,
      seconds: 1 / (at + 7),
    }));
    const text = JSON.stringify({ ...row, n: "N", trials });
    const [opening, closing] = JSON.stringify({ ...saved, rows: ["ROWS"] }).split('"ROWS"');
    const file = openSync(join(folder, "million.json"), "w");
    for (let n = 4; n < 14; n++) writeSync(file, (n === 4 ? opening : ",") + text.replace('"N"', n));
    writeSync(file, closing);
    closeSync(file);
    const outputs = ["-o", join(folder, "runs.csv"), "-o", join(folder, "again.json"), "--trials"];
    expect(load(join(folder, "million.json"), ...outputs)).toMatchObject({ status: 0 });
    expect(readFileSync(join(folder, "runs.csv"), "latin1").match(/\n/g)).toHaveLength(1_000_001);
  }, 600_000);

  test("refuses 60 MB of other JSON", () => {
    const path = join(scratchFolder(), "other.json");
    writeFileSync(path, `[${"{},".repeat(20_000_000)}{}]`);
    expect(load(path)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("is not a saved comparison"),
    });
  });
});
