import { readFileSync } from "node:fs";
import { defineConfig } from "tsdown";
import { inline } from "./build/inline.js";

const ENTRY_POINTS = ["index", "cluster", "drawing", "experiments", "node", "text", "work"];

/** Packages whose code is copied into the CLI or a worker's script, so their licences must travel with it. */
const COPIED = [
  "commander",
  "@commander-js/extra-typings",
  "pure-rand",
  "comlink",
  "csv-parse",
  "@exodus/bytes",
  "valibot",
  "simple-statistics",
];

const licences = {
  name: "licences",
  generateBundle() {
    const textOf = (name) =>
      readFileSync(
        new URL(`node_modules/${name}/${name === "valibot" ? "LICENSE.md" : "LICENSE"}`, import.meta.url),
        "utf8",
      );
    const source = COPIED.map((name) => `${name}\n\n${textOf(name)}`).join("\n\n");
    this.emitFile({ type: "asset", fileName: "third-party-licences.txt", source });
  },
};

/** Commander loads child_process for a kind of subcommand that we lack, which slows the start of every command. */
const withoutChildProcess = {
  name: "without-child-process",
  transform: {
    filter: { id: /commander[\\/]lib[\\/]command\.js$/ },
    handler: (code) => code.replace("require('node:child_process')", "undefined"),
  },
};

const shared = { platform: "neutral", logLevel: "warn", checks: { pluginTimings: false } };

export default defineConfig([
  {
    ...shared,
    entry: {
      ...Object.fromEntries(ENTRY_POINTS.map((name) => [name, `src/${name}.ts`])),
      "gpu-bench": "src/counting/gpu/bench.ts",
    },
    // Only the few functions in use are copied, which spares each import of the library 170 kB.
    deps: { neverBundle: [/^node:/], alwaysBundle: ["simple-statistics"], onlyBundle: false },
    dts: !process.env.NQUEENS_SKIP_TYPES,
    outputOptions: { chunkFileNames: "chunks/[name]-[hash].js" },
    plugins: [inline(), licences],
  },
  // The CLI is built apart, minified and in few files, which cuts its start-up by a third.
  {
    ...shared,
    entry: { cli: "src/cli/main.ts" },
    platform: "node",
    fixedExtension: false,
    minify: { mangle: { keepNames: true }, compress: { keepNames: { function: true, class: true } } },
    deps: {
      alwaysBundle: [/commander|^pure-rand|^csv-parse|^@exodus/, "simple-statistics"],
      onlyBundle: false,
    },
    // The browser's build brings a copy of Node's Buffer.
    alias: { "csv-parse/browser/esm/sync": "csv-parse/sync" },
    dts: false,
    outputOptions: {
      chunkFileNames: "cli/[name]-[hash].js",
      codeSplitting: {
        groups: [
          // With the counter of small boards, so that a short count loads nothing else.
          { name: "core", test: /(commands.count.command|half-join.counter)\.ts$/, priority: 2 },
          { name: "formats", test: /cli.board-output\.ts$/, priority: 1 },
          { name: "solve", test: /commands.solve.command\.ts$/ },
        ],
      },
    },
    plugins: [inline(), withoutChildProcess],
  },
]);
