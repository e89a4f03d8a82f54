import type { Redis } from "ioredis";
import { messageOf, NQueensError, throwIfAborted } from "../support/errors.ts";
import { type Address, parseAddress } from "./address.ts";
import type { ServerOptions } from "./options.ts";
import { sleep, unlessAborted } from "./waiting.ts";

const ANSWER_SECONDS = 5;
/** Longer than BullMQ's blocking reads, which take 5 s. */
const WAITING_ANSWER_SECONDS = 20;
const RETRY_SECONDS = 0.5;

/** Replies of a server that its keeper can mend, or that mends itself. */
const PASSING_TROUBLE = /\b(LOADING|BUSY|OOM|MISCONF|READONLY)\b/;

const EXPLANATIONS: [RegExp, string][] = [
  [/ECONNREFUSED/, "nothing listens there; is redis-server running?"],
  [/ENOTFOUND|EAI_AGAIN/, "the host's name is unknown"],
  [/NOAUTH/, "it wants a password, as in redis://:password@host"],
  [/WRONGPASS|invalid password/, "it refused the user or the password"],
  [/ETIMEDOUT|Socket timeout/, `it did not answer in ${ANSWER_SECONDS} s`],
  [/ECONNRESET|EPIPE|Connection is closed/, "it closed the connection (a server with TLS needs rediss://)"],
  [/Protocol error|Unknown RESP type/, "what answers there is not Redis"],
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
    await unlessAborted(Promise.race([failure, redis.connect()]), this.signal).catch((error) => {
      throw this.#explain(error);
    });
    if (this.#whenLost === "fail") return;
    redis.options.retryStrategy = () => RETRY_SECONDS * 1000;
    redis.on("reconnecting", () => this.notice(`Lost ${this.label}. Waiting for it to return.`));
    redis.on("ready", () => this.notice(`Connected to ${this.label} again.`));
  }

  /** Every request goes through here. A connection that waits may send it twice. */
  async ask<Reply>(request: () => Promise<Reply>): Promise<Reply> {
    for (;;) {
      throwIfAborted(this.signal);
      try {
        return await unlessAborted(request(), this.signal);
      } catch (error) {
        const explained = this.#explain(error);
        if (this.#whenLost === "fail" || !PASSING_TROUBLE.test(messageOf(error))) throw explained;
        this.notice(`${explained.message} Trying again.`);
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
