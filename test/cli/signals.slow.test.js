import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { BIN, scratchFolder, startNqueens } from "../support/cli.js";
import { PATIENCE } from "../support/patience.js";

const until = (isSo) => vi.waitUntil(isSo, { timeout: PATIENCE });
const COUNT = "count 24 --threads 1 --checkpoint q.ckpt";

describe.skipIf(process.platform === "win32").each(["SIGTERM", "SIGHUP", "SIGUSR1", "SIGUSR2"])(
  "%s",
  (signal) => {
    test("stops a count, which leaves its checkpoint and no lock", async () => {
      const cwd = scratchFolder();
      const { child, ended } = startNqueens(COUNT, { cwd });
      await until(() => existsSync(join(cwd, "q.ckpt")));
      child.kill(signal);
      expect(await ended).toMatchObject({ status: 130, stderr: expect.stringContaining("resumes it") });
      expect(readdirSync(cwd)).toEqual(["q.ckpt"]);
    });

    test("stops a list, which leaves the old file and no partial one", async () => {
      const cwd = scratchFolder();
      writeFileSync(join(cwd, "keep.txt"), "good");
      const { child, ended } = startNqueens("list 22 --threads 1 -o keep.txt", { cwd });
      await until(() => readdirSync(cwd).length > 1);
      child.kill(signal);
      expect(await ended).toMatchObject({ status: 130, stderr: "" });
      expect([readdirSync(cwd), readFileSync(join(cwd, "keep.txt"), "utf8")]).toEqual([["keep.txt"], "good"]);
    });

    test("ends a command that waits for input, and starts no debugger", async () => {
      const { child, output, ended } = startNqueens("show -f list");
      child.stdin.on("error", () => {}).write("2 4 1 3\n".repeat(50_000));
      await until(() => output.stdout !== "");
      child.kill(signal);
      expect(await ended).toMatchObject({ signal, stderr: "" });
    });
  },
);

test.skipIf(process.platform !== "linux")(
  "a command that restarts under ulimit -v passes a signal on",
  async (context) => {
    const cwd = scratchFolder();
    const words = ["-c", 'ulimit -v 4000000; exec "$@"', "-", process.execPath, BIN, ...COUNT.split(" ")];
    const child = spawn("bash", words, { cwd, stdio: "ignore" });
    context.onTestFinished(() => void child.kill("SIGKILL"));
    await until(() => existsSync(join(cwd, "q.ckpt")));
    child.kill("SIGUSR1");
    expect([await once(child, "exit"), readdirSync(cwd)]).toEqual([[130, null], ["q.ckpt"]]);
  },
);
