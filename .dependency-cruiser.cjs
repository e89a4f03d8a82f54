// A layer may import only the layers after it. docs/architecture.md describes each one.
const folders = [
  "teaching/programs",
  "teaching/verdicts",
  "studies",
  "drawing",
  "run",
  "text",
  "counting/cluster",
  "counting(?!/cluster/)",
  "solvers",
  "methods",
  "problem",
  "base/work",
  "base/platform",
  "base/support",
];
const entryPoints = "^src/[^/]+\\.ts$";
const layers = ["^web/", "^src/cli/", entryPoints, ...folders.map((name) => `^src/${name}/`)];

module.exports = {
  forbidden: [
    ...layers.slice(1).map((layer, above) => ({
      name: "imports-point-down",
      severity: "error",
      from: { path: layer },
      to: { path: layers.slice(0, above + 1) },
    })),
    {
      name: "front-ends-use-entry-points",
      severity: "error",
      from: { path: ["^web/", "^src/cli/"] },
      to: { path: "^src/.+/", pathNot: "^src/cli/" },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: "node_modules|/kernel/",
    tsPreCompilationDeps: true,
    tsConfig: { fileName: require("node:path").join(__dirname, "web/tsconfig.json") },
  },
};
