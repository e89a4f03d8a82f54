#!/usr/bin/env node
// An old Node fails on the syntax or the imports, before any check inside could run.
import("../dist/cli.js").catch((error) => {
  console.error(`nqueens: Cannot start on Node ${process.versions.node}: ${error.message}`);
  process.exitCode = 4;
});
