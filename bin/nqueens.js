#!/usr/bin/env node
// On SIGUSR1, Node opens a debugger that any user of the machine could join. Once a listener has come and gone,
// the signal ends the process instead, as SIGTERM does.
process.on("SIGUSR1", () => {}).removeAllListeners("SIGUSR1");

// An old Node fails on the syntax or the imports, before any check inside could run.
import("../dist/cli.js").catch((error) => {
  console.error(`nqueens: Cannot start on Node ${process.versions.node}: ${error.message}`);
  process.exitCode = 4;
});
