import { wrap } from "comlink";
import { type StartedWorker, startWorker, type WorkerSource } from "../platform/workers.ts";
import { abortError, NQueensError, throwIfAborted } from "../support/errors.ts";
import { type StopOptions, withDeadline } from "./deadline.ts";
import { type Reply, toError } from "./failure.ts";

/** A worker's functions, as its pool offers them. */
export type Remote<Api> = {
  [Name in keyof Api]: Api[Name] extends (...values: infer Values) => infer Result
    ? (...values: Values) => Promise<Awaited<Result>>
    : never;
};

/** Either way of stopping a call ends its worker at once, even in the middle of a loop. */
export interface CallOptions extends StopOptions {
  /** Drops what the worker prints on standard output meanwhile. Otherwise that goes to standard error. */
  muted?: boolean;
}

/** A request has its worker to itself, so it may make several calls in turn. */
export type Call<Api> = <Result>(
  request: (api: Remote<Api>) => Promise<Result>,
  options?: CallOptions,
) => Promise<Result>;

export interface PoolOptions<Api> {
  /** The most workers at a time; further calls wait their turn. Default: no limit. */
  threads?: number;
  /** Stops the pool. */
  signal?: AbortSignal;
  /** Prepares each new worker. Its time does not count against the call that needed the worker. */
  setUp?(call: Call<Api>): Promise<unknown>;
  /** How many workers in a row may die of one call before it fails. Default 1. */
  attempts?: number;
}

/** One worker. Once it has ended, every call rejects with the reason. */
class Thread<Api> {
  readonly #worker: StartedWorker;
  readonly #api: Remote<Api>;
  #ending: NQueensError | undefined;
  #interrupt: ((error: Error) => void) | undefined;
  #isMuted = false;

  constructor(source: WorkerSource) {
    this.#worker = startWorker(source, {
      onDeath: (why) => this.end(new NQueensError("environment", `A worker ended early: ${why}.`)),
      isMuted: () => this.#isMuted,
    });
    const ask = wrap<(name: string, ...values: unknown[]) => Reply>(this.#worker.endpoint);
    const remote =
      (name: string) =>
      async (...values: unknown[]) => {
        const reply = await ask(name, ...values);
        if ("failure" in reply) throw toError(reply.failure);
        return reply.result;
      };
    this.#api = new Proxy({} as Remote<Api>, { get: (_, name: string) => remote(name) });
  }

  get ending(): NQueensError | undefined {
    return this.#ending;
  }

  readonly call: Call<Api> = (request, options = {}) =>
    withDeadline("A worker", options, async (signal) => {
      const abort = () => signal && this.end(abortError(signal));
      signal?.addEventListener("abort", abort);
      this.#isMuted = options.muted === true;
      try {
        throwIfAborted(signal);
        return await new Promise((resolve, reject) => {
          this.#interrupt = reject;
          if (this.#ending) reject(this.#ending);
          else request(this.#api).then(resolve, reject);
        });
      } finally {
        signal?.removeEventListener("abort", abort);
      }
    });

  end(reason: NQueensError): void {
    if (this.#ending) return;
    this.#ending = reason;
    this.#worker.terminate();
    this.#interrupt?.(reason);
  }
}

/**
 * Workers of one script, which calls `serve`. They start when they are needed, stay for the next call, and
 * are replaced if they die. Under Node they keep the process alive until `stop`, so call it in a `finally`.
 */
export class Pool<Api> {
  readonly #source: WorkerSource;
  readonly #options: PoolOptions<Api>;
  readonly #busy = new Set<Thread<Api>>();
  readonly #idle: Thread<Api>[] = [];
  readonly #waiting: (() => void)[] = [];
  #places: number;
  #stopped: NQueensError | undefined;

  constructor(source: WorkerSource, options: PoolOptions<Api> = {}) {
    this.#source = source;
    this.#options = options;
    this.#places = options.threads ?? Number.POSITIVE_INFINITY;
    options.signal?.addEventListener("abort", this.stop);
  }

  /** Runs a request on the worker that was last free, whose caches are the warmest. */
  readonly call: Call<Api> = async (request, options = {}) => {
    if (this.#places > 0) this.#places--;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await this.#attempt(request, options, this.#options.attempts ?? 1);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#places++;
    }
  };

  /** Runs a request for each input, and gives the results in the inputs' order. The signal stops the pool. */
  async map<Input, Result>(
    inputs: readonly Input[],
    request: (api: Remote<Api>, input: Input) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result[]> {
    throwIfAborted(signal);
    const results = new Array<Result>(inputs.length);
    const queue = inputs.entries();
    const takeInputs = async () => {
      for (const [at, input] of queue) results[at] = await this.call((api) => request(api, input));
    };
    signal?.addEventListener("abort", this.stop);
    try {
      await Promise.all(inputs.slice(0, this.#options.threads).map(takeInputs));
    } finally {
      signal?.removeEventListener("abort", this.stop);
    }
    return results;
  }

  /** Ends every worker at once. Calls under way, and later ones, reject with the code `aborted`. */
  readonly stop = (): void => {
    const { signal } = this.#options;
    signal?.removeEventListener("abort", this.stop);
    this.#stopped ??= abortError(signal);
    for (const thread of [...this.#busy, ...this.#idle.splice(0)]) thread.end(this.#stopped);
  };

  async #attempt<Result>(
    request: (api: Remote<Api>) => Promise<Result>,
    options: CallOptions,
    attempts: number,
  ): Promise<Result> {
    throwIfAborted(this.#options.signal);
    if (this.#stopped) throw this.#stopped;
    const known = this.#idle.pop();
    if (known?.ending) return this.#attempt(request, options, attempts);
    const thread = known ?? new Thread<Api>(this.#source);
    let isReady = known !== undefined;
    this.#busy.add(thread);
    try {
      if (!isReady)
        await this.#options.setUp?.((step, limits) =>
          thread.call(step, { signal: options.signal, ...limits }),
        );
      isReady = true;
      return await thread.call(request, options);
    } catch (error) {
      if (attempts === 1 || thread.ending?.code !== "environment") throw error;
    } finally {
      this.#busy.delete(thread);
      if (!isReady) thread.end(abortError());
      if (!thread.ending) this.#idle.push(thread);
    }
    return this.#attempt(request, options, attempts - 1);
  }
}
