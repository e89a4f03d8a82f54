import type { Redis } from "ioredis";
import { messageOf, NQueensError, throwIfAborted } from "../../base/support/errors.ts";
import { type Address, parseAddress } from "./address.ts";
import type { ServerOptions } from "./options.ts";
import { sleep, unlessAborted } from "./waiting.ts";

const ANSWER_SECONDS = 5;
/** Longer than BullMQ's blocking reads, which take 5 s. */
const WAITING_ANSWER_SECONDS = 20;
const RETRY_SECONDS = 0.5;

/** Lasting trouble is told again after this long. */
const REMINDER_SECONDS = 60;
const OLDEST_VERSION = "6.2";

/** Replies of a server that its keeper can mend, or that mends itself. */
const PASSING_TROUBLE = /\b(LOADING|BUSY|OOM|MISCONF|NOREPLICAS|READONLY|MASTERDOWN)\b/;

/** Replies of a replica. After a failover, only a new connection to the same address reaches the primary. */
const REPLICA = /\b(READONLY|MASTERDOWN)\b/;

const NO_CLUSTER = "it is part of a Redis Cluster, and nqueens needs a single server";

const EXPLANATIONS: [RegExp, string][] = [
  [/ECONNREFUSED/, "nothing listens there; is redis-server running?"],
  [/ENOTFOUND|EAI_AGAIN/, "the host's name is unknown"],
  [/NOAUTH/, "it wants a password, as in redis://:password@host"],
  [/WRONGPASS|invalid password/, "it refused the user or the password"],
  [/ETIMEDOUT|Socket timeout/, `it did not answer in ${ANSWER_SECONDS} s`],
  [/ECONNRESET|EPIPE|Connection is closed/, "it closed the connection (a server with TLS needs rediss://)"],
  [/Protocol error|Unknown RESP type/, "what answers there is not Redis"],
  [/\b(CROSSSLOT|MOVED|CLUSTERDOWN)\b/, NO_CLUSTER],
  [REPLICA, "it is a read-only replica (READONLY)"],
  [/NOREPLICAS/, "it has too few replicas to take writes (NOREPLICAS)"],
];

function explainMissing(cause: unknown): never {
  if (!String((cause as { code?: unknown }).code).endsWith("MODULE_NOT_FOUND")) throw cause;
  const remedy = "npm install bullmq@6 ioredis@6 (with -g if nqueens is installed globally)";
  throw new NQueensError("environment", `A cluster needs two more packages. Run: ${remedy}`, { cause });
}

export const loadBullMq = (): Promise<typeof import("bullmq")> => import("bullmq").catch(explainMissing);

/** A short command fails with the connection. Those that work or wait for a total outlast a restart. */
export type WhenLost = "fail" | "wait";

export class Connection {
  readonly redis: Redis;
  readonly signal: AbortSignal | undefined;
  readonly #address: Address;
  readonly #whenLost: WhenLost;
  readonly #onNotice: ServerOptions["onNotice"];
  #lastNotice = "";
  #trouble = { kind: "", toldAt: 0 };
  /** The server's answer to INFO, or "" if this user may not ask. */
  info = "";

  constructor(redis: Redis, address: Address, whenLost: WhenLost, options: ServerOptions) {
    this.redis = redis;
    this.signal = options.signal;
    this.#address = address;
    this.#whenLost = whenLost;
    this.#onNotice = options.onNotice;
  }

  get label(): string {
    return this.#address.label;
  }

  /** Tells the user, unless this is what they were told last. */
  notice(text: string): void {
    if (text !== this.#lastNotice) this.#onNotice?.(text);
    this.#lastNotice = text;
  }

  /** The first connection never waits, so that a wrong URL is an error and not a wait. */
  async open(): Promise<void> {
    const { redis } = this;
    // `connect` only says that the connection closed, and it ignores a database that does not exist.
    const failure = new Promise<never>((_, reject) => {
      redis.on("error", reject);
      setTimeout(reject, ANSWER_SECONDS * 1000, new Error("ETIMEDOUT")).unref();
    });
    await unlessAborted(Promise.race([failure, this.#greet()]), this.signal).catch((error) => {
      throw this.#explain(error);
    });
    if (this.#whenLost === "fail") return;
    let isLeavingReplica = false;
    // The check is an INFO, and ioredis prints a warning whenever that is refused.
    redis.options.enableReadyCheck = this.info !== "";
    redis.options.retryStrategy = () => RETRY_SECONDS * 1000;
    redis.options.reconnectOnError = ({ message }) => {
      isLeavingReplica ||= REPLICA.test(message);
      return REPLICA.test(message);
    };
    let isLost = false;
    redis.on("reconnecting", () => {
      isLost ||= !isLeavingReplica;
      isLeavingReplica = false;
      if (isLost) this.notice(`Lost ${this.label}. Waiting for it to return.`);
    });
    redis.on("ready", () => {
      if (isLost) this.notice(`Connected to ${this.label} again.`);
      isLost = false;
    });
  }

  /** Connects, and refuses a server of the wrong kind before anything is stored on it. */
  async #greet(): Promise<void> {
    await this.redis.connect();
    for (;;) {
      this.info = await this.redis
        .info()
        .catch((error) => (/NOPERM|unknown command/.test(messageOf(error)) ? "" : Promise.reject(error)));
      if (!/^loading:1/m.test(this.info)) break;
      await sleep(RETRY_SECONDS, this.signal);
    }
    if (/^cluster_enabled:1/m.test(this.info)) throw new Error(NO_CLUSTER);
    const version = /^redis_version:(\S+)/m.exec(this.info)?.[1] ?? OLDEST_VERSION;
    if (version.localeCompare(OLDEST_VERSION, "en", { numeric: true }) < 0)
      throw new Error(`it is Redis ${version}, and nqueens needs ${OLDEST_VERSION} or later`);
  }

  /** Every request goes through here. A connection that waits may send it twice. */
  async ask<Reply>(request: () => Promise<Reply>): Promise<Reply> {
    for (;;) {
      throwIfAborted(this.signal);
      try {
        return await unlessAborted(request(), this.signal);
      } catch (error) {
        const explained = this.#explain(error);
        const kind = PASSING_TROUBLE.exec(messageOf(error))?.[0];
        if (this.#whenLost === "fail" || !kind) throw explained;
        if (
          kind !== this.#trouble.kind ||
          performance.now() - this.#trouble.toldAt > REMINDER_SECONDS * 1000
        ) {
          this.#trouble = { kind, toldAt: performance.now() };
          this.#onNotice?.(`${explained.message} Trying again.`);
        }
        await sleep(RETRY_SECONDS, this.signal);
      }
    }
  }

  /** The error is not kept as the cause, since ioredis attaches the arguments of AUTH to it. */
  #explain(error: unknown): NQueensError {
    if (error instanceof NQueensError) return error;
    const { password } = this.#address.options;
    const message = messageOf(error) || String((error as { code?: unknown }).code);
    const known = EXPLANATIONS.find(([pattern]) => pattern.test(message))?.[1];
    const why =
      known ?? (password ? message.replaceAll(password, "…") : message).replace(/\p{Cc}+/gu, " ").trim();
    return new NQueensError("environment", `Cannot use ${this.label}: ${why}${/[.?]$/.test(why) ? "" : "."}`);
  }
}

export async function withConnection<Result>(
  options: ServerOptions,
  whenLost: WhenLost,
  use: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  const address = parseAddress(options.redis);
  const { Redis } = await import("ioredis").catch(explainMissing);
  throwIfAborted(options.signal);
  const redis = new Redis({
    ...address.options,
    protocol: 2,
    lazyConnect: true,
    enableReadyCheck: false,
    retryStrategy: null,
    maxRetriesPerRequest: null,
    disconnectTimeout: 100,
    socketTimeout: 1000 * (whenLost === "fail" ? ANSWER_SECONDS : WAITING_ANSWER_SECONDS),
  });
  try {
    const connection = new Connection(redis, address, whenLost, options);
    await connection.open();
    return await use(connection);
  } finally {
    redis.disconnect();
  }
}
