import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { inline } from "./build/inline.js";

const SLOW = "test/**/*.slow.test.js";

// Node reads extra certificates at every start, which slows each command by half. Only npm needs them.
if (process.env.NODE_EXTRA_CA_CERTS) process.env.NQUEENS_TEST_CERTIFICATES = process.env.NODE_EXTRA_CA_CERTS;
delete process.env.NODE_EXTRA_CA_CERTS;

export default defineConfig({
  test: {
    globalSetup: "test/support/build.js",
    maxWorkers: 2,
    projects: [
      tier("quick", { include: ["test/**/*.test.js"], exclude: [SLOW] }),
      tier("slow", { include: [SLOW] }),
    ],
  },
});

function tier(name, files) {
  return {
    plugins: [inline()],
    resolve: { alias: { "nqueens/internal": fileURLToPath(new URL("src/internal.ts", import.meta.url)) } },
    // The timeouts only end a test that hangs, so they leave room for a busy machine.
    test: {
      name,
      ...files,
      maxConcurrency: 2,
      setupFiles: "test/support/seed.js",
      testTimeout: 240_000,
      hookTimeout: 240_000,
    },
  };
}
