// fixtures/released lists what the docs of the last release show, which must keep working.
// `npm run surface` renews fixtures/current.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { startRedis } from "../counting/cluster/redis.js";
import { blocksOf, PAGES, ROOT, readPage } from "../docs/markdown.js";
import { scratchFolder } from "../support/cli.js";
import { describeWithRedis } from "../support/needs.js";
import { clusterFieldsOf, flagsOf, JSON_EXAMPLES, jsonFieldsOf } from "./commands.js";
import { exportsOf, methodsOf } from "./exports.js";

const FIXTURES = join(ROOT, "test/surface/fixtures");

async function expectRecorded(file, lines) {
  const present = new Set(lines);
  const released = readFileSync(join(FIXTURES, "released", file), "utf8").match(/.+/g);
  expect(
    released.filter((line) => !present.has(line)),
    "gone since the release",
  ).toEqual([]);
  await expect(`${[...present].sort().join("\n")}\n`).toMatchFileSnapshot(join(FIXTURES, "current", file));
}

let flags;
let exported;
beforeAll(async () => {
  flags = flagsOf(ROOT);
  exported = await exportsOf(ROOT);
});

describe("nothing released has gone, and all that is new is recorded", () => {
  test("exports and error codes", () => expectRecorded("exports.txt", exported));
  test("commands and flags", () => expectRecorded("flags.txt", flags));
  test("methods and their options", async () => expectRecorded("methods.txt", await methodsOf(ROOT)));
  test("JSON fields", async () => expectRecorded("json.txt", await jsonFieldsOf(ROOT, scratchFolder())));

  describeWithRedis("with a server", () => {
    test("JSON fields of the cluster's commands", async () =>
      expectRecorded("cluster-json.txt", await clusterFieldsOf(ROOT, (await startRedis()).url)));
  });

  test("each command that prints JSON has an example to take its fields from", () => {
    const commands = flags.flatMap((line) => line.match(/^(\S+) --(?:json|format=json)$/)?.[1] ?? []);
    expect(new Set(commands)).toEqual(new Set(Object.keys(JSON_EXAMPLES)));
  });
});

describe("the docs", () => {
  const namesIn = (lines, pattern) => [...new Set(lines.flatMap((line) => line.match(pattern)?.[1] ?? []))];

  test("name every export, in code", () => {
    const code = PAGES.flatMap((page) => readPage(page).match(/```[\s\S]*?```|`[^`]*`/g) ?? []);
    const named = new Set(code.join().match(/\w+/g));
    expect(namesIn(exported, / (?:value|type) (\w+)$/).filter((name) => !named.has(name))).toEqual([]);
  });

  test("explain every error code", () => {
    const codes = namesIn(exported, /^error code (.*)$/);
    expect(codes).toContain("timeout");
    expect(codes.filter((code) => !readPage("docs/library.md").includes(`| \`${code}\` |`))).toEqual([]);
  });

  test("mention every flag", () => {
    const mentioned = new Set(PAGES.flatMap((page) => readPage(page).match(/--[a-z][a-z-]*/g) ?? []));
    expect(namesIn(flags, /(--[a-z-]+)$/).filter((flag) => !mentioned.has(flag))).toEqual([]);
  });

  test("use real commands and flags in the examples that are too long to run", () => {
    const scripts = PAGES.flatMap(blocksOf).filter(({ language }) => language === "sh");
    const used = scripts
      .flatMap(({ body }) => [
        ...body.replaceAll("\\\n", " ").matchAll(/\bnqueens ((?:cluster )?[a-z]+)([^\n|&;#]*)/g),
      ])
      .flatMap(([, name, rest]) =>
        ["--help", ...(rest.replace(/"[^"]*"/g, "").match(/--[a-z-]+/g) ?? [])].map(
          (flag) => `${name} ${flag}`,
        ),
      );
    expect(used.length).toBeGreaterThan(0);
    expect(used.filter((line) => !flags.includes(line))).toEqual([]);
  });
});
