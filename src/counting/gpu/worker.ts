// Owns the GPU. Under Node this is a process of its own, so that a driver's crash ends nothing else.
import { nodeModule } from "../../base/platform/host.ts";
import { hasCode, messageOf, NQueensError } from "../../base/support/errors.ts";
import { serve } from "../../base/work/serve.ts";
import type { PassTask } from "../task.ts";
import { type Adapter, openGpu } from "./device.ts";
import { Session } from "./session.ts";

export interface GpuSettings {
  memory: number;
  /** Under Node, the file of the package `webgpu`. */
  packagePath?: string;
}

/** Dawn crashes if this is collected while its device lives. */
let webGpu: GPU | undefined;
let session: Session;

function loadDawn(path: string): GPU {
  // The shaders write workgroup memory before they read it, so clearing it would only cost time.
  return nodeModule("node:module")
    ?.createRequire(path)(path)
    .create(["enable-dawn-features=disable_workgroup_init"]);
}

function startError(error: unknown): NQueensError {
  const message = messageOf(error);
  if (hasCode(error, "self-check"))
    return new NQueensError("self-check", `${message} Any work that it has saved before is in doubt.`);
  if (error instanceof NQueensError) return error;
  const why = /GLIBC(XX)?_/.test(message)
    ? "the package webgpu needs a newer Linux, with glibc 2.34 and the libstdc++ of GCC 12, such as Ubuntu 22.04."
    : message.split("\n")[0];
  return new NQueensError("environment", `The GPU could not start: ${why}`);
}

const api = {
  /** Gives undefined if there is no adapter. */
  async begin(task: PassTask, { memory, packagePath }: GpuSettings): Promise<Adapter | undefined> {
    try {
      webGpu = packagePath ? loadDawn(packagePath) : navigator.gpu;
      const gpu = await openGpu(webGpu);
      if (!gpu) return undefined;
      session = new Session(gpu, task, memory);
      await session.proveSound();
      return gpu.adapter;
    } catch (error) {
      throw startError(error);
    }
  },
  count: (pieces: readonly number[]) => session.count(pieces),
  sample: (seed: number, draw: number) => session.sample(seed, draw),
  /** For the benchmark. */
  profile() {
    const { seconds, longestSeconds } = session.dispatcher;
    return { seconds, longestSeconds };
  },
};

export type GpuApi = typeof api;

serve(api);
