// Runs each page's examples top to bottom in an empty folder. docs/architecture.md gives the conventions.
import { execFile } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { BIN, scratchFolder } from "../support/cli.js";
import { asksForJson, parseJsonLines } from "../support/json.js";
import { describeWithRedis } from "../support/needs.js";
import { PATIENCE } from "../support/patience.js";
import { blocksOf, commandsOf, outputPattern, PAGES, ROOT, tidy } from "./markdown.js";

const run = (program, args, settings) =>
  new Promise((resolve) => {
    const child = execFile(program, args, settings, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin.end();
  });

function folderWithPackage(context) {
  const folder = scratchFolder(context);
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  symlinkSync(ROOT, join(folder, "node_modules/nqueens"));
  symlinkSync(BIN, join(folder, "node_modules/.bin/nqueens"));
  return folder;
}

async function runConsole(body, settings, { expect }) {
  for (const { command, output, status } of commandsOf(body)) {
    const result = await run("bash", ["-c", command], settings);
    expect.soft(result.status, `${command}\n${result.stderr}`).toBe(status);
    if (asksForJson(command) && !command.includes("|")) parseJsonLines(result.stdout);
    if (output.trim()) expect.soft(`${tidy(result.stdout)}\n`, command).toMatch(outputPattern(output));
  }
}

async function runModule(body, settings, { expect }) {
  const result = await run(process.execPath, ["--input-type=module", "-e", body], settings);
  expect.soft(result.status, `${body}\n${result.stderr}`).toBe(0);
  const spaced = (text) => text.replace(/\s+/g, " ");
  for (const [, promised] of body.matchAll(/console\.log\(.*\); \/\/ (.*)$/gm)) {
    for (const part of promised.split("…")) expect.soft(spaced(result.stdout), body).toContain(spaced(part));
  }
}

async function runPage(page, context, variables = {}) {
  const cwd = folderWithPackage(context);
  const PATH = `${join(cwd, "node_modules/.bin")}${delimiter}${process.env.PATH}`;
  const env = { ...process.env, FORCE_COLOR: undefined, PATH, ...variables };
  const settings = { cwd, env, timeout: PATIENCE };
  for (const { language, file, body } of blocksOf(page)) {
    if (file) {
      mkdirSync(dirname(join(cwd, file)), { recursive: true });
      writeFileSync(join(cwd, file), body);
    } else if (language === "console") await runConsole(body, settings, context);
    else if (language === "js") await runModule(body, settings, context);
  }
}

const hasExamples = (page) => blocksOf(page).some(({ language }) => ["console", "js"].includes(language));
const needsRedis = (page) => page.endsWith("cluster.md");

// This is the longest file of all, so it must not leave a core idle when it is the last.
test.concurrent.for(PAGES.filter((page) => hasExamples(page) && !needsRedis(page)))(
  "the examples of %s",
  (page, context) => runPage(page, context),
);

describeWithRedis("with a server", () => {
  test.for(PAGES.filter(needsRedis))("the examples of %s", async (page, context) => {
    const { startRedis } = await import("../counting/cluster/redis.js");
    const server = await startRedis();
    await runPage(page, context, { NQUEENS_REDIS_URL: server.url });
  });
});

// A block with `file=` is a user's module, which Node must load as it is, so its types are in comments.
test("the JavaScript examples compile under tsc --strict", async () => {
  const cwd = folderWithPackage();
  const names = PAGES.flatMap((page) =>
    blocksOf(page)
      .filter(({ language }) => ["js", "ts"].includes(language))
      .map(({ body, line, file }) => {
        // The name and the blank lines make an error point to its place in the page.
        const name = `${page.replace(/[\\/]/g, "-")}.${line}.${file ? "mjs" : "mts"}`;
        writeFileSync(join(cwd, name), "\n".repeat(line) + body);
        return name;
      }),
  );
  expect(names.length).toBeGreaterThan(0);
  const flags =
    "--strict --checkJs --noEmit --skipLibCheck --module nodenext --target es2023 --types node".split(" ");
  const { stdout, status } = await run(
    process.execPath,
    [
      join(ROOT, "node_modules/typescript/bin/tsc"),
      ...flags,
      "--typeRoots",
      join(ROOT, "node_modules/@types"),
      ...names,
    ],
    { cwd },
  );
  expect(stdout).toBe("");
  expect(status).toBe(0);
});
