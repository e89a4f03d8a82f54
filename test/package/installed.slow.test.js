import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { build, createServer, preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../support/browser.js";
import { startNqueens } from "../support/cli.js";
import { describeWithChromium } from "../support/needs.js";
import { PATIENCE } from "../support/patience.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "nqueens-package-"));
const app = join(scratch, "app");
let tarball;

const env = { ...process.env, NODE_EXTRA_CA_CERTS: process.env.NQUEENS_TEST_CERTIFICATES };
const run = async (program, args, cwd = app) =>
  (await promisify(execFile)(program, args, { cwd, env })).stdout;
const installedBin = join(app, "node_modules/.bin/nqueens");

/** Packs a copy without its scripts, since `prepare` would rebuild dist/ under the other tests. */
async function pack() {
  const copy = join(scratch, "package");
  const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  for (const name of [...manifest.files, "README.md", "LICENSE"]) {
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  }
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  return join(copy, (await run("npm", ["pack", "--silent"], copy)).trim());
}

beforeAll(async () => {
  tarball = await pack();
  mkdirSync(app);
  writeFileSync(join(app, "package.json"), '{ "type": "module", "private": true }');
  await run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", tarball]);
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test("the installed command counts", async () => {
  expect(await run(installedBin, ["count", "16"])).toBe("14772512\n");
});

test("the installed library counts, and lets the program end", async () => {
  const program = 'import { count } from "nqueens"; console.log(await count(17, { threads: 2 }));';
  expect(await run(process.execPath, ["--input-type=module", "-e", program])).toContain("95815104n");
});

test("without the optional peers, cluster says what to install", async () => {
  expect(existsSync(join(app, "node_modules/bullmq"))).toBe(false);
  const failure = await run(installedBin, ["cluster", "status", "--redis", "redis://127.0.0.1:0"]).catch(
    (error) => error,
  );
  expect(failure.stderr).toMatch(/npm install bullmq.* ioredis/);
});

test("the installed command serves the workbench", async () => {
  const { output } = startNqueens(["workbench", "--port", "0"], { bin: installedBin });
  const address = () => `${output.stdout}${output.stderr}`.match(/http:\/\/\S+/)?.[0];
  await expect.poll(address, { timeout: PATIENCE }).toBeDefined();
  expect(await (await fetch(address())).text()).toMatch(/<script[^>]* type="module"/);
});

test("the package's manifest and types are sound", async () => {
  expect(await run("npx", ["publint", "--strict", tarball], ROOT)).toContain("All good");
  await run("npx", ["attw", "--profile", "esm-only", tarball], ROOT);
});

describeWithChromium("a Vite app with no configuration", () => {
  const settings = { root: app, configFile: false, logLevel: "error" };
  const loopback = { host: "127.0.0.1", port: 0 };
  let browser;

  beforeAll(async () => {
    writeFileSync(join(app, "index.html"), '<!doctype html><script type="module" src="/main.js"></script>');
    writeFileSync(
      join(app, "main.js"),
      `import { count, solve } from "nqueens";
      Promise.all([count(17, { threads: 2 }), solve(8, { method: "rakhya", threads: 2 })])
        .then(([total, { outcome }]) => total + " " + outcome, String)
        .then((text) => document.body.append(Object.assign(document.createElement("output"), { textContent: text })));`,
    );
    browser = await launchChromium();
  });

  afterAll(() => browser?.close());

  async function answerFrom(server) {
    onTestFinished(() => server.close());
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    const answer = await page.textContent("output", { timeout: PATIENCE });
    await page.close();
    return answer;
  }

  test("counts in development", async () => {
    const server = await createServer({ ...settings, server: loopback });
    expect(await answerFrom(await server.listen())).toBe("95815104 solved");
  });

  test("counts when built", async () => {
    await build(settings);
    expect(await answerFrom(await preview({ ...settings, preview: loopback }))).toBe("95815104 solved");
  });
});
