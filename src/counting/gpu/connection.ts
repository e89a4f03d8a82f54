// Starts the GPU's worker, and starts another if it or its device is lost.
import { nodeModule } from "../../base/platform/host.ts";
import { hasCode, NQueensError } from "../../base/support/errors.ts";
import { Pool, type Remote } from "../../base/work/pool.ts";
import type { PassTask } from "../task.ts";
import type { Adapter } from "./device.ts";
import type { GpuApi, GpuSettings } from "./worker.ts";
import script from "./worker.ts?bundled";

/** A GPU that is lost this often during one call is given up, however other calls fare meanwhile. */
const MAX_LOSSES = 3;

export interface ConnectionOptions extends Omit<GpuSettings, "packagePath"> {
  signal?: AbortSignal;
  onNotice?(text: string): void;
}

function findPackage(): string | undefined {
  try {
    return nodeModule("node:module")
      ?.createRequire(import.meta.url)
      .resolve("webgpu");
  } catch {
    throw new NQueensError("environment", "The GPU engine needs one more package: npm install webgpu");
  }
}

function noAdapter(isNode: boolean): NQueensError {
  const advice = isNode
    ? "Install your card's driver for Direct3D 12, Metal or Vulkan, and on Linux the Vulkan loader (libvulkan1)"
    : globalThis.isSecureContext
      ? "Use a browser with WebGPU"
      : "A browser offers WebGPU only to pages on HTTPS or localhost";
  return new NQueensError("environment", `No GPU adapter was found. ${advice}.`);
}

/** One worker, which takes several calls at a time. A pool's request has its worker to itself, so one never ends. */
class GpuWorker {
  readonly ready: Promise<{ api: Remote<GpuApi>; adapter: Adapter }>;
  readonly stop: () => void;
  readonly #interrupts = new Set<(error: unknown) => void>();
  #ending: unknown;

  /** `former` is the adapter of the worker that this one replaces. */
  constructor(task: PassTask, { memory, signal }: ConnectionOptions, former?: Adapter) {
    const packagePath = findPackage();
    const pool = new Pool<GpuApi>({ apart: script }, { signal });
    this.stop = pool.stop;
    this.ready = new Promise((resolve, reject) => {
      const hold = async (api: Remote<GpuApi>) => {
        const adapter = await api.begin(task, { memory, packagePath });
        if (!adapter) throw noAdapter(packagePath !== undefined);
        // Linux offers a software adapter in place of a card that has gone, and the count would crawl on unnoticed.
        if (adapter.isSoftware && former?.isSoftware === false)
          throw new NQueensError("environment", `The GPU (${former.name}) is no longer there.`);
        return new Promise(() => resolve({ api, adapter }));
      };
      pool.call(hold).catch((error) => {
        pool.stop();
        this.#ending = error;
        for (const interrupt of [reject, ...this.#interrupts]) interrupt(error);
      });
    });
  }

  async call<Result>(request: (api: Remote<GpuApi>) => Promise<Result>): Promise<Result> {
    const { api } = await this.ready;
    return new Promise((resolve, reject) => {
      if (this.#ending) return reject(this.#ending);
      this.#interrupts.add(reject);
      request(api)
        .then(resolve, reject)
        .finally(() => this.#interrupts.delete(reject));
    });
  }
}

export interface Connection {
  readonly adapter: Adapter;
  /** Repeats the request on a new worker if this one is lost. */
  call<Result>(request: (api: Remote<GpuApi>) => Promise<Result>): Promise<Result>;
  close(): void;
}

/** Rejects with `environment` if there is no GPU to use, and with `self-check` if it miscounts. */
export async function connect(task: PassTask, options: ConnectionOptions): Promise<Connection> {
  let worker = new GpuWorker(task, options);
  let isClosed = false;
  const { adapter } = await worker.ready;

  async function call<Result>(request: (api: Remote<GpuApi>) => Promise<Result>): Promise<Result> {
    for (let losses = 1; ; losses++) {
      const used = worker;
      try {
        return await used.call(request);
      } catch (error) {
        if (isClosed || losses >= MAX_LOSSES) throw error;
        if (used !== worker) continue;
        if (!hasCode(error, "environment")) throw error;
        options.onNotice?.(
          `${error.message} The GPU starts again, and recounts the pieces that were under way.`,
        );
        worker.stop();
        worker = new GpuWorker(task, options, adapter);
      }
    }
  }

  return {
    adapter,
    call,
    close() {
      isClosed = true;
      worker.stop();
    },
  };
}
