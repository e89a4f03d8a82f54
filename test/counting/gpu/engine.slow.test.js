import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { BIN, nqueens, scratchFolder, startNqueens } from "../../support/cli.js";
import { PATIENCE } from "../../support/patience.js";
import { describeWithAdapter } from "./adapter.js";

const NAMED = /^The GPU is .*swiftshader.*software/im;
const waitFor = (read) => expect.poll(read, { timeout: PATIENCE, interval: 10 });
const childrenOf = ({ pid }) => execFileSync("pgrep", ["-P", String(pid)], { encoding: "utf8" });

describeWithAdapter("--engine", () => {
  test("a part from the GPU merges with one from the CPU, though the GPU's process is killed midway", async () => {
    const cwd = scratchFolder();
    const { child, output, ended } = startNqueens(
      "count 11 --part 1/2 --checkpoint 1.ckpt --engine gpu --json",
      { cwd },
    );
    await waitFor(() => output.stderr).toMatch(NAMED);
    process.kill(Number(childrenOf(child)), "SIGKILL");
    const { status, stdout, stderr } = await ended;
    expect([status, stderr]).toEqual([0, expect.stringContaining("The GPU starts again")]);
    expect(JSON.parse(stdout).engines).toMatchObject([{ name: "gpu", pieces: expect.any(Number) }]);

    nqueens("count 11 --method colour-split --part 2/2 --checkpoint 2.ckpt", { cwd });
    const merged = JSON.parse(nqueens("merge 1.ckpt 2.ckpt --audit 5 --engine gpu --json", { cwd }).stdout);
    expect(merged).toMatchObject({ count: "2680", engines: [{ name: "gpu", pieces: 5 }] });
  });

  test("a forecast samples both engines", () => {
    const { stdout } = nqueens("count 15 --forecast --samples 4 --threads 1 --engine all --json");
    const { engines, time } = JSON.parse(stdout);
    expect(engines.map(({ name, pieces }) => [name, pieces >= 2])).toEqual([
      ["cpu", true],
      ["gpu", true],
    ]);
    expect(time.estimate).toBeGreaterThan(0);
  });

  test("Ctrl-C ends a long count and the GPU's process", async () => {
    const { child, output, ended } = startNqueens("count 26 --engine gpu");
    await waitFor(() => output.stderr).toMatch(NAMED);
    const gpuProcess = Number(childrenOf(child));
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ status: 130, stdout: "" });
    const state = () =>
      execFileSync("sh", ["-c", `ps -o stat= -p ${gpuProcess} || true`], { encoding: "utf8" });
    await waitFor(state).toMatch(/^(Z.*\n)?$/);
  });
});

test.runIf(process.platform === "linux")(
  "without an adapter, gpu says what to install, and all goes on",
  () => {
    const env = { ...process.env, VK_ICD_FILENAMES: join(scratchFolder(), "none.json") };
    const advice = expect.stringMatching(/^.*No GPU adapter was found\. Install .*\n$/);
    expect(nqueens("count 8 --engine gpu", { env })).toEqual({ status: 4, stdout: "", stderr: advice });
    expect(nqueens("count 8 --engine all --double-check --json", { env })).toMatchObject({
      status: 0,
      stderr: advice,
    });
  },
);

test("without the package, or on a Linux too old for it, gpu says why, and all goes on", async () => {
  const root = fileURLToPath(new URL("../../..", import.meta.url));
  const copy = scratchFolder();
  for (const name of ["bin", "dist", "package.json"])
    cpSync(join(root, name), join(copy, name), { recursive: true });
  mkdirSync(join(copy, "node_modules"));
  for (const name of readdirSync(join(root, "node_modules")).filter((name) => name !== "webgpu"))
    symlinkSync(join(root, "node_modules", name), join(copy, "node_modules", name));
  const run = (args) =>
    startNqueens(args, { bin: BIN.replace(root, `${copy}/`), env: { ...process.env, NODE_PATH: "" } }).ended;
  const advice = expect.stringMatching(/^.*npm install webgpu\n$/);
  expect(await run("count 8 --engine gpu")).toMatchObject({ status: 4, stdout: "", stderr: advice });
  expect(await run("count 8 --engine all")).toMatchObject({ status: 0, stdout: "92\n", stderr: advice });

  mkdirSync(join(copy, "node_modules/webgpu"));
  const refusal = "/lib64/libc.so.6: version `GLIBC_2.34' not found (required by dawn.node)";
  writeFileSync(join(copy, "node_modules/webgpu/index.js"), `throw new Error(${JSON.stringify(refusal)});`);
  expect(await run("count 8 --engine gpu")).toMatchObject({
    status: 4,
    stderr: expect.stringMatching(/^.*needs a newer Linux, with glibc 2\.34.*\n$/),
  });
});
