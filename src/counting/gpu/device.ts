// Opens a WebGPU device, and compiles the stages for it.
import { NQueensError } from "../../base/support/errors.ts";
import cells from "./shaders/cells.wgsl?text";
import hits from "./shaders/hits.wgsl?text";
import jobs from "./shaders/jobs.wgsl?text";
import join from "./shaders/join.wgsl?text";
import list from "./shaders/list.wgsl?text";
import masks from "./shaders/masks.wgsl?text";
import place from "./shaders/place.wgsl?text";
import product from "./shaders/product.wgsl?text";
import tables from "./shaders/tables.wgsl?text";
import tasks from "./shaders/tasks.wgsl?text";
import total from "./shaders/total.wgsl?text";

export interface Adapter {
  readonly name: string;
  /** Whether the CPU only plays the part of a GPU. */
  readonly isSoftware: boolean;
}

const SHADERS = {
  tally: [jobs, masks, list],
  place: [jobs, place],
  store: [jobs, masks, list],
  join: [jobs, tables, hits, join],
  total: [jobs, cells, total],
  product: [cells, product],
};

export type Stage = keyof typeof SHADERS;

/** For each buffer of ./buffers.ts. */
const [READ, WRITTEN] = ["read-only-storage", "storage"] as const;
const BINDINGS = ["uniform", READ, READ, WRITTEN, READ, WRITTEN, WRITTEN, WRITTEN] as const;
/** WebGPU's flag for compute shaders. */
const COMPUTE = 4;

export interface Gpu {
  readonly adapter: Adapter;
  readonly device: GPUDevice;
  readonly layout: GPUBindGroupLayout;
  readonly pipelines: Record<Stage, GPUComputePipeline>;
  /** The seconds that it may take to hear of finished work. Firefox looks only ten times a second. */
  readonly delay: number;
}

/** What the join's tables and queue need. It is twice WebGPU's default, but desktop cards all offer it. */
const WORKGROUP_BYTES = 32_768;

function describeAdapter({ info }: GPUAdapter): Adapter {
  const model = [info.vendor, info.architecture].filter(Boolean).join(" ");
  // Browsers tell only the vendor and the architecture.
  const name = info.device.replaceAll("-", " ").trim() || model || "unnamed";
  const isSoftware =
    info.isFallbackAdapter ||
    /swiftshader|llvmpipe|basic.render/i.test(`${model} ${name} ${info.description}`);
  return { name, isSoftware };
}

/** The least of a few tries, since a busy host only adds to it. The first may start just before a look. */
async function measureDelay(device: GPUDevice): Promise<number> {
  const seconds: number[] = [];
  while (seconds.length < 4) {
    const since = performance.now();
    device.queue.submit([device.createCommandEncoder().finish()]);
    await device.queue.onSubmittedWorkDone();
    seconds.push((performance.now() - since) / 1000);
  }
  return Math.min(...seconds.slice(1));
}

/** Gives undefined if there is no adapter. With `countsWork`, the stages also count their steps. */
export async function openGpu(webGpu: GPU | undefined, countsWork = false): Promise<Gpu | undefined> {
  const found = await webGpu?.requestAdapter({ powerPreference: "high-performance" });
  if (!found) return undefined;
  const adapter = describeAdapter(found);
  const { maxBufferSize, maxStorageBufferBindingSize, maxComputeWorkgroupStorageSize } = found.limits;
  if (maxComputeWorkgroupStorageSize < WORKGROUP_BYTES) {
    const [has, needs] = [maxComputeWorkgroupStorageSize, WORKGROUP_BYTES].map((bytes) => bytes >> 10);
    throw new NQueensError(
      "environment",
      `The GPU (${adapter.name}) has ${has} KB of workgroup memory, but the GPU engine needs ${needs} KB. Count on the CPU instead.`,
    );
  }
  const device = await found.requestDevice({
    requiredLimits: {
      maxBufferSize,
      maxStorageBufferBindingSize,
      maxComputeWorkgroupStorageSize: WORKGROUP_BYTES,
    },
  });
  const entries = BINDINGS.map((type, binding) => ({ binding, visibility: COMPUTE, buffer: { type } }));
  const layout = device.createBindGroupLayout({ entries });
  const shared = device.createPipelineLayout({ bindGroupLayouts: [layout] });
  const compiling = Object.entries(SHADERS).map(async ([stage, sources]) => {
    const module = device.createShaderModule({ code: [tasks, ...sources].join("\n") });
    const constants = { COUNTS_WORK: Number(countsWork), STORES: Number(stage === "store") };
    return [
      stage,
      await device.createComputePipelineAsync({ layout: shared, compute: { module, constants } }),
    ];
  });
  const pipelines = Object.fromEntries(await Promise.all(compiling));
  return { adapter, device, layout, pipelines, delay: await measureDelay(device) };
}
