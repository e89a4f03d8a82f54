import { Redis } from "ioredis";
import { onTestFinished } from "vitest";
import { parseAddress } from "../../../src/counting/cluster/address.ts";
import { Connection } from "../../../src/counting/cluster/connection.ts";
import { Store } from "../../../src/counting/cluster/store.ts";
import { scratchFolder } from "../../support/cli.js";
import { REDIS_SERVER } from "../../support/needs.js";
import { launchRedis } from "./redis-server.js";

/** Starts a server that ends with the test. */
export async function startRedis(options) {
  const server = await launchRedis(REDIS_SERVER, scratchFolder(), options);
  onTestFinished(server.kill);
  return server;
}

/** A server, a plain client and the store, for tests that play one party's steps by hand. */
export async function startScene(options) {
  const server = await startRedis(options);
  const client = new Redis(server.url, { maxRetriesPerRequest: null, retryStrategy: () => 50 });
  client.on("error", () => {});
  onTestFinished(() => client.disconnect());
  const store = new Store(new Connection(client, parseAddress(server.url), "fail", {}));
  return { server, client, store, redis: server.url };
}
