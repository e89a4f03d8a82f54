// Owns the GPU. Under Node this is a process of its own, so that a driver's crash ends nothing else.
import { nodeModule } from "../../base/platform/host.ts";
import { messageOf, NQueensError } from "../../base/support/errors.ts";
import { serve } from "../../base/work/serve.ts";
import type { PassTask } from "../task.ts";
import { type Adapter, openGpu } from "./device.ts";
import { type ProfileRequest, profile, profileListing } from "./profile.ts";
import { Session } from "./session.ts";

export interface GpuSettings {
  memory: number;
  /** Under Node, the file of the package `webgpu`. */
  packagePath?: string;
  countsWork?: boolean;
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

const api = {
  /** Gives undefined if there is no adapter. */
  async begin(
    task: PassTask,
    { memory, packagePath, countsWork }: GpuSettings,
  ): Promise<Adapter | undefined> {
    try {
      webGpu = packagePath ? loadDawn(packagePath) : navigator.gpu;
      const gpu = await openGpu(webGpu, countsWork);
      if (!gpu) return undefined;
      session = new Session(gpu, task, memory);
      await session.proveSound();
      return gpu.adapter;
    } catch (error) {
      if (error instanceof NQueensError) throw error;
      throw new NQueensError("environment", `The GPU could not start: ${messageOf(error).split("\n")[0]}`);
    }
  },
  count: (pieces: readonly number[]) => session.count(pieces),
  sample: (seed: number, draw: number) => session.sample(seed, draw),
  profile: (request: ProfileRequest) => profile(session, request),
  profileListing: (seed: number, pieces: number) => profileListing(session, seed, pieces),
};

export type GpuApi = typeof api;

serve(api);
