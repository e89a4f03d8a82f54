// Starts the built workbench and opens it. The benchmark uses this too, so it imports nothing of vitest's.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const BIN = fileURLToPath(new URL("../../bin/nqueens.js", import.meta.url));

export async function startWorkbench() {
  const server = spawn(process.execPath, [BIN, "workbench", "--port", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const failure = once(server, "exit").then(([status]) =>
    Promise.reject(new Error(`The server exited with ${status}.`)),
  );
  const [line] = await Promise.race([once(server.stdout, "data"), failure]);
  return { url: String(line).trim(), stop: () => server.kill() };
}
