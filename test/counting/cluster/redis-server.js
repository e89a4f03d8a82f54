// Shared with the benchmark, so it does not import the test runner.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";

/** A loopback port that was free a moment ago, and on which nothing listens. */
export async function closedPort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** Resolves only once this very process is listening, so nobody talks to another owner of the port. */
function launch(program, flags) {
  const child = spawn(program, flags, { stdio: ["ignore", "pipe", "inherit"] });
  let log = "";
  return new Promise((resolve, reject) => {
    child.stdout.on("data", (chunk) => {
      log += chunk;
      if (/ready to accept connections/i.test(log)) resolve(child);
    });
    child.on("error", reject).on("exit", () => reject(new Error(`${program} did not start:\n${log}`)));
  });
}

/** A server of one's own on loopback, with its files in `folder`. The caller must `kill` it. */
export async function launchRedis(program, folder, { flags = [], tls = false } = {}) {
  const port = await closedPort();
  const ports = tls ? ["--port", "0", "--tls-port", `${port}`] : ["--port", `${port}`];
  const allFlags = [
    ...ports,
    "--bind",
    "127.0.0.1",
    "--dir",
    folder,
    "--save",
    "",
    "--appendonly",
    "yes",
    ...flags,
  ];
  let child = await launch(program, allFlags);
  return {
    port,
    folder,
    url: `${tls ? "rediss" : "redis"}://127.0.0.1:${port}`,
    async kill() {
      if (child.exitCode === null && child.signalCode === null && child.kill("SIGKILL"))
        await once(child, "exit");
    },
    async restart() {
      child = await launch(program, allFlags);
    },
  };
}

/** Asks until the answer is truthy, and gives it. */
export async function waitFor(probe, { seconds = 300, everyMs = 10 } = {}) {
  for (const since = performance.now(); performance.now() - since < 1000 * seconds; await sleep(everyMs)) {
    const answer = await probe();
    if (answer) return answer;
  }
  throw new Error(`This did not come true in ${seconds} s: ${probe}`);
}

async function ask({ url }, ...command) {
  const client = new Redis(url, { retryStrategy: null }).on("error", () => {});
  return client.call(...command).finally(() => client.disconnect());
}

/**
 * A primary and its replica behind one address, as a hosted service offers them. A failover leaves the old
 * connections on what is now the replica. The caller must `kill` it.
 */
export async function launchPair(program, makeFolder) {
  const flags = ["--repl-diskless-sync-delay", "0"];
  let primary = await launchRedis(program, makeFolder(), { flags });
  let replica = await launchRedis(program, makeFolder(), { flags });
  await ask(replica, "REPLICAOF", "127.0.0.1", primary.port);
  const sockets = new Set();
  const proxy = createServer({ noDelay: true }, (client) => {
    sockets.add(client);
    const server = connect({ port: primary.port, host: "127.0.0.1", noDelay: true });
    pipeline(client, server, client, () => sockets.delete(client.destroy()));
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  const tells = async (server, pattern) => pattern.test(await ask(server, "INFO"));
  const cutConnections = () => {
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `redis://127.0.0.1:${proxy.address().port}`,
    cutConnections,
    ask: (...command) => ask(primary, ...command),
    /** Waits until the replica follows, and the logs of both are whole. */
    async settle() {
      const isLogWhole = /aof_rewrite_in_progress:0\s+aof_rewrite_scheduled:0/;
      await waitFor(() => tells(primary, /state=online/), { everyMs: 50 });
      await waitFor(() => tells(replica, /master_link_status:up/), { everyMs: 50 });
      for (const server of [primary, replica])
        await waitFor(() => tells(server, isLogWhole), { everyMs: 50 });
    },
    async failOver() {
      await ask(primary, "FAILOVER");
      await waitFor(() => tells(primary, /role:slave.*master_failover_state:no-failover/s), { everyMs: 50 });
      [primary, replica] = [replica, primary];
    },
    async restart() {
      await primary.kill();
      await primary.restart();
    },
    async kill() {
      proxy.close();
      cutConnections();
      await Promise.all([primary.kill(), replica.kill()]);
    },
  };
}
