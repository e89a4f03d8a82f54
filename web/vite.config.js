import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { inline } from "../build/inline.js";

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

// The library imports lazily for the sake of the CLI, which a page that also needs the module does not notice.
const rolldownOptions = { checks: { bundlerTimings: false, ineffectiveDynamicImport: false } };

export default defineConfig({
  // Relative addresses let any folder of any file server host the site.
  base: "./",
  logLevel: "warn",
  plugins: [inline()],
  resolve: {
    alias: [
      { find: /^nqueens$/, replacement: fromRoot("src/index.ts") },
      { find: /^nqueens\/(drawing|experiments|internal|text|work)$/, replacement: fromRoot("src/$1.ts") },
    ],
  },
  worker: { format: "es", plugins: () => [inline()], rolldownOptions },
  build: {
    outDir: fromRoot("dist/workbench"),
    // The oldest browsers that docs/workbench.md names. Newer syntax and styles are rewritten for them.
    target: ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"],
    emptyOutDir: true,
    // One style sheet, so that a view which is fetched later is one request that can be tried again.
    cssCodeSplit: false,
    modulePreload: false,
    reportCompressedSize: false,
    // Only the Compare view's worker, with its chart library, is large.
    chunkSizeWarningLimit: 2000,
    rolldownOptions,
  },
});
