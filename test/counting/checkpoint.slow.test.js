import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { createRandom } from "../../src/base/support/random.ts";
import { readCheckpoint } from "../../src/counting/checkpoint/lines.ts";
import { lockFile } from "../../src/counting/checkpoint/lock.ts";
import { countWithCheckpoint } from "../../src/node.ts";
import { BIN, scratchFolder, startNqueens } from "../support/cli.js";
import { PATIENCE } from "../support/patience.js";
import { ALL, FUNDAMENTAL } from "./known.js";

const scratchFile = () => join(scratchFolder(), "q.ckpt");
const until = (condition) => vi.waitUntil(condition, { timeout: PATIENCE, interval: 3 });
const hasWork = (path) => fs.existsSync(path) && fs.readFileSync(path, "utf8").includes("thirds");

function isLockedBy(path, { pid }) {
  try {
    return fs.readdirSync(`${path}.lock`).some((name) => name.includes(`-${pid}-`));
  } catch {
    return false;
  }
}

/** A finished checkpoint whose last write holds the symmetric pass. */
async function finishedCheckpoint() {
  const path = scratchFile();
  await countWithCheckpoint(6, path);
  await countWithCheckpoint(6, path, { fundamental: true });
  return { path, bytes: fs.readFileSync(path) };
}

describe("crashes", () => {
  test("a count that is killed at 50 random moments ends exact", { timeout: 300_000 }, async () => {
    const path = scratchFile();
    const random = createRandom(1);
    const start = () =>
      startNqueens([
        "count",
        "18",
        "--checkpoint",
        path,
        "--threads",
        `${1 + random.below(2)}`,
        "--memory",
        `${32 << random.below(4)}M`,
      ]);
    for (let kills = 0; kills < 50; ) {
      const { child, ended } = start();
      await until(() => isLockedBy(path, child) || child.exitCode !== null);
      await sleep(random.below(170));
      child.kill("SIGKILL");
      const { signal, stdout } = await ended;
      if (signal) kills++;
      if (signal && !stdout) continue;
      expect(stdout).toBe(`${ALL[18]}\n`);
      fs.rmSync(path);
    }
    expect(await start().ended).toMatchObject({ status: 0, stdout: `${ALL[18]}\n` });
    expect(fs.readdirSync(join(path, ".."))).toEqual(["q.ckpt"]);
  });

  test("a file that is cut at any byte of its last write, or earlier, keeps its whole lines, and ends exact", async () => {
    const { path, bytes } = await finishedCheckpoint();
    const lastWrite = bytes.lastIndexOf("\n", -2);
    for (let length = 0; length <= bytes.length; length += length < lastWrite - 9 ? 9 : 1) {
      fs.writeFileSync(path, bytes.subarray(0, length));
      expect((await countWithCheckpoint(6, path, { fundamental: true })).count).toBe(FUNDAMENTAL[6]);
      const kept = bytes.subarray(0, length).lastIndexOf("\n") + 1;
      expect(fs.readFileSync(path, "utf8").slice(0, kept)).toBe(bytes.toString("utf8", 0, kept));
      expect((await readCheckpoint(path)).length).toBe(fs.statSync(path).size);
    }
  });

  test("a last write with blocks of zeros is a torn one", async () => {
    const { path, bytes } = await finishedCheckpoint();
    fs.writeFileSync(path, bytes.fill(0, bytes.length - 60, bytes.length - 30));
    expect((await countWithCheckpoint(6, path, { fundamental: true })).count).toBe(FUNDAMENTAL[6]);
  });

  test.each(["SIGINT", "SIGTERM"])("%s saves, and the next start carries the time over", async (signal) => {
    const path = scratchFile();
    const { child, ended } = startNqueens(["count", "21", "--checkpoint", path, "--threads", "1"]);
    await until(() => hasWork(path));
    const before = fs.statSync(path).size;
    child.kill(signal);
    // Under npx, one Ctrl-C arrives twice.
    await sleep(1);
    child.kill(signal);
    expect(await ended).toMatchObject({
      status: 130,
      stdout: "",
      stderr: expect.stringContaining("resumes it"),
    });
    expect(fs.statSync(path).size).toBeGreaterThan(before);
    const { seconds } = (await readCheckpoint(path)).tally;
    const next = startNqueens(["count", "21", "--checkpoint", path, "--threads", "1"]);
    await until(() => next.output.stderr.includes("Resuming"));
    next.child.kill(signal);
    await next.ended;
    expect((await readCheckpoint(path)).tally.seconds).toBeGreaterThan(seconds);
  });

  test("a write that finds no room stops the count, and what was saved is kept", async () => {
    const path = scratchFile();
    await countWithCheckpoint(6, path);
    const saved = fs.readFileSync(path, "utf8");
    const limited = (args) =>
      spawnSync("bash", ["-c", 'ulimit -f 1; exec "$@"', "-", process.execPath, BIN, "count", ...args], {
        encoding: "utf8",
      });
    expect(limited(["24", "--checkpoint", `${path}24`])).toMatchObject({
      status: 4,
      stdout: "",
      stderr: expect.stringContaining(`Cannot write ${path}24`),
    });
    expect((await readCheckpoint(`${path}24`)).length).toBe(fs.statSync(`${path}24`).size);
    await countWithCheckpoint(14, `${path}14`);
    const full = fs.readFileSync(`${path}14`, "utf8");
    expect(limited(["14", "--checkpoint", `${path}14`, "--double-check"]).status).toBe(4);
    expect([fs.readFileSync(path, "utf8"), fs.readFileSync(`${path}14`, "utf8")]).toEqual([saved, full]);
  });
});

describe("files that are refused by name and left untouched", () => {
  async function expectRefusal(path, content, message, board = 6, options = {}) {
    fs.writeFileSync(path, content);
    const error = await countWithCheckpoint(board, path, options).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "invalid-input", message: expect.stringMatching(message) });
    expect(error.message).toContain(path);
    expect(fs.readFileSync(path).equals(Buffer.from(content))).toBe(true);
    expect(fs.existsSync(`${path}.lock`)).toBe(false);
  }

  test("one with any byte changed, or a line removed", async () => {
    const { path, bytes } = await finishedCheckpoint();
    for (let at = 0; at < bytes.length - 1; at++) {
      await expectRefusal(
        path,
        bytes.with(at, bytes[at] ^ 1),
        /is damaged: line \d|not an nqueens checkpoint/,
      );
    }
    await expectRefusal(
      path,
      String(bytes).split("\n").toSpliced(1, 1).join("\n"),
      /line 2 fails its checksum/,
    );
  });

  test("one that an editor has reformatted", async () => {
    const { path, bytes } = await finishedCheckpoint();
    await expectRefusal(path, String(bytes).replaceAll(":", ": "), /reformatted/);
    await expectRefusal(path, String(bytes).replaceAll("\n", "\r"), /reformatted/);
  });

  test("one from another count", async () => {
    const { path, bytes } = await finishedCheckpoint();
    await expectRefusal(path, bytes, /holds n = 6, not n = 7/, 7);
    await expectRefusal(path, bytes, /not part 1\/2 of n = 6/, 6, { part: "1/2" });
    await expectRefusal(path, bytes, /another count/, { n: 6, blocked: [[0, 0]] });
  });

  test.each(["my thesis", "my thesis\n", "\n", '{"n":6}', "\0\0\0\0"])("another file: %j", (text) =>
    expectRefusal(scratchFile(), text, /not an nqueens checkpoint/),
  );

  test("a folder, or a path into none", async () => {
    const folder = scratchFolder();
    await expect(countWithCheckpoint(6, folder)).rejects.toThrow("it is a folder");
    await expect(countWithCheckpoint(6, join(folder, "no", "q"))).rejects.toThrow("no such file or folder");
    expect(fs.readdirSync(folder)).toEqual([]);
  });
});

test("a finished file gives its count unchanged, also with Windows line ends or the board in another order", async () => {
  const path = scratchFile();
  const blocked = [
    [0, 1],
    [3, 3],
  ];
  const first = await countWithCheckpoint({ n: 8, blocked }, path);
  const text = `\ufeff${fs.readFileSync(path, "utf8").replaceAll("\n", "\r\n")}`;
  fs.writeFileSync(path, text);
  expect(await countWithCheckpoint({ n: 8, blocked: blocked.toReversed() }, path)).toEqual(first);
  expect(fs.readFileSync(path, "utf8")).toBe(text);
});

test.each(["", "\n\n \n"])("a file that ends in %j loses nothing, and can grow", async (ending) => {
  const { path, bytes } = await finishedCheckpoint();
  fs.writeFileSync(path, String(bytes).trimEnd() + ending);
  expect((await readCheckpoint(path)).tally.missing("symmetric")).toEqual([]);
  await countWithCheckpoint(6, path, { doubleCheck: true });
  expect(fs.readFileSync(path).subarray(0, bytes.length).equals(bytes)).toBe(true);
  expect((await readCheckpoint(path)).tally.missing("check")).toEqual([]);
});

describe("the lock", () => {
  test("keeps a second process out, also by way of a link, until the first is dead", async () => {
    const path = scratchFile();
    const { child, ended } = startNqueens(["count", "22", "--checkpoint", path, "--threads", "1"]);
    await until(() => fs.existsSync(path));
    fs.symlinkSync(path, `${path}.link`);
    await expect(countWithCheckpoint(22, `${path}.link`)).rejects.toThrow(`in use by process ${child.pid}`);
    child.kill("SIGKILL");
    await ended;
    (await lockFile(path)).release();
    expect(fs.existsSync(`${path}.lock`)).toBe(false);
  });

  test("keeps a second count out by way of a link without a target, or a hard link in another folder", async () => {
    const [path, soft, hard] = [scratchFile(), scratchFile(), scratchFile()];
    fs.symlinkSync(path, soft);
    const { child } = startNqueens(["count", "22", "--checkpoint", soft, "--threads", "1"]);
    await until(() => fs.existsSync(path) && fs.statSync(path).size > 0);
    fs.linkSync(path, hard);
    for (const name of [path, hard])
      await expect(countWithCheckpoint(22, name)).rejects.toThrow(`in use by process ${child.pid}`);
  });

  test("is not needed for a count that is finished", async () => {
    const { path } = await finishedCheckpoint();
    // This stands in for a read-only folder, which would not stop the root user.
    fs.writeFileSync(`${path}.lock`, "");
    expect((await countWithCheckpoint(6, path)).count).toBe(4n);
    await expect(countWithCheckpoint(6, path, { doubleCheck: true })).rejects.toThrow("Cannot write");
  });

  test("goes to exactly one of several that ask at once", async () => {
    const path = scratchFile();
    const results = await Promise.allSettled([1, 2, 3].map(() => lockFile(path)));
    const held = results.flatMap(({ value }) => value ?? []);
    for (const lock of held) lock.release();
    expect(held.length).toBe(1);
  });

  test("of another machine holds while its heart beats, and not after", async () => {
    const path = scratchFile();
    const claim = join(`${path}.lock`, `${"0".repeat(16)}-7-0-${crypto.randomUUID()}`);
    fs.mkdirSync(`${path}.lock`);
    fs.writeFileSync(claim, "");
    const heart = setInterval(() => fs.utimesSync(claim, new Date(), new Date()), 20);
    await expect(lockFile(path).finally(() => clearInterval(heart))).rejects.toThrow(
      "process 7 on another machine",
    );
    fs.utimesSync(claim, 0, 0);
    expect((await countWithCheckpoint(6, path)).count).toBe(4n);
  });

  test("once lost, stops the count", async () => {
    const path = scratchFile();
    const onProgress = () => fs.rmSync(`${path}.lock`, { recursive: true, force: true });
    await expect(countWithCheckpoint(22, path, { onProgress, threads: 1 })).rejects.toThrow(
      "its lock was taken",
    );
  });
});
